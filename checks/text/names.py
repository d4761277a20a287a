"""Finding known names in a statement, the longest first, so that one name inside another is not found."""

import itertools
from typing import Generic, NamedTuple, TypeVar

from checks.model import Statement
from checks.text.statements import keys_of, read_text

Named = TypeVar("Named")


class Mention(NamedTuple, Generic[Named]):
    start: int
    end: int
    named: Named


class Names(Generic[Named]):
    def __init__(self) -> None:
        self._by_keys: dict[tuple[str, ...], list[tuple[Named, bool]]] = {}
        self._key_lengths: dict[str, set[int]] = {}
        # Sudachi may cut one name differently in different sentences, so Japanese is also found by its spelling.
        self._by_spelling: dict[str, list[tuple[Named, bool]]] = {}
        self._spelling_lengths: dict[str, set[int]] = {}

    def add(self, name: str, named: Named, *, capitalised: bool = False) -> None:
        """With `capitalised`, the same word in lower case is just a word."""
        statement = read_text(name)
        keys = keys_of(name)
        if keys and (statement.language == "en" or not statement.quantities):
            self.add_keys(keys, named, capitalised=capitalised)
        if statement.language == "ja" and len(statement.lower) > 1:
            self._by_spelling.setdefault(statement.lower, []).append((named, False))
            self._spelling_lengths.setdefault(statement.lower[:2], set()).add(len(statement.lower))

    def add_keys(self, keys: tuple[str, ...], named: Named, *, capitalised: bool = False) -> None:
        self._by_keys.setdefault(keys, []).append((named, capitalised))
        self._key_lengths.setdefault(keys[0], set()).add(len(keys))

    def find(self, statement: Statement) -> list[Mention[Named]]:
        found: list[tuple[int, int, list[tuple[Named, bool]]]] = []
        terms, lower = statement.terms, statement.lower
        for at, term in enumerate(terms):
            for length in self._key_lengths.get(term.key, ()):
                run = terms[at : at + length]
                if (entries := self._by_keys.get(tuple(t.key for t in run))) and _is_unbroken(statement, at, len(run)):
                    found.append((term.start, run[-1].end, entries))
            if self._by_spelling:
                for length in self._spelling_lengths.get(lower[term.start : term.start + 2], ()):
                    end = term.start + length
                    if (entries := self._by_spelling.get(lower[term.start : end])) and not _splits_word(lower, end):
                        found.append((term.start, end, entries))
        mentions: list[Mention[Named]] = []
        for start, end, entries in sorted(found, key=lambda hit: (hit[0], -hit[1])):
            if not mentions or start >= mentions[-1].end or (start, end) == mentions[-1][:2]:
                is_lower = statement.text[start].islower()
                mentions += [Mention(start, end, named) for named, capital in entries if not (capital and is_lower)]
        return list(dict.fromkeys(mentions))


def _is_unbroken(statement: Statement, first: int, length: int) -> bool:
    run = statement.terms[first : first + length]
    widest_gap = 1 if statement.language == "ja" else 8
    return all(b.start - a.end <= widest_gap for a, b in itertools.pairwise(run))


def _splits_word(text: str, at: int) -> bool:
    return at < len(text) and "ァ" <= text[at - 1] <= "ー" and "ァ" <= text[at] <= "ー" and text[at] != "・"
