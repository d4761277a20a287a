"""Which subjects each fact is about."""

from collections.abc import Sequence
from functools import cached_property

from checks.model import Fact, Quantity, Statement
from checks.sources.facts import cells_of
from checks.sources.headings import is_specific, topic_of
from checks.sources.naming import Naming
from checks.sources.subject import Subject
from checks.text.cues import has_cue
from checks.text.names import Mention
from checks.text.patterns import lazy
from checks.text.statements import read_text

_EXCEPTED = lazy(r"\b(?:except|bar|unlike|apart from) (?:the )?$")
_JOINED = lazy(r",? (?:and|or) |, |[とや、・も/]|および")
_FIGURE_THEN_NAME = lazy(r"(?: \w+)?? (?:for|on|in|with|at|of) (?:the |an? )?")


class Subjects(Naming):
    def __init__(self, facts: Sequence[Fact], *, several_files: bool) -> None:
        super().__init__(facts, several_files=several_files)
        self._mentions: dict[int, list[Mention[Subject]]] = {}
        self._about: dict[int, frozenset[Subject]] = {}
        self._in_name: dict[str, frozenset[Subject]] = {}

    def named_in(self, fact: Fact) -> list[Mention[Subject]]:
        if fact.id not in self._mentions:
            self._mentions[fact.id] = self.mentions(fact.statement)
        return self._mentions[fact.id]

    def about(self, fact: Fact) -> frozenset[Subject]:
        """Empty for a fact that holds of any subject."""
        if fact.id not in self._about:
            self._about[fact.id] = self._find_about(fact)
        return self._about[fact.id]

    def facts_about(self, subjects: frozenset[Subject]) -> set[int]:
        found = [self._by_root.get(root, set()) for root in {subject.root for subject in subjects}]
        return found[0] if len(found) == 1 else set().union(*found)

    def owners(self, fact: Fact, quantity: Quantity) -> frozenset[Subject]:
        """Whose figure this is, where a sentence or row gives figures for several subjects."""
        for column, cell in zip(fact.columns, cells_of(fact.statement.text) if fact.columns else (), strict=False):
            if cell.start <= quantity.start < cell.end:
                return self._named(column)
        return owners_in(fact.statement, self.named_in(fact), quantity)

    @cached_property
    def _by_root(self) -> dict[str, set[int]]:
        by_root: dict[str, set[int]] = {}
        for fact in self._facts:
            for subject in self.about(fact):
                by_root.setdefault(subject.root, set()).add(fact.id)
        return by_root

    def _find_about(self, fact: Fact) -> frozenset[Subject]:
        home, parent = self.home_of(fact), None if fact.parent is None or fact.columns else self._facts[fact.parent]
        named = {m.named for m in self.named_in(fact) if not (home and m.named.part_of and m.named.root != home.name)}
        # Past the first sentence of a paragraph on a theme, its lead-in is one name among others.
        label = fact.label if home or fact.id == fact.passage or not self._named(fact.label) else ""
        named.update(*(self._named(name) for name in (label, *fact.columns) if name))
        headed = frozenset().union(*map(self._named, fact.path[1:][-1:]))
        if home:
            if not any(subject.peers for subject in named):  # "It is…" goes on about the last one named
                parts_named = [
                    [m.named for m in self.named_in(f) if m.named.peers]
                    for f in self._facts[max(fact.passage, fact.id - 7) : fact.id]
                ]
                named.update(
                    part for parts in [*filter(None, parts_named)][-1:] for part in parts if part.root == home.name
                )
            above = (*headed, *(self.about(parent) if parent and parent.listed else ()))
            return frozenset({home, *named, *(part for part in above if part.root == home.name)})
        return self._about_in_a_theme(fact, named, (parent and self.about(parent)) or headed)

    def _about_in_a_theme(self, fact: Fact, named: set[Subject], above: frozenset[Subject]) -> frozenset[Subject]:
        goes_on = fact.statement.lower.startswith(("it ", "its ", "they ", "their ")) and fact.id > fact.passage
        if any(not subject.part_of for subject in named) and not goes_on:
            return frozenset(named)
        earlier = [
            found for above in self._facts[max(fact.passage, fact.id - 7) : fact.id] if (found := self.named_in(above))
        ]
        topic = topic_of(fact.statement) if fact.statement.language == "ja" else ""
        turns = (
            topic and not fact.label and is_specific(topic) and fact.statement.text.startswith(("は", "や"), len(topic))
        )
        is_led = (
            len(earlier) == 1 == len(earlier[0])
            and earlier[0][0].start == 0
            and self.named_in(self._facts[fact.passage])
        )
        if earlier and (is_led or not turns):
            # Without a pronoun, the sentence may go on about any subject of its paragraph.
            nearest = fact.statement.language == "ja" or has_cue(fact.statement, "pronoun")
            return frozenset(named | {mention.named for found in earlier[-1 if nearest else 0 :] for mention in found})
        return frozenset(named | above)

    def _named(self, name: str) -> frozenset[Subject]:
        if name not in self._in_name:
            self._in_name[name] = frozenset(mention.named for mention in self.mentions(read_text(name)))
        return self._in_name[name]


def owners_in(statement: Statement, mentions: list[Mention[Subject]], quantity: Quantity) -> frozenset[Subject]:
    """The subjects named next to a figure: "17 for B", else the nearest before it, with those joined to it by "and"."""
    mentions = [
        mention
        for mention in mentions
        if not _EXCEPTED.search(statement.lower, max(0, mention.start - 16), mention.start)
    ]
    if len({mention.named for mention in mentions}) < 2:
        return frozenset()
    for mention in mentions:
        if mention.start >= quantity.end and _FIGURE_THEN_NAME.fullmatch(statement.lower, quantity.end, mention.start):
            return frozenset({mention.named})
    owners: list[Mention[Subject]] = []
    for mention in reversed([mention for mention in mentions if mention.end <= quantity.start]):
        is_apart = owners and mention.end <= owners[-1].start
        if is_apart and not _JOINED.fullmatch(statement.lower, mention.end, owners[-1].start):
            break
        owners.append(mention)
    return frozenset(mention.named for mention in owners)
