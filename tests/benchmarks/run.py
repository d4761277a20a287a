"""`make benchmark`: lastlook and its peers, side by side. Linux only. Name sections to run only those."""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.benchmarks.timing import Running, run_to_end, start_to_paint
from tests.benchmarks.workspaces import generate

LASTLOOK = Path(sys.executable).with_name("lastlook")
PEERS = Path(__file__).with_name("peers.py").resolve()
PEER_VERSIONS = {"frogmouth": "0.9.2", "cite-right": "0.4.0"}
RUNS = 5


def peer(name):
    venv = Path(".peers", name).resolve()
    if not venv.exists():
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([venv / "bin/pip", "install", "-qqq", f"{name}=={PEER_VERSIONS[name]}"], check=True)
        if name == "frogmouth":  # the httpx that it pins no longer imports, and a local file does not need it
            subprocess.run([venv / "bin/pip", "install", "-qqq", "--upgrade", "httpx"], check=True)
    return venv / "bin"


def median_of(measure, runs=RUNS):
    return statistics.median(measure() for _ in range(runs))


def seconds_of(command, folder, runs=RUNS):
    return median_of(lambda: run_to_end(command, folder)[0], runs)


def report(name, ours, theirs=None, against=""):
    comparison = f"{against} {theirs:.3f} s, ours / theirs {ours / theirs:.2f}" if theirs else ""
    print(f"  {name:<44}{ours:7.3f} s  {comparison}", flush=True)


def start(make):
    for lines, drafts in ((300, 30), (3000, 1000)):
        root, word = make(lines, drafts)
        ours = median_of(partial(start_to_paint, [LASTLOOK], root, "post-00000", word, "▶"))
        frogmouth = [peer("frogmouth") / "frogmouth", "reference.md"]
        title = (root / "reference.md").read_text(encoding="utf-8").split("\n")[4][2:8]
        report(
            f"start, {lines} lines", ours, median_of(partial(start_to_paint, frogmouth, root, title), 3), "Frogmouth"
        )
        empty = median_of(partial(start_to_paint, [sys.executable, PEERS, "empty_app"], root, "painted"))
        report("", ours, empty, "empty app")


def keys(make):
    root, word = make(3000, 3000)
    with Running([sys.executable, PEERS, "line_viewer"], root) as viewer:
        viewer.until("line 0")
        bare = _presses(viewer, lambda _: ("j",))
    with Running([LASTLOOK], root) as app:
        app.until(word)
        measured = {"next draft, while checks run": _presses(app, lambda at: ("j", f"post-{at + 1:05}.md"))}
        app.drain(12)
        measured["next draft"] = _presses(app, lambda at: ("j", f"post-{at + 41:05}.md"))
        measured["next claim"] = _presses(app, lambda _: ("n",))
        app.press("\t\t\t")
        measured["scroll"] = _presses(app, lambda at: ("\x1b[B" if at % 2 else "\x1b[A",))
        for name, times in measured.items():
            report(f"{name}, median", times[20], bare[20], "bare viewer")
            report(f"{name}, p95", times[37], bare[37], "bare viewer")
        _rest_of_the_app(app, root, word)


def _presses(app, key_at):
    times = []
    for at in range(40):
        app.drain(0.2)
        times.append(app.press(*key_at(at)))
    return sorted(times)


def _rest_of_the_app(app, root, word):
    draft, saves = root / "outbox/post-00080.md", []
    for number in range(RUNS):
        app.drain(0.5)
        saved = time.perf_counter()
        draft.write_text(draft.read_text(encoding="utf-8") + f"Added{number}!\n", encoding="utf-8")
        saves.append(app.until(f"Added{number}") - saved)
    report("file saved to screen", statistics.median(saves))
    for name, opening, last, shown in (
        ("search", f"/{word}", "\r", "hit 1 of"),
        ("a decision", "x", "\r", "Held post"),
    ):
        app.drain(0.7)
        app.press(opening[0])
        app.drain(0.5)
        if opening[1:]:
            app.press(opening[1:])
            app.drain(0.5)
        report(name, app.press(last, shown))
    app.drain(3)
    before = app.cpu_seconds()
    app.drain(12)
    print(f"  idle, 3000 drafts: {100 * (app.cpu_seconds() - before) / 12:.1f}% of a core")


def check(make):
    for lines, drafts in ((200, 60), (3000, 1000)):
        root, _ = make(lines, drafts)
        ours = seconds_of([LASTLOOK, "check", "--format", "json"], root)
        theirs = seconds_of([peer("cite-right") / "python", PEERS, "cite_right"], root, RUNS if drafts < 100 else 1)
        report(f"check, {drafts} drafts, {lines} lines", ours, theirs, "cite-right")
    large, memory = run_to_end([LASTLOOK, "check", "--format", "json"], make(30000, 10000)[0])
    report(f"check, 10000 drafts, 30000 lines, {memory:.0f} MiB", large, ours, "a tenth")


def commands(make):
    root, word = make(300, 1000)
    empty = median_of(partial(start_to_paint, [sys.executable, PEERS, "empty_app"], root, "painted"))
    draft = "outbox/post-00001.md"
    for command in (["--help"], ["stamp", draft, "--stage", "scan", "--result", "clean"], ["locate", word]):
        report(command[0], seconds_of([LASTLOOK, *command], root), empty, "empty app")
    status, checked = (seconds_of([LASTLOOK, name, draft], root) for name in ("status", "check"))
    report("status of one draft", status, checked, "check")
    report("audit --probe, 1000 drafts", seconds_of([LASTLOOK, "audit", "--probe"], root, 1))
    report("fetch, one page on loopback", _fetch(root))


def _fetch(root):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    paragraphs = (root / "reference.md").read_text(encoding="utf-8").replace("\n", "</p><p>")
    (root / "page.html").write_text(f"<meta charset=utf-8><article><p>{paragraphs}</p></article>", encoding="utf-8")
    config = Path(os.environ["XDG_CONFIG_HOME"], "lastlook")
    config.mkdir(parents=True, exist_ok=True)
    (config / "config.toml").write_text('allow_addresses = ["127.0.0.1"]')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        (root / "citing.md").write_text(f"Source: http://127.0.0.1:{server.server_port}/page.html")
        seconds = seconds_of([LASTLOOK, "fetch", "citing.md"], root)
        server.shutdown()
    return seconds


def main(chosen):
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {name: f"{scratch}/{name}" for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME")}
        os.environ["LC_ALL"] = "C.UTF-8"

        def make(language, lines, drafts):
            root = Path(tempfile.mkdtemp(dir=scratch))
            return root, generate(root, language, lines, drafts, seed=time.time_ns())

        for section in (start, keys, check, commands):
            for language in ("en", "ja") if not chosen or section.__name__ in chosen else ():
                print(section.__name__, language)
                section(partial(make, language))


if __name__ == "__main__":
    main(sys.argv[1:])
