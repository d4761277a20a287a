"""Remembering a workspace's settings from one run of the app to the next, since agents can rewrite them."""

from contextlib import suppress
from pathlib import Path

from checks.drafts.draft import sha256
from checks.model import Refusal
from checks.store.files import read_text
from checks.store.settings import FILE
from checks.store.writing import write_atomically


def settings_have_changed(root: Path, state_folder: Path) -> bool:
    """Also takes note of them as they are now."""
    note = state_folder / "settings" / sha256(str(root))[-32:]
    now = sha256(read_text(root / FILE, FILE) if (root / FILE).exists() else "")
    before = read_text(note, str(note)) if note.exists() else None
    if before != now:
        with suppress(Refusal):  # a state folder that cannot be written must not stop a review
            write_atomically(note, now.encode())
    return before not in (None, now)
