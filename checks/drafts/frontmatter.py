"""Reading a draft's frontmatter. Every scalar is a string, and nothing is guessed."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import yaml
from yaml.reader import ReaderError

from checks.config import MAX_NESTING
from checks.model import Refusal, Span
from checks.text.patterns import lazy
from checks.text.plain import LINE_END, fold

type Value = str | list[Value] | dict[str, Value]
type Fields = Mapping[str, Value]

_OPENING = lazy(r"\s*?^---[ \t]*(?:\r\n|\r|\n)", re.MULTILINE)
_CLOSING = lazy(r"(?<=[\r\n])(?:---|\.\.\.)[ \t]*(?:\r\n|\r|\n|\Z)")
_OTHER_FORMAT = lazy(r'\s*(?:\+\+\+[ \t]*[\r\n]|;;;|\{\s*"[^"\n]{1,60}"\s*:|---(?:toml|json))')
_WIDE_COLON = lazy(r"^[\w-]{1,40}(?:：|:[\u3000\u00a0])", re.MULTILINE)
_EMPTY = ("~", "null", "Null", "NULL")


class Frontmatter(NamedTuple):
    """`block` lies between the two fences. Keys are in their plain spelling."""

    fields: Fields
    block: Span | None
    entries: Mapping[str, Span]  # from the key to the end of its value
    scalars: Mapping[str, list[tuple[str, Span]]]  # each scalar under a key, with where it is written


def find_block(text: str) -> tuple[Span | None, int]:
    """The frontmatter's place, and where the body begins."""
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end())
    return (Span(opening.end(), closing.start()), closing.end()) if opening and closing else (None, 0)


def read_frontmatter(text: str) -> Frontmatter:
    block, _ = find_block(text)
    if not block:
        if _OTHER_FORMAT.match(text):
            raise Refusal("frontmatter.not-yaml", line=1)
        if opening := _OPENING.match(text):
            raise Refusal("frontmatter.unclosed", line=line_at(text, opening.end()) - 1)
        return Frontmatter({}, None, {}, {})
    if text.startswith("\ufeff", block.start):  # the parser would not count it, and every offset would be wrong
        raise Refusal("frontmatter.broken", line=line_at(text, block.start), cause="U+FEFF")
    try:
        return _Reader(text, block).read()
    except (yaml.YAMLError, Refusal) as error:
        wide = _WIDE_COLON.search(text, *block)
        if wide and (isinstance(error, yaml.YAMLError) or error.message.code == "frontmatter.not-keys"):
            raise Refusal("frontmatter.wide-colon", line=line_at(text, wide.start())) from None
        if isinstance(error, Refusal):
            raise
        cause = getattr(error, "problem", None) or getattr(error, "reason", "")
        raise Refusal("frontmatter.broken", line=line_at(text, _place_of(error, text, block)), cause=cause) from None


def _place_of(error: yaml.YAMLError, text: str, block: Span) -> int:
    if isinstance(error, ReaderError):  # which counts bytes
        return block.start + len(text[block.start : block.end].encode()[: error.position].decode(errors="ignore"))
    mark = getattr(error, "problem_mark", None)
    return block.start + (int(mark.index) if mark else 0)


def line_at(text: str, offset: int) -> int:
    return len(LINE_END.findall(text, 0, offset)) + 1


def plain_key(key: str) -> str:
    return fold(key).strip().lower().replace("-", "_").replace(" ", "_")


def strings_in(value: Value | None) -> list[str]:
    """Every scalar, however it is nested."""
    if isinstance(value, str):
        return [value] if value.strip() else []
    inner = value.values() if isinstance(value, dict) else value or ()
    return [text for item in inner for text in strings_in(item)]


def word_in(fields: Fields, key: str) -> str:
    """A flag or name, in lower case and plain width."""
    return fold(" ".join(strings_in(fields[key]))).strip().lower() if key in fields else ""


def entries_in(value: Value | None) -> list[dict[str, Value]]:
    """A list of mappings. An item that is not a mapping is an empty one, so that it cannot go unnoticed."""
    items = value if isinstance(value, list) else [value] if value else []
    return [{plain_key(key): inner for key, inner in item.items()} if isinstance(item, dict) else {} for item in items]


class _Reader:
    """Works from parser events, so that aliases and deep nesting are refused before anything is built."""

    def __init__(self, text: str, block: Span) -> None:
        self._text, self._block = text, block
        self._events: Iterator[Any] = yaml.parse(text[block.start : block.end], Loader=yaml.CBaseLoader)
        self._scalars: list[tuple[str, Span]] = []
        self._end = 0

    def read(self) -> Frontmatter:
        fields: dict[str, Value] = {}
        entries: dict[str, Span] = {}
        scalars: dict[str, list[tuple[str, Span]]] = {}
        opening = next((event for event in self._events if isinstance(event, yaml.NodeEvent)), None)
        if opening is None:
            return Frontmatter(fields, self._block, entries, scalars)
        if not isinstance(opening, yaml.MappingStartEvent) or opening.flow_style:
            raise self._refusal(
                "frontmatter.not-yaml" if getattr(opening, "flow_style", 0) else "frontmatter.not-keys", opening
            )
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = plain_key(self._key(event))
            if key in fields:
                raise self._refusal("frontmatter.duplicate", event, key=key)
            self._scalars = scalars[key] = []
            fields[key] = self._value(next(self._events), 1)
            entries[key] = Span(self._block.start + event.start_mark.index, self._block.start + self._end)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                raise self._refusal("frontmatter.not-keys", event)
        return Frontmatter(fields, self._block, entries, scalars)

    def _key(self, event: Any) -> str:
        if not isinstance(event, yaml.ScalarEvent):
            raise self._refusal("frontmatter.not-keys", event)
        return str(event.value)

    def _value(self, event: Any, depth: int) -> Value:
        if isinstance(event, yaml.AliasEvent):
            raise self._refusal("frontmatter.alias", event)
        if depth > MAX_NESTING:
            raise self._refusal("frontmatter.too-deep", event, limit=MAX_NESTING)
        opening: Any = event
        if isinstance(event, yaml.ScalarEvent):
            self._end = opening.end_mark.index
            value = "" if not event.style and event.value in _EMPTY else str(event.value)
            self._scalars.append(
                (value, Span(self._block.start + opening.start_mark.index, self._block.start + self._end))
            )
            return value
        items: list[Value] = []
        pairs: dict[str, Value] = {}
        while not isinstance(last := next(self._events), yaml.CollectionEndEvent):
            if isinstance(opening, yaml.SequenceStartEvent):
                items.append(self._value(last, depth + 1))
            elif (key := self._key(last)) in pairs:
                raise self._refusal("frontmatter.duplicate", last, key=key)
            else:
                pairs[key] = self._value(next(self._events), depth + 1)
        if opening.flow_style:  # a block's end mark would swallow the comments after it
            self._end = last.end_mark.index if last.end_mark else self._end
        return items if isinstance(opening, yaml.SequenceStartEvent) else pairs

    def _refusal(self, code: str, event: Any, **values: object) -> Refusal:
        return Refusal(code, line=line_at(self._text, self._block.start + event.start_mark.index), **values)
