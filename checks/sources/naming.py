"""The subjects of a reference, and the names that they go by."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from checks.model import Fact, Span, Statement
from checks.sources.facts import heading_name
from checks.sources.headings import is_specific, is_title_case, may_name_a_thing, spellings_of, topic_of
from checks.sources.outline import Path, find_outline
from checks.text.lexicon import is_light, meanings
from checks.text.names import Mention, Names
from checks.text.patterns import lazy
from checks.text.speakers import proper_names
from checks.text.statements import keys_of, read_text

NAMED_IN = "named in "
NO_CHAPTER = "-"

_PROPER_NAME = lazy(r"(?<![\w'-])[A-Z][\w'-]*(?: [A-Z0-9][\w'-]*){0,3}")
_BODY = lazy("工房|協会|組合|研究|学会|センター|工業会|振興会|愛好会")
_KANA = lazy("[ぁ-ヶ]")
_LOANWORD = lazy("[ァ-ー]{4,}")


class Subject(NamedTuple):
    """`part_of` is set for a subject below chapter level. Those that are set apart in the same way are `peers`."""

    name: str
    part_of: str = ""
    peers: str = ""

    @property
    def root(self) -> str:
        return self.part_of or self.name


class Naming:
    def __init__(self, facts: Sequence[Fact], *, several_files: bool) -> None:
        self._facts = facts
        self._names: Names[Subject] = Names()
        self._by_meaning: dict[str, Subject] = {}
        self._by_ending: dict[str, Subject] = {}
        self._chapters: dict[Path, Subject] = {}
        self._homes: dict[tuple[str, Path], Subject | None] = {}
        self._other_names: dict[tuple[str, str], Subject | None] = {}
        self._known = Counter(term.key for fact in facts for term in fact.statement.terms)
        self._everyday = {key for key, count in self._known.items() if count >= 10}
        self.roots: list[Subject] = []
        outline = find_outline(facts, several_files=several_files)
        if outline.chapters:
            self._learn_chapters(outline.chapters)
        # In a fetched page or a tool's output, names that merely recur are no subjects.
        if outline.names and not facts[0].supplied:
            for name in outline.names:
                self._learn_root(Subject(name), [name])
            common = {term.key for fact in facts for term in fact.statement.terms if term.kind == "word"}
            spellings = {root: [root.name] for root in self.roots}
            # An English word that the text also uses by itself, such as "hill" of "Hill repeats", is no short name.
            loose = self._words_outside_names() if any(" " in name for name in outline.names) else Counter[str]()
            self._learn_short_names(
                spellings,
                lambda word, root: (
                    keys_of(word)[0] not in loose or (root.name.endswith(word) and loose[keys_of(word)[0]] < 3)
                ),
                common,
            )

    def mentions(self, statement: Statement) -> list[Mention[Subject]]:
        """Also under a synonym, or as the head of a Japanese compound."""
        found = self._names.find(statement)
        if statement.language == "ja" and self.roots:
            for key, start, end, kind, _, _ in statement.terms:
                subject = self._by_other_name(key, statement.text[start:end]) if key and kind != "predicate" else None
                if subject and not any(mention.start <= start < mention.end for mention in found):
                    found.append(Mention(start, end, subject))
            found += [
                m._replace(named=kind)
                for m in found
                if _is_compounded(statement, m.start)
                for kind in self._kinds(m.named)
            ]
            found = sorted(m for m in found if not _BODY.match(statement.text, m.end))
        return found

    def home_of(self, fact: Fact) -> Subject | None:
        """The subject whose chapter the fact stands in."""
        if (place := (fact.file, fact.path)) not in self._homes:
            path = (fact.file, *fact.path)
            within = (self._chapters.get(path[:depth]) for depth in range(len(path), 0, -1))
            self._homes[place] = next(filter(None, within), None)
        return self._homes[place]

    def _kinds(self, subject: Subject) -> list[Subject]:
        return [root for root in self.roots if root.name.endswith(subject.name) and root != subject]

    def _words_outside_names(self) -> Counter[str]:
        found = ((fact.statement, self._names.find(fact.statement)) for fact in self._facts)
        return Counter(
            t.key
            for statement, names in found
            for t in statement.terms
            if t.kind == "word" and not any(m.start <= t.start < m.end for m in names)
        )

    def _by_other_name(self, key: str, spelling: str) -> Subject | None:
        if (key, spelling) not in self._other_names:
            synonyms = [self._by_meaning[meaning] for meaning in sorted(meanings(key)) if meaning in self._by_meaning]
            heads = [] if key in self._known else [self._by_ending.get(spelling[at:]) for at in range(2, len(spelling))]
            self._other_names[key, spelling] = next(filter(None, [*synonyms, *heads]), None)
        return self._other_names[key, spelling]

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
        at_home = [(fact, home) for fact in self._facts if fact.role == "body" and (home := self.home_of(fact))]
        homes: dict[str, Counter[Subject]] = defaultdict(Counter)
        pairs = Counter((term.key, home) for fact, home in at_home for term in fact.statement.terms)
        for (key, home), count in pairs.items():
            homes[key][home] = count
        common = {term.key for fact, _ in at_home for term in fact.statement.terms if term.kind == "word"}

        def share(name: str, subject: Subject) -> float:
            """How much the rarest word of a name keeps to this chapter. The heading counts for two."""
            return max(((homes[key][subject] + 2) / (homes[key].total() + 2) for key in keys_of(name)), default=0)

        def is_own(word: str, subject: Subject) -> bool:
            """An everyday English word stands for a subject only if no other chapter uses it."""
            is_head = subject.name.lower().endswith(word.lower()) and not subject.name.lower().startswith(word.lower())
            if sum(keys_of(word)[0] in keys_of(other.name) for other in subjects.values()) > 1:
                return True
            return share(word, subject) >= (
                (0.7 if is_head else 0.85) if word.isascii() and keys_of(word)[0] in common else 0.6
            )

        def is_everywhere(subject: Subject) -> bool:
            """Such as a chapter on milk, in a guide to cheeses: a theme, though it is named like a subject."""
            keys = keys_of(subject.name)
            is_in_others = any(keys[0] in keys_of(other.name) for other in subjects.values() if other != subject)
            is_a_word = len(keys) == 1 and keys[0] in common and not is_in_others
            return (
                is_a_word and len(homes[keys[0]]) >= max(4, 0.4 * len(subjects)) and share(subject.name, subject) < 0.42
            )

        subjects = {keys: subject for keys, subject in subjects.items() if keys and not is_everywhere(subject)}
        self._chapters = {
            path: subject for path, subject in self._chapters.items() if keys_of(subject.name) in subjects
        }
        self._homes.clear()
        at_home = [(fact, home) for fact, home in at_home if keys_of(home.name) in subjects]

        def is_its_name(name: str, subject: Subject) -> bool:
            is_a_piece = (
                name.isascii()
                and name != subject.name
                and name in subject.name.split(" ")[1:]
                and len(keys_of(subject.name)) > 2
            )
            return is_specific(name) and not is_a_piece and (name == subject.name or share(name, subject) > 0.3)

        spellings = {
            each: [name for name in spellings_of(each.name) if is_its_name(name, each)] for each in subjects.values()
        }
        for subject, names in spellings.items():
            self._learn_root(subject, names)
        self._learn_short_names(spellings, is_own, common)
        self._learn_loose_rows()
        taken = {keys_of(name) for names in spellings.values() for name in names}
        for name, (home, peers) in self._parts(at_home).items():
            is_known = any((start, end) == (0, len(name)) for start, end, _ in self._names.find(read_text(name)))
            if (
                keys_of(name) not in taken
                and not is_known
                and any(homes[key].keys() <= {home} for key in keys_of(name))
            ):
                taken.add(keys_of(name))
                self._names.add(
                    name, Subject(name, home.name, peers), "capitalised" if name.isascii() and not peers else "anyhow"
                )

    def _learn_short_names(
        self, spellings: dict[Subject, list[str]], is_own: Callable[[str, Subject], bool], common: set[str]
    ) -> None:
        """A part of a longer name. One that two names share stands for both."""
        holders = Counter(key for names in spellings.values() for key in {k for name in names for k in keys_of(name)})
        endings = Counter(name[at:] for names in spellings.values() for name in names[:1] for at in range(len(name)))
        whole = {keys_of(name) for names in spellings.values() for name in names}
        # Headings are often in title case. The names are proper only if the text keeps the capitals.
        are_proper = sum(all(key in common for key in keys) for keys in whole) < 0.4 * len(whole)
        for subject, names in spellings.items():
            for statement in map(read_text, names):
                name = statement.text
                is_proper = are_proper and is_title_case(name)
                if is_proper and len(statement.terms) > 2:  # Elm Road, for Elm Road Library
                    self._names.add(name[: statement.terms[1].end], subject, "capitalised")
                for key, start, end, *_ in statement.terms:
                    word = name[start:end]
                    if (
                        (key,) in whole
                        or holders[key]
                        > (1 if is_proper or (start and end == len(name) and key in self._everyday) else 2)
                        or len(word) < 2
                        or is_light(key)
                    ):
                        continue
                    if statement.language == "ja" and (
                        endings[word] > 1 or sum(word in root.name for root in spellings) > 2
                    ):
                        continue
                    if is_specific(word) and is_own(word, subject):
                        needs_capital = is_proper and (key not in common or word.endswith(("ed", "ing")))
                        self._names.add(
                            word, subject, "capitalised" if needs_capital else "anyhow" if word.isascii() else "alone"
                        )
                    elif is_proper and start and word.istitle():
                        self._names.add(word, subject, "as the Name")
                for short in _japanese_short_names(name, endings) if statement.language == "ja" else ():
                    if keys_of(short) not in whole:
                        self._names.add(short, subject, "alone")

    def _learn_loose_rows(self) -> None:
        """Those of a table outside every chapter, such as kinds of ticket: they differ from each other, and from nothing else."""
        rows = [fact for fact in self._facts if fact.columns and fact.role == "body" and not self.home_of(fact)]
        spoken_of = {
            (fact.path, fact.columns)
            for fact in rows
            if any(self._names.find(read_text(name)) for name in (fact.label, *fact.columns))
        }
        for fact in rows:
            if (fact.path, fact.columns) not in spoken_of and may_name_a_thing(fact.label):
                self._names.add(fact.label, Subject(fact.label, NO_CHAPTER, f"{fact.path}{fact.columns}"))

    def _parts(self, at_home: list[tuple[Fact, Subject]]) -> dict[str, tuple[Subject, str]]:
        parts: dict[str, tuple[Subject, str]] = {}
        leads = {fact.parent for fact, _ in at_home}
        for fact, home in at_home:
            for name, peers in _names_within(fact, home, leads_a_list=fact.id in leads):
                if len(name) > 1 and (name not in parts or (peers and not parts[name][1])) and may_name_a_thing(name):
                    parts[name] = home, peers
        return parts


def _japanese_short_names(name: str, endings: Counter[str]) -> set[str]:
    """ケトル for 電気ケトル; 羽毛 for 羽毛布団, where there is also 羊毛布団."""
    shared = [
        length for length in range(len(name) - 2, 0, -1) if endings[name[-length:]] > 1 and len(name) - length > 1
    ]
    return {name[: -shared[0]]} if shared else set(re.findall("(?<=[^ァ-ー])[ァ-ー]{3,}$", name))


def _is_compounded(statement: Statement, start: int) -> bool:
    """An unknown compound may be any kind of what it ends in."""
    return any(term.end == start and term.key for term in statement.terms)


def _names_within(fact: Fact, home: Subject, *, leads_a_list: bool) -> Iterator[tuple[str, str]]:
    """Rows, lead-ins, sub-headings, sentence topics and proper names, each with its kind of peers."""
    statement, siblings = fact.statement, f"{fact.file}:{fact.path}:{fact.parent}"
    if fact.label and not statement.text[len(fact.label) :].startswith((': "', ": “")):
        yield from ((name, siblings) for name in spellings_of(fact.label)[:1])
    elif fact.listed and leads_a_list and len(statement.terms) <= 3 and statement.text[-1] not in ".。:":
        yield statement.text.removesuffix("製"), siblings
    if statement.language == "en":
        cited = list(proper_names(statement))
        for found in _PROPER_NAME.finditer(statement.text):
            name = found[0].removeprefix("The ").removesuffix("'s")
            if (found.start() or " " in name) and not any(span.overlaps(Span(*found.span())) for span in cited):
                yield (
                    name,
                    f"{NAMED_IN}{home.name}" if " " in name and fact.passage == fact.id and not fact.listed else "",
                )
    elif _KANA.search(topic := topic_of(statement)):
        yield (
            topic,
            f"kinds of {home.name}"
            if topic.endswith(home.name[-2:])
            else siblings
            if fact.listed and _LOANWORD.match(topic + "ー") and topic[-1] >= "ァ" and topic[-1] <= "ー"
            else "",
        )
    for heading in fact.path[-1:]:
        is_a_thing = heading in home.name or _LOANWORD.fullmatch(heading)
        yield from ((name, f"sections of {home.name}" if is_a_thing else "") for name in spellings_of(heading))
