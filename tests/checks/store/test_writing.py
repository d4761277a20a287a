import errno
import itertools
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from checks.model import Refusal
from checks.store import exchange as system
from checks.store import writing
from checks.store.writing import replace_if_unchanged

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and signals")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs an atomic exchange and leases")

PRELUDE = """
import os, sys
from pathlib import Path
from checks.model import Refusal
from checks.store.writing import replace_if_unchanged
draft = Path(sys.argv[1])
"""


@pytest.fixture
def draft(tmp_path):
    path = tmp_path / "梅雨 の投稿.md"
    path.write_bytes(b"shown\n")
    return path


def start(script, *arguments):
    command = [sys.executable, "-c", PRELUDE + script, *map(str, arguments)]
    return subprocess.Popen(
        command, cwd=Path(__file__).parents[3], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def refusal(path):
    with pytest.raises(Refusal) as raised:
        replace_if_unchanged(path, b"shown\n", b"decided\n")
    assert raised.value.message.values["file"] == str(path)
    return raised.value.message


def files_beside(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


def save(path, data):
    """As an editor does."""
    path.with_suffix(".new").write_bytes(data)
    path.with_suffix(".new").replace(path)


def before_each_exchange(monkeypatch, *actions):
    waiting = list(actions)

    def exchange(first, second):
        if waiting:
            waiting.pop(0)()
        return system.exchange(first, second)

    monkeypatch.setattr(writing, "exchange", exchange)


@posix
@pytest.mark.parametrize("can_exchange", [True, False])
def test_a_draft_is_replaced_and_keeps_its_mode(draft, monkeypatch, can_exchange):
    if not can_exchange:
        monkeypatch.setattr(writing, "exchange", lambda *_: False)
    draft.chmod(0o664)
    replace_if_unchanged(draft, b"shown\n", b"decided\n")
    assert files_beside(draft) == {draft.name: b"decided\n"}
    assert draft.stat().st_mode & 0o777 == 0o664


@pytest.mark.parametrize("text", [b"", b"shown", b"shown\nmore", b"other\n"])
def test_a_changed_draft_is_left_alone(draft, text):
    draft.write_bytes(text)
    assert refusal(draft).code == "write.changed"
    assert files_beside(draft) == {draft.name: text}


def test_a_deleted_draft_or_outbox_is_not_brought_back(draft):
    draft.unlink()
    assert refusal(draft).code == refusal(draft.parent / "outbox" / "a.md").code == "write.gone"
    assert files_beside(draft) == {}


def test_a_read_only_draft_is_refused(draft):
    draft.chmod(0o444)
    assert refusal(draft) == ("write.failed", {"file": str(draft), "cause": os.strerror(errno.EACCES)})
    assert files_beside(draft) == {draft.name: b"shown\n"}


@posix
def test_a_symlink_stays_one(draft, tmp_path):
    link = tmp_path / "link.md"
    link.symlink_to(draft.name)
    replace_if_unchanged(link, b"shown\n", b"decided\n")
    assert link.is_symlink()
    assert draft.read_bytes() == b"decided\n"
    draft.unlink()
    assert refusal(link).code == "write.gone"


@posix
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(tmp_path / "a.md")
    assert refusal(tmp_path / "a.md").code == "write.failed"


@posix
def test_a_full_disk_leaves_the_draft_whole(draft):
    script = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
try:
    replace_if_unchanged(draft, b"shown\\n", b"decided\\n" * 100)
except Refusal as refusal:
    print(refusal.message.code, refusal.message.values["cause"])
"""
    assert start(script, draft).communicate()[0] == f"write.failed {os.strerror(errno.EFBIG)}\n"
    assert files_beside(draft) == {draft.name: b"shown\n"}


@linux
def test_a_save_after_the_comparison_is_put_back(draft, monkeypatch):
    before_each_exchange(monkeypatch, lambda: save(draft, b"agent\n"))
    assert refusal(draft).code == "write.changed"
    assert files_beside(draft) == {draft.name: b"agent\n"}


@linux
def test_a_rename_after_the_comparison_is_not_undone(draft, monkeypatch):
    before_each_exchange(monkeypatch, lambda: draft.rename(draft.with_name("b.md")))
    assert refusal(draft).code == "write.gone"
    assert files_beside(draft) == {"b.md": b"shown\n"}


@linux
def test_an_append_that_starts_after_the_comparison_lands_in_the_draft(draft, monkeypatch):
    agents = []

    def begin_appending():
        with pytest.raises(BlockingIOError):  # the agent would wait here
            os.open(draft, os.O_WRONLY | os.O_NONBLOCK)
        agents.append(start("draft.open('ab', buffering=0).write(b'agent\\n')", draft))

    before_each_exchange(monkeypatch, begin_appending)
    assert refusal(draft).code == "write.changed"
    agents[0].communicate()
    assert files_beside(draft) == {draft.name: b"shown\nagent\n"}


@linux
def test_a_draft_that_is_open_for_writing_is_not_pulled_away(draft):
    with draft.open("ab") as file:
        assert refusal(draft).values["cause"] == os.strerror(errno.ETXTBSY)
        file.write(b"agent\n")
    assert files_beside(draft) == {draft.name: b"shown\nagent\n"}


@linux
def test_of_two_saves_within_one_write_both_are_kept(draft, monkeypatch):
    before_each_exchange(monkeypatch, lambda: save(draft, b"first\n"), lambda: save(draft, b"second\n"))
    code, values = refusal(draft)
    assert code == "write.conflict"
    assert files_beside(draft) == {draft.name: b"first\n", Path(values["kept"]).name: b"second\n"}


@linux
def test_a_save_with_no_place_to_go_back_to_is_kept(draft, monkeypatch):
    before_each_exchange(monkeypatch, lambda: save(draft, b"agent\n"), draft.unlink)
    kept = Path(refusal(draft).values["kept"])
    assert files_beside(draft) == {kept.name: b"agent\n"}


@posix
def test_a_kill_at_any_line_leaves_one_whole_draft(draft):
    script = """
import ctypes, itertools, signal
def die_at(step):
    lines = itertools.count()
    def trace(frame, event, _):
        if event == "line" and next(lines) == step:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace if frame.f_globals["__name__"].startswith("checks.store") else None
    sys.settrace(trace)
for step in sys.stdin:
    if not (child := os.fork()):
        die_at(int(step))
        replace_if_unchanged(draft, b"shown\\n", b"decided\\n")
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""
    outcomes = set()
    with start(script, draft) as app:
        for step in itertools.count():
            draft.write_bytes(b"shown\n")
            print(step, file=app.stdin, flush=True)
            if (status := int(app.stdout.readline())) == 0:
                break
            assert status == -signal.SIGKILL
            outcomes.add(draft.read_bytes())
    assert outcomes == {b"shown\n", b"decided\n"}
    assert all(re.fullmatch(r"\..*\.tmp", name) for name in files_beside(draft).keys() - {draft.name})


@posix
def test_two_copies_of_the_app_never_undo_each_other(draft):
    script = """
print(flush=True)
input()
saved = 0
while saved < 100:
    shown = draft.read_bytes()
    try:
        replace_if_unchanged(draft, shown, shown + f"{os.getpid()} {saved}\\n".encode())
        saved += 1
    except Refusal as refusal:
        assert refusal.message.code == "write.changed"
"""
    copies = [start(script, draft), start(script, draft)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    for copy in copies:
        copy.communicate()
        assert copy.returncode == 0
    expected = ["shown", *(f"{copy.pid} {number}" for copy in copies for number in range(100))]
    assert sorted(draft.read_text().splitlines()) == sorted(expected)
    assert list(files_beside(draft)) == [draft.name]


@posix
def test_a_copy_that_never_lets_go_is_not_waited_for(draft, monkeypatch):
    monkeypatch.setattr(system, "LOCK_SECONDS", 0)
    with system.taking_turns(draft.parent):
        assert refusal(draft).values["cause"] == os.strerror(errno.EBUSY)


# For each cue, the agent writes once, at a random moment within the time that a decision takes.
AGENT = """
import random, time
random.seed(1)
for cue in sys.stdin:
    how, seconds = cue.split()
    moment = time.perf_counter() + random.uniform(0, 1.5 * float(seconds))
    while time.perf_counter() < moment:
        pass
    if how == "append":
        with draft.open("ab") as file:
            file.write(b"agent\\n")
    elif how == "rewrite":
        draft.write_bytes(b"agent\\n")
    elif how == "save":
        draft.with_suffix(".new").write_bytes(b"agent\\n")
        draft.with_suffix(".new").replace(draft)
    else:
        draft.rename(draft.with_name("renamed.md"))
    print(flush=True)
"""


@linux
def test_a_thousand_decisions_race_an_agent(draft):
    outcomes, seconds = Counter(), 0.001
    with start(AGENT, draft) as agent:
        for how in ["append", "rewrite", "save", "rename"] * 250:
            draft.write_bytes(b"shown\n")
            print(how, seconds, file=agent.stdin, flush=True)
            began = time.perf_counter()
            try:
                replace_if_unchanged(draft, b"shown\n", b"decided\n")
                saved, seconds = True, min(time.perf_counter() - began, 0.005)
            except Refusal:
                saved = False
            assert agent.stdout.readline()
            outcomes[saved] += 1
            base = b"decided\n" if saved else b"shown\n"
            expected = {"append": {draft.name: base + b"agent\n"}, "rename": {"renamed.md": base}}
            assert files_beside(draft) == expected.get(how, {draft.name: b"agent\n"}), (how, saved)
            draft.with_name("renamed.md").unlink(missing_ok=True)
    assert outcomes[False], "the agent never got in first, so nothing was raced"
