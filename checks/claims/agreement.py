"""Whether a claim that no check objects to is positively supported. If not, it is unverified."""

from checks.claims.reading import Reading
from checks.model import Fact, Message, say
from checks.text.lexicon import sibling_groups

LEAST_COVER = 0.3
LEAST_COVER_WITHOUT_SUBJECT = 0.42
LEAST_COVER_OF_A_PAGE = 0.72  # a long page or tool result has no subjects to vouch for a loose match


def doubt_about(claim: Reading) -> Message | None:
    best = claim.anchor
    if claim.counts_rows and len(claim.figures) == 1 and len(claim.query.words) <= 5:
        return None
    if not best or (best.fact.role == "bibliography" and not claim.names_a_reference):
        return say("unverified.nothing-close")
    if best.stance == "other":
        return say("unverified.other-subject")
    if not claim.subjects and (subject := _whose(best.fact, claim)):
        return say("unverified.no-subject", subject=subject)
    if unsure := next((figure for figure in claim.figures if figure.verdict != "agrees"), None):
        return say("unverified.figure", figure=claim.whole.text[unsure.claimed.start : unsure.claimed.end])
    if claim.polarity != "same":
        return say("unverified.polarity")
    if other := _other_sibling(claim, best.fact):
        return say("unverified.wording", words=other)
    held = [(clue, claim.held(clue)) for clue in claim.query.words]
    cover = 1 - sum(clue.weight * (1 - strength) for clue, strength in held) / claim.weight
    least = (
        LEAST_COVER
        if best.stance == "own"
        else LEAST_COVER_OF_A_PAGE
        if best.fact.supplied
        else LEAST_COVER_WITHOUT_SUBJECT
    )
    if cover < least:
        missing = [claim.whole.text[clue.source.start : clue.source.end] for clue, strength in held if strength < 0.5]
        return say("unverified.wording", words=", ".join(missing[:4]))
    return None


def _whose(fact: Fact, claim: Reading) -> str:
    """The one subject that a fact is plainly about: its chapter's, or the one that it opens with."""
    subjects = claim.library.subjects
    opening = [mention.named for mention in subjects.named_in(fact) if mention.start <= 4 and not mention.named.part_of]
    opening += [
        owner
        for figure in claim.figures
        if figure.stated and fact.columns
        for owner in subjects.owners(fact, figure.stated)
    ]
    subject = subjects.home_of(fact) or next(iter(opening), None)
    # A name or a credit of that chapter's own ties the claim to it well enough.
    return subject.name if subject and not claim.credited else ""


def _other_sibling(claim: Reading, fact: Fact) -> str:
    """Wednesday, where the fact says only Thursday."""
    mine, theirs = {term.key: term for term in claim.statement.terms}, {term.key for term in fact.statement.terms}
    for group in sibling_groups():
        said = group & mine.keys()
        if said and group & theirs and not said & theirs:
            term = mine[min(said)]
            return claim.text[term.start : term.end]
    return ""
