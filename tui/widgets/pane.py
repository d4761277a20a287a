"""The base of every pane: lines wrapped only as they come into view, so that size costs nothing."""

import itertools
import math
from bisect import bisect_right
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from checks.model import Span
from checks.text.hidden import visible
from tui.widgets.wrapping import Wrapped, wrap

STYLES = ("dim", "strong", "hold", "look", "good", "agree", "fault", "added", "removed", "selected", "hidden", "claim")
type Place = tuple[int, int]  # line and column


class Line(NamedTuple):
    """`text` is never markup. Each of `styles` is a name from STYLES, with the part of `text` that it covers."""

    text: str
    styles: Sequence[tuple[int, int, str]] = ()
    gutter: str = ""
    gutter_style: str = "dim"
    style: str = ""


class Position(NamedTuple):
    line: int
    row: int


class Pane(Widget, can_focus=True):
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"pane--{name}" for name in STYLES}
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", show=False),
        Binding("up", "move(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("home", "edge(0)", show=False),
        Binding("end", "edge(1)", show=False),
    ]
    wraps = True

    def __init__(self, lines: Sequence[Line] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines = lines
        self.top = Position(0, 0)
        self.room = Size()  # Textual works `size` out anew on each use, which is too slow for every line
        self.wanted: list[tuple[Place, Place, float]] = []  # what to keep in view if the size changes
        self._rows: list[Position] | None = None
        self._styles_by_name: dict[str, Style] = {}
        self._title = self._more = ""
        self._is_in_front = False

    @property
    def line_count(self) -> int:
        return len(self._lines)

    def line(self, index: int) -> Line:
        return self._lines[index]

    def painted(self, index: int, part: Span) -> None:
        """Called for each piece of a line that really reaches the screen."""

    def clicked(self, index: int) -> None:
        pass

    def set_lines(self, lines: Sequence[Line]) -> None:
        self._lines, self.wanted = lines, []
        self.redraw()

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self._label_border()

    def redraw(self) -> None:
        self._rows = None
        self.refresh()

    def show_part(self, first: Place, last: Place, *, context: float = 0) -> None:
        """Bring the text into view, or as much of its beginning as fits, below `context` of the pane's height."""
        self.wanted = [*self.wanted[-1:], (first, last, context)]
        start, end = self._position_of(*first), self._position_of(*last)
        rows, above = self.rows_in_view(), math.ceil(context * self.room.height)
        if not (rows and rows[0] <= start and end <= rows[-1]):
            self.top = min(start, max(self._moved(start, -above), self._moved(end, 1 - self.room.height)))
            self.redraw()

    def rows_in_view(self) -> list[Position]:
        if self._rows is None:
            self._rows = []
            if self.line_count and self.room.height:
                last = Position(self.line_count - 1, len(self._wrapped(self.line_count - 1).rows) - 1)
                self.top = self._moved(min(self.top, self._moved(last, 1 - self.room.height)), 0)
                for index in range(self.top.line, min(self.line_count, self.top.line + self.room.height)):
                    first = self.top.row if index == self.top.line else 0
                    rows = range(first, len(self._wrapped(index).rows))
                    self._rows += [Position(index, row) for row in rows[: self.room.height - len(self._rows)]]
                    if len(self._rows) == self.room.height:
                        break
                self._say_if_more(bool(self._rows) and self._rows[-1] < last)
        return self._rows

    def render_line(self, y: int) -> Strip:
        rows, width = self.rows_in_view(), self.room.width
        if y >= len(rows):
            return Strip.blank(width, self._style(""))
        index, row = rows[y]
        line, wrapped = self.line(index), self._wrapped(index)
        start, end = wrapped.rows[row]
        if self._is_in_front:
            after = wrapped.shown.origin(end) if end < len(wrapped.shown.text) else len(line.text)
            self.painted(index, Span(wrapped.shown.origin(start) if row else 0, after))
        base = self._style("") + self._style(line.style) if line.style else self._style("")
        gutter = line.gutter if row == 0 else " " * cell_len(line.gutter)
        segments = [
            Segment(gutter, base + self._style(line.gutter_style)),
            *self._segments(line, wrapped, start, end, base),
        ]
        return Strip(segments).adjust_cell_length(width, base)

    def scroll_rows(self, rows: int) -> None:
        if self.line_count:
            self.top, self.wanted = self._moved(self.top, rows), []
            self.redraw()

    def action_move(self, step: int) -> None:
        self.scroll_rows(step)

    def action_page(self, step: int) -> None:
        self.action_move(step * max(1, self.room.height - 1))

    def action_edge(self, end: int) -> None:
        self.top, self.wanted = Position(max(0, self.line_count - 1) * end, 10**9 * end), []
        self.redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles_by_name = {}

    def render_lines(self, crop: Region) -> list[Strip]:
        self.on_resize()  # a paint may come before the event
        self._is_in_front = self.screen.is_active
        return super().render_lines(crop)

    def on_resize(self) -> None:
        if self.room != (room := self.size):
            self.room, self.top = room, Position(0, 0) if self.wanted else self.top
            self.redraw()
            for first, last, context in self.wanted:
                self.show_part(first, last, context=context)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(2)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-2)

    def on_click(self, event: events.Click) -> None:
        offset, rows = event.get_content_offset(self), self.rows_in_view()
        if offset is not None and offset.y < len(rows):
            self.clicked(rows[offset.y].line)

    def _say_if_more(self, below: bool) -> None:
        more = "▲" * (self.top > (0, 0)) + "▼" * below
        if more != self._more:
            self._more = more
            self.call_later(self._label_border)

    def _label_border(self) -> None:
        """Stacked panes have no lower border, so there the arrows go before the title."""
        is_stacked = not self.styles.border_bottom[0]
        self.border_title = Content(visible(f"{self._more * is_stacked} {self._title}".strip()))
        self.border_subtitle = self._more

    def _style(self, name: str) -> Style:
        if name not in self._styles_by_name:
            self._styles_by_name[name] = self._resolve(name)
        return self._styles_by_name[name]

    def _resolve(self, name: str) -> Style:
        if not name:
            return self.rich_style
        own, full = (self.get_component_rich_style(f"pane--{name}", partial=partial) for partial in (True, False))
        return own + Style(color=own.color and full.color, bgcolor=own.bgcolor and full.bgcolor)

    def _wrapped(self, index: int) -> Wrapped:
        line = self.line(index)
        return wrap(line.text, max(4, self.room.width - cell_len(line.gutter)) if self.wraps else 10**6)

    def _position_of(self, index: int, column: int) -> Position:
        wrapped = self._wrapped(index)
        starts = [wrapped.shown.origin(row.start) for row in wrapped.rows]
        return Position(index, max(0, bisect_right(starts, column) - 1))

    def _moved(self, position: Position, rows: int) -> Position:
        index = min(position.line, self.line_count - 1)
        row = min(position.row, len(self._wrapped(index).rows) - 1) + rows
        while row < 0 < index:
            index -= 1
            row += len(self._wrapped(index).rows)
        while index < self.line_count - 1 and row >= (height := len(self._wrapped(index).rows)):
            index, row = index + 1, row - height
        return Position(index, max(0, min(row, len(self._wrapped(index).rows) - 1)))

    def _segments(self, line: Line, wrapped: Wrapped, start: int, end: int, base: Style) -> list[Segment]:
        shown = wrapped.shown
        styled = [(left, right, name) for left, right, name in line.styles]
        if shown.text != line.text:
            styled = [
                (bisect_right(shown.origins, left - 1), bisect_right(shown.origins, right - 1), name)
                for left, right, name in styled
            ]
        styled = [
            each
            for each in (*styled, *((*mark, "hidden") for mark in wrapped.marks))
            if each[0] < end and each[1] > start
        ]
        edges = sorted({start, end, *(edge for each in styled for edge in each[:2] if start < edge < end)})
        return [
            Segment(
                shown.text[left:right],
                Style.chain(base, *(self._style(name) for a, b, name in styled if a <= left < b)),
            )
            for left, right in itertools.pairwise(edges)
        ]
