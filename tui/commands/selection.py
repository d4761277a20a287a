"""The drafts that a command was asked about, assessed one at a time."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from checks.model import Refusal
from checks.record.state import standing_of
from checks.store.files import name_of
from checks.workspace.workspace import HISTORY, Item, Workspace
from tui.messages import t

LONG_WORK = 500  # drafts

Each = TypeVar("Each")


class Selection:
    def __init__(self, options: Namespace) -> None:
        paths = getattr(options, "paths", [])
        self.workspace = Workspace.around(paths, getattr(options, "reference", []))
        if not paths and not self.workspace.outbox.is_dir():
            raise Refusal("no-outbox", folder=name_of(self.workspace.outbox, self.workspace.root))
        self._paths = paths or [self.workspace.outbox]
        self.named = self.workspace.select(self._paths)
        self.witness = self.workspace.witness(also=self.named)

    def items(self, names: Iterable[str] | None = None, *, history: bool) -> Iterator[Item]:
        """Without `history`, posted and archived drafts are left out unless they were named."""
        for name in with_progress(list(self.named)) if names is None else names:
            draft = self.workspace.load(name)
            standing = standing_of(draft, self.witness)
            if history or self.named[name] or standing.state not in HISTORY:
                yield self.workspace.assess(draft, self.witness, standing)

    def nothing_found(self) -> Refusal:
        return Refusal(
            "no-drafts", folder=", ".join(name_of(path.absolute(), self.workspace.root) for path in self._paths)
        )


def with_progress(work: Sequence[Each]) -> Iterator[Each]:
    shown = len(work) >= LONG_WORK and sys.stderr.isatty()
    for done, each in enumerate(work):
        if shown and done % 50 == 0:
            print(t("progress", done=done, total=len(work)), end="\r", file=sys.stderr, flush=True)
        yield each
    if shown:
        print("\x1b[K", end="", file=sys.stderr)
