"""Ranking the facts for one claim: the best within its subject, and the best under another."""

from typing import Literal, NamedTuple

from checks.claims.search import Query, score, shortlist, weight_of
from checks.model import Fact
from checks.sources.library import Library
from checks.sources.subjects import Subject

Stance = Literal["own", "general", "other"]

OWN_BONUS = 0.3
SAME_KIND_OF_FIGURE = 0.3  # a wrong figure must still find the fact that it gets wrong
_ROLE_FACTOR = {"body": 1.0, "summary": 0.93, "caveat": 0.85, "proposal": 0.85, "bibliography": 0.5}


class Match(NamedTuple):
    fact: Fact
    stance: Stance
    words: float  # the weight of the claim's words that the fact holds
    figures: float
    cover: float  # words and figures, as a share of the claim's weight
    rank: float

    @property
    def points(self) -> float:
        return self.words + self.figures


def rank_facts(query: Query, library: Library, subjects: frozenset[Subject]) -> list[Match]:
    total = weight_of(query.words) + weight_of(query.figures)
    matches = []
    for at in shortlist(query, library.subjects.facts_about(subjects)):
        fact = library.facts[at]
        stance = stance_of(library.subjects.about(fact), subjects)
        words, figures = score(query.words, at), score(query.figures, at)
        dimensions = {quantity.dimension for quantity in library.quantities_of(fact)} if query.figures else ()
        alike = sum(
            at not in clue.holders and clue.source.dimension in dimensions and not clue.source.idiom
            for clue in query.figures
        )  # type: ignore[union-attr]
        rank = (
            words
            + figures * min(1.0, 0.5 + words + 0.3 * (stance == "own"))
            + SAME_KIND_OF_FIGURE * min(alike, 2)
            + score(query.hints, at)
        )
        rank *= _ROLE_FACTOR[fact.role] * (1.03 - 0.003 * min(len(fact.statement.terms), 40))
        matches.append(
            Match(fact, stance, words, figures, (words + figures) / total, rank + OWN_BONUS * (stance == "own"))
        )
    return sorted(matches, key=lambda match: -match.rank)


def stance_of(about: frozenset[Subject], claimed: frozenset[Subject]) -> Stance:
    """Two rows or lead-ins of one chapter are different subjects too."""
    if not about or not claimed:
        return "general"
    roots = {subject.name for subject in claimed if not subject.part_of}
    if not any(subject.root in roots or subject in claimed for subject in about):
        if roots:
            return "other"
        if not any(subject.root == part.root for subject in about for part in claimed):
            return "other" if any(part.peers for part in claimed) and any(s.peers for s in about) else "general"
    peers = {subject.peers for subject in claimed if subject.peers}
    rivals = [subject for subject in about if subject.peers in peers]
    return "other" if rivals and claimed.isdisjoint(rivals) else "own"
