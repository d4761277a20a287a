"""The subjects of a reference, the names that they go by, and which of them each fact is about."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from checks.model import Fact, Quantity, Statement
from checks.sources.facts import cells_of, heading_name
from checks.sources.outline import Path, find_outline, is_specific, spellings_of, topic_of
from checks.text.lexicon import is_organisation_word, meanings
from checks.text.names import Mention, Names
from checks.text.statements import keys_of, read_text

_JOINED = re.compile(r",? (?:and|or) |, |[とや、・も/]|および")
_FIGURE_THEN_NAME = re.compile(r"(?: \w+)?? (?:for|on|in|with|at) (?:the |an? )?")
_KANA = re.compile("[ぁ-ヶ]")


class Subject(NamedTuple):
    """`part_of` is set for a subject below chapter level. Those that are set apart in the same way are `peers`."""

    name: str
    part_of: str = ""
    peers: str = ""

    @property
    def root(self) -> str:
        return self.part_of or self.name


class Subjects:
    def __init__(self, facts: Sequence[Fact], *, several_files: bool) -> None:
        self._facts = facts
        self._names: Names[Subject] = Names()
        self._by_meaning: dict[str, Subject] = {}
        self._by_ending: dict[str, Subject] = {}
        self._mentions: dict[int, list[Mention[Subject]]] = {}
        self._about: dict[int, frozenset[Subject]] = {}
        self._chapters: dict[Path, Subject] = {}
        self._homes: dict[Path, Subject | None] = {}
        self._known = {term.key for fact in facts for term in fact.statement.terms}
        outline = find_outline(facts, several_files=several_files)
        self.roots: list[Subject] = []
        if outline.chapters:
            self._learn_chapters(outline.chapters)
        # In a fetched page or a tool's output, names that merely recur are no subjects.
        if outline.names and not facts[0].supplied:
            for name in outline.names:
                self._learn_root(Subject(name), [name])
            self._learn_short_names({root: [root.name] for root in self.roots}, lambda *_: True)

    def mentions(self, statement: Statement) -> list[Mention[Subject]]:
        """Also under a synonym, or as the head of a Japanese compound."""
        found = self._names.find(statement)
        if statement.language == "ja" and self.roots:
            for term in statement.terms:
                if (
                    term.key
                    and term.kind != "predicate"
                    and (subject := self._by_other_name(term.key, statement.text[term.start : term.end]))
                ):
                    if not any(mention.start <= term.start < mention.end for mention in found):
                        found.append(Mention(term.start, term.end, subject))
            found.sort()
        return found

    def named_in(self, fact: Fact) -> list[Mention[Subject]]:
        if fact.id not in self._mentions:
            self._mentions[fact.id] = self.mentions(fact.statement)
        return self._mentions[fact.id]

    def home_of(self, fact: Fact) -> Subject | None:
        """The subject whose chapter the fact stands in."""
        path = (fact.file, *fact.path)
        if path not in self._homes:
            within = (self._chapters.get(path[:depth]) for depth in range(len(path), 0, -1))
            self._homes[path] = next(filter(None, within), None)
        return self._homes[path]

    def about(self, fact: Fact) -> frozenset[Subject]:
        """Empty for a fact that holds of any subject."""
        if fact.id not in self._about:
            self._about[fact.id] = self._find_about(fact)
        return self._about[fact.id]

    def facts_about(self, subjects: frozenset[Subject]) -> set[int]:
        found = [self._by_root.get(root, set()) for root in {subject.root for subject in subjects}]
        return found[0] if len(found) == 1 else set().union(*found)

    @cached_property
    def _by_root(self) -> dict[str, set[int]]:
        by_root: dict[str, set[int]] = {}
        for fact in self._facts:
            for subject in self.about(fact):
                by_root.setdefault(subject.root, set()).add(fact.id)
        return by_root

    def owners(self, fact: Fact, quantity: Quantity) -> frozenset[Subject]:
        """Whose figure this is, where a sentence or row gives figures for several subjects."""
        for column, cell in zip(fact.columns, cells_of(fact.statement.text), strict=False):
            if cell.start <= quantity.start < cell.end:
                return self._named(column)
        return owners_in(fact.statement, self.named_in(fact), quantity)

    def _find_about(self, fact: Fact) -> frozenset[Subject]:
        home = self.home_of(fact)
        named = {m.named for m in self.named_in(fact) if not (home and m.named.part_of and m.named.root != home.name)}
        named.update(*(self._named(name) for name in (fact.label, *fact.columns) if name))
        headed = frozenset().union(*map(self._named, fact.path[1:][-1:]))
        if home:
            return frozenset({home, *named, *(part for part in headed if part.root == home.name)})
        if any(not subject.part_of for subject in named):
            return frozenset(named)
        earlier = (self._facts[at] for at in range(fact.id - 1, max(fact.passage, fact.id - 8) - 1, -1))
        carried = next((found for above in earlier if (found := self.named_in(above))), None)
        if carried:
            return frozenset(named | {mention.named for mention in carried})
        if fact.parent is not None and not fact.columns and (inherited := self.about(self._facts[fact.parent])):
            return frozenset(named | inherited)
        return frozenset(named | headed)

    def _named(self, name: str) -> frozenset[Subject]:
        return frozenset(mention.named for mention in self.mentions(read_text(name)))

    def _by_other_name(self, key: str, spelling: str) -> Subject | None:
        for meaning in meanings(key) & self._by_meaning.keys():
            return self._by_meaning[meaning]
        if key in self._known:
            return None
        return next(filter(None, (self._by_ending.get(spelling[at:]) for at in range(2, len(spelling)))), None)

    def _learn_root(self, subject: Subject, spellings: Iterable[str]) -> None:
        self.roots.append(subject)
        for spelling in spellings:
            self._names.add(spelling, subject)
            keys = keys_of(spelling)
            if len(keys) == 1 and not spelling.isascii():
                self._by_ending[spelling] = subject
                self._by_meaning |= {meaning: subject for meaning in meanings(keys[0]) if meaning.startswith("sudachi")}

    def _learn_chapters(self, chapters: dict[Path, str]) -> None:
        subjects = {keys_of(heading_name(heading)): Subject(heading_name(heading)) for heading in chapters.values()}
        self._chapters = {path: subjects[keys_of(heading_name(heading))] for path, heading in chapters.items()}
        homes: dict[str, Counter[Subject]] = defaultdict(Counter)
        for fact in self._facts:
            if fact.role == "body" and (home := self.home_of(fact)):
                for term in fact.statement.terms:
                    homes[term.key][home] += 1

        def share(name: str, subject: Subject) -> float:
            """How much the rarest word of a name keeps to this chapter. The heading counts for two."""
            return max(((homes[key][subject] + 2) / (homes[key].total() + 2) for key in keys_of(name)), default=0)

        spellings = {
            subject: [name for name in spellings_of(subject.name) if is_specific(name) and share(name, subject) > 0.3]
            for subject in subjects.values()
        }
        for subject, names in spellings.items():
            self._learn_root(subject, names)
        self._learn_short_names(spellings, lambda word, subject: share(word, subject) >= 0.6)
        taken = {keys_of(name) for names in spellings.values() for name in names}
        for name, (home, peers) in self._parts().items():
            if keys_of(name) not in taken and any(homes[key].keys() <= {home} for key in keys_of(name)):
                taken.add(keys_of(name))
                self._names.add(name, Subject(name, home.name, peers), capitalised=peers == "" and name.isascii())

    def _learn_short_names(self, spellings: dict[Subject, list[str]], is_own: Callable[[str, Subject], bool]) -> None:
        """One word of a longer name, if no other subject has it."""
        words = {
            subject: {
                (term.key, read_text(name).text[term.start : term.end])
                for name in names
                for term in read_text(name).terms
                if len(keys_of(name)) > 1 and term.key
            }
            for subject, names in spellings.items()
        }
        holders = Counter(key for subject, names in spellings.items() for key in {k for n in names for k in keys_of(n)})
        for subject, own in words.items():
            for key, word in sorted(own):
                if holders[key] == 1 and len(word) > 1 and is_specific(word) and is_own(word, subject):
                    self._names.add(
                        word, subject, capitalised=word.istitle() and subject.name.istitle() and key not in self._common
                    )

    @cached_property
    def _common(self) -> set[str]:
        return {term.key for fact in self._facts for term in fact.statement.terms if term.kind == "word"}

    def _parts(self) -> dict[str, tuple[Subject, str]]:
        """Rows, lead-ins, sentence topics and proper names inside a chapter, each with its kind of peers."""
        parts: dict[str, tuple[Subject, str]] = {}
        for fact in self._facts:
            home = self.home_of(fact) if fact.role == "body" else None
            if not home:
                continue
            peers = f"{fact.file}:{fact.path}:{fact.parent}"
            found = [(name, peers) for name in spellings_of(fact.label)[:1]] if fact.label else []
            found += [(name, "") for name in _other_names(fact.statement)]
            found += [(name, "") for name in spellings_of(fact.path[-1])] if fact.path else []
            for name, kind in found:
                if len(name) > 1 and (name not in parts or (kind and not parts[name][1])) and _may_be_a_part(name):
                    parts[name] = home, kind
        return parts


def _may_be_a_part(name: str) -> bool:
    keys = keys_of(name)
    return 0 < len(keys) <= 4 and is_specific(name) and not is_organisation_word(keys[-1])


def _other_names(statement: Statement) -> list[str]:
    if statement.language == "en":
        return [statement.text[term.start : term.end] for term in statement.terms[1:] if term.kind == "name"]
    topic = topic_of(statement)
    return [topic] if _KANA.search(topic) else []


def owners_in(statement: Statement, mentions: list[Mention[Subject]], quantity: Quantity) -> frozenset[Subject]:
    """The subjects named next to a figure: "17 for B", else the nearest before it, with those joined to it by "and"."""
    if len({mention.named for mention in mentions}) < 2:
        return frozenset()
    for mention in mentions:
        if mention.start >= quantity.end and _FIGURE_THEN_NAME.fullmatch(statement.lower, quantity.end, mention.start):
            return frozenset({mention.named})
    owners: list[Mention[Subject]] = []
    for mention in reversed([mention for mention in mentions if mention.end <= quantity.start]):
        if (
            owners
            and mention.end <= owners[-1].start
            and not _JOINED.fullmatch(statement.lower, mention.end, owners[-1].start)
        ):
            break
        owners.append(mention)
    return frozenset(mention.named for mention in owners)
