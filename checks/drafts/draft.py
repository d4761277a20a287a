"""A draft, read from its bytes. Reading never fails: a draft that cannot be used carries its `problem`."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from checks.config import MAX_DRAFT_BYTES
from checks.drafts.frontmatter import (
    Fields,
    Frontmatter,
    Value,
    entries_in,
    find_block,
    read_frontmatter,
    strings_in,
    word_in,
)
from checks.drafts.length import platform_named
from checks.drafts.post import Variant, find_variants
from checks.model import Mapped, Message, Refusal, Span, say
from checks.text.patterns import lazy
from checks.text.plain import LINE_END, piece_together

RECORD_KEY = "human_review"
STAMPS_KEY = "review_stamps"
TITLE_KEYS = ("title", "subject")
_TEXT_KEYS = ("thread", "tweets", "posts", "text", "post", "body", "content")
_UNHASHED = frozenset({RECORD_KEY, STAMPS_KEY, "compliance", "compliance_log"})
_ALWAYS_HASHED = frozenset({*TITLE_KEYS, *_TEXT_KEYS, "platform", "profile", "sources", "claims", "topic", "dry_run"})
_RESPELT = {"yes": "true", "on": "true", "true": "true", "no": "false", "off": "false", "false": "false"}
_TIMESTAMP = lazy(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.0+)?(?:Z|\+00:00)?")


class Draft(NamedTuple):
    path: str
    data: bytes
    text: str  # without its BOM
    fields: Fields
    entries: Mapping[str, Span]
    body_start: int
    variants: tuple[Variant, ...]
    titles: tuple[Mapped, ...]
    problem: Message | None

    @property
    def platform(self) -> str:
        return word_in(self.fields, "platform")

    @property
    def parts(self) -> list[Mapped]:
        return [part for variant in self.variants for part in variant.parts]

    @property
    def post(self) -> str:
        return "\n\n".join(variant.text for variant in self.variants)


def read_draft(path: str, data: bytes) -> Draft:
    if len(data) > MAX_DRAFT_BYTES:
        return unreadable(path, say("file.too-large", file=path, limit=MAX_DRAFT_BYTES // 1024))
    try:
        text = decode(data, path)
    except Refusal as refusal:
        return unreadable(path, refusal.message)._replace(data=data)
    problem, (_, body_start) = None, find_block(text)
    try:
        front = read_frontmatter(text)
    except Refusal as refusal:
        front, problem = Frontmatter({}, None, {}, {}), refusal.message
    platform = word_in(front.fields, "platform")
    variants = find_variants(text, body_start, threaded=not platform or bool(platform_named(platform)))
    variants = variants or _post_in_frontmatter(text, front)
    if not variants and not problem:
        problem = say("file.no-post" if text[body_start:].strip() else "file.empty")
    titles = tuple(
        _placed(text, value, span) for key in TITLE_KEYS for value, span in front.scalars.get(key, ()) if value
    )
    return Draft(path, data, text, front.fields, front.entries, body_start, variants, titles, problem)


def unreadable(path: str, problem: Message) -> Draft:
    return Draft(path, b"", "", {}, {}, 0, (), (), problem)


def decode(data: bytes, file: str) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal("file.not-utf8", file=file, line=data.count(b"\n", 0, error.start) + 1) from None
    return text


def is_marked_posted(draft: Draft) -> bool:
    folders = (folder.lower() for folder in PurePosixPath(draft.path).parts[:-1])
    return word_in(draft.fields, "status") in ("posted", "published", "投稿済み", "投稿済") or "posted" in folders


def sha256(text: str) -> str:
    return f"sha256:{hashlib.sha256(text.encode('utf-8', 'surrogatepass')).hexdigest()}"


def canonical_json(value: object) -> str:
    return json.dumps(value, sort_keys=True, ensure_ascii=False, separators=(",", ":"))


def content_hash(draft: Draft, bookkeeping: Iterable[str]) -> str:
    """Of the body and the frontmatter's values. Line ends, quoting, key order and the file's name do not count."""
    left_out = _UNHASHED.union(bookkeeping) - _ALWAYS_HASHED
    published = (*TITLE_KEYS, *_TEXT_KEYS)
    fields = {k: value if k in published else _respelt(value) for k, value in draft.fields.items() if k not in left_out}
    return sha256(canonical_json([fields, LINE_END.sub("\n", draft.text[draft.body_start :]).strip(" \n")]))


def _respelt(value: Value) -> Value:
    """What a YAML tool may spell another way when it saves."""
    if isinstance(value, str):
        if stamp := _TIMESTAMP.match(value):
            return f"{stamp[1]} {stamp[2]}{value[stamp.end() :]}".removesuffix(" 00:00:00")
        return _RESPELT.get(value.lower(), value)
    return [*map(_respelt, value)] if isinstance(value, list) else {key: _respelt(item) for key, item in value.items()}


def _post_in_frontmatter(text: str, front: Frontmatter) -> tuple[Variant, ...]:
    parts: list[Mapped] = []
    for key in sorted(front.fields.keys() & _TEXT_KEYS, key=lambda key: front.entries[key]):
        value = front.fields[key]
        items = value if isinstance(value, list) else [value]
        inner = [item if isinstance(item, str) else _text_of(entries_in(item)[0] if item else {}) for item in items]
        scalars = iter(front.scalars[key])
        for wanted in strings_in(inner):
            parts.append(_placed(text, wanted, next(span for value, span in scalars if value == wanted)))
    return (Variant("", tuple(parts)),) if parts else ()


def _text_of(entry: Fields) -> Value:
    return next((entry[key] for key in _TEXT_KEYS if key in entry), "")


def _placed(text: str, value: str, written: Span) -> Mapped:
    """A scalar's value, each word traced to where it is written. An escaped word stays at the last place found."""
    pieces, position = [], written.start
    for word in re.findall(r"\s+|[^\s'\"\\]+|.", value.strip()):
        found = -1 if word.isspace() else text.find(word, position, min(written.end, position + len(word) + 200))
        pieces.append((word, position if found < 0 else found))
        position = position if found < 0 else found + len(word)
    return piece_together(pieces)
