"""The drafts of an outbox, kept up to date by rescanning. Only what changed is checked again."""

import threading
import time
from pathlib import Path
from typing import NamedTuple

from checks.drafts.citations import find_citations
from checks.model import Gate, Message, Refusal
from checks.record.schema import record_of
from checks.record.state import State, Witness, standing_of
from checks.store.files import Signature, name_of, signature_of
from checks.store.settings import FILE
from checks.workspace.workspace import HISTORY, Item, Workspace

OUTAGE_SECONDS = 2.5  # how long an outbox must read as empty to be believed
_CLOCK_GRAIN = 2 * 10**9  # some file systems give two writes this close the same time


class Row(NamedTuple):
    """A draft as the queue lists it. History is not checked until it is opened."""

    name: str
    state: State | None = None  # None until it has been read
    gate: Gate | None = None
    problem: Message | None = None
    item: Item | None = None


class _Known(NamedTuple):
    files: dict[Path, Signature | None]  # the draft's own, then those that it names
    data: bytes
    record_id: str
    settled: bool  # old enough for its signature to be trusted


class Outbox:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.rows: dict[str, Row] = {}
        self.fault: Message | None = None
        self.settings_changes = 0
        self.folders: set[Path] = {workspace.root, workspace.outbox}
        self._known: dict[str, _Known] = {}
        self._due: dict[str, None] = {}
        self._carriers: dict[str, list[str]] = {}
        self._witness: Witness | None = None
        self._settings = signature_of(workspace.root / FILE)
        self._trusted = workspace.keys.trusted()
        self._empty_since: float | None = None
        self._lock = threading.RLock()  # the sources cache what they work out, and are not for two threads

    @property
    def backlog(self) -> int:
        return len(self._due)

    def rescan(self) -> bool:
        """True if there is something new to show. On a fault, the rows stay as they were."""
        fault, names = self.fault, self.rows.keys() | ()
        try:
            self._rescan()
            self.fault = None
        except Refusal as refusal:
            self.fault = refusal.message
        return self.fault != fault or names != self.rows.keys()

    def check_next(self, first: str | None = None, *, only: bool = False) -> Row | None:
        """Checks `first` if it is due or was passed over as history, else the next draft that is due."""
        row = self.rows.get(first or "")
        if row and (row.name in self._due or not row.item):
            return self.check(row.name, opened=True)
        with self._lock:
            return self.check(next(iter(self._due))) if self._due and not only else None

    def check(self, name: str, *, opened: bool = False) -> Row:
        with self._lock:
            self._due.pop(name, None)
            workspace, path = self.workspace, self.workspace.root / name
            signature, draft = signature_of(path), workspace.load(name)
            record = record_of(draft)
            self._note_carrier(name, record.id if record else "")
            witness = self._current_witness()
            standing = standing_of(draft, witness)
            if standing.state in HISTORY and not opened:
                row, named = Row(name, standing.state), {}
            else:
                named = {file: signature_of(file) for file in workspace.files_behind(draft, find_citations(draft))}
                item = workspace.assess(draft, witness, standing)
                row = Row(name, item.standing.state, item.review.gate, draft.problem, item)
            self._known[name] = _Known(
                {path: signature, **named}, draft.data, record.id if record else "", _is_settled(signature)
            )
            self.rows[name] = row
            return row

    def _rescan(self) -> None:
        workspace = self.workspace
        with self._lock:
            if self._has_common_ground_changed():
                self._due |= {name: None for name, row in self.rows.items() if row.item or row.state not in HISTORY}
        names = workspace.draft_names()
        if self.rows and not names:
            self._empty_since = self._empty_since or time.monotonic()
            if time.monotonic() - self._empty_since < OUTAGE_SECONDS:
                raise Refusal("outbox.empty", folder=name_of(workspace.outbox, workspace.root))
        self._empty_since = None
        changed = [name for name in names if name not in self._due and self._has_changed(name)]
        with self._lock:
            for name in self.rows.keys() - set(names):
                self._note_carrier(name, "")
                for table in (self.rows, self._known, self._due):
                    table.pop(name, None)
            for name in changed:
                self.rows.setdefault(name, Row(name))
            self._due = dict.fromkeys(changed) | self._due
            self._witness = None
            named = [file for known in self._known.values() if len(known.files) > 1 for file in known.files]
            parents = {workspace.root / folder for folder in {name.rpartition("/")[0] for name in names}}
            self.folders = {
                workspace.root,
                workspace.outbox,
                *parents,
                *(file.parent for file in (*named, *workspace.shelf.files)),
            }

    def _has_common_ground_changed(self) -> bool:
        workspace = self.workspace
        settings, trusted = signature_of(workspace.root / FILE), workspace.keys.trusted()
        if settings != self._settings or workspace.shelf.is_outdated():
            config = workspace.config
            workspace.load_settings()
            self.settings_changes += workspace.config != config
            self._settings = settings
            return True
        if trusted != self._trusted:
            self._trusted = trusted
            self._due |= {name: None for names in self._carriers.values() for name in names}
        return False

    def _has_changed(self, name: str) -> bool:
        known = self._known.get(name)
        if not known or any(signature_of(file) != signature for file, signature in known.files.items()):
            return True
        if known.settled:
            return False
        self._known[name] = known._replace(settled=_is_settled(next(iter(known.files.values()))))
        return self.workspace.load(name).data != known.data

    def _note_carrier(self, name: str, record_id: str) -> None:
        """A copy that comes or goes changes the state of the draft that it copies."""
        before = self._known[name].record_id if name in self._known else ""
        if before == record_id:
            return
        if before:
            self._carriers[before].remove(name)
        others = [*self._carriers.get(before, ()), *self._carriers.get(record_id, ())]
        self._due |= dict.fromkeys(others)
        if record_id:
            self._carriers.setdefault(record_id, []).append(name)

    def _current_witness(self) -> Witness:
        if len(self._known) + 1 >= len(self.rows):
            return self.workspace.witness(self._carriers)
        self._witness = self._witness or self.workspace.witness()
        return self._witness._replace(trusted=self.workspace.keys.trusted(), history=self.workspace.journal.history())


def _is_settled(signature: Signature | None) -> bool:
    return signature is None or abs(time.time_ns() - signature.modified) > _CLOCK_GRAIN
