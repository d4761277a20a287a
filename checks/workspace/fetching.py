"""Saving cited pages, a few at a time."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed

from checks.model import Message, Refusal, say
from checks.store.pages import Pages

AT_ONCE = 4


def fetch_all(pages: Pages, urls: Sequence[str], allow: Sequence[str]) -> Iterator[tuple[bool, Message]]:
    """Whether each page was saved, and what to tell the person, as each finishes."""

    def fetch(url: str) -> tuple[bool, Message]:
        try:
            page = pages.fetch(url, allow)
        except Refusal as refusal:
            return False, refusal.message
        return True, say("fetch.saved", url=url, chars=page.chars, title=page.title)

    pool = ThreadPoolExecutor(AT_ONCE)
    try:
        yield from (done.result() for done in as_completed([pool.submit(fetch, url) for url in urls]))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
