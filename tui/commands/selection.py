"""The drafts that a command was asked about."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator

from checks.model import Refusal
from checks.record.state import standing_of
from checks.store.files import name_of
from checks.workspace.workspace import HISTORY, Item, Workspace
from tui.commands.cores import on_all_cores
from tui.messages import t

LONG_WORK = 500  # drafts


class Selection:
    def __init__(self, options: Namespace) -> None:
        paths = getattr(options, "paths", [])
        self.workspace = Workspace.around(paths, getattr(options, "reference", []))
        if not paths and not self.workspace.outbox.is_dir():
            raise Refusal("no-outbox", folder=name_of(self.workspace.outbox, self.workspace.root))
        self._paths = paths or [self.workspace.outbox]
        self.named = self.workspace.select(self._paths)
        self.witness = self.workspace.witness(also=self.named)

    def items(self) -> Iterator[Item]:
        return filter(None, (self._item(name, history=True) for name in with_progress(self.named, len(self.named))))

    def reports[Each](self, render: Callable[[Item], Each], *, history: bool) -> list[Each]:
        """Without `history`, posted and archived drafts are left out unless they were named."""

        def report(name: str) -> list[Each]:
            return [render(item)] if (item := self._item(name, history=history)) else []

        return [
            each for found in with_progress(on_all_cores(report, list(self.named)), len(self.named)) for each in found
        ]

    def _item(self, name: str, *, history: bool) -> Item | None:
        draft = self.workspace.load(name)
        standing = standing_of(draft, self.witness)
        is_wanted = history or self.named[name] or standing.state not in HISTORY
        return self.workspace.assess(draft, self.witness, standing) if is_wanted else None

    def nothing_found(self) -> Refusal:
        return Refusal(
            "no-drafts", folder=", ".join(name_of(path.absolute(), self.workspace.root) for path in self._paths)
        )


def with_progress[Each](work: Iterable[Each], total: int) -> Iterator[Each]:
    shown = total >= LONG_WORK and sys.stderr.isatty()
    for done, each in enumerate(work):
        if shown and done % 50 == 0:
            print(t("progress", done=done, total=total), end="\r", file=sys.stderr, flush=True)
        yield each
    if shown:
        print("\x1b[K", end="", file=sys.stderr)
