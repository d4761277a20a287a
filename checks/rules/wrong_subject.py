"""A true fact, told of the wrong subject. Cannot see it where the draft names no subject that the reference has."""

from collections.abc import Iterable

from checks.claims.reading import Reading
from checks.model import Fact, say
from checks.rules.base import Case, Objection, Outcome, place, wording
from checks.sources.subject import Subject, roots_only
from checks.text.statements import keys_of


def run(case: Case) -> Outcome:
    claims = [claim for claim in case.claims if claim.subjects]
    return Outcome(len(claims), [objection for claim in claims if (objection := _objection(claim))])


def _objection(claim: Reading) -> Objection | None:
    subjects = claim.library.subjects
    for figure in claim.figures:
        if figure.verdict == "borrowed" and figure.fact and figure.stated:
            theirs = subjects.owners(figure.fact, figure.stated)
            if not _may_mean(claim, theirs):
                message = say(
                    "wrong-subject", what=wording(claim, figure.claimed), **_names(claim, theirs), fact=figure.fact
                )
                return Objection(message, place(claim, figure.claimed), (figure.fact,))
    if not claim.rival or _may_mean(claim, subjects.about(claim.rival.fact)):
        return None
    if claim.polarity == "flipped" and not claim.rival.figures and claim.rival.shared < 4:
        return None  # the opposite of their fact may well be true of ours
    fact = claim.rival.fact
    held = [figure.claimed for figure in claim.figures if figure.fact is fact and not figure.claimed.idiom]
    home = subjects.home_of(fact)
    names = _names(claim, {home} if home and home not in claim.subjects else subjects.about(fact))
    what, span = (wording(claim, held[0]), place(claim, held[0])) if held else (claim.text, claim.span)
    return Objection(say("wrong-subject", what=what, **names, fact=fact), span, (fact, *_own_chapter(claim)))


def _may_mean(claim: Reading, theirs: frozenset[Subject]) -> bool:
    """A claim may be about another subject that the draft names: if it names none itself, or only the wider kind."""
    others = theirs - claim.subjects
    mine = [subject.name.lower() for subject in claim.subjects]
    if any(
        other in claim.elsewhere and any(name in other.name.lower() for name in mine) and other.name.lower() not in mine
        for other in others
    ):
        return True
    # 桜 for 桜の苗木: a word of their name that is in none of ours
    telling = {key for other in others if other.peers or not other.part_of for key in keys_of(other.name)} - {
        k for name in mine for k in keys_of(name)
    }
    if any(
        clue.source.key in telling and clue.weight > 0.5 and clue.source.start <= claim.within.start + 4
        for clue in claim.query.words
    ):
        return True
    if any(
        claim.within.start <= mention.start < claim.within.end and not mention.named.part_of for mention in claim.named
    ):
        return False
    if not any(subject.peers or not subject.part_of for subject in claim.subjects) and claim.named:
        return True
    if _opens_with_their_word(claim, others):
        return True
    roots = {subject.root for subject in theirs} - {subject.root for subject in claim.subjects}
    outside = claim.elsewhere.difference(mention.named for mention in claim.named)
    return any(s.root in roots and (not s.part_of or s.peers or not roots_only(claim.subjects)) for s in outside)


def _opens_with_their_word(claim: Reading, others: frozenset[Subject]) -> bool:
    """ "The lighthouse one…" for the subject whose other lines alone speak of a lighthouse."""
    theirs = claim.library.subjects.facts_about(others)
    opening = (clue.holders for clue in claim.query.words if clue.source.start <= claim.within.start + 4)
    exact = ({at for at, strength in holders.items() if strength == 1} for holders in opening)
    return any(facts and facts <= theirs and not (claim.fact and claim.fact.id in facts) for facts in exact)


def _names(claim: Reading, theirs: Iterable[Subject]) -> dict[str, str]:
    others = frozenset(theirs) - claim.subjects
    roots = roots_only(others)
    mine = roots_only(claim.subjects) if roots else claim.subjects - roots_only(claim.subjects)
    return {
        "theirs": ", ".join(sorted(subject.name for subject in roots or others)),
        "mine": ", ".join(sorted(subject.name for subject in mine or claim.subjects)),
    }


def _own_chapter(claim: Reading) -> list[Fact]:
    """The closest line of the claim's own subject, else its first."""
    closest = [match.fact for match in claim.matches if match.stance == "own" and match.fact.role == "body"]
    facts = (claim.library.facts[at] for at in sorted(claim.library.subjects.facts_about(claim.subjects)))
    return closest[:1] or [fact for fact in facts if fact.role == "body"][:1]
