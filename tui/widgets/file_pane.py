"""A pane that shows a file's own lines, with spans picked out by their offsets. It reports what it paints."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from checks.model import Span
from tui.widgets.pane import Line, Pane, Position


class Shown(NamedTuple):
    name: str
    lines: Sequence[str]
    starts: Sequence[int]


NO_FILE = Shown("", (), ())


class FilePane(Pane):
    def __init__(self, on_paint: Callable[[str, Span], None], *, id: str, numbered: bool) -> None:
        super().__init__(id=id)
        self._on_paint, self._numbered = on_paint, numbered
        self.file = NO_FILE
        self._styles_by_line: dict[int, list[tuple[int, int, str]]] = {}
        self._pointed = range(0)

    @property
    def line_count(self) -> int:
        return len(self.file.lines)

    def show(self, file: Shown, styles: Sequence[tuple[Span, str]] = (), pointed: range = range(0)) -> None:
        """`pointed` holds line numbers, from 1. The place is kept while the file keeps its name."""
        if file.name != self.file.name:
            self.top = Position(0, 0)
        if file != self.file:
            self.wanted = []
        self.file, self._pointed, self._styles_by_line = file, pointed, {}
        for (start, end), name in styles:
            for index in range(self._place_of(start)[0], self._place_of(max(start, end - 1))[0] + 1):
                offset = file.starts[index]
                self._styles_by_line.setdefault(index, []).append((start - offset, end - offset, name))
        self.redraw()

    def reveal(self, span: Span, *, context: float = 0) -> None:
        if self.file.lines:
            self.show_part(self._place_of(span.start), self._place_of(max(span.start, span.end - 1)), context=context)

    def line(self, index: int) -> Line:
        text, styles = self.file.lines[index], self._styles_by_line.get(index, ())
        if not self._numbered:
            return Line(text, styles)
        is_pointed = index + 1 in self._pointed
        gutter = f"{'▶' if is_pointed else ' '}{index + 1:>{len(str(self.line_count))}} "
        return Line(text, styles, gutter, "strong" if is_pointed else "dim", "strong" if text.startswith("#") else "")

    def painted(self, index: int, part: Span) -> None:
        start = self.file.starts[index]
        ends_line = part.end == len(self.file.lines[index]) and index + 1 < len(self.file.starts)
        self._on_paint(
            self.file.name, Span(start + part.start, self.file.starts[index + 1] if ends_line else start + part.end)
        )

    def _place_of(self, offset: int) -> tuple[int, int]:
        index = max(0, bisect_right(self.file.starts, offset) - 1)
        return index, offset - self.file.starts[index]
