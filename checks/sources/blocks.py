"""The blocks of a Markdown source: headings, paragraphs, list items and table rows."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Literal, NamedTuple

lazy from markdown_it import MarkdownIt

from checks.config import MAX_NESTING
from checks.model import Refusal, Span
from checks.text.patterns import lazy
from checks.text.plain import LINE_END, line_starts

type Kind = Literal["heading", "paragraph", "item", "quote", "header", "row", "note"]
LOOSE_HEADING_LEVEL = 7
_LOOSE_RANKS = "■<◆▼【*"  # how a loose heading opens, from the highest to the lowest

_UNSEEN = lazy(r"\A---[ \t]*\n(?:.*\n){0,200}?---[ \t]*$|<!--(?:[^<-]|-(?!->)|<(?!!--))*+-->", re.MULTILINE)
_LOOSE_FORMS: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (lazy(r"^(#{1,6})(?:\u3000|(?=[^\x00-\x7f]))", re.MULTILINE), r"\1 "),
    (lazy(r"^(＃{1,6})[ \u3000]?", re.MULTILINE), lambda found: "#" * len(found[1]) + " "),
    (
        lazy(r"^([ \t\u3000]*)[・•●◦○▪][ \u3000]?", re.MULTILINE),
        lambda found: found[1].replace("\u3000", "  ") + "- ",
    ),
    (lazy(r"^ *</?(?:details|aside|div)\b[^<>]{0,200}> *(?=$|<summary|#)", re.MULTILINE), ""),
]
_PREFIX = lazy(
    r"[ \t\u3000>]*(?:<details>)?"
    r"(?:[#＃]{1,6}[ \u3000]*|(?:[-*+][ \t]+(?:\[[ xX]\] )?|[・•●◦○▪][ \u3000]?|\d{1,9}[.)][ \t]+)*)"
)
_QUOTE_PREFIX = lazy(r"[ \t>]*")
_NOTE = lazy(r"[ \t]*\\?\[\^?([^\[\]\s\\]{1,40})\\?\](?::|(?<=\d\]) |(?<=\d\\\]) )[ \t]*")
_LOOSE_HEADING = lazy(
    r"(?:\*\*[^*。]{1,80}(?<![.!])\*\*|【[^】]{1,40}】|[■◆▼].{1,40}(?<!。)|<summary>.{1,100}</summary>)[ \t]*$"
)
_OPENS_BLOCK = lazy(
    r"[ \t>]*(?:\*\*[^*]{1,40}(?:\*\*[:：]|[:：.]\*\*)|[A-Z][\w ]{1,24}::? |[^\x00-\x7f]{1,12}[:：]|[—―※])"
)


class Block(NamedTuple):
    kind: Kind
    span: Span
    depth: int = 0  # a heading's level, or how many lists it is inside
    number: str = ""  # a footnote's label, or an ordered item's number
    opens_item: bool = False


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING + 10}).enable("table")
    return parser.disable(["inline", "text_join", "reference", "code", "html_block"])


def find_blocks(text: str, file: str) -> Iterator[Block]:
    """markdown-it reads a tidied copy with the same lines; spans are taken from the real text."""
    tidied = _UNSEEN.sub(lambda found: "\n" * found[0].count("\n"), LINE_END.sub("\n", text))
    for form, regular in _LOOSE_FORMS:
        tidied = form.sub(regular, tidied)
    lines, starts = LINE_END.split(text), line_starts(text)

    def span_of(first: int, last: int, prefix: re.Pattern[str] = _PREFIX) -> Span:
        skipped = prefix.match(lines[first])
        return Span(starts[first] + (skipped.end() if skipped else 0), starts[last] + len(lines[last].rstrip()))

    depth = quoted = 0
    number, opens_item, in_header = "", False, False
    for token in _parser().parse(tidied):
        kind = token.type
        if kind in ("list_item_open", "list_item_close"):
            depth += token.nesting
            number, opens_item = token.info, token.nesting > 0
        elif kind in ("blockquote_open", "blockquote_close"):
            quoted += token.nesting
        elif kind in ("thead_open", "thead_close"):
            in_header = token.nesting > 0
        if not token.map:
            continue
        first, end = token.map
        if depth + quoted > MAX_NESTING:
            raise Refusal("file.too-deep", file=file, line=first + 1, limit=MAX_NESTING)
        if kind == "heading_open" and (token.markup[0] == "#" or (end - first == 2 and len(lines[first]) < 80)):
            yield Block("heading", span_of(first, first), int(token.tag[1]))
        elif kind == "tr_open":
            yield Block("header" if in_header else "row", span_of(first, first, _QUOTE_PREFIX))
        elif kind == "fence":
            for line in range(first + 1, min(end, len(lines))):
                if lines[line].strip(" \t`~"):
                    yield Block("quote", span_of(line, line, _QUOTE_PREFIX))
        elif kind in ("paragraph_open", "heading_open"):
            for top, bottom in _runs(lines, first, end - (kind == "heading_open")):
                span = span_of(top, bottom)
                if note := _NOTE.match(lines[top]):
                    yield Block("note", span_of(top, bottom, _NOTE), number=note[1])
                elif top == bottom and not depth and not quoted and _LOOSE_HEADING.match(text, span.start, span.end):
                    yield Block("heading", span, LOOSE_HEADING_LEVEL + _LOOSE_RANKS.index(text[span.start]))
                else:
                    shape: Kind = "quote" if quoted else "item" if depth else "paragraph"
                    yield Block(shape, span, depth, number if opens_item else "", opens_item)
                opens_item = False


def _runs(lines: list[str], first: int, end: int) -> Iterator[tuple[int, int]]:
    """Hard-wrapped lines belong together; footnotes and `Label: value` lines do not."""
    top = first
    for line in range(first + 1, end):
        above = lines[line - 1]
        alone = above.endswith("  ") or (top == line - 1 and _LOOSE_HEADING.match(above)) or "[!" in above[:6]
        wrapped = len(above) > 60 and above[-1].isalpha() and not _OPENS_BLOCK.match(lines[top])
        if alone or _NOTE.match(lines[line]) or (_OPENS_BLOCK.match(lines[line]) and not wrapped):
            yield top, line - 1
            top = line
    yield top, end - 1
