"""The only two ways in which a file is written. Neither ever leaves half a file."""

import errno
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from checks.model import Refusal
from checks.store.exchange import copy_owner, exchange, flush_folder, holding_off_writers, taking_turns


def write_atomically(path: Path, data: bytes, *, mode: int = 0o600) -> None:
    """Write a file of our own, whatever it held before."""
    try:
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        with _spare_beside(target, data) as spare:
            spare.chmod(mode)
            spare.replace(target)
        flush_folder(target.parent)
    except OSError as error:
        raise _failure(path, error) from error


def replace_if_unchanged(path: Path, shown: bytes, new: bytes) -> None:
    """Replace a draft that still holds `shown`. An agent that writes at the same moment wins, and we refuse."""
    try:
        target = Path(os.path.realpath(path, strict=True))
        with taking_turns(target.parent):
            original = _writable(target)
            with _spare_beside(target, new) as spare:
                copy_owner(original, spare)
                spare.chmod(stat.S_IMODE(original.st_mode))
                if not _swap_in(spare, target, shown, new):
                    raise Refusal("write.changed", file=str(path))
    except _Stranded as stranded:
        raise Refusal("write.conflict", file=str(path), kept=str(stranded.kept)) from None
    except (FileNotFoundError, NotADirectoryError) as error:
        raise Refusal("write.gone", file=str(path)) from error
    except OSError as error:
        raise _failure(path, error) from error


class _Stranded(Exception):
    """Somebody else's version has no place to go back to, and now lies at `kept`."""

    def __init__(self, kept: Path) -> None:
        self.kept = kept


def _swap_in(spare: Path, target: Path, shown: bytes, new: bytes) -> bool:
    """Put the spare in the draft's place, unless what it displaces is other than what was shown."""
    ours, theirs = spare.stat(), target.stat()
    with holding_off_writers(spare) as on_ours, holding_off_writers(target) as on_theirs:
        # Nobody knows of the spare yet. A file system that finds a writer on it (NFS does) cannot tell.
        if on_ours is None or on_ours():
            on_ours = on_theirs = None

        def as_shown(path: Path) -> bool:
            return _untouched(path, theirs, shown, on_theirs)

        if not as_shown(target):
            if _untouched(target, theirs, shown, None):  # the same text, but open for writing
                raise OSError(errno.ETXTBSY, os.strerror(errno.ETXTBSY))
            target.stat()  # raises if the change is that it has gone
            return False
        if not exchange(spare, target):
            spare.replace(target)
            flush_folder(target.parent)
            return True
        try:
            if as_shown(spare):
                flush_folder(target.parent)
                # Look again: a writer may have found the old file by name, and only now be opening it.
                if as_shown(spare):
                    return True
            exchange(spare, target)
        except BaseException as error:
            kept = _keep(spare, target)
            if isinstance(error, OSError):
                raise _Stranded(kept) from error
            raise
        if not _untouched(spare, ours, new, on_ours):  # written to again, in the instant that ours stood there
            raise _Stranded(_keep(spare, target))
        return False


def _untouched(path: Path, identity: os.stat_result, data: bytes, writing: Callable[[], bool] | None) -> bool:
    try:
        if not os.path.samestat(path.lstat(), identity):
            return False
        with path.open("rb") as file:
            return file.read(len(data) + 1) == data and not (writing and writing())
    except FileNotFoundError:
        return False


def _keep(spare: Path, target: Path) -> Path:
    """Give a version a name that the person can see, and that is not a draft's."""
    try:
        return spare.rename(target.with_name(f"{target.name[:50]}.{os.urandom(4).hex()}.kept"))
    except OSError:
        raise _Stranded(spare) from None


def _writable(target: Path) -> os.stat_result:
    """A rename would replace a read-only file without complaint, so ask first."""
    status = target.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
    if not status.st_mode & 0o222:  # root may open anything
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    os.close(os.open(target, os.O_WRONLY))
    return status


@contextmanager
def _spare_beside(target: Path, data: bytes) -> Iterator[Path]:
    """A complete, flushed file on the same file system, under a name that no outbox scan picks up."""
    spare = target.with_name(f".lastlook-{os.urandom(8).hex()}.tmp")
    stranded = False
    try:
        with open(spare, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield spare
    except _Stranded:
        stranded = True
        raise
    finally:
        if not stranded:
            with suppress(OSError):
                spare.unlink()


def _failure(path: Path, error: OSError) -> Refusal:
    return Refusal("write.failed", file=str(path), cause=error.strerror or type(error).__name__)
