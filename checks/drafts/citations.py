"""What a draft cites: lines, pages, files and declared claims."""

import re
from bisect import bisect_right
from typing import NamedTuple

from checks.drafts.draft import Draft
from checks.drafts.frontmatter import entries_in, strings_in
from checks.drafts.post import LINE_CITATION
from checks.model import Span
from checks.text.links import blank_out, find_urls, is_url
from checks.text.patterns import lazy
from checks.text.plain import fold

_LOOSE_LINES = lazy(
    r"(?<![\w.])(?:(?P<file>[\w./-]{1,100}\.md) ?(?::|の| )? ?L?|L)(?P<lines>\d{1,7}(?: ?[-–~] ?L?\d{1,7})?)(?![\w.])",
    re.ASCII,
)
_INTRODUCES_URL = lazy(
    r"(?:\b(?:sources?|via|ref|references?)|出典|出所|参考|参照|引用元|ソース|根拠)[*】]{0,2} ?"
    r"(?:[:】][^\n]{0,120}|:?\s*(?:[-*・] )?)$",
    re.I,
)


class LineCitation(NamedTuple):
    span: Span
    file: str  # empty for the reference
    ranges: tuple[tuple[int, int], ...]
    in_post: bool


class Declared(NamedTuple):
    """An entry of `claims:`."""

    claim: str
    source: str
    quote: str


class Citations(NamedTuple):
    lines: list[LineCitation]
    urls: dict[str, Span | None]  # given as citations; those in the body with their place
    files: list[str]
    declared: list[Declared]


def find_citations(draft: Draft) -> Citations:
    declared = [
        Declared(*(" ".join(strings_in(entry.get(key))) for key in Declared._fields))
        for entry in entries_in(draft.fields.get("claims"))
    ]
    named = [name.strip() for key in ("sources", "source") for name in _names(draft, key)]
    named += [entry.source.strip() for entry in declared if entry.source]
    urls: dict[str, Span | None] = {name: None for name in named if is_url(name)}
    files = [re.sub(r"[:#]L?\d+(?:-L?\d+)?$", "", name) for name in named if not is_url(name)]
    text, start = fold(draft.text), draft.body_start
    posted = sorted(part.span for part in draft.parts)
    notes = blank_out(text, sorted([Span(0, start), *posted]))
    for left, right in find_urls(text):
        if left >= start and (notes[left] != " " or _INTRODUCES_URL.search(text, max(start, left - 140), left)):
            urls.setdefault(text[left:right], Span(left, right))
    lines = [_cited(found, in_post=_is_within(found.start(), posted)) for found in LINE_CITATION.finditer(text, start)]
    notes = blank_out(notes, sorted([*(citation.span for citation in lines), *find_urls(notes)]))
    lines += [_cited(found, in_post=False) for found in _LOOSE_LINES.finditer(notes, start)]
    return Citations(
        lines, urls, [file for file in dict.fromkeys(files) if not re.fullmatch(r"L?[\d-]*", file)], declared
    )


def _is_within(offset: int, spans: list[Span]) -> bool:
    """Or just after one: a citation that closes a part is cut from it."""
    at = bisect_right(spans, offset, key=lambda span: span.start)
    return at > 0 and offset <= spans[at - 1].end + 1


def _names(draft: Draft, key: str) -> list[str]:
    value = draft.fields.get(key)
    items = value if isinstance(value, list) else [value or ""]
    names = [
        name
        for item in items
        for name in strings_in([item.get(k, "") for k in ("url", "path", "file")] if isinstance(item, dict) else item)
    ]
    # `source:` often just says where a draft came from.
    return names if key == "sources" else list(filter(is_url, names))


def _cited(found: re.Match[str], *, in_post: bool) -> LineCitation:
    numbers = [[int(number) for number in re.findall(r"\d+", run)] for run in re.split("[,、]", found["lines"])]
    return LineCitation(Span(*found.span()), found["file"] or "", tuple((min(n), max(n)) for n in numbers), in_post)
