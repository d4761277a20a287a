"""What replacing a file needs from the operating system. Each function says when the system cannot help."""

import errno
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
lazy import ctypes

if sys.platform != "win32":
    import fcntl

_AT_FDCWD = -100
_SWAP = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS
_UNSUPPORTED = {errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP}
LOCK_SECONDS = 5.0


def exchange(first: Path, second: Path) -> bool:
    """Swap two existing files in one step. False if this system or file system cannot."""
    if sys.platform not in ("linux", "darwin"):
        return False
    libc = ctypes.CDLL(None, use_errno=True)
    if hasattr(libc, "renameat2"):
        failed = libc.renameat2(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _SWAP)
    elif hasattr(libc, "renamex_np"):
        failed = libc.renamex_np(bytes(first), bytes(second), _SWAP)
    else:
        return False
    if failed and (number := ctypes.get_errno()) not in _UNSUPPORTED:
        raise OSError(number, os.strerror(number), str(second))
    return not failed


@contextmanager
def holding_off_writers(path: Path) -> Iterator[Callable[[], bool] | None]:
    """Make whoever opens this file to write wait, and yield a test for "is anybody writing, or waiting to?".

    This is a lease, which Linux grants to a file's owner. Yields None where there is none.
    """
    if sys.platform != "linux":
        yield None
        return
    with path.open("rb") as file:
        writing: Callable[[], bool] | None
        try:
            # A broken lease is announced by a signal: SIGIO would end the process, SIGURG is ignored.
            fcntl.fcntl(file, fcntl.F_SETSIG, signal.SIGURG)
            fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_RDLCK)
        except OSError as error:
            writing = (lambda: True) if error.errno == errno.EAGAIN else None
        else:
            writing = lambda: fcntl.fcntl(file, fcntl.F_GETLEASE) != fcntl.F_RDLCK  # noqa: E731
        yield writing


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """One copy of the app at a time. Locking the folder itself leaves no file behind, even after a kill."""
    if sys.platform == "win32":
        yield
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        deadline = time.monotonic() + LOCK_SECONDS
        while True:
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                if time.monotonic() > deadline:  # the other copy may have been suspended
                    raise OSError(errno.EBUSY, os.strerror(errno.EBUSY)) from None
                time.sleep(0.002)
                continue
            except OSError:
                pass  # some network file systems cannot lock a folder
            break
        yield
    finally:
        os.close(descriptor)


def flush_folder(folder: Path) -> None:
    """Make a rename outlast a power cut, where folders can be flushed."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def copy_owner(original: os.stat_result, path: Path) -> None:
    """Keep the group and the owner, as far as this user may."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(path, -1, original.st_gid)
            os.chown(path, original.st_uid, -1)
