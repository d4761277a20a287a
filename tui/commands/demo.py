"""`lastlook demo`: the app on a temporary copy of a sample workspace, with a key and journal of its own."""

import shutil
import tempfile
from argparse import Namespace
from pathlib import Path

from checks.workspace.workspace import Workspace
from tui.commands.review import open_app
from tui.messages import language

SAMPLES = Path(__file__).parent.parent / "demo"


def run(options: Namespace) -> int:
    with tempfile.TemporaryDirectory(prefix="lastlook-demo-") as folder:
        root = Path(shutil.copytree(SAMPLES / language(), Path(folder, "demo"), copy_function=shutil.copyfile))
        return open_app(Workspace(root, home=Path(folder, "home")), options.personal)
