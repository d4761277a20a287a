"""Figures that the matched fact does not hold, but that a writer may have come by honestly. They stay unverified."""

from checks.claims.arithmetic import is_worked_out
from checks.claims.matched import Matched
from checks.claims.matching import Match
from checks.claims.search import Clue
from checks.model import Fact, Quantity
from checks.text.comparing import compare
from checks.text.cues import has_cue, pattern
from checks.text.figures import as_written


def possible_origin(clue: Clue[Quantity], claim: Matched, *, is_rivalled: bool) -> Fact | None:
    """`is_rivalled` if the matched fact has another figure of this kind."""
    best = claim.anchor
    if holder := _holder(clue, claim):
        return holder
    if best and (
        _may_be_worked_out(clue.source, claim, best) or (not is_rivalled and _is_aside(clue.source, claim, best))
    ):
        return best.fact
    return _states_the_rest(clue.source, claim)


def _holder(clue: Clue[Quantity], claim: Matched) -> Fact | None:
    """Another fact with this very figure: meant by a loose paraphrase, or joined to the first in one sentence."""
    best, rank = claim.anchor, claim.best.rank if claim.best else 0
    for match in claim.matches:
        if match.stance != "other" and match.figures > 1 and clue.holders.get(match.fact.id) == 1:
            is_as_likely = (not best or best.shared < 3) and match.rank >= 0.8 * rank
            if is_as_likely or (best and best.figures > 1 and match.stance == "own"):
                return match.fact
    return None


def _states_the_rest(claimed: Quantity, claim: Matched) -> Fact | None:
    """ "10% run late" may rest on "90% run on time"."""
    stated = ((m.fact, q) for m in claim.matches[:4] if m.stance != "other" for q in m.fact.statement.quantities)
    shares = ((fact, q) for fact, q in stated if q.dimension == claimed.dimension == "percent")
    return next((fact for fact, share in shares if abs(share.low + claimed.low - 100) < 1), None)


def _is_aside(claimed: Quantity, claim: Matched, best: Match) -> bool:
    """ "Five days a week", beside a figure that agrees."""
    is_spelt_out = claim.whole.language == "en" and claim.whole.text[claimed.start].isalpha()
    return is_spelt_out and as_written(claimed)[1] <= 12 and best.figures > 0.8


def _may_be_worked_out(claimed: Quantity, claim: Matched, best: Match) -> bool:
    compared = [m for m in claim.matches[:4] if m is not best and m.stance == "own" and len(claim.subjects) > 1]
    stated = [quantity for match in (best, *compared) for quantity in match.fact.statement.quantities]
    others = [quantity for quantity in claim.whole.quantities if quantity is not claimed and not quantity.idiom]
    if claimed.low != claimed.high:  # both ends are there, though not as a range
        return all(any(end in quantity[:2] for quantity in stated) for end in claimed[:2])
    if any(as_written(q) == as_written(claimed) and "count" in (q.dimension, claimed.dimension) for q in stated):
        return True  # "six wide", for 6 metres
    years = (q for q in stated if q.dimension == claimed.dimension == "year" and abs(q.low - claimed.low) == 1)
    if best.figures > 2 and any(compare(other, year) == "same" for year in years for other in others):
        return True  # "the year before"
    is_relative = pattern("relative", claim.whole.language).match(claim.whole.lower, claimed.end) is not None
    if is_relative and claimed.dimension != "percent" and not has_cue(best.fact.statement, "comparison"):
        return True
    return bool(others or is_relative or claimed.unit == "fraction") and is_worked_out(claimed, [*others, *stated])
