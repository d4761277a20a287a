"""Whether a claim that no check objects to is positively supported. If not, it is unverified."""

from checks.claims.reading import Reading
from checks.claims.search import weight_of
from checks.model import Message, Term, say

LEAST_COVER = 0.3
LEAST_COVER_OF_A_PAGE = 0.72  # a long page or tool result has no subjects to vouch for a loose match


def doubt_about(claim: Reading) -> Message | None:
    best = claim.best
    if claim.counts_rows and len(claim.figures) == 1 and len(claim.query.words) <= 5:
        return None
    if not best or not claim.anchored:
        return say("unverified.nothing-close")
    if best.stance == "other":
        return say("unverified.other-subject")
    if best.fact.role == "bibliography" and not any(term.clause < 0 for term in claim.statement.terms):
        return say("unverified.nothing-close")
    if unsure := next((figure for figure in claim.figures if figure.verdict != "agrees"), None):
        return say("unverified.figure", figure=claim.whole.text[unsure.claimed.start : unsure.claimed.end])
    if claim.polarity != "same":
        return say("unverified.polarity")
    words = claim.query.words
    held = [claim.held(clue) for clue in words]
    figures = weight_of(claim.query.figures)
    cover = (sum(clue.weight * strength for clue, strength in zip(words, held, strict=True)) + figures) / claim.weight
    missing = [
        clue.source
        for clue, strength in zip(words, held, strict=True)
        if not strength and isinstance(clue.source, Term)
    ]
    strict = best.fact.supplied and best.stance != "own"
    if cover < (LEAST_COVER_OF_A_PAGE if strict else LEAST_COVER):
        return say(
            "unverified.wording", words=", ".join(claim.whole.text[term.start : term.end] for term in missing[:4])
        )
    return None
