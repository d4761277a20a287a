"""Finding known names in a statement, the longest first, so that one name inside another is not found."""

import itertools
from typing import Literal, NamedTuple

from checks.model import Statement
from checks.text.statements import keys_of, read_text

# Written otherwise, the same word is just a word.
type Written = Literal["anyhow", "capitalised", "as the Name", "alone"]


class Mention[Named](NamedTuple):
    start: int
    end: int
    named: Named


class Names[Named]:
    def __init__(self) -> None:
        self._by_keys: dict[tuple[str, ...], list[tuple[Named, Written]]] = {}
        self._key_lengths: dict[str, set[int]] = {}
        # Sudachi may cut one name differently in different sentences, so Japanese is also found by its spelling.
        self._by_spelling: dict[str, list[tuple[Named, Written]]] = {}
        self._spelling_lengths: dict[str, set[int]] = {}

    def add(self, name: str, named: Named, written: Written = "anyhow") -> None:
        statement, keys = read_text(name), keys_of(name)
        if keys and (statement.language == "en" or not statement.quantities):
            self._by_keys.setdefault(keys, []).append((named, written))
            self._key_lengths.setdefault(keys[0], set()).add(len(keys))
        if statement.language == "ja" and len(statement.lower) > 1:
            self._by_spelling.setdefault(statement.lower, []).append((named, written))
            self._spelling_lengths.setdefault(statement.lower[:2], set()).add(len(statement.lower))

    def find_in(self, text: str) -> list[Mention[Named]]:
        return self.find(read_text(text))

    def find(self, statement: Statement) -> list[Mention[Named]]:
        found: list[tuple[int, int, list[tuple[Named, Written]]]] = []
        terms, lower = statement.terms, statement.lower
        for at, term in enumerate(terms):
            if term.key in self._key_lengths:
                for run in (terms[at : at + length] for length in self._key_lengths[term.key]):
                    if (entries := self._by_keys.get(tuple([t.key for t in run]))) and _is_unbroken(
                        statement, at, len(run)
                    ):
                        found.append((term.start, run[-1].end, entries))
            if self._by_spelling and (opening := lower[term.start : term.start + 2]) in self._spelling_lengths:
                for end in (term.start + length for length in self._spelling_lengths[opening]):
                    if (entries := self._by_spelling.get(lower[term.start : end])) and not _splits_word(lower, end):
                        found.append((term.start, end, entries))
        mentions: list[Mention[Named]] = []
        for start, end, entries in sorted(found, key=lambda hit: (hit[0], -hit[1])) if found else ():
            if not mentions or start >= mentions[-1].end or (start, end) == mentions[-1][:2]:
                mentions += [
                    Mention(start, end, named)
                    for named, written in entries
                    if _is_written(written, statement, start, end)
                ]
        return list(dict.fromkeys(mentions)) if len(mentions) > 1 else mentions


def _is_written(written: Written, statement: Statement, start: int, end: int) -> bool:
    if written == "anyhow":
        return True
    if written == "alone":  # and not as the end of another compound
        gap = statement.language == "en" and statement.text[start].islower()
        return not any(term.end + gap == start and term.key for term in statement.terms)
    # "Parking" has the stem of "Park", and a capital when it opens a sentence.
    if statement.text[start].islower() or (not start and statement.lower.endswith(("ing", "ed"), start, end)):
        return False
    return written == "capitalised" or (
        statement.lower.endswith("the ", 0, start) and not statement.text[end + 1 : end + 2].isupper()
    )


def _is_unbroken(statement: Statement, first: int, length: int) -> bool:
    run = statement.terms[first : first + length]
    widest_gap = 1 if statement.language == "ja" else 8
    return all(b.start - a.end <= widest_gap for a, b in itertools.pairwise(run))


def _splits_word(text: str, at: int) -> bool:
    return at < len(text) and "ァ" <= text[at - 1] <= "ー" and "ァ" <= text[at] <= "ー" and text[at] != "・"
