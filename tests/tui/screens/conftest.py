import pytest


@pytest.fixture(autouse=True)
def no_guard(monkeypatch):
    """Keys count at once, except in the test of the guard itself."""
    monkeypatch.setattr("tui.reading.sitting.GUARD_SECONDS", 0)
