"""A source file, read."""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from checks.model import Fact
from checks.sources.blocks import find_blocks
from checks.sources.facts import FactReader
from checks.sources.results import SUFFIXES, read_result
from checks.text.patterns import lazy
from checks.text.plain import LINE_END, fold, line_starts
from checks.text.quotes import ELLIPSIS, spoken

_HEADER = lazy(r"---[ \t]*\r?\n((?:.*\n){0,200}?)---")
_DENIAL = lazy("^(?:not?|never|hardly|rarely)|(?:not|never)$|^(?:ない|なく|ず|ません|わけでは|とは限)")
_PROPERTY = lazy(r"^(\w+) *: *(.+)$", re.MULTILINE)


class Document(NamedTuple):
    """A source before it is read. A saved page has the `url` that it came from."""

    file: str
    text: str
    supplied: bool = False
    url: str = ""


class Source:
    def __init__(self, document: Document, first_id: int = 0) -> None:
        self.file, self.supplied = document.file, document.supplied
        self.rows: tuple[int, ...] = ()  # the length of each list of records
        if self.file.lower().endswith(SUFFIXES) and not document.url:
            self.text, prose, blocks, self.rows = read_result(self.file, document.text)
        else:
            self.text, prose, blocks = document.text, document.text, list(find_blocks(document.text, self.file))
        reader = FactReader(self.file, prose, first_id, supplied=document.supplied)
        reader.read(blocks)
        self.facts, self.notes = reader.facts, reader.notes
        header = _HEADER.match(self.text)
        properties = _PROPERTY.findall(fold(header[1]) if header else "")
        # From its frontmatter: title, author, date, kind, thread, url
        self.about: dict[str, str] = {key.lower(): value.strip(" \r\"'") for key, value in properties}
        if document.url:
            self.about["url"] = document.url

    @cached_property
    def lines(self) -> list[str]:
        return LINE_END.split(self.text)

    @cached_property
    def starts(self) -> list[int]:
        return line_starts(self.text)

    def facts_on(self, first: int, last: int) -> list[Fact]:
        start = bisect_left(self.facts, first, key=attrgetter("end_line"))
        return self.facts[start : bisect_right(self.facts, last, key=attrgetter("line"))]

    def says(self, quotation: str) -> bool:
        """As one contiguous span. An ellipsis at either end cuts nothing out of the middle."""
        return spoken(ELLIPSIS.sub("", quotation)) in self._passages

    def says_with_gaps(self, quotation: str) -> bool:
        """With its cuts marked, in order, within one passage, and with no negation cut out."""
        pieces = [re.escape(piece) for piece in map(spoken, ELLIPSIS.split(quotation)) if piece]
        found = re.search("([^\n]{0,400}?)".join(pieces), self._passages) if 1 < len(pieces) < 5 else None
        return found is not None and not any(_DENIAL.search(cut) for cut in found.groups())

    def facts_worded(self, text: str) -> list[Fact]:
        return self._by_wording.get(text, [])

    @cached_property
    def _passages(self) -> str:
        return "".join("\n" * (fact.passage == fact.id) + spoken(fact.statement.text) for fact in self.facts)

    @cached_property
    def _by_wording(self) -> dict[str, list[Fact]]:
        facts: dict[str, list[Fact]] = {}
        for fact in self.facts:
            facts.setdefault(fact.wording, []).append(fact)
        return facts
