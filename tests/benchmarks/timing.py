"""Timing real processes, in a real pseudo-terminal where they need one."""

import os
import re
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pexpect

_ESCAPE = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[A-Za-z]")


class Running:
    def __init__(self, command, folder):
        self.started = time.perf_counter()
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self._child = pexpect.spawn(
            str(command[0]), [*map(str, command[1:])], cwd=folder, env=environment, dimensions=(40, 140)
        )
        self._child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._child.close(force=True)

    def until(self, *texts):
        """The time at which every one of `texts` had been written. With none, anything at all."""
        written = b""
        while not written or not all(text.encode() in _ESCAPE.sub(b"", written) for text in texts):
            written += self._child.read_nonblocking(1 << 20, timeout=120)
        return time.perf_counter()

    def drain(self, seconds):
        deadline = time.perf_counter() + seconds
        with suppress(pexpect.TIMEOUT):
            while (left := deadline - time.perf_counter()) > 0:
                self._child.read_nonblocking(1 << 20, timeout=left)

    def press(self, keys, *texts):
        pressed = time.perf_counter()
        self._child.send(keys)
        return self.until(*texts) - pressed

    def cpu_seconds(self):
        fields = Path(f"/proc/{self._child.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def start_to_paint(command, folder, *texts):
    with Running(command, folder) as app:
        return app.until(*texts) - app.started


def run_to_end(command, folder):
    """Seconds, and the peak memory of its largest process in MiB."""
    started = time.perf_counter()
    process = subprocess.Popen([*map(str, command)], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 1), command
    return time.perf_counter() - started, usage.ru_maxrss / 1024
