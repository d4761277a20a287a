"""Cues to look at the files again. An event is only ever a cue: what changed is found by rescanning."""

import threading
from collections.abc import Callable, Collection
from pathlib import Path

lazy import watchfiles

from checks.store.files import signature_of

TICK_SECONDS = 3  # covers what no event reports, such as a network drive or a folder that came back


def watch_folders(folders: Callable[[], Collection[Path]], cue: Callable[[], None], stop: threading.Event) -> None:
    """Runs until `stop` is set. The watch starts afresh when a folder comes, goes or is replaced."""

    def identities() -> dict[Path, int]:
        return {folder: signature.inode for folder in folders() if (signature := signature_of(folder))}

    while not stop.is_set():
        watched = identities()
        try:
            for _ in watchfiles.watch(
                *watched,
                watch_filter=None,
                recursive=False,
                debounce=80,
                step=25,
                stop_event=stop,
                rust_timeout=TICK_SECONDS * 1000,
                yield_on_timeout=True,
                raise_interrupt=False,
            ):
                cue()
                if identities() != watched:
                    break
        except OSError, RuntimeError:  # a folder went, or the system has no watches left
            stop.wait(1)
            cue()
