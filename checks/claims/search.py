"""Finding the facts that a statement may rest on, and scoring them."""

from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from checks.model import Quantity, Statement, Term
from checks.sources.library import Library
from checks.sources.subjects import Subject
from checks.text.names import Mention

COMMON = 120  # a word in more facts than this ranks the candidates, but brings in none
SHORTLIST = 8
FIGURE = 1.4
LOOSE_FIGURE = 0.5
NAME_BONUS = 0.35


class Clue(NamedTuple):
    """A word or figure of a statement: its weight, and how strongly each fact holds it."""

    source: Term | Quantity
    weight: float
    holders: Mapping[int, float]


class Query(NamedTuple):
    """Names of subjects and of those credited are `hints`: they help to find a fact, but do not say what it says."""

    words: list[Clue]
    figures: list[Clue]
    hints: list[Clue]

    def between(self, start: int, end: int) -> "Query":
        return Query(*([clue for clue in clues if start <= clue.source.start < end] for clues in self))


def weight_of(clues: Iterable[Clue]) -> float:
    return sum([clue.weight for clue in clues])


def score(clues: Iterable[Clue], fact: int) -> float:
    return sum([weight * holders[fact] for _, weight, holders in clues if fact in holders])


def make_query(
    statement: Statement, library: Library, subjects: list[Mention[Subject]], credits: list[Mention[str]]
) -> Query:
    index = library.index
    roots = [mention for mention in subjects if not mention.named.part_of]
    query, seen = Query([], [], []), set()
    for term in statement.terms:
        if not term.key or (term.key, term.clause) in seen:
            continue
        seen.add((term.key, term.clause))
        weight, holders = index.look_up(term.key)
        if any(start <= term.start < end for start, end, _ in credits):
            continue
        if any(start <= term.start < end for start, end, _ in roots):
            query.hints.append(Clue(term, NAME_BONUS * weight, holders))
        else:
            query.words.append(Clue(term, weight, holders))
    for start, end, name in {mention.start: mention for mention in credits}.values():
        query.hints.append(Clue(Term(name, start, end, "name", -1, False), NAME_BONUS, library.credits.facts_of(name)))
    for quantity in statement.quantities:
        holders = index.stating(quantity)
        weight = (LOOSE_FIGURE if quantity.idiom else FIGURE) * max(0.5, index.rarity(len(holders)))
        query.figures.append(Clue(quantity, weight, holders))
    return query


def shortlist(query: Query, preferred: Set[int]) -> list[int]:
    """The likeliest facts among the `preferred`, and the likeliest of the rest."""
    clues = sorted([*query.words, *query.figures], key=lambda clue: len(clue.holders))
    scores = dict.fromkeys(preferred if len(preferred) < 4 * COMMON else (), 0.0)
    seeded = False
    for _, weight, holders in clues:
        if len(holders) <= COMMON or not seeded:
            seeded = seeded or bool(holders)
            for fact, strength in holders.items():
                scores[fact] = scores.get(fact, 0) + weight * strength
        else:
            for fact in scores.keys() & holders.keys():
                scores[fact] += weight * holders[fact]
    for _, weight, holders in query.hints:
        for fact in scores.keys() & holders.keys():
            scores[fact] += weight * holders[fact] * bool(scores[fact])
    ranked = sorted(scores.items(), key=lambda pair: (-pair[1], pair[0]))
    inside = [fact for fact, points in ranked if points and fact in preferred][:SHORTLIST]
    return inside + [fact for fact, points in ranked[: 2 * SHORTLIST] if points and fact not in preferred][:SHORTLIST]
