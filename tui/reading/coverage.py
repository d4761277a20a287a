"""Which parts of which texts have really been painted."""

from checks.model import Span


class Coverage:
    def __init__(self) -> None:
        self._painted: dict[str, set[Span]] = {}

    def add(self, surface: str, span: Span) -> bool:
        """True if it is new."""
        painted = self._painted.setdefault(surface, set())
        is_new = span not in painted
        painted.add(span)
        return is_new

    def gaps(self, surface: str, span: Span) -> list[Span]:
        gaps, position = [], span.start
        for start, end in sorted(painted for painted in self._painted.get(surface, ()) if painted.overlaps(span)):
            if start > position:
                gaps.append(Span(position, start))
            position = max(position, end)
        return [*gaps, Span(position, span.end)] if position < span.end else gaps

    def keep_only(self, surface: str) -> Coverage:
        kept = Coverage()
        kept._painted[surface] = self._painted.get(surface, set())
        return kept
