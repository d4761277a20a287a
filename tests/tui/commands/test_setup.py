"""`init`, `trust` and `completion`."""

import re
import subprocess

import pytest

from checks.store.folders import config_folder
from tests.support.samples import CLEAN, GUIDE
from tests.support.site import DRAFT

FINGERPRINT = "01234567-89abcdef-01234567-89abcdef"


def test_init_shows_subjects_and_caveats_and_writes_settings_that_work(site):
    site.reference(f"{GUIDE}\n## Caveats\n\n- The lifespan of mosquito adults is disputed.\n")
    site.draft()
    ran = site.run("init")
    assert "Subjects: Cockroaches, Mosquitoes" in ran.out
    assert "L19" in ran.out
    assert (site.workspace().config.stages, site.run("check").code) == (("scan", "judge"), 0)


def test_every_commented_example_is_a_valid_setting(site):
    site.run("init")
    site.settings(re.sub(r"(?m)^# (?=\[|\w+ =)", "", site.read("lastlook.toml")))
    assert site.workspace().config.phrases


def test_init_sets_no_stages_where_the_drafts_record_none_and_says_so(site):
    site.write(DRAFT, CLEAN)
    assert "stages are set to none" in site.run("init").out
    assert site.run("check").code == 0


def test_init_keeps_settings_that_are_there(site):
    site.settings("max_rounds = 2")
    assert "left as it is" in site.run("init").out
    assert site.read("lastlook.toml") == "max_rounds = 2"


def test_init_in_an_empty_folder_makes_an_outbox_and_says_what_is_missing(site, home, monkeypatch):
    monkeypatch.chdir(home)
    assert "reference.md does not exist" in site.run("init").out
    assert (home / "outbox").is_dir()


def test_init_records_the_reference_that_it_was_given(site):
    site.run("init", "--reference", site.write('資料/a "b".md', GUIDE))
    assert site.workspace().config.references == ('資料/a "b".md',)


def test_trust_makes_no_key_and_lists_each_trusted_one_once(site):
    for _ in range(2):
        site.run("trust", FINGERPRINT.upper())
    out = site.run("trust").out
    assert "no key yet" in out
    assert out.count(FINGERPRINT) == 1
    assert site.run("trust", "ed25519:nonsense").code == 2


def test_a_key_that_is_commented_out_is_not_trusted(site):
    site.write(config_folder() / "trusted-keys", f"# {FINGERPRINT}")
    assert FINGERPRINT not in site.run("trust").out
    site.run("trust", FINGERPRINT)
    assert FINGERPRINT in site.run("trust").out


@pytest.mark.parametrize("shell", ["bash", "zsh", "tcsh"])
def test_completion_knows_the_commands_and_flags(site, shell):
    script = site.run("completion", shell).out
    assert "locate" in script
    assert "require-ready" in script
    if shell == "bash":
        subprocess.run(["bash", "-n"], input=script.encode(), check=True)


def test_init_takes_another_outbox_and_reference(site):
    site.write("notes.md", GUIDE)
    site.write("drafts/a.md", CLEAN)
    site.run("init", "drafts", "--reference", "notes.md")
    assert (site.workspace().config.outbox, site.run("check").code) == ("drafts", 0)


def test_a_mistyped_command_is_named_and_a_missing_folder_is_not_taken_for_one(site):
    assert "Did you mean lastlook check?" in site.run("chek").err
    assert "There is no letters here" in site.run("letters").err
