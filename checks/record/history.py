"""What this machine remembers of decisions. It can only demote a record, never vouch for one."""

from collections.abc import Iterable
from typing import NamedTuple

EDIT = "edited"  # the person's own edit: `prev` and `content` are the versions before and after


class Entry(NamedTuple):
    id: str = ""
    prev: str = ""
    decision: str = ""
    root: str = ""
    path: str = ""
    content: str = ""
    at: str = ""
    note: str = ""
    text: str = ""  # the name under which the text decided on is kept
    written: bool = True


class History:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.by_id: dict[str, Entry] = {}
        self._followed: set[str] = set()
        self._by_path: dict[tuple[str, str], Entry] = {}
        self._holds: dict[tuple[str, str], Entry] = {}
        self._edits: dict[str, set[str]] = {}
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if entry.decision == EDIT:
            self._edits[entry.content] = {entry.prev, *self.edited_from(entry.prev)}
            return
        self.by_id[entry.id] = self._by_path[entry.root, entry.path] = entry
        self._followed.add(entry.prev)
        if entry.decision == "held":
            self._holds[entry.root, entry.content] = entry

    def is_superseded(self, decision_id: str) -> bool:
        return bool(decision_id) and decision_id in self._followed

    def last_at(self, root: str, path: str) -> Entry | None:
        """The latest decision made on the file of this name, unless it has been followed under another name."""
        entry = self._by_path.get((root, path))
        return None if entry is None or self.is_superseded(entry.id) else entry

    def hold_on(self, root: str, content: str) -> Entry | None:
        entry = self._holds.get((root, content))
        return None if entry is None or self.is_superseded(entry.id) else entry

    def edited_from(self, content: str) -> set[str]:
        return self._edits.get(content, set())
