import os
import subprocess
import sys
from pathlib import Path

import pytest

import tui
from checks.text.hidden import find_hidden
from tests.support.samples import GUIDE, WRONG
from tui.commands import check

ESCAPES = "\x1b[2J\x9b\u202e"


def python(code, *argv, **options):
    environment = os.environ | {"PYTHONPATH": str(Path(tui.__file__).parent.parent)} | options.pop("env", {})
    return subprocess.run([sys.executable, "-c", code, *argv], env=environment, check=False, **options)


def test_no_command_but_the_app_imports_textual_or_a_network_library(site):
    site.decide(site.draft())
    commands = "check|status|locate egg|audit --probe|init|trust|fetch|completion bash"
    code = (
        "import sys; from tui.cli import main\n"
        "assert [main(command.split()) for command in sys.argv[1].split('|')] == [0] * 9\n"
        "assert not {'textual', 'httpx'} & sys.modules.keys()"
    )
    ran = python(code, f"{commands}|stamp outbox/a.md --stage scan --result clean", capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_output_is_utf8_whatever_the_locale(site):
    site.draft(WRONG, "蚊.md")
    ran = python("from tui.cli import run; run()", "check", capture_output=True, env={"PYTHONIOENCODING": "ascii"})
    assert ran.returncode == 1
    assert "蚊.md" in ran.stdout.decode()


def test_a_closed_pipe_is_no_traceback_and_no_pass(site):
    site.draft()
    reading, writing = os.pipe()
    os.close(reading)
    ran = python("from tui.cli import run; run()", "check", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (2, b"")


def test_a_crash_is_no_traceback_and_no_pass(site, monkeypatch):
    monkeypatch.setattr(check, "run", lambda _: 1 / 0)
    ran = site.run("check")
    assert ran.code == 2
    assert "ZeroDivisionError" in ran.err
    assert "Traceback" not in ran.err


@pytest.mark.parametrize(
    "argv",
    [
        *(["check", "--format", form] for form in ("text", "json", "agent")),
        *([command, "--format", form] for command in ("status", "audit") for form in ("text", "json")),
        ["locate", "25°C"],
        ["init"],
        ["check", f"nowhere{ESCAPES}.md"],
        ["check", f"--{ESCAPES}"],
        ["trust", ESCAPES],
    ],
    ids=ascii,
)
def test_nothing_from_a_file_or_its_name_can_act_on_the_terminal(site, argv):
    site.reference(GUIDE.replace("Mosquitoes", f"Mosquitoes {ESCAPES}").replace("picks", f"{ESCAPES} picks"))
    site.settings('[[phrases]]\ntext = "breeding"\nwhy = "\\u001b[2J"')
    site.decide(site.draft(f"{WRONG} {ESCAPES}", f"a{ESCAPES}.md"), "held", note=ESCAPES)
    site.draft(name=f"b{ESCAPES}.md", human_review="approved", profile=ESCAPES)
    ran = site.run(*argv)
    assert ran.out or ran.err
    assert "crashed" not in ran.err
    assert list(find_hidden(ran.out + ran.err)) == []


def test_json_gives_back_a_strange_name_exactly(site):
    name = site.draft(name=f"a{ESCAPES}\n.md")
    assert site.status(name)["path"] == name


def test_a_name_cannot_forge_a_line_of_status(site):
    site.draft(name="a\nready    clear b.md")
    assert len(site.run("status").out.splitlines()) == 1


def test_help_and_version_need_no_workspace(site):
    site.settings("broken")
    assert site.run("--version")[:2] == (0, f"lastlook {tui.__version__}\n")
    assert "locate" in site.run("--help").out
