"""Prose with its markup removed and its width folded, keeping the way back to the source."""

import html
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from checks.model import Mapped
from checks.text.patterns import lazy

_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_WIDTH |= {code: ord(unicodedata.normalize("NFKC", chr(code))) for code in range(0xFF61, 0xFF9E)}
_WIDTH |= str.maketrans("\u3000\u00a0\u2009\u202f\t’‘−‐‑〜￥￡İ", "     ''---~¥£I")
_JAPANESE = lazy("[ぁ-ヿ一-鿿]")
LINE_END = lazy(r"\r\n|\r|\n")

_MARKUP = lazy(
    r"""(?=[\[!<*_`~=\\&h\r\n\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff\uff9e\uff9f\u3099\u309a\u0300-\u036f])(?:
      (?P<url>https?://[!#-'*-;=?-Z_a-z~]+)
    | (?P<image>!\[[^\[\]\n]{0,300}\]\([^()\s]{0,2000}\))
    | \\?\[(?P<mark>\^[^\[\]\s]{1,40}|(?:注|cite:)?\ ?\d{1,3}(?:\ ?[,、–-]\ ?\d{1,3}){0,9})\\?\]
      (?:\(http[^()\s]{0,2000}\))?
    | <sup>\[?(?P<raised>[\d, ]{1,20})\]?</sup>
    | \[\[(?:[^\[\]|\n]{1,200}\|)?(?P<wiki>[^\[\]|\n]{1,200})\]\]
    | \[(?P<label>[^\[\]]{1,300})\]\((?P<target>(?:[^()\s]|\([^()\s]{0,200}\)){1,2000})(?:\ "[^"\n]{0,200}")?\)
    | (?P<callout>\[![A-Za-z]{1,20}\][+-]?)
    | (?P<hidden><(?P<tag>style|script|head)\b[^<>]{0,500}>[^<]{0,20000}</(?P=tag)>)
    | (?P<block></?(?i:p|div|br|li|ul|ol|tr|td|th|h[1-6]|table|blockquote|body|html|hr)(?:\s[^<>]{0,2000})?/?>)
    | (?P<inline></?[A-Za-z][A-Za-z0-9]{0,15}(?:\s[^<>]{0,2000})?/?>)
    | (?P<strong>\*\*|__)
    | (?P<emphasis>`+|~~|==|(?<![\d\ ])\*|\*(?![\d\ ])|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9]))
    | \\(?P<escaped>[!-/:-@\[-`{-~])
    | (?P<entity>&(?:[A-Za-z]{2,8}|\#\d{1,7}|\#x[0-9A-Fa-f]{1,6});)
    | (?P<wrap>(?:\r\n|\r|\n)[\ \t>]*)
    | (?P<accent>[\uff9e\uff9f\u3099\u309a\u0300-\u036f])
    | (?P<invisible>[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff])
    )""",
    re.VERBOSE,
)
_HREF = lazy(r"""href=["']([^"']+)""")


class Prose(NamedTuple):
    """Each mark, link and bold run comes with its offset in the plain text."""

    plain: Mapped
    marks: list[tuple[int, str]]
    links: list[tuple[int, str]]
    bold: list[tuple[int, str]]


def fold(text: str) -> str:
    """Full-width and half-width forms as their plain ones. The length never changes; `①` and `²` stay."""
    return text.replace("\t", " ") if text.isascii() else text.translate(_WIDTH)


def is_japanese(text: str) -> bool:
    return not text.isascii() and _JAPANESE.search(text) is not None


def line_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in LINE_END.finditer(text))]


def piece_together(pieces: Iterable[tuple[str, int]], parent: Mapped | None = None) -> Mapped:
    """Join pieces of text, each given with the offset that it came from."""
    texts, starts, origins, length = [], [], [], 0
    for text, origin in pieces:
        if text:
            texts.append(text)
            starts.append(length)
            origins.append(origin)
            length += len(text)
    return Mapped("".join(texts), tuple(starts) or (0,), tuple(origins) or (0,), parent)


def strip_markup(text: str, base: int = 0, parent: Mapped | None = None, *, keep_lines: bool = False) -> Prose:
    """`text` begins at offset `base` of `parent`, or of the file."""
    pieces: list[tuple[str, int]] = []
    marks: list[tuple[int, str]] = []
    links: list[tuple[int, str]] = []
    strong: list[int] = []
    length = position = 0
    for found in _MARKUP.finditer(text):
        kind, start = found.lastgroup, found.start()
        if kind == "url":
            continue
        before, kept, origin = fold(text[position:start]), "", start
        if kind == "accent" and before:
            composed = unicodedata.normalize("NFKC", before[-1] + found[0])
            before = before[:-1] + composed[0]
        length += len(before)
        if kind in ("mark", "raised"):
            marks += [
                (length, label.strip("^注cite: ") if label[0] != "^" else label[1:]) for label in _labels(found[kind])
            ]
        elif kind == "target":
            kept, origin = found["label"].strip("*_").replace("\n", " "), found.start("label")
            links.append((length, found["target"]))
        elif kind in ("wiki", "escaped"):
            kept, origin = found[kind], found.start(kind)
        elif kind == "inline":
            links += [(length, html.unescape(target)) for target in _HREF.findall(found[0])]
        elif kind == "strong":
            strong.append(length)
        elif kind == "entity":
            kept = html.unescape(found[0])
        elif kind == "block":
            kept = "\n" if keep_lines else " "
        elif kind == "wrap":
            kept = "\n" if keep_lines else "" if is_japanese(text[max(0, start - 3) : found.end() + 1]) else " "
        pieces += [(before, base + position), (fold(kept), base + origin)]
        length += len(kept)
        position = found.end()
    if not pieces:
        return Prose(Mapped(fold(text), (0,), (base,), parent), marks, links, [])
    plain = piece_together([*pieces, (fold(text[position:]), base + position)], parent)
    bold = [(start, plain.text[start:end]) for start, end in zip(strong[::2], strong[1::2], strict=False)]
    return Prose(plain, marks, links, bold)


def _labels(mark: str) -> list[str]:
    return [mark] if mark[0] == "^" else [label for label in re.split("[,、–-]", fold(mark)) if label.strip()]


def plain_text(text: str) -> str:
    return strip_markup(text).plain.text.strip()
