"""Finding the post in a draft's body: what would be published, by variant and by part."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from checks.drafts.markers import BELOW_HEADINGS, FENCE, TEXT, Marker, marker_of
from checks.model import Mapped, Span
from checks.text.links import blank_out
from checks.text.patterns import lazy
from checks.text.plain import fold, piece_together

LINE_CITATION = lazy(
    r"[\[［](?:(?P<file>[^\[\]\s:]{1,200}\.\w{1,6})[:：#][LＬl]?|[LＬl])"
    r"(?P<lines>\d{1,7}(?: ?[-–~〜～,、] ?[LＬl]?\d{1,7}){0,9})[\]］](?!\()"
)
_COMMENT = lazy(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LINE = lazy(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)")
_NUMBERED = lazy(r"[*(\[]{0,2}(\d{1,2})/\d{0,2}[*)\].:]{0,2} ")
_GONE = "\uffff"  # stands in for what is cut, at the same length


class Variant(NamedTuple):
    name: str
    parts: tuple[Mapped, ...]

    @property
    def text(self) -> str:
        return "\n\n".join(part.text for part in self.parts)

    @property
    def span(self) -> Span:
        return Span(self.parts[0].span.start, self.parts[-1].span.end)


class _Line(NamedTuple):
    span: Span
    marker: Marker
    fenced: bool


def find_variants(text: str, body_start: int, *, threaded: bool) -> tuple[Variant, ...]:
    """Where the post is not `threaded`, as in a mail, a rule is just a rule."""
    cuts = [Span(*found.span()) for found in _COMMENT.finditer(text, body_start)]
    for found in LINE_CITATION.finditer(text, body_start):
        cuts.append(Span(found.start() - (text[found.start() - 1 : found.start()] == " "), found.end()))
    masked = blank_out(text, sorted(cuts), _GONE)
    lines = list(_read_lines(masked, body_start))
    variants = []
    for name, sections in _sections(lines):
        parts = [part for section in sections for part in _parts(_unfenced(section, masked), masked, threaded)]
        if joined := tuple(part for part in (_join(spans, text, cuts, masked) for spans in parts) if part.text):
            variants.append(Variant(name, joined))
    return tuple(variants)


def _read_lines(masked: str, start: int) -> Iterator[_Line]:
    fence = ""
    for found in _LINE.finditer(masked, start):
        line = found[1].replace(_GONE, "")
        if found[1] and not line.strip() and line != found[1]:
            continue
        marker = marker_of(line) if line else TEXT
        opens = FENCE.match(line) if marker.kind == "fence" else None
        if fence and not (opens and opens[1].startswith(fence)):
            yield _Line(Span(*found.span(1)), marker if marker.kind in ("rule", "part") else TEXT, True)
            continue
        fence = opens[1] if opens and not fence else ""
        yield _Line(Span(*found.span(1)), marker, False)


def _sections(lines: list[_Line]) -> list[tuple[str, list[list[_Line]]]]:
    """Each variant's name, with the runs of lines that its markers open."""
    openers = ("post", "variant", "part")
    marked = any(
        line.marker.kind in ("post", "variant") or (line.marker.kind == "part" and line.marker.level < BELOW_HEADINGS)
        for line in lines
    )
    variants: list[tuple[str, list[list[_Line]]]] = [("", [[]])]
    inside, level = not marked, 0  # `level` is that of the marker which opened the post or the notes
    for line in lines:
        kind, depth, name = line.marker
        if kind in openers and not line.fenced:
            if kind == "variant":
                variants.append((name, []))
            if kind != "part" or inside or marked:
                level = level if inside and level and kind == "part" and depth > level else depth * marked
                inside = True
                variants[-1][1].append([])
        elif kind == "notes":
            inside, level = False, depth
        elif kind == "heading" and depth <= level:
            inside, level = not marked, 0
            variants[-1][1][-1] += [line] * inside
        elif inside and kind != "note":
            variants[-1][1][-1].append(line)
    return variants


def _unfenced(section: list[_Line], masked: str) -> list[_Line]:
    """A section that opens with a code fence is that fence's content, and any others'."""
    first = next((line for line in section if masked[slice(*line.span)].strip()), None)
    if not first or first.marker.kind != "fence":
        return section
    return [
        line if line.fenced else line._replace(marker=Marker("part"))
        for line in section
        if line.fenced or line.marker.kind == "fence"
    ]


def _parts(lines: list[_Line], masked: str, threaded: bool) -> list[list[Span]]:
    numbered = [
        (line, found)
        for line in lines
        if (found := _NUMBERED.match(fold(masked[line.span.start : line.span.start + 12])))
    ]
    in_sequence = len(numbered) > 1 and [int(found[1]) for _, found in numbered] == list(range(1, len(numbered) + 1))
    openers = {line for line, _ in numbered} if in_sequence else set()
    written = [line for line in lines if line.marker.kind != "rule" and masked[slice(*line.span)].strip()]
    parts: list[list[Span]] = [[]]
    for line in lines:
        at_edge = not written or not written[0].span < line.span < written[-1].span
        if line.marker.kind == "part" or (line.marker.kind == "rule" and (threaded or at_edge)):
            parts.append([])
        elif line in openers:
            parts.append([line.span])
        else:
            parts[-1].append(line.span)
    return parts


def _join(lines: list[Span], text: str, cuts: list[Span], masked: str) -> Mapped:
    pieces: list[tuple[str, int]] = []
    for start, end in lines:
        if cuts:
            pieces += [(run[0], run.start()) for run in re.compile(f"[^{_GONE}]+").finditer(masked, start, end)]
        else:
            pieces.append((text[start:end], start))
        pieces.append(("\n", end))
    while pieces and not pieces[-1][0].strip():
        pieces.pop()
    first = next((at for at, (piece, _) in enumerate(pieces) if piece.strip()), 0)
    if pieces:
        pieces[-1] = pieces[-1][0].rstrip(), pieces[-1][1]
    return piece_together(pieces[first:])
