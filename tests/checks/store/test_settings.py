from datetime import date

import pytest

from checks.store.last_run import settings_have_changed
from checks.store.settings import load_personal


@pytest.mark.parametrize(
    ("toml", "said"),
    [
        ('refrences = ["a.md"]', "unknown key refrences. Did you mean references?"),
        ("[contract]\nfeilds = []", "Did you mean contract.fields?"),
        ('[levels]\nwrong_number = "off"', "Did you mean levels.wrong-number?"),
        ('[profiles.email]\nstage = ["scan"]', "Did you mean profiles.email.stages?"),
        ('[profiles.email]\noutbox = "x"', "cannot be set in a profile"),
        ('allow_addresses = ["127.0.0.1"]', "unknown key allow_addresses"),
        ('[second_opinion]\nurl = "x"', "unknown key second_opinion"),
        ('[levels]\ncount = "loud"', "hold | look | off"),
        ('[levels]\nfile = "off"', "levels.file"),
        ('max_rounds = "5"', "max_rounds must be"),
        ("max_rounds = -1", "max_rounds must be"),
        ("profiles = 3", "profiles must be"),
        ('setup_days = ["soon"]', "setup_days must be"),
        ('setup_days = ["03/04/2026"]', "lastlook.toml: setup_days must be"),
        ('[[phrases]]\nwhy = "x"', "either text or pattern"),
        ('[[phrases]]\npattern = "("', "is not valid"),
        ("outbox = ", "not valid TOML"),
        (b"# \xff", "not UTF-8"),
    ],
)
def test_a_mistake_in_the_settings_stops_the_run_and_is_named(site, toml, said):
    site.draft()
    site.settings(toml)
    ran = site.run("check")
    assert (ran.code, ran.out) == (2, "")
    assert said in ran.err


def test_settings_may_be_spelt_in_the_ordinary_ways(site):
    site.settings('\ufeffsetup_days = [2026-07-10, "2026/7/11"]\r\nplans = "a.md"\r\n[levels]\r\ncount = "Off"')
    config = site.workspace().config
    assert config.setup_days == (date(2026, 7, 10), date(2026, 7, 11))
    assert (config.plans, config.levels) == (("a.md",), {"count": "off"})


def test_the_settings_are_found_upward_and_paths_count_from_their_folder(site, monkeypatch):
    site.settings('outbox = "drafts"')
    site.draft(name="drafts/july/a.md")
    monkeypatch.chdir(site.root / "drafts/july")
    assert site.check("a.md")["path"] == "drafts/july/a.md"
    assert site.run("check").code == 0


@pytest.mark.parametrize("settings", [True, False])
def test_a_workspace_can_be_named_from_outside(site, home, monkeypatch, settings):
    if settings:
        site.settings("")
    monkeypatch.chdir(home)
    report = site.check(site.root / site.draft())
    assert (report["path"], report["gate"]) == ("outbox/a.md", "clear")


@pytest.mark.parametrize("toml", ['langauge = "ja"', 'allow_addresses = ["localhost"]'])
def test_a_mistake_in_the_persons_settings_names_their_file(site, toml):
    site.personal(toml)
    ran = site.run("status")
    assert ran.code == 2
    assert "config.toml" in ran.err


def test_the_environment_beats_the_persons_endpoint(site, monkeypatch):
    site.personal('[second_opinion]\nmodel = "a"\nkey = "b"')
    monkeypatch.setenv("LASTLOOK_OPINION_MODEL", "c")
    assert load_personal().second_opinion[1:3] == ("c", "b")


def test_a_change_of_settings_since_the_last_run_is_noticed_once(site, home):
    assert not settings_have_changed(site.root, home)
    site.settings("stages = []")
    assert [settings_have_changed(site.root, home) for _ in range(2)] == [True, False]
