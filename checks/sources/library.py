"""A set of sources, read once, with everything that is known of their facts."""

import re
from collections.abc import Iterable
from functools import cached_property

from checks.model import Fact, Quantity
from checks.sources.credits import Credits
from checks.sources.disputes import Disputes
from checks.sources.facts import heading_name
from checks.sources.index import Index
from checks.sources.source import Document, Source
from checks.sources.subject import Subject
from checks.sources.subjects import Subjects
from checks.text.comparing import compare
from checks.text.cues import has_cue, pattern, text_has_cue
from checks.text.links import canonical, find_references
from checks.text.patterns import lazy
from checks.text.plain import fold
from checks.text.speakers import possible_speaker
from checks.text.statements import read_text

_SEPARATOR = lazy("[,;、・]")


class Library:
    def __init__(self, documents: Iterable[Document] = ()) -> None:
        self.facts: list[Fact] = []
        self.sources: dict[str, Source] = {}
        for document in documents:
            source = self.sources[document.file] = Source(document, len(self.facts))
            self.facts += source.facts
        self.is_supplied = any(source.supplied for source in self.sources.values())
        self.tables = [source for source in self.sources.values() if source.rows and source.facts]

    @cached_property
    def index(self) -> Index:
        return Index(self.facts)

    @cached_property
    def subjects(self) -> Subjects:
        return Subjects(self.facts, several_files=len(self.sources) > 1)

    @cached_property
    def credits(self) -> Credits:
        notes = {(file, label): note for file, source in self.sources.items() for label, note in source.notes.items()}
        return Credits(self.facts, notes, self.subjects)

    @cached_property
    def disputes(self) -> Disputes:
        return Disputes(self.facts, self.index, self.subjects, self.credits)

    @cached_property
    def caveats(self) -> dict[str, list[Fact]]:
        """The first sentence of each caveat, by subject. Those on no subject are under ""."""
        caveats: dict[str, list[Fact]] = {}
        for fact in self.facts:
            if fact.role == "caveat" and fact.passage == fact.id:
                about = self.subjects.about(fact) or self.subjects.about(self.disputes.target_of(fact) or fact)
                for root in {subject.root for subject in about} or {""}:
                    caveats.setdefault(root, []).append(fact)
        return caveats

    @cached_property
    def references(self) -> set[str]:
        """Every link, id and code."""
        texts = [fold(source.text).replace("\\_", "_").replace("\\-", "-") for source in self.sources.values()]
        found = {canonical(text[start:end]) for text in texts for start, end in find_references(text)}
        return found | {canonical(url) for source in self.sources.values() if (url := source.about.get("url"))}

    def holds_value(self, value: str) -> bool:
        """As a whole word of some source."""
        whole = re.compile(rf"(?<![\w-]){re.escape(value)}(?![\w-])", re.ASCII)
        return any(whole.search(fold(source.text)) for source in self.sources.values())

    @cached_property
    def _items(self) -> dict[int, list[Fact]]:
        items: dict[int, list[Fact]] = {}
        for fact in self.facts:
            if fact.parent is not None and (fact.listed or fact.columns):
                items.setdefault(fact.parent, []).append(fact)
        return items

    def items_of(self, fact: Fact) -> list[Fact]:
        """The list that `fact` leads into, less the remarks on its items."""
        return [item for item in self._items.get(fact.id, ()) if not self.disputes.target_of(item)]

    def quantities_of(self, fact: Fact) -> tuple[Quantity, ...]:
        """Those that it states, and the length of the list that it leads into."""
        counts_itself = fact.id in self._items and any(
            q.dimension == "count" and not q.idiom and q.high <= 20 for q in fact.statement.quantities
        )
        if (
            len(fact.statement.terms) > 1
            and fact.id in self._items
            and not counts_itself
            and (length := len(self.items_of(fact))) > 1
        ):
            return (*fact.statement.quantities, Quantity(length, length, "count", "items", 0, 0))
        return fact.statement.quantities

    def lists(self, fact: Fact, count: Quantity) -> bool:
        """Is `count` the length of a list that the fact gives or leads into?"""
        text = fact.statement.text
        return (
            fact.id in self._items
            or len(_SEPARATOR.findall(text)) >= count.low - 2 > 0
            or text.endswith(":")
            or has_cue(fact.statement, "list")
        )

    def introduces(self, subject: Subject, name: set[str]) -> bool:
        """A chapter's opening sentence names whoever is behind its subject."""
        opening = next(
            (
                self.facts[at]
                for at in sorted(self.subjects.facts_about(frozenset([subject])))
                if self.subjects.home_of(self.facts[at]) == subject
            ),
            None,
        )
        return (
            opening is not None
            and not (has_cue(opening.statement, "report") or possible_speaker(opening.statement))
            and bool(name)
            and name <= {term.key for term in opening.statement.terms}
        )

    def heading_states(self, fact: Fact, quantity: Quantity) -> bool:
        """A figure may stand in a heading or a column's name rather than in the fact. A title's count is its own."""
        names = (*fact.path[quantity.dimension == "count" :], *fact.columns)
        stated = (other for name in names for other in read_text(heading_name(name)).quantities)
        return any(compare(quantity, other) == "same" for other in stated)

    def is_plan(self, fact: Fact) -> bool:
        statement = fact.statement
        if fact.role == "proposal" or has_cue(statement, "plan"):
            return not statement.denies or has_cue(statement, "not_yet")
        follows_one = fact.id > fact.passage and has_cue(self.facts[fact.id - 1].statement, "plan")
        dated = (
            follows_one
            or has_cue(statement, "later")
            or any(quantity.dimension in ("year", "month") for quantity in statement.quantities)
        )
        ahead = bool(fact.path) and text_has_cue(fact.path[-1], "plan_heading")
        will = pattern("will", statement.language).search(statement.lower) if dated or ahead else None
        return will is not None and not any(term.negated and term.start < will.end() + 8 for term in statement.terms)
