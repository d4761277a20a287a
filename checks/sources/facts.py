"""From the blocks of a source to its facts."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import lru_cache

from checks.model import Fact, Role, Span
from checks.sources.blocks import LOOSE_HEADING_LEVEL, Block
from checks.text.cues import has_cue, text_has_cue
from checks.text.links import blank_out
from checks.text.patterns import lazy
from checks.text.plain import Prose, line_starts, plain_text, strip_markup
from checks.text.sentences import LONGEST_SENTENCE, split_sentences
from checks.text.statements import read_statement

_ROLES: tuple[Role, ...] = ("bibliography", "caveat", "proposal", "summary")
_NUMBERING = lazy(
    r"^[\W_]*(?:第?[\d一二三四五六七八九十]+[章節部]|(?:chapter|part|section) \w+"
    r"|\d+(?:[.-]\d+)*(?=[.):、 ])|[ivx]+\.)?[\W_]*",
    re.I,
)
_LABEL = lazy(r"([^:。、,.\d][^:。、,]{0,32}?)::?(?!//|$)")
# Google Docs exports a citation as a bare number at the end of the sentence.
_BARE_CITATION = lazy(
    r"(?:(?<=[るたいだす)」]) ?|(?<=[^\x00-\x7f%])(?<![はが約]) |(?<=%) )(\d{1,3}(?:, ?\d{1,3}){0,5})(?=。)"
    r"|(?<=[a-z)%]{2}\.)(\d{1,2})(?= [A-Z]|$)"
)
_CITES_BARE = lazy(r"[a-z]{2}\.\d{1,2}(?= [A-Z]|\r?\n)")
_AFTER_A_MARK = lazy(r"""(?:(?<=[\dA-Z]\.)|(?<=[a-z]:)|(?<=\.["”]))\d{1,2}(?= [A-Z][a-z]|$)""")
_CELL_CITATION = lazy(r"(?<=[^\x00-\x7f]) (\d{1,2})(?= ?\|)")


@lru_cache(maxsize=20_000)
def heading_name(heading: str) -> str:
    """Without its numbering and decoration."""
    return _NUMBERING.sub("", heading).strip(" :】") or heading


def role_of(heading: str) -> Role | None:
    name = heading_name(heading)
    return next((role for role in _ROLES if text_has_cue(name, f"{role}_heading")), None)


def cells_of(row: str) -> list[Span]:
    cells = [Span(*cell.span()) for cell in re.finditer(r"[^|]+", row)]
    return cells or [Span(0, len(row))]


class FactReader:
    """Reads the blocks of one file in order. `notes` gives the fact that each footnote label stands for."""

    def __init__(self, file: str, text: str, first_id: int, *, supplied: bool) -> None:
        self.facts: list[Fact] = []
        self.notes: dict[str, Fact] = {}
        self._file, self._text, self._first_id, self._supplied = file, text, first_id, supplied
        self._starts = line_starts(text)
        self._cites_bare = len(_CITES_BARE.findall(text, 0, 100_000)) >= 5
        self._headings: list[tuple[int, str, Role | None]] = []
        self._path: tuple[str, ...] = ()
        self._role: Role = "body"
        self._above: Fact | None = None  # the last fact of the last paragraph
        self._items: dict[int, Fact] = {}  # the open list item at each depth
        self._columns: tuple[str, ...] = ()
        self._column_marks: list[tuple[int, str]] = []

    def read(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            source = self._text[block.span.start : block.span.end]
            if block.kind == "heading":
                self._enter(block.depth, plain_text(source)[:200].rstrip("# "))
                continue
            prose = _without_bare_citations(strip_markup(source, block.span.start), block, self._cites_bare)
            if block.kind == "header":
                self._columns = tuple(prose.plain.text[a:b].strip() for a, b in cells_of(prose.plain.text))
                self._column_marks = [(0, label) for _, label in prose.marks]
            elif block.kind == "row":
                self._add(block, self._with_cited_column(prose))
            else:
                self._add(block, prose)

    def _enter(self, level: int, title: str) -> None:
        while self._headings and self._headings[-1][0] >= level:
            self._headings.pop()
        is_title = level == 1 and not self._path and not self.facts and len(heading_name(title)) > 12
        self._headings.append((level, title, None if is_title else role_of(title)))
        self._path = tuple(title for _, title, _ in self._headings)
        roles = [(level, role) for level, _, role in self._headings if role]
        # A document called "Summary of…" is not all summary.
        roles = [(at, role) for at, role in roles if role != "summary" or at > 1 or at == level]
        self._role = roles[-1][1] if roles else "body"
        self._above, self._items = None, {}
        if level >= LOOSE_HEADING_LEVEL and title.endswith(":"):
            self._path = (*self._path[:-1], title.rstrip(":"))

    def _with_cited_column(self, prose: Prose) -> Prose:
        text = prose.plain.text
        cited = [
            cell
            for column, cell in zip(self._columns, cells_of(text), strict=False)
            if role_of(column) == "bibliography" and re.fullmatch(r"[\d, ]+", text[cell.start : cell.end])
        ]
        marks = [(0, number) for start, end in cited for number in re.findall(r"\d+", text[start:end])]
        plain = prose.plain._replace(text=blank_out(text, cited))
        return prose._replace(plain=plain, marks=self._column_marks + marks + prose.marks)

    def _add(self, block: Block, prose: Prose) -> None:
        text = prose.plain.text
        role: Role = "bibliography" if block.kind == "note" else self._role
        whole = (block.kind == "row" or role == "bibliography") and 0 < len(text) <= LONGEST_SENTENCE
        spans = [Span(0, len(text))] if whole else split_sentences(text)
        label = _label_of(block, prose)
        if len(spans) > 1 and label and spans[0].end <= len(label) + 2:  # "**Cost.** It is…"
            spans[:2] = [Span(spans[0].start, spans[1].end)]
        openings = [span.start for span in spans]
        marks = _by_sentence(prose.marks, openings, trailing=True)
        links, bold = _by_sentence(prose.links, openings), _by_sentence(prose.bold, openings)
        parent, passage = self._parent_of(block), self._first_id + len(self.facts)
        for at, span in enumerate(spans):
            statement = read_statement(prose.plain, span)
            start, end = statement.span
            fact = Fact(
                self._first_id + len(self.facts),
                self._file,
                bisect_right(self._starts, start),
                bisect_right(self._starts, end - 1),
                self._path,
                role,
                statement,
                passage,
                parent.id if parent else None,
                label,
                self._columns if block.kind == "row" else (),
                marks.get(at, ()),
                links.get(at, ()),
                bold.get(at, ()),
                block.opens_item and at == 0,
                self._supplied,
            )
            self.facts.append(fact)
        if spans:
            self._remember(block, self.facts[-1])

    def _parent_of(self, block: Block) -> Fact | None:
        if block.depth > 1 or (block.depth and not block.opens_item):
            return self._items.get(block.depth - block.opens_item)
        if block.kind == "item" and self._above:
            lead = self._above.statement
            counts = any(quantity.dimension == "count" for quantity in lead.quantities)
            is_a_name = self._above.label in self._above.bold and lead.text[-1] not in ".。"
            return (
                self._above
                if counts
                or is_a_name
                or lead.text.endswith(":")
                or has_cue(lead, "list")
                or (self._above.passage == self._above.id and has_cue(lead, "report"))
                else None
            )
        return self._above if block.kind in ("row", "quote") else None

    def _remember(self, block: Block, fact: Fact) -> None:
        if block.number and fact.role == "bibliography":
            self.notes[block.number] = fact
        if block.opens_item:
            self._items[block.depth] = fact
        elif block.kind == "paragraph":
            self._above = fact


def _without_bare_citations(prose: Prose, block: Block, is_the_style: bool) -> Prose:
    text = prose.plain.text
    found = list((_CELL_CITATION if block.kind == "header" else _BARE_CITATION).finditer(text))
    if is_the_style and block.kind != "row":
        found = sorted([*found, *_AFTER_A_MARK.finditer(text)], key=re.Match.start)
    if not found:
        return prose
    marks = [(at.start(), number) for at in found for number in re.findall(r"\d+", at[0])]
    plain = prose.plain._replace(text=blank_out(text, [Span(*at.span()) for at in found]))
    return prose._replace(plain=plain, marks=prose.marks + marks)


def _label_of(block: Block, prose: Prose) -> str:
    text = prose.plain.text
    if block.kind == "row":
        start, end = cells_of(text)[0]
        return text[start:end].strip()
    if prose.bold and prose.bold[0][0] == 0 and len(prose.bold[0][1]) <= 60:
        return prose.bold[0][1].strip(" .:。")
    labelled = _LABEL.match(text)
    return labelled[1].strip() if labelled and labelled[1].count(" ") < 4 else ""


def _by_sentence(
    items: list[tuple[int, str]], openings: list[int], *, trailing: bool = False
) -> dict[int, tuple[str, ...]]:
    """A `trailing` item that stands between two sentences belongs to the earlier one."""
    grouped: dict[int, list[str]] = {}
    for position, item in items:
        grouped.setdefault(max(0, (bisect_left if trailing else bisect_right)(openings, position) - 1), []).append(item)
    return {sentence: tuple(found) for sentence, found in grouped.items()}
