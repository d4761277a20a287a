"""The installed command in a real pseudo-terminal."""

import os
import sys

import pexpect
import pyte


class Terminal:
    def __init__(self, *argv, size=(100, 30), **environment):
        self.screen, self.written = pyte.Screen(*size), b""
        self._stream = pyte.ByteStream(self.screen)
        command = ["-c", "from tui.cli import run; run()", *argv]
        environment = os.environ | {"TERM": "xterm-256color"} | environment
        self.child = pexpect.spawn(sys.executable, command, env=environment, dimensions=size[::-1], timeout=30)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(
            "".join(row[x].data for x in range(self.screen.columns)).rstrip()
            for row in map(self.screen.buffer.__getitem__, range(self.screen.lines))
        )

    def sees(self, *texts):
        while not all(text in self.text for text in texts):
            try:
                self._read()
            except pexpect.TIMEOUT, pexpect.EOF:
                raise AssertionError(f"{texts} not in\n{self.text}") from None

    def press_until(self, key, text):
        """Again and again, since a key that comes as a draft appears decides nothing."""
        for _ in range(300):
            self.child.send(key)
            try:
                while text not in self.text:
                    self._read(0.3)
            except pexpect.TIMEOUT:
                continue
            return
        raise AssertionError(self.text)

    def ends(self):
        try:
            while True:
                self._read()
        except pexpect.EOF:
            return self.child.wait()

    def _read(self, timeout=-1):
        data = self.child.read_nonblocking(1 << 16, timeout)
        self.written += data
        self._stream.feed(data)
