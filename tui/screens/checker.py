"""The thread that watches and checks, so that no key waits for either."""

import threading
import time
from collections.abc import Callable

from checks.store.watching import watch_folders
from checks.workspace.outbox import Outbox

BATCH_SECONDS = 0.25
KEY_SECONDS = 0.12  # Python's threads take turns, so the backlog waits while a key is being painted


class Checker:
    def __init__(self, outbox: Outbox, current: Callable[[], str | None], changed: Callable[[], object]) -> None:
        self._outbox, self._current, self._changed = outbox, current, changed
        self._wake, self._stop = threading.Event(), threading.Event()
        self._is_rescan_due = True
        self._quiet_at = 0.0

    def rescan(self) -> None:
        self._is_rescan_due = True
        self._wake.set()

    def give_way(self) -> None:
        """Also wakes the thread, as the key may have opened a draft that is not checked yet."""
        self._quiet_at = time.monotonic() + KEY_SECONDS
        self._wake.set()

    def stop(self) -> None:
        self._stop.set()
        self._wake.set()

    def run(self) -> None:
        outbox = self._outbox
        watcher = threading.Thread(target=watch_folders, args=(lambda: outbox.folders, self.rescan, self._stop))
        told_at, is_news, is_first = time.monotonic(), False, True
        try:
            while not self._stop.is_set():
                self._wake.clear()
                if self._is_rescan_due:
                    self._is_rescan_due = False
                    is_news |= outbox.rescan() or is_first
                current, pause = self._current(), self._quiet_at - time.monotonic()
                row = outbox.check_next(current, only=pause > 0)
                is_news |= row is not None
                is_awaited = row is not None and row.item is not None and current in (None, row.name)
                if is_news and (is_awaited or not outbox.backlog or time.monotonic() - told_at > BATCH_SECONDS):
                    self._changed()
                    told_at, is_news = time.monotonic(), False
                    if is_awaited:
                        self._quiet_at = told_at + KEY_SECONDS
                if is_first:
                    is_first = False
                    watcher.start()
                if not row:
                    self._wake.wait(max(pause, 0) if outbox.backlog else None)
        finally:
            self._stop.set()
            if watcher.is_alive():
                watcher.join()
