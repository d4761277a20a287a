"""Finding what lies at a place in a text, without looking at everything."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable

from checks.model import Span


class ByPlace[Placed]:
    """For things that do not overlap each other, such as sentences or claims."""

    def __init__(self, things: Iterable[Placed], span_of: Callable[[Placed], Span]) -> None:
        self._things = sorted(things, key=span_of)
        spans = [*map(span_of, self._things)]
        self._starts, self._ends = [span.start for span in spans], [span.end for span in spans]

    def at(self, span: Span | None) -> list[Placed]:
        return self._things[bisect_right(self._ends, span.start) : bisect_left(self._starts, span.end)] if span else []

    def last_before(self, offset: int) -> list[Placed]:
        """The last that begins before `offset`, if any."""
        found = bisect_left(self._starts, offset)
        return self._things[max(0, found - 1) : found]
