"""The person's own folders, outside every workspace."""

from pathlib import Path

import platformdirs


def config_folder() -> Path:
    return platformdirs.user_config_path("lastlook", appauthor=False)


def state_folder() -> Path:
    return platformdirs.user_state_path("lastlook", appauthor=False)
