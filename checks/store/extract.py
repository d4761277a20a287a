"""From downloaded bytes to the text that a person would read, and whose text it is."""

import codecs
import html
import io
import json
import logging
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

lazy import trafilatura
lazy from pypdf import PdfReader
lazy from trafilatura.utils import decode_file

from checks.model import Refusal

MAX_PDF_PAGES = 1000
MAX_THREAD_DEPTH = 100

_HTML_TYPES = ("text/html", "application/xhtml+xml")
_UNTYPED = ("", "application/octet-stream", "binary/octet-stream")
_STARTS_AS_HTML = re.compile(rb"\W*(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_META_CHARSET = re.compile(rb"<meta[^>]{0,200}charset=[\"']?([\w-]+)", re.IGNORECASE)
# Pages that name these encodings mean their Windows supersets, as browsers know.
_SUPERSETS = {"shift_jis": "cp932", "x-sjis": "cp932", "windows-31j": "cp932", "iso-8859-1": "cp1252"}
_WALL = re.compile(
    r"(?:enable|turn on|requires?) (?:javascript|js|cookies)|javascript (?:is (?:disabled|required|not)|を有効|が無効)"
    r"|javascript(?:を有効|が無効)|(?:verify(?:ing)?|confirm) (?:that )?you are (?:a )?human|checking your browser",
    re.IGNORECASE,
)
_WALL_CHARS = 400

# Complaints about a stranger's file, or about proxies that we do not use, would be printed over the app's screen.
warnings.filterwarnings("ignore", "SOCKS support in urllib3")
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class Extract(NamedTuple):
    text: str
    kind: str = "page"
    title: str = ""
    author: str = ""
    date: str = ""
    thread: str = ""


def extract(url: str, data: bytes, media_type: str, charset: str) -> Extract:
    if not data.strip():
        return Extract("")
    if data.lstrip().startswith(b"%PDF-") or media_type == "application/pdf":
        return _from_pdf(url, data)
    if media_type in _HTML_TYPES or (media_type in _UNTYPED and _STARTS_AS_HTML.match(data[:1024])):
        declared = _META_CHARSET.search(data[:4096])
        return _from_html(_decoded(data, charset, declared[1].decode() if declared else ""))
    if media_type.startswith("text/") or media_type.endswith("json") or (media_type in _UNTYPED and b"\0" not in data):
        return Extract(_decoded(data, charset), "text")
    raise Refusal("fetch.type", url=url, type=media_type or _UNTYPED[1])


def _decoded(data: bytes, *charsets: str) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # UTF-8 first: other encodings hardly ever pass for it, and servers often mislabel it.
    for charset in (*(() if b"\x1b$" in data else ("utf-8-sig",)), *charsets):
        with suppress(LookupError, ValueError):
            return data.decode(_SUPERSETS.get(charset.lower(), charset))
    return decode_file(data)


def _from_html(page: str) -> Extract:
    # Readers' comments are not what the page says.
    text = trafilatura.extract(page, output_format="markdown", include_comments=False) or ""
    if len(text) < _WALL_CHARS and _WALL.search(text):
        return Extract("")
    # A date guessed from a copyright line would be worse than none.
    about = trafilatura.extract_metadata(page, extensive=False)
    return Extract(text, "page", about.title or "", about.author or "", about.date or "")


def _from_pdf(url: str, data: bytes) -> Extract:
    reader = PdfReader(io.BytesIO(data))
    if len(reader.pages) > MAX_PDF_PAGES:
        raise Refusal("fetch.too-many-pages", url=url, limit=MAX_PDF_PAGES)
    text = "\n\n".join(page.extract_text() for page in reader.pages)
    # Indented lines would read as code.
    found = Extract("\n".join(line.strip() for line in text.splitlines()), "pdf")
    if about := reader.metadata:
        found = found._replace(title=str(about.title or ""), author=str(about.author or ""))
        with suppress(ValueError):
            if about.creation_date:
                found = found._replace(date=about.creation_date.date().isoformat())
    return found


def hacker_news_id(url: str) -> int | None:
    with suppress(ValueError, KeyError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and (parts.hostname, parts.path) == ("news.ycombinator.com", "/item"):
            return int(parse_qs(parts.query)["id"][0])
    return None


def extract_hacker_news(number: int, get_item: Callable[[int], bytes]) -> Extract:
    """One item alone: its web page also holds everybody else's words."""
    item: dict[str, Any] = json.loads(get_item(number)) or {}
    if not item or item.get("deleted") or item.get("text") in ("[dead]", "[flagged]", "[delayed]"):
        return Extract("")
    root = item
    for _ in range(MAX_THREAD_DEPTH):
        if "parent" not in root:
            break
        root = json.loads(get_item(int(root["parent"]))) or {}
    title, thread = html.unescape(item.get("title", "")), html.unescape(root.get("title", ""))
    text = "\n\n".join(filter(None, (title, item.get("url"), _from_comment(item.get("text", "")))))
    date = datetime.fromtimestamp(item["time"], UTC).date().isoformat() if "time" in item else ""
    return Extract(text, str(item.get("type", "story")), title, str(item.get("by", "")), date, thread)


def _from_comment(markup: str) -> str:
    """The site writes only p, i, a, pre and code, and shortens the visible text of a long link."""
    text = re.sub(r'<a href="([^"<]*)"[^<>]*>[^<]*</a>', r"\1", markup.replace("<p>", "\n\n"))
    return html.unescape(re.sub(r"<[^<>]*>", "", text))
