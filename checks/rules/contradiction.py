"""One thing given two values within a draft or its thread. Sees it only where both are put in much the same words."""

from checks.claims.figures import Figure
from checks.claims.reading import Reading
from checks.model import Term, say
from checks.rules.base import Case, Objection, Outcome, place, wording
from checks.text.comparing import compare

LOOK_BACK = 60  # figures
SAME_WORDS = 0.6


def run(case: Case) -> Outcome:
    figures = [(claim, figure) for claim in case.claims for figure in claim.figures if not figure.claimed.idiom]
    objections = []
    for at, (claim, figure) in enumerate(figures):
        for earlier, first in figures[max(0, at - LOOK_BACK) : at]:
            if _clash(earlier, first, claim, figure):
                message = say(
                    "contradiction", first=wording(earlier, first.claimed), second=wording(claim, figure.claimed)
                )
                objections.append(Objection(message, place(claim, figure.claimed)))
                break
    return Outcome(len(figures), objections)


def _clash(earlier: Reading, first: Figure, later: Reading, second: Figure) -> bool:
    if earlier.sentence is later.sentence or earlier.sentence.variant not in (-1, later.sentence.variant):
        return False
    if first.verdict == second.verdict == "agrees" or earlier.subjects != later.subjects:
        return False
    if compare(first.claimed, second.claimed) != "differs" or (
        first.claimed.dimension == "count" and first.claimed.unit[:3] != second.claimed.unit[:3]
    ):
        return False
    if any(compare(other.claimed, first.claimed) == "same" for other in later.figures):
        return False
    mine, theirs = _words(earlier), _words(later)
    same_figure = first.stated is not None and first.stated is second.stated
    return same_figure or len(mine & theirs) >= max(1, SAME_WORDS * max(len(mine), len(theirs)))


def _words(claim: Reading) -> set[str]:
    return {clue.source.key for clue in claim.query.words if isinstance(clue.source, Term)}
