"""The queue: drafts in their groups, narrowed by a filter."""

from collections import Counter
from collections.abc import Iterable

from checks.text.plain import fold
from checks.workspace.outbox import Row
from checks.workspace.workspace import HISTORY

GROUPS = ("review", "unreadable", "held", "ready", "history")


class Queue:
    def __init__(self, rows: Iterable[Row] = (), wanted: str = "") -> None:
        everything = sorted(rows, key=lambda row: row.name)
        self.counts = Counter(map(group_of, everything))
        self.unread = sum(row.state is None for row in everything)
        words = fold(wanted).lower().split()
        listed = [row for row in everything if all(word in _searchable(row) for word in words)] if words else everything
        self.rows = sorted(listed, key=lambda row: GROUPS.index(group_of(row)))
        self._positions = {row.name: at for at, row in enumerate(self.rows)}

    def position_of(self, name: str | None) -> int | None:
        return self._positions.get(name or "")

    def step(self, name: str | None, step: int) -> Row | None:
        at = self.position_of(name)
        return self.rows[max(0, min(len(self.rows) - 1, 0 if at is None else at + step))] if self.rows else None

    def to_review(self) -> list[Row]:
        return [row for row in self.rows if group_of(row) == "review"]

    def next_to_review(self, name: str) -> Row | None:
        """The one after `name`, wherever `name` itself has gone since."""
        waiting = [row for row in self.to_review() if row.name != name]
        return next((row for row in waiting if row.name > name), waiting[0] if waiting else None)


def group_of(row: Row) -> str:
    if row.state in HISTORY:
        return "history"
    return row.state if row.state in ("held", "ready") else "unreadable" if row.problem else "review"


def _searchable(row: Row) -> str:
    item = row.item
    inside = (
        [item.draft.platform, item.draft.post, *(finding.check for finding in item.review.findings)] if item else []
    )
    return fold(" ".join([row.name, row.state or "", row.gate or "", *inside])).lower()
