"""No test sees the real user's folders, locale or settings."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.site import Site, live_at
from tui.messages import speak

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    live_at(folder, monkeypatch)
    for name in [name for name in os.environ if name.startswith("LASTLOOK_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    speak("en")
    return folder


@pytest.fixture
def site(tmp_path, monkeypatch):
    root = tmp_path.resolve() / "site"
    (root / "outbox").mkdir(parents=True)
    monkeypatch.chdir(root)
    made = Site(root)
    made.reference()
    return made
