"""Saved copies of cited pages. Only `fetch` uses the network, and only it loads the libraries for that."""

import hashlib
import time
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from checks.config import MAX_SOURCE_BYTES
from checks.model import Refusal
from checks.store.writing import write_atomically
from checks.text.links import canonical
lazy from checks.store.download import by_deadline, download
lazy from checks.store.extract import Extract, extract, extract_hacker_news, hacker_news_id

FETCH_SECONDS = 45.0
HACKER_NEWS_API = "https://hacker-news.firebaseio.com/v0"
_MAX_PROPERTY_CHARS = 300


class Page(NamedTuple):
    url: str
    title: str
    author: str
    date: str  # YYYY-MM-DD, or empty
    fetched_at: str
    chars: int


class Pages:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path_of(self, url: str) -> Path:
        return self.folder / f"{hashlib.sha256(canonical(url).encode(errors='replace')).hexdigest()[:32]}.md"

    def saved(self, url: str) -> str | None:
        """The page as Markdown, under a frontmatter of one-line values that are text, not YAML."""
        try:
            return self.path_of(url).read_text(encoding="utf-8")
        except OSError, UnicodeError:
            return None

    def last_fetch_failed(self, url: str) -> bool:
        return self.path_of(url).with_suffix(".failed").exists()

    def fetch(self, url: str, allow: Sequence[str], progress: Callable[[int, int | None], None] | None = None) -> Page:
        """Save the page. Any Refusal leaves the saved copy as it was. `progress` is called from another thread."""
        failed = self.path_of(url).with_suffix(".failed")
        try:
            page = self._save(url, allow, progress)
        except Refusal:
            if self.path_of(url).exists():
                write_atomically(failed, b"")
            raise
        failed.unlink(missing_ok=True)
        return page

    def _save(self, url: str, allow: Sequence[str], progress: Callable[[int, int | None], None] | None) -> Page:
        found = _read(url, allow, progress)
        text = "\n".join(found.text.splitlines()).strip()
        if not any(map(str.isalnum, text)):
            raise Refusal("fetch.empty", url=url)
        # A paywall or an error page is far likelier than an article that lost half of itself.
        before = len((self.saved(url) or "").partition("\n---\n")[2].strip())
        if 2 * len(text) < before:
            raise Refusal("fetch.shrank", url=url, chars=len(text), before=before, file=str(self.path_of(url)))
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        page = Page(url, _one_line(found.title), _one_line(found.author), found.date, now, len(text))
        properties = {
            "url": "".join(url.split()),
            "title": page.title,
            "author": page.author,
            "date": page.date,
            "kind": _one_line(found.kind),
            "thread": _one_line(found.thread),
            "fetched_at": now,
        }
        header = "".join(f"{key}: {value}\n" for key, value in properties.items() if value)
        data = f"---\n{header}---\n\n{text}\n".encode(errors="replace")
        if len(data) > MAX_SOURCE_BYTES:
            raise Refusal("fetch.too-large", url=url, limit=MAX_SOURCE_BYTES)
        write_atomically(self.path_of(url), data)
        return page


def _read(url: str, allow: Sequence[str], progress: Callable[[int, int | None], None] | None) -> Extract:
    deadline = time.monotonic() + FETCH_SECONDS

    def get_item(number: int) -> bytes:
        return download(f"{HACKER_NEWS_API}/item/{number}.json", allow, deadline, progress).data

    def read() -> Extract:
        if (number := hacker_news_id(url)) is not None:
            return extract_hacker_news(number, get_item)
        return extract(url, *download(url, allow, deadline, progress))

    try:
        return by_deadline(deadline, read)
    except Refusal as refusal:  # name the cited URL, not the API's
        raise Refusal(refusal.message.code, **{**refusal.message.values, "url": url}) from refusal
    except TimeoutError:
        raise Refusal("fetch.timeout", url=url, seconds=round(FETCH_SECONDS)) from None
    except Exception as error:  # parsers raise whatever they like at a broken file
        raise Refusal("fetch.unreadable", url=url, cause=_one_line(str(error)) or type(error).__name__) from error


def _one_line(value: str) -> str:
    return " ".join(value.split())[:_MAX_PROPERTY_CHARS]
