"""Listing and reading the files of a workspace."""

import glob
import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from checks.config import MAX_DRAFT_BYTES, MAX_SOURCE_BYTES
from checks.drafts.draft import Draft, decode, read_draft, unreadable
from checks.model import Refusal

DRAFT_SUFFIXES = (".md", ".markdown")
_REFERENCE_SUFFIXES = (*DRAFT_SUFFIXES, ".txt")
_IGNORED_PREFIXES = (".", "~$")


class Signature(NamedTuple):
    """Changes whenever the file does."""

    inode: int
    size: int
    modified: int
    changed: int


def signature_of(path: Path | str) -> Signature | None:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError, ValueError:
        return None
    return Signature(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def walk(folder: Path, suffixes: tuple[str, ...] = DRAFT_SUFFIXES) -> Iterator[str]:
    """Refuses a folder that cannot be listed: an outage is not a set of deletions."""

    def refuse(error: OSError) -> None:
        raise Refusal("folder.unreadable", folder=str(error.filename), cause=error.strerror)

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(suffixes) and not name.startswith(_IGNORED_PREFIXES):
                yield f"{parent}{os.sep}{name}"


def name_of(path: Path | str, root: Path) -> str:
    """From the workspace root, with forward slashes."""
    text, prefix = str(path), f"{root}{os.sep}"
    return (text.removeprefix(prefix) if text.startswith(prefix) else os.path.relpath(text, root)).replace(os.sep, "/")


def read_bytes(path: Path, name: str, limit: int) -> bytes:
    """At most one byte past the limit. A pipe or device would never end."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise Refusal("file.not-a-file", file=name)
        with path.open("rb") as file:
            return file.read(min(limit, os.fstat(file.fileno()).st_size + 4096) + 1)
    except FileNotFoundError:
        raise Refusal("file.missing", file=name) from None
    except (OSError, ValueError) as error:
        raise Refusal("file.unreadable", file=name, cause=getattr(error, "strerror", None) or str(error)) from None


def read_text(path: Path, name: str) -> str:
    data = read_bytes(path, name, MAX_SOURCE_BYTES)
    if len(data) > MAX_SOURCE_BYTES:
        raise Refusal("file.too-large", file=name, limit=MAX_SOURCE_BYTES // 1024)
    return decode(data, name)


def load_draft(root: Path, name: str) -> Draft:
    try:
        return read_draft(name, read_bytes(root / name, name, MAX_DRAFT_BYTES))
    except Refusal as refusal:
        return unreadable(name, refusal.message)


def inside(root: Path, name: str) -> Path:
    """A path that a draft gave. It may not leave the workspace, by `..`, as an absolute path or through a link."""
    path = Path(os.path.normpath(root / name))  # first, so that the path judged is the path read
    if "\0" in name or not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root)):
        raise Refusal("source.outside", file=name)
    return path


def expand(root: Path, patterns: Iterable[str]) -> list[Path]:
    """Files, folders and globs. What matches nothing is kept, so that it can be reported as missing."""
    paths: list[Path] = []
    for pattern in patterns:
        found = [pattern] if (root / pattern).exists() else sorted(glob.glob(pattern, root_dir=root, recursive=True))  # noqa: PTH207
        for path in (Path(os.path.normpath(root / name)) for name in found or [pattern]):
            paths += map(Path, walk(path, _REFERENCE_SUFFIXES)) if path.is_dir() else [path]
    return list(dict.fromkeys(paths))
