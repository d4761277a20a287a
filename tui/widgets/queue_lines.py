"""The queue, as lines."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import overload

from rich.cells import cell_len

from checks.text.patterns import lazy
from checks.workspace.outbox import Row
from tui.messages import t, tell
from tui.reading.queue import Queue, group_of
from tui.widgets.pane import Line
from tui.widgets.views import MARKS

_YEAR = lazy(r"(?<!\d)20\d\d[-_]?(?=\d\d)")


class QueueLines(Sequence[Line]):
    """Made as they are asked for, since a queue may be long."""

    def __init__(self, queue: Queue, prefix: str, width: Callable[[], int]) -> None:
        self._prefix, self._width = prefix, width
        self.entries: list[Row | Line] = []
        self.index_of: dict[str, int] = {}
        group = "review"
        for row in queue.rows:
            if group != (group := group_of(row)):
                self.entries.append(Line(t(f"group.{group}"), style="strong"))
            self.index_of[row.name] = len(self.entries)
            self.entries.append(row)
            if group == "unreadable" and row.problem:
                self.entries.append(Line(f"   {tell(row.problem)}", style="dim"))

    def __len__(self) -> int:
        return len(self.entries)

    @overload
    def __getitem__(self, index: int) -> Line: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Line]: ...
    def __getitem__(self, index: int | slice) -> Line | Sequence[Line]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        row = self.entries[index]
        if isinstance(row, Line):
            return row
        mark, style = MARKS.get(row.state or "") or MARKS.get(row.gate or "") or ("…", "dim")
        name = _shortened(row.name.removeprefix(self._prefix).rpartition(".")[0], self._width() - 3)
        return Line(name, gutter=f"{mark}{'↺' if row.state == 'stale' else ' '}", gutter_style=style)


@lru_cache(maxsize=500)
def _shortened(name: str, width: int) -> str:
    """Names tend to open with the same year and to differ at the end, so the year goes first, then the middle."""
    if cell_len(name) <= width:
        return name
    name = _YEAR.sub("", name)
    head, tail = name[: width // 2], name[width // 2 :]
    while cell_len(name) > width and tail:
        tail = tail[1:]
        name = f"{head}…{tail}"
    return name
