"""The real app, with its real watcher, driven in this process."""

import asyncio
from contextlib import asynccontextmanager

from checks.config import Personal
from tui.app import Lastlook

PATIENCE = 20  # seconds; only a failing test ever waits this long


class Reader:
    def __init__(self, app, pilot):
        self.app, self.desk, self.pilot = app, app.desk, pilot
        self.changed = asyncio.Event()

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.app.screen._compositor.render_strips())

    def pane(self, name):
        pane = self.desk.query_one(f"#{name}")
        return "\n".join(pane.render_line(y).text.rstrip() for y in range(pane.size.height))

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while True:
                self.changed.clear()
                await self.pilot.pause()
                if condition():
                    return
                await self.changed.wait()

    async def sees(self, *texts):
        try:
            await self.until(lambda: all(text in self.text for text in texts))
        except TimeoutError:
            raise AssertionError(f"{texts} not in\n{self.text}") from None

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.pilot.pause()


@asynccontextmanager
async def reading(workspace, size=(120, 36), **personal):
    app = Lastlook(workspace, Personal(name="Reviewer", **personal))
    readers = []
    async with app.run_test(size=size, message_hook=lambda _: [each.changed.set() for each in readers]) as pilot:
        reader = Reader(app, pilot)
        readers.append(reader)
        await reader.until(lambda: app.desk.has_scanned and not app.desk.queue.unread and not app.desk.outbox.backlog)
        yield reader
