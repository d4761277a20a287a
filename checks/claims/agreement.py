"""Whether a claim that no check objects to is positively supported. If not, it is unverified."""

from checks.claims.reading import Reading
from checks.model import Message, say

LEAST_COVER = 0.3
LEAST_COVER_WITHOUT_SUBJECT = 0.42
LEAST_COVER_OF_A_PAGE = 0.72  # a long page or tool result has no subjects to vouch for a loose match


def doubt_about(claim: Reading) -> Message | None:
    best = claim.anchor
    if claim.counts_rows and len(claim.figures) == 1 and len(claim.query.words) <= 5:
        return None
    if not best or (best.fact.role == "bibliography" and not any(term.clause < 0 for term in claim.statement.terms)):
        return say("unverified.nothing-close")
    if best.stance == "other":
        return say("unverified.other-subject")
    if unsure := next((figure for figure in claim.figures if figure.verdict != "agrees"), None):
        return say("unverified.figure", figure=claim.whole.text[unsure.claimed.start : unsure.claimed.end])
    if claim.polarity != "same":
        return say("unverified.polarity")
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
