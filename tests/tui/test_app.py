"""The app as a process of its own, in a real terminal."""

import sys

import pytest

from tests.support.terminal import Terminal

LEAVES_THE_ALTERNATE_SCREEN = b"\x1b[?1049l"


@pytest.mark.parametrize(
    ("language", "finding", "summary"), [("en", "Mosquitoes", "15 to review"), ("ja", "蚊の話", "未確認 15")]
)
def test_the_demo_opens_at_80x24_and_restores_the_terminal(language, finding, summary, home):
    with Terminal("demo", "--lang", language, size=(80, 24), NO_COLOR="1") as terminal:
        terminal.sees(finding, "▶ 89", summary)
        terminal.child.send("q")
        assert terminal.ends() == 0
    assert summary.encode() in terminal.written.rpartition(LEAVES_THE_ALTERNATE_SCREEN)[2]
    assert not list(home.rglob("signing-key"))


def test_a_full_width_key_from_an_ime_approves(site):
    site.draft()
    with Terminal() as terminal:
        terminal.sees("read 100%")
        terminal.press_until("ａ", "Approved")
        terminal.child.send("q")
        terminal.ends()
    assert site.status()["state"] == "ready"
    assert b"1 approved" in terminal.written


def test_the_persons_own_edit_is_rechecked_without_a_stages_hold(site):
    site.draft(compliance=None, compliance_log=None)
    site.run("stamp", "outbox/a.md", "--stage", "scan", "--result", "clean")
    site.write("my editor.py", "import sys; open(sys.argv[1], 'a').write('Enjoy!')")
    with Terminal(VISUAL=f"{sys.executable} 'my editor.py'", size=(140, 30)) as terminal:
        terminal.sees("read 100%")
        terminal.child.send("e")
        terminal.sees("Enjoy!", "edited by you")
    assert site.codes() == []


def test_tab_moves_to_the_next_pane_and_help_speaks_of_it(site):
    site.draft()
    with Terminal() as terminal:
        terminal.sees("read 100%")
        terminal.child.send("\t")
        terminal.child.send("?")
        terminal.sees("The whole file.")


def test_a_missing_editor_is_said_and_the_app_goes_on(site):
    site.draft()
    with Terminal(VISUAL="no-such-editor") as terminal:
        terminal.sees("read 100%")
        terminal.child.send("e")
        terminal.sees("Could not start no-such-editor")
        terminal.child.send("?")
        terminal.sees("Next draft")


@pytest.mark.parametrize(
    ("setting", "said"),
    [('theme = "nordd"', "nord?"), ('keys.aprove = "y"', "keys.approve?"), ('keys.hold = "a"', "both")],
)
def test_a_mistake_in_the_persons_settings_is_named(site, setting, said):
    site.personal(setting)
    with Terminal(size=(200, 30)) as terminal:
        assert terminal.ends() == 2
    assert said in terminal.text
