"""What a subject may be called for short. A word that two names share stands for both."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from checks.model import Fact, Statement, Term
from checks.sources.headings import is_specific, is_title_case
from checks.sources.subject import Subject
from checks.text.lexicon import is_light
from checks.text.names import Written
from checks.text.statements import keys_of, read_text

EVERYDAY = 10  # uses in the reference

type IsOwn = Callable[[str, Subject], bool]


class ShortNames:
    def __init__(self, spellings: Mapping[Subject, list[str]], facts: Sequence[Fact]) -> None:
        self._spellings = spellings
        self._uses = Counter(term.key for fact in facts for term in fact.statement.terms)
        self.lower_case = {term.key for fact in facts for term in fact.statement.terms if term.kind == "word"}
        self.holders = Counter(key for names in spellings.values() for key in {k for n in names for k in keys_of(n)})
        self._endings = Counter(
            name[at:] for names in spellings.values() for name in names[:1] for at in range(len(name))
        )
        self._whole = {keys_of(name) for names in spellings.values() for name in names}
        # Headings are often in title case. The names are proper only if the text keeps the capitals.
        self._are_proper = sum(self.lower_case.issuperset(keys) for keys in self._whole) < 0.4 * len(self._whole)

    def find(self, is_own: IsOwn) -> Iterator[tuple[str, Subject, Written]]:
        """`is_own` says whether the reference uses a word of that subject alone."""
        for subject, names in self._spellings.items():
            for statement in map(read_text, names):
                yield from ((name, subject, written) for name, written in self._of(statement, subject, is_own))

    def _of(self, statement: Statement, subject: Subject, is_own: IsOwn) -> Iterator[tuple[str, Written]]:
        name = statement.text
        is_proper = self._are_proper and is_title_case(name)
        if is_proper and len(statement.terms) > 2:  # Elm Road, for Elm Road Library
            yield name[: statement.terms[1].end], "capitalised"
        for term in statement.terms:
            word = name[term.start : term.end]
            if not self._is_distinct(term, name, is_proper=is_proper):
                continue
            if is_specific(word) and is_own(word, subject):
                needs_capital = is_proper and (term.key not in self.lower_case or word.endswith(("ed", "ing")))
                yield (
                    word,
                    "capitalised" if needs_capital else "anyhow" if word.isascii() and not is_proper else "alone",
                )
            elif is_proper and term.start and word.istitle():
                yield word, "as the Name"
        if statement.language == "ja":
            yield from ((short, "alone") for short in self._japanese(name) if keys_of(short) not in self._whole)

    def _is_distinct(self, term: Term, name: str, *, is_proper: bool) -> bool:
        word = name[term.start : term.end]
        is_generic_head = term.start > 0 and term.end == len(name) and self._uses[term.key] >= EVERYDAY
        is_shared = self.holders[term.key] > (1 if is_proper or is_generic_head else 2)
        is_an_ending = not name.isascii() and self._endings[word] > 1
        return len(word) > 1 and not (is_shared or is_an_ending or is_light(term.key) or (term.key,) in self._whole)

    def _japanese(self, name: str) -> list[str]:
        """卓上 for 卓上扇風機, where there is also 壁掛け扇風機; else the loanword that a name ends in."""
        shared = [at for at in range(2, len(name)) if self._endings[name[at:]] > 1]
        shared = shared or [t.start for t in read_text(name).terms if t.start > 1 and self.holders[t.key] > 1]
        return [name[: shared[0]]] if shared else re.findall("(?<=[^ァ-ー])[ァ-ー]{3,}$", name)
