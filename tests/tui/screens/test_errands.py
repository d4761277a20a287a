import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pyperclip
import pytest

from checks.config import Endpoint
from tests.support.desk import reading
from tests.support.samples import CLEAN


@pytest.fixture
def no_native_clipboard(monkeypatch):
    """Or the tests would overwrite their runner's."""

    def unavailable(_):
        raise pyperclip.PyperclipException

    monkeypatch.setattr(pyperclip, "copy", unavailable)


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.answer("text/plain", "The harbour festival drew 4,200 visitors this spring.")

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            reply = {"verdict": "unsupported", "quote": "", "gap": "[b]No season is given.", "fix": "Drop it."}
            self.answer("application/json", json.dumps({"choices": [{"message": {"content": json.dumps(reply)}}]}))

        def answer(self, kind, text):
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


async def test_copy_asks_unless_ready_and_gives_exactly_the_post_part_by_part(site, no_native_clipboard):
    site.draft(f"## Post\n\n{CLEAN} [L7]\n\n---\n\nThanks! <!-- cheery -->\n\n## Notes\n\nShort.")
    async with reading(site.workspace()) as reader:
        await reader.press("c", "escape")
        assert reader.app.clipboard == ""
        await reader.press("a", "c")
        assert reader.app.clipboard == CLEAN
        await reader.sees("part 1 of 2", "Not every terminal")
        await reader.press("c")
        assert reader.app.clipboard == "Thanks!"


async def test_one_key_fetches_a_cited_page_and_the_claim_is_checked_against_it(site, server):
    site.draft("The harbour festival drew 4,200 visitors.", sources=[f"{server}/news"])
    async with reading(site.workspace(), allow_addresses=("127.0.0.1",)) as reader:
        await reader.sees("not saved yet")
        await reader.press("f")
        await reader.until(lambda: reader.desk.sitting.item.review.gate == "clear")
        await reader.sees("Supplied by the draft", "this spring")


async def test_a_second_opinion_is_marked_as_advice_and_changes_nothing(site, server):
    site.draft()
    before = site.read()
    async with reading(site.workspace(), second_opinion=Endpoint(server, "small")) as reader:
        await reader.press("m")
        await reader.sees("Unsupported", "[b]No season is given.", "a model's advice")
        assert reader.desk.sitting.item.review.gate == "clear"
    assert site.read() == before
