"""A pane whose lines are a list to choose from."""

from collections.abc import Callable, Sequence

from textual.geometry import Region

from checks.model import Span
from tui.widgets.pane import Line, Pane


class ListPane(Pane):
    """The owner keeps the choice: the pane only asks for another, by a step or by a click."""

    def __init__(
        self,
        on_step: Callable[[int], None],
        on_pick: Callable[[int], None],
        on_paint: Callable[[int, Span], None] | None = None,
        *,
        id: str,
        wraps: bool = True,
    ) -> None:
        super().__init__(id=id)
        self._on_step, self._on_pick, self._on_paint, self.wraps = on_step, on_pick, on_paint, wraps
        self._chosen: int | None = None

    def choose(self, index: int | None, lines: Sequence[Line], *, reveal: bool = True) -> None:
        before, self._chosen = self._chosen, index
        if lines is self._lines:
            for y, row in enumerate(self.rows_in_view()):
                if row.line in (before, index):
                    self.refresh(Region(0, y, self.room.width, 1))
        else:
            self.set_lines(lines)
        if index is not None and reveal:
            self.show_part((index, 0), (index, len(self._lines[index].text)), context=1 if index == 1 else 0)

    def line(self, index: int) -> Line:
        line = self._lines[index]
        if not line.gutter:
            return line
        if index == self._chosen:
            return line._replace(gutter=f"▶{line.gutter}", style="selected")
        return line._replace(gutter=f" {line.gutter}")

    def painted(self, index: int, part: Span) -> None:
        if self._on_paint:
            self._on_paint(index, part)

    def clicked(self, index: int) -> None:
        self._on_pick(index)

    def action_move(self, step: int) -> None:
        self._on_step(step)

    def action_edge(self, end: int) -> None:
        self._on_step(self.line_count if end else -self.line_count)
