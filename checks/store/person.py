"""The name that a decision or stamp is made under."""

import getpass
import subprocess
from pathlib import Path


def reviewer_name(configured: str) -> str:
    return configured or _git_name() or getpass.getuser()


def _git_name() -> str:
    try:
        # Asked from the home folder, because agents can write to a workspace's git settings.
        asked = subprocess.run(
            ["git", "config", "user.name"], cwd=Path.home(), capture_output=True, timeout=5, check=False
        )
    except OSError, subprocess.TimeoutExpired:
        return ""
    return asked.stdout.decode(errors="replace").strip()
