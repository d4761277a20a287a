"""The subjects of a reference, and the names that they go by."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from checks.model import Fact, Statement
from checks.sources.aliases import aliases_in, initials_of
from checks.sources.chapters import Path
from checks.sources.headings import is_specific, may_name_a_thing, spellings_of
from checks.sources.outline import find_outline
from checks.sources.parts import find_parts
from checks.sources.running_names import OPENING_FACTS
from checks.sources.short_names import ShortNames
from checks.sources.subject import NO_CHAPTER, Subject
from checks.sources.usage import Usage
from checks.text.cues import has_cue
from checks.text.lexicon import is_light, meanings
from checks.text.names import Mention, Names
from checks.text.patterns import lazy
from checks.text.statements import keys_of

_ORGANISATION = lazy("[一-鿿]{0,2}(?:工房|協会|組合|研究|学会|大学|センター|工業会|振興会|愛好会)")


class Naming:
    def __init__(self, facts: Sequence[Fact], *, several_files: bool) -> None:
        self._facts = facts
        self._names: Names[Subject] = Names()
        self._by_meaning: dict[str, Subject] = {}
        self._by_spelling: dict[str, Subject] = {}
        self._by_ending: dict[str, list[Subject]] = defaultdict(list)
        self._chapters: dict[Path, Subject] = {}
        self._homes: dict[tuple[str, Path], Subject | None] = {}
        self._other_names: dict[tuple[str, str], Subject | None] = {}
        self._known = {term.key for fact in facts for term in fact.statement.terms}
        self.roots: list[Subject] = []
        outline = find_outline(facts, several_files=several_files)
        if outline.chapters:
            self._learn_chapters(outline.chapters)
        elif outline.names and not facts[0].supplied:  # on a fetched page, names that merely recur are no subjects
            self._learn_running_names(outline.names)

    def mentions(self, statement: Statement) -> list[Mention[Subject]]:
        """Also under a synonym, or as the head of a Japanese compound."""
        found = self._names.find(statement)
        if statement.language == "en" or not self.roots:
            return found
        for key, start, end, kind, _, _ in statement.terms:
            subject = self._by_other_name(key, statement.text[start:end]) if key and kind != "predicate" else None
            if subject and not any(mention.start <= start < mention.end for mention in found):
                found.append(Mention(start, end, subject))
        # An unknown compound may be any kind of what it ends in.
        compounds = [mention for mention in found if any(t.end == mention.start and t.key for t in statement.terms)]
        found += [m._replace(named=kind) for m in compounds for kind in self._by_ending.get(m.named.name, ())]
        return sorted(mention for mention in found if not _ORGANISATION.match(statement.text, mention.end))

    def home_of(self, fact: Fact) -> Subject | None:
        """The subject whose chapter the fact stands in."""
        if (place := (fact.file, fact.path)) not in self._homes:
            path = (fact.file, *fact.path)
            within = (self._chapters.get(path[:depth]) for depth in range(len(path), 0, -1))
            self._homes[place] = next(filter(None, within), None)
        return self._homes[place]

    def _by_other_name(self, key: str, spelling: str) -> Subject | None:
        if (key, spelling) not in self._other_names:
            synonyms = [self._by_meaning[meaning] for meaning in sorted(meanings(key)) if meaning in self._by_meaning]
            heads = (
                [] if key in self._known else [self._by_spelling.get(spelling[at:]) for at in range(2, len(spelling))]
            )
            self._other_names[key, spelling] = next(filter(None, [*synonyms, *heads]), None)
        return self._other_names[key, spelling]

    def _learn_roots(self, spellings: Mapping[Subject, list[str]]) -> None:
        self.roots = list(spellings)
        for subject, names in spellings.items():
            for at in range(1, len(subject.name)):
                self._by_ending[subject.name[at:]].append(subject)
            for initials in initials_of(subject.name):
                self._names.add(initials, subject, "capitalised")
            for name in names:
                self._names.add(name, subject)
                if len(keys := keys_of(name)) == 1 and not name.isascii():
                    self._by_spelling[name] = subject
                    self._by_meaning |= {sense: subject for sense in meanings(keys[0]) if sense.startswith("sudachi")}

    def _learn_running_names(self, names: list[str]) -> None:
        spellings = {Subject(name): [name] for name in names}
        self._learn_roots(spellings)
        # A word that the text also uses by itself, such as "long" of "Long bows", is no short name.
        heads = Counter(keys_of(name)[-1] for name in names)
        loose, in_full = Counter[str](), Counter[Subject]()
        for statement in (fact.statement for fact in self._facts):
            found = self._names.find(statement)
            in_full.update(mention.named for mention in found)
            loose.update(
                t.key
                for t in statement.terms
                if t.kind == "word" and not any(m.start <= t.start < m.end for m in found)
            )

        def is_own(word: str, subject: Subject) -> bool:
            """Or else the text gives the name in full once or twice, and the short one from then on."""
            key = keys_of(word)[0]
            is_head = subject.name.endswith(word)
            tells_apart = word.isascii() and heads[keys_of(subject.name)[-1]] > 1 and not is_light(key)
            return (
                (is_head and not word.isascii())
                or loose[key] < (3 if is_head else 1)
                or in_full[subject] <= 2
                or tells_apart
            )

        for short_name in ShortNames(spellings, self._facts).find(is_own):
            self._names.add(*short_name)
        self._learn_aliases()
        self._learn_loose_rows()

    def _learn_aliases(self) -> None:
        for fact in self._facts:
            if fact.role != "bibliography" and (has_cue(fact.statement, "naming") or fact.id < OPENING_FACTS):
                for alias, subject in aliases_in(fact, self._names.find(fact.statement), self.home_of(fact)):
                    if not any(mention.end - mention.start == len(alias) for mention in self._names.find_in(alias)):
                        self._names.add(alias, subject)

    def _learn_chapters(self, chapters: dict[Path, str]) -> None:
        subjects = {keys_of(name): Subject(name) for name in chapters.values()}
        self._chapters = {path: subjects[keys_of(name)] for path, name in chapters.items()}
        usage = Usage(self._at_home())
        self._drop_themes(subjects, usage)
        spellings = {subject: _names_of(subject, usage) for subject in dict.fromkeys(self._chapters.values())}
        self._learn_roots(spellings)
        short_names = ShortNames(spellings, self._facts)

        def is_own(word: str, subject: Subject) -> bool:
            """An everyday English word stands for a subject only if other chapters hardly use it."""
            key, is_head = keys_of(word)[0], subject.name.lower().endswith(word.lower())
            least = (0.7 if is_head else 0.85) if word.isascii() and key in short_names.lower_case else 0.6
            is_shared = short_names.holders[key] > 1 and usage.spread(key) <= short_names.holders[key] + 1
            return is_shared or usage.share(word, subject) >= least

        for short_name in short_names.find(is_own):
            self._names.add(*short_name)
        self._learn_aliases()
        self._learn_loose_rows()
        for part in find_parts(self._at_home()):
            is_known = any(mention[:2] == (0, len(part.name)) for mention in self._names.find_in(part.name))
            if not is_known and usage.keeps_to(part.name, Subject(part.part_of)):
                self._names.add(part.name, part, "capitalised" if part.name.isascii() and not part.peers else "anyhow")

    def _at_home(self) -> list[tuple[Fact, Subject]]:
        return [(fact, home) for fact in self._facts if fact.role == "body" and (home := self.home_of(fact))]

    def _drop_themes(self, subjects: Mapping[tuple[str, ...], Subject], usage: Usage) -> None:
        """A chapter on flour, in a guide to breads, is named like a subject, but its word is everywhere."""
        holders = Counter(key for keys in subjects for key in set(keys))
        lower_case = {term.key for fact in self._facts for term in fact.statement.terms if term.kind == "word"}
        widely = max(4, 0.4 * len(subjects))
        themes = {
            subject
            for keys, subject in subjects.items()
            if not keys
            or (
                len(keys) == holders[keys[0]] == 1
                and usage.spread(keys[0]) >= widely
                and usage.share(subject.name, subject) < 0.42
                and keys[0] in lower_case
            )
        }
        self._chapters = {path: subject for path, subject in self._chapters.items() if subject not in themes}
        self._homes.clear()

    def _learn_loose_rows(self) -> None:
        """Those of a table outside every chapter, such as kinds of ticket, differ only from each other."""
        rows = [fact for fact in self._facts if fact.columns and fact.role == "body" and not self.home_of(fact)]
        of_subjects = {(f.path, f.columns) for f in rows if any(self._names.find_in(n) for n in (f.label, *f.columns))}
        for fact in rows:
            if (fact.path, fact.columns) not in of_subjects and may_name_a_thing(fact.label):
                self._names.add(fact.label, Subject(fact.label, NO_CHAPTER, f"{fact.path}{fact.columns}"))


def _names_of(subject: Subject, usage: Usage) -> list[str]:
    """The whole heading, and those of its pieces that keep to the chapter. "Sons" of "Acme Tools & Sons" is none."""
    is_long = subject.name.isascii() and len(keys_of(subject.name)) > 2
    pieces = (name for name in spellings_of(subject.name) if not (is_long and name in subject.name.split(" ")[1:]))
    return [name for name in pieces if name == subject.name or (is_specific(name) and usage.share(name, subject) > 0.3)]
