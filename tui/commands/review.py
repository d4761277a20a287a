"""`lastlook`: the app."""

import os
import sys
from argparse import Namespace
lazy from difflib import get_close_matches

from checks.config import Personal
from checks.model import Refusal
from checks.store.files import name_of
from checks.store.settings import find_root
from checks.workspace.workspace import Workspace
from tui.messages import t
lazy from tui.app import Lastlook


def run(options: Namespace) -> int:
    workspace = Workspace(find_root(options.outbox), options.outbox, options.reference)
    if not workspace.outbox.is_dir():
        for meant in get_close_matches(str(options.outbox), options.commands, 1, 0.75):
            raise Refusal("no-command", word=str(options.outbox), nearest=meant)
        raise Refusal("no-outbox", folder=name_of(workspace.outbox, workspace.root))
    return open_app(workspace, options.personal)


def open_app(workspace: Workspace, personal: Personal) -> int:
    if not sys.stdout.isatty():
        raise Refusal("no-terminal")
    # Under the kitty keyboard protocol, text from an IME arrives garbled. Textual reads this as it is imported.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    sys.setswitchinterval(0.001)  # so that the checking thread yields to a key at once
    app = Lastlook(workspace, personal)
    app.run()
    tally = app.deciding.tally
    made = [
        t(f"summary.{decision}", count=tally[decision])
        for decision in ("approved", "held", "posted", "archived")
        if tally[decision]
    ]
    print(" · ".join([*made, t("count.review", count=app.desk.queue.counts["review"])]))
    return 2 if app.return_code else 0
