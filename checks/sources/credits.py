"""Who a reference cites, and for which facts."""

import itertools
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from checks.model import Fact, Statement
from checks.sources.subjects import Subjects
from checks.text.cues import has_cue, kinds_of_body
from checks.text.lexicon import is_aspect, is_light, is_organisation_word
from checks.text.names import Mention, Names
from checks.text.patterns import lazy
from checks.text.speakers import possible_speaker, proper_names, short_forms
from checks.text.statements import keys_of, read_text

_HONORIFIC = lazy("(?:准?教授|博士|医師|氏|さん|先生)$")


class Credits:
    def __init__(self, facts: Sequence[Fact], notes: Mapping[tuple[str, str], Fact], subjects: Subjects) -> None:
        self._facts, self._notes, self._subjects = facts, notes, subjects
        self._cited_for: dict[int, list[Fact]] = {}
        self._named: dict[int, list[str]] = {}

    def mentions(self, statement: Statement) -> list[Mention[str]]:
        return self._names.find(statement)

    def of(self, fact: Fact) -> set[str]:
        """Everyone cited for this very fact, with the people and bodies that are named together with them."""
        names = {name for giver in self.givers(fact) for name in (*self._named_in(giver), *self._meant_in(giver))}
        return names.union(*(self._colleagues.get(name, ()) for name in names))

    def facts_of(self, name: str) -> dict[int, float]:
        return self._by_name.get(name, {})

    @cached_property
    def _by_name(self) -> dict[str, dict[int, float]]:
        by_name: dict[str, dict[int, float]] = {}
        for fact in self._facts:
            for name in self.of(fact):
                by_name.setdefault(name, {})[fact.id] = 1
        return by_name

    def givers(self, fact: Fact) -> list[Fact]:
        """The lines that can carry this fact's credit: itself, its footnotes, what leads into it, a "Source:" line."""
        if fact.id not in self._cited_for:
            lines = [fact, *self._antecedents(fact), *self._credit_lines.get(fact.passage, ())]
            notes = [note for line in lines for mark in line.marks if (note := self._notes.get((line.file, mark)))]
            inherited = [] if fact.parent is None else self._from_parent(fact, self._facts[fact.parent])
            self._cited_for[fact.id] = [*lines, *notes, *inherited]
        return self._cited_for[fact.id]

    def kinds_of(self, fact: Fact) -> set[str]:
        """Maker, academic or government: as the fact's own lines say, or those that introduce whom it cites."""
        lines = [*self.givers(fact), *(line for name in self.of(fact) for line in self._introductions.get(name, ()))]
        return {
            kind
            for line in lines
            for kind, words in kinds_of_body(line.statement.language).items()
            if words.search(line.statement.lower)
        }

    @cached_property
    def _introductions(self) -> dict[str, list[Fact]]:
        lines: dict[str, list[Fact]] = {}
        for fact, _ in self._found:
            for name in self._named_in(fact):
                if len(lines.setdefault(name, [])) < 5:
                    lines[name].append(fact)
        return lines

    def _named_in(self, fact: Fact) -> list[str]:
        if fact.id not in self._named:
            self._named[fact.id] = [mention.named for mention in self.mentions(fact.statement)]
        return self._named[fact.id]

    def _meant_in(self, fact: Fact) -> list[str]:
        """For "the Guild" or 組合, the guild that was named last."""
        statement = fact.statement
        heads = (
            self._by_head.get(term.key, [])
            for term in statement.terms
            if term.key in self._by_head
            and (statement.lower.endswith(("the ", "同", "、"), 0, term.start) or not term.start)
        )
        return [named[max(0, bisect_left(named, (fact.id + 1, "")) - 1)][1] for named in heads]

    @cached_property
    def _by_head(self) -> dict[str, list[tuple[int, str]]]:
        by_head: dict[str, list[tuple[int, str]]] = {}
        for fact, _ in self._found:
            for name in self._named_in(fact):
                for key in filter(is_organisation_word, keys_of(name)):
                    by_head.setdefault(key, []).append((fact.id, name))
        return by_head

    def _from_parent(self, fact: Fact, parent: Fact) -> list[Fact]:
        leads = self._facts[parent.passage : parent.id + 1] if fact.columns or not fact.listed else [parent]
        return [giver for lead in leads[-4:] for giver in self.givers(lead)]

    def _antecedents(self, fact: Fact) -> list[Fact]:
        """For "the same survey" or 同協会, the last line that names anyone."""
        quoted = fact.passage not in self._credit_lines and fact.statement.text[:1] in '"“「'
        if not (quoted or has_cue(fact.statement, "refers_back")):
            return self._trial_before(fact)
        for earlier in reversed(self._facts[max(0, fact.id - 14) : fact.id]):
            if earlier.file == fact.file and (earlier.marks or self.mentions(earlier.statement)):
                return [earlier]
        return []

    def _trial_before(self, fact: Fact) -> list[Fact]:
        """The results that follow "X compared them." are X's."""
        before = self._facts[max(fact.passage, fact.id - 2) : fact.id]
        trial = [line for line in before if self._named_in(line)][-1:]
        is_own = fact.marks or self._named_in(fact)
        return [line for line in trial if not is_own and has_cue(line.statement, "trial")]

    @cached_property
    def _credit_lines(self) -> dict[int, list[Fact]]:
        """Passage -> the "Source:" lines that speak for it."""
        lines: dict[int, list[Fact]] = {}
        for line in self._facts:
            if line.role != "bibliography" and self._is_credit_line(line):
                for passage in self._reach(line):
                    lines.setdefault(passage, []).append(line)
        return lines

    @staticmethod
    def _is_credit_line(fact: Fact) -> bool:
        opening = fact.statement.text[:10]
        return (":" in opening or opening[0] in "—–―─ー") and has_cue(fact.statement, "credit_line")

    def _reach(self, line: Fact) -> set[int]:
        """The item that it stands under, else the paragraph, list or table above it, else its section."""
        parent = None if line.parent is None else self._facts[line.parent]
        if line.passage < line.id or (parent and self._facts[parent.passage].listed):
            return {parent.passage if parent and line.passage == line.id else line.passage}
        above: list[Fact] = []
        for fact in reversed(self._facts[max(0, line.id - 60) : line.id]):
            if fact.path != line.path or self._is_credit_line(fact):
                break
            if (
                above
                and fact.passage != above[-1].passage
                and above[-1].line - fact.end_line > 1
                and fact.id != above[-1].parent
            ):
                break
            above.append(fact)
        below = self._facts[line.id : line.id + 60]
        return {fact.passage for fact in above or [fact for fact in below if fact.path == line.path]}

    @cached_property
    def _found(self) -> list[tuple[Fact, list[str]]]:
        found = []
        possible = [possible_speaker(fact.statement) for fact in self._facts]
        recurring = Counter(possible)
        for fact, speaker in zip(self._facts, possible, strict=True):
            statement = fact.statement
            if (
                statement.language == "en"
                and not speaker
                and not any(term.kind == "name" for term in statement.terms[1:])
            ):
                continue
            listed = fact.role == "bibliography" or self._is_credit_line(fact)
            names = [statement.text[start:end] for start, end in proper_names(statement, listed=listed)]
            if speaker and (self._is_only_a_name(speaker) if speaker.isascii() else recurring[speaker] > 1):
                names = names or [speaker]
            if names := [_HONORIFIC.sub("", name) for name in names if self._is_nobodys_subject(name)]:
                found.append((fact, names))
        return found

    def _is_only_a_name(self, word: str) -> bool:
        return any(
            not (self._ordinary[key] or is_organisation_word(key) or is_aspect(key) or is_light(key))
            for key in keys_of(word)[:1]
        )

    @cached_property
    def _ordinary(self) -> Counter[str]:
        return Counter(term.key for fact in self._facts for term in fact.statement.terms if term.kind != "name")

    def _is_nobodys_subject(self, name: str) -> bool:
        whole = [m for m in self._subjects.mentions(read_text(name)) if not m.named.part_of and m.start == 0]
        return not whole or (whole[0].end < len(name) and is_organisation_word(keys_of(name)[-1]))

    @cached_property
    def _names(self) -> Names[str]:
        """Each body or person under its longest name, and under the words that only it has."""
        full = sorted({name for _, names in self._found for name in names if len(name) > 1}, key=lambda n: (-len(n), n))
        holders: dict[str, set[str]] = {}
        names: Names[str] = Names()
        for name in full:
            longer = [other for word in short_forms(name)[:1] for other in holders.get(word, ()) if name in other]
            canonical = min(longer, default=name)
            names.add(name, canonical, "capitalised" if name.isascii() else "anyhow")
            for word in short_forms(name):
                holders.setdefault(word, set()).add(canonical)
        for word, owners in holders.items():
            plain = word.isascii() and not self._is_only_a_name(word)
            if not plain and all(mention.named.part_of for mention in self._subjects.mentions(read_text(word))):
                for owner in sorted(owners)[:4]:
                    names.add(word, owner, "capitalised" if word.isascii() else "anyhow")
        return names

    @cached_property
    def _colleagues(self) -> dict[str, set[str]]:
        """Names in one bibliography entry, or side by side in a sentence, vouch for each other."""
        colleagues: dict[str, set[str]] = {}
        for fact, names in self._found:
            if len(names) > 1:
                mentions = self.mentions(fact.statement)
                for first, second in itertools.pairwise(mentions):
                    gap = fact.statement.lower[first.end : second.start]
                    widest = 12 if fact.statement.language == "ja" else 36
                    if fact.role == "bibliography" or (len(gap) <= widest and not re.search("and |と|や|、", gap)):
                        colleagues.setdefault(first.named, set()).add(second.named)
                        colleagues.setdefault(second.named, set()).add(first.named)
        return colleagues
