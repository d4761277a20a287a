"""The journal of decisions, and the texts decided on, in the person's state folder."""

import json
import os
from pathlib import Path

from checks.drafts.draft import sha256
from checks.model import Refusal
from checks.record.history import Entry, History
from checks.store.files import Signature, signature_of
from checks.store.writing import write_atomically


class Journal:
    def __init__(self, folder: Path) -> None:
        self._file, self._texts = folder / "journal.jsonl", folder / "texts"
        self._history = History()
        self._read_at: Signature | None = None
        self.damaged_lines = 0

    @property
    def signature(self) -> Signature | None:
        return signature_of(self._file)

    def history(self) -> History:
        """Read again only if another copy of the app has written to it."""
        if (now := self.signature) != self._read_at:
            entries = [_entry(line) for line in self._lines() if line.strip()]
            self._history, self._read_at, self.damaged_lines = History(filter(None, entries)), now, entries.count(None)
        return self._history

    def append(self, entry: Entry, text: str = "") -> None:
        if text:
            entry = entry._replace(text=sha256(text).removeprefix("sha256:"))
            write_atomically(self._texts / f"{entry.text}.md", text.encode())
        history = self.history()
        # The line end comes first, so that a line cut short by a crash cannot swallow this one.
        line = f"\n{json.dumps(entry._asdict())}".encode()
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with open(self._file, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(line)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise Refusal("write.failed", file=str(self._file), cause=error.strerror) from None
        history.add(entry)
        if (now := self.signature) and now.size == len(line) + (self._read_at.size if self._read_at else 0):
            self._read_at = now

    def text_of(self, entry: Entry) -> str | None:
        try:
            return (self._texts / f"{entry.text}.md").read_bytes().decode()
        except OSError, ValueError:
            return None

    def _lines(self) -> list[bytes]:
        try:
            return self._file.read_bytes().split(b"\n")
        except OSError:
            return []


def _entry(line: bytes) -> Entry | None:
    try:
        fields = json.loads(line)
        return Entry(
            **{key: type(default)(fields[key]) for key, default in Entry._field_defaults.items() if key in fields}
        )
    except ValueError, TypeError:
        return None
