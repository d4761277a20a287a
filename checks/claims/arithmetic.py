"""Figures that a writer may have worked out from the source's own: a difference, a share, a ratio, a total."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from checks.model import Quantity

EXACT, ROUGH = 0.012, 0.06
MOST_FIGURES = 12
_POINTS_IN_TIME = ("day", "clock")


def is_worked_out(claimed: Quantity, known: Sequence[Quantity]) -> bool:
    """By one step of arithmetic on two of the `known` figures, in a way that their units allow."""
    if claimed.low != claimed.high or claimed.dimension in ("year", "month", *_POINTS_IN_TIME):
        return False
    slack = ROUGH if claimed.rough or claimed.bound else EXACT
    ends = [q._replace(low=end, high=end) for q in known[:MOST_FIGURES] for end in {q.low, q.high}]
    results = (
        result for first, second in permutations(ends, 2) for result in _results(first, second, claimed.dimension)
    )
    return any(abs(result - claimed.low) <= slack * abs(claimed.low) for result in results if result)


def _results(first: Quantity, second: Quantity, wanted: str) -> Iterator[float]:
    a, b = first.low, second.low
    if first.dimension == second.dimension and b:
        if wanted == first.dimension:
            yield from (a - b, a + b)
        if wanted in ("factor", "count") and first.dimension != "year":
            yield a / b
        if wanted == "percent" and first.dimension != "year":
            yield from (100 * a / b, 100 * abs(a - b) / b)
        if wanted == "time" and first.dimension in ("year", "month"):
            yield from ((a - b + extra) * (365.25 if first.dimension == "year" else 30.44) * 86400 for extra in (0, 1))
    if wanted == first.dimension and second.dimension == "percent":
        yield from (a * b / 100, a * (1 - b / 100), a * (1 + b / 100))
    if wanted == first.dimension and second.dimension in ("count", "factor") and b > 1:
        yield from (a * b, a / b)
    if wanted == first.dimension and second.dimension == "time" and first.dimension != "time":
        yield a * b / 86400
    if wanted == "percent" and first.dimension == "factor" and a > 1:
        yield 100 / a
