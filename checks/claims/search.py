"""Finding the facts that a statement may rest on, and scoring them."""

from collections.abc import Iterable, Mapping, Sequence, Set
from operator import itemgetter
from typing import NamedTuple

from checks.model import Quantity, Span, Statement, Term
from checks.sources.library import Library
from checks.sources.subject import Subject
from checks.text.cues import has_cue, pattern
from checks.text.names import Mention
from checks.text.speakers import proper_names

COMMON = 40  # a word in more facts than this ranks the candidates, but brings in none
MOST_PREFERRED = 500
SHORTLIST = 6
FAR_BEHIND = 0.4  # of the leader's score
FIGURE = 1.4
SMALL_COUNT = 0.75
LOOSE_FIGURE = 0.5
NAME_BONUS = 0.35
CONTEXT = 0.3  # of a word in the sentence before


class Clue[Held: (Term, Quantity)](NamedTuple):
    """A word or figure of a statement: its weight, and how strongly each fact holds it."""

    source: Held
    weight: float
    holders: Mapping[int, float]


class Query(NamedTuple):
    """Names of subjects and of those credited, and the words just before, are `hints`: they only help the search."""

    words: list[Clue[Term]]
    figures: list[Clue[Quantity]]
    hints: list[Clue[Term]]

    @property
    def weight(self) -> float:
        return sum([clue.weight for clue in self.words]) + sum([clue.weight for clue in self.figures])

    def points(self, fact: int) -> float:
        return score(self.words, fact) + score(self.figures, fact)

    def between(self, start: int, end: int) -> Query:
        return Query(
            [clue for clue in self.words if start <= clue.source.start < end],
            [clue for clue in self.figures if start <= clue.source.start < end],
            [*self.hints, *as_context([clue for clue in self.words if clue.source.start < start])],
        )


def score[Held: (Term, Quantity)](clues: Iterable[Clue[Held]], fact: int) -> float:
    return sum([weight * holders[fact] for _, weight, holders in clues if fact in holders])


def as_context(words: Sequence[Clue[Term]]) -> list[Clue[Term]]:
    return [Clue(term, CONTEXT * weight, holders) for term, weight, holders in words[-12:] if holders]


def make_query(
    statement: Statement, library: Library, subjects: list[Mention[Subject]], credits: list[Mention[str]]
) -> Query:
    index = library.index
    roots = [Span(start, end) for start, end, subject in subjects if not subject.part_of]
    credited = [Span(start, end) for start, end, _ in credits]
    credited += [
        Span(*found.span()) for found in pattern("credited_kind", statement.language).finditer(statement.lower)
    ]
    credited += (
        proper_names(statement) if not credits and has_cue(statement, "report") and not library.is_supplied else ()
    )
    query, seen = Query([], [], []), set()
    for term in statement.terms:
        if not term.key or (term.key, term.clause) in seen or (credited and _is_within(term, credited)):
            continue
        seen.add((term.key, term.clause))
        weight, holders = index.look_up(term.key)
        if roots and _is_within(term, roots):
            query.hints.append(Clue(term, NAME_BONUS * weight, holders))
        else:
            query.words.append(Clue(term, weight, holders))
    for start, end, name in {mention.start: mention for mention in credits}.values():
        query.hints.append(Clue(Term(name, start, end, "name", -1, False), NAME_BONUS, library.credits.facts_of(name)))
    for quantity in statement.quantities:
        holders = index.stating(quantity)
        is_small = quantity.dimension == "count" and quantity.high <= 12 and quantity.low == quantity.high
        weight = LOOSE_FIGURE if quantity.idiom else SMALL_COUNT if is_small else FIGURE
        query.figures.append(Clue(quantity, weight * max(0.65, index.rarity(len(holders))), holders))
    return query


def _is_within(term: Term, spans: list[Span]) -> bool:
    return any(start <= term.start < end for start, end in spans)


def shortlist(query: Query, preferred: Set[int]) -> list[int]:
    """The likeliest facts among the `preferred`, and the likeliest of the rest."""
    clues = [(len(holders), weight, holders) for clues in query[:2] for _, weight, holders in clues if holders]
    clues.sort(key=itemgetter(0))
    is_narrow = 0 < len(preferred) < MOST_PREFERRED
    scores = dict.fromkeys(preferred, 0.0) if is_narrow else {}
    so_far, candidates = scores.get, scores.keys()
    for count, weight, holders in clues:
        seeds = count <= COMMON or not scores or (not is_narrow and count <= 4 * COMMON)
        for fact in holders if seeds else candidates & holders.keys():
            scores[fact] = so_far(fact, 0) + weight * holders[fact]
    for _, weight, holders in query.hints:
        for fact in candidates & holders.keys():
            scores[fact] += weight * holders[fact] * (1 if scores[fact] else 0.1)
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    inside = [fact for fact in ranked if fact in preferred][:SHORTLIST]
    outside = [fact for fact in ranked[: 2 * SHORTLIST] if fact not in preferred][:SHORTLIST]
    least = max(1e-6, FAR_BEHIND * (scores[ranked[0]] - 1)) if ranked else 0
    return [fact for fact in inside if scores[fact] >= least or (fact == inside[0] and scores[fact])] + [
        fact for fact in outside if scores[fact] >= least
    ]
