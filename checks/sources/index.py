"""Which facts hold a word, a word like it, or a figure."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from checks.model import Fact, Quantity
from checks.sources.facts import heading_name
from checks.text import lexicon
from checks.text.comparing import compare, nearby_keys, search_keys
from checks.text.links import canonical
from checks.text.statements import keys_of

# How much of a word's weight a fact earns when it has, not the word, but:
SYNONYM = 0.7
OPPOSITE = 0.6  # a reversed claim must still find its fact
LOOKALIKE = 0.6
BARE_NUMBER = 0.6
IN_COLUMN = 0.8
IN_LEAD = 0.5
IN_HEADING = 0.35
UNKNOWN_WORD = 0.75  # the weight of a word that the sources never use
LIGHT_WORD = 0.4
MOST_RELATIVES = 40
_AGREEMENT = {"same": 1.0, "bound": 0.9, "part": 0.4}


class Index:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self._facts = facts
        self._holders: dict[str, dict[int, float]] = defaultdict(dict)
        self._counts: dict[str, int] = defaultdict(int)
        self._figures: dict[str, dict[Quantity, list[int]]] = defaultdict(dict)
        self._found: dict[str, tuple[float, dict[int, float]]] = {}
        self._stating: dict[Quantity, dict[int, float]] = {}
        for fact in facts:
            self._add(fact)
        for item in (fact for fact in facts if fact.listed and len(fact.statement.terms) < 8):
            for term in item.statement.terms if item.parent is not None else ():
                self._holders[term.key].setdefault(item.parent or 0, IN_LEAD)  # a lead-in speaks for its short items

    def _add(self, fact: Fact) -> None:
        holders, at = self._holders, fact.id
        context = [(IN_HEADING, keys_of(heading_name(heading))) for heading in fact.path[1:][-1:]]
        if fact.parent is not None:
            context.append((IN_LEAD, tuple(term.key for term in self._facts[fact.parent].statement.terms)))
        if fact.label:
            context.append((IN_LEAD, keys_of(fact.label)))
        context += [(IN_COLUMN, keys_of(column)) for column in fact.columns]
        for strength, keys in context:
            for key in keys:
                holders[key][at] = strength
        for key in {*(term.key for term in fact.statement.terms), *map(canonical, fact.links)}:
            holders[key][at] = 1
            self._counts[key] += 1
        for value in map(_value_of, fact.statement.quantities):
            for key in search_keys(value):
                self._figures[key].setdefault(value, []).append(at)

    def look_up(self, key: str) -> tuple[float, dict[int, float]]:
        """The word's weight, and how strongly each fact holds it."""
        if key not in self._found:
            self._found[key] = self._search(key)
        return self._found[key]

    def stating(self, quantity: Quantity) -> dict[int, float]:
        """The facts that hold this figure, and how fully."""
        if (value := _value_of(quantity)) not in self._stating:
            found = self._stating[value] = {}
            for key in sorted(search_keys(quantity) | nearby_keys(quantity)):
                for stated, facts in self._figures.get(key, {}).items():
                    if strength := _AGREEMENT.get(compare(value, stated), 0):
                        is_bare = stated.dimension == "count" != value.dimension and not stated.unit
                        strength *= BARE_NUMBER if is_bare or stated.idiom > value.idiom else 1
                        found.update({at: max(strength, found.get(at, 0)) for at in facts})
        return self._stating[value]

    def rarity(self, count: float) -> float:
        total = min(len(self._facts), 400) + 20
        return max(0.15, math.log(total / max(1.0, count * min(1.0, 400 / (len(self._facts) or 1)))) / math.log(total))

    def _search(self, key: str) -> tuple[float, dict[int, float]]:
        holders: dict[int, float] = {}
        for relative, likeness in sorted(self.relatives(key).items(), key=lambda pair: pair[1]):
            # A common word says less about a fact than the rare word that it stands in for.
            likeness *= min(1.0, self.rarity(self._counts.get(relative, 1)) + 0.25)
            for at, strength in self._holders[relative].items():
                if holders.get(at, 0) < strength * likeness:
                    holders[at] = strength * likeness
        for at, strength in self._holders.get(key, {}).items():
            holders[at] = max(strength, holders.get(at, 0))
        weight = self.rarity(self._counts[key]) if self._counts.get(key) else UNKNOWN_WORD
        return weight * (LIGHT_WORD if lexicon.is_light(key) else 1), holders

    def relatives(self, key: str) -> dict[str, float]:
        """The sources' words that resemble `key`, and how much."""
        by_meaning, by_piece = self._vocabulary
        relatives: dict[str, float] = {}
        pieces = lexicon.pieces(key)
        for piece in pieces:
            for other in by_piece.get(piece, ())[:MOST_RELATIVES]:
                relatives[other] = LOOKALIKE * _resemblance(key, other, pieces)
        for likeness, meanings in ((OPPOSITE, lexicon.opposite_meanings(key)), (SYNONYM, lexicon.meanings(key))):
            relatives |= {other: likeness for meaning in meanings for other in by_meaning.get(meaning, ())}
        return {other: likeness for other, likeness in relatives.items() if likeness and other != key}

    @cached_property
    def _vocabulary(self) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
        by_meaning: dict[str, list[str]] = defaultdict(list)
        by_piece: dict[str, list[str]] = defaultdict(list)
        for key in sorted(filter(None, self._holders)):
            for meaning in lexicon.meanings(key):
                by_meaning[meaning].append(key)
            for piece in lexicon.pieces(key):
                by_piece[piece].append(key)
        return by_meaning, by_piece


def _value_of(quantity: Quantity) -> Quantity:
    """Wherever it stands."""
    return Quantity(*quantity[:4], 0, 0, *quantity[6:])


def _resemblance(key: str, other: str, pieces: set[str]) -> float:
    if key.isascii():
        return float(key.startswith(other) or other.startswith(key) or key[:6] == other[:6])
    theirs = lexicon.pieces(other)
    shared = len(pieces & theirs)
    if key in other or other in key:
        return max(0.7, shared / len(pieces))
    return shared / max(len(pieces), len(theirs)) if len(min(pieces & theirs, key=len)) == 1 else 0
