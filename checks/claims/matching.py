"""Ranking the facts for one claim: the best within its subject, and the best under another."""

from functools import lru_cache
from typing import Literal, NamedTuple

from checks.claims.search import Query, score, shortlist
from checks.model import Fact
from checks.sources.library import Library
from checks.sources.subject import NAMED_IN, NO_CHAPTER, Subject

type Stance = Literal["own", "general", "other"]

OWN_BONUS = 0.3
SAME_KIND_OF_FIGURE = 0.35  # a wrong figure must still find the fact that it gets wrong
_ROLE_FACTOR = {"body": 1.0, "summary": 0.93, "caveat": 0.85, "proposal": 0.85, "bibliography": 0.5}


class Match(NamedTuple):
    fact: Fact
    stance: Stance
    words: float  # the weight of the claim's words that the fact holds
    shared: int  # how many words that is
    figures: float
    hints: float
    cover: float  # words and figures, as a share of the claim's weight
    rank: float

    @property
    def points(self) -> float:
        return self.words + self.figures

    @property
    def is_anchor(self) -> bool:
        """Too much in common for chance."""
        is_own = self.stance == "own"
        if self.figures > 0.7 and (self.words + self.hints >= 0.3 or is_own or self.figures > 2 or self.cover >= 0.6):
            return True
        if self.shared < 2 and not self.figures:
            return (
                is_own
                and self.words >= 0.5
                and (self.cover >= 0.45 or (self.words + self.hints >= 0.9 and self.cover >= 0.3))
            )
        return (
            (self.points >= 0.9 and self.cover >= (0.22 if is_own else 0.3)) or self.cover >= 0.5 or self.words >= 2.5
        )


def rank_facts(query: Query, library: Library, subjects: frozenset[Subject]) -> list[Match]:
    total, matches = query.weight, []
    for at in shortlist(query, library.subjects.facts_about(subjects)):
        fact = library.facts[at]
        stance = stance_of(library.subjects.about(fact), subjects)
        held = [weight * holders[at] for _, weight, holders in query.words if at in holders]
        words, hints, figures, rank = sum(held), score(query.hints, at), 0.0, 0.0
        if query.figures:
            figures = score(query.figures, at)
            dimensions = [quantity.dimension for quantity in library.quantities_of(fact)]
            alike = [
                q for q, _, holders in query.figures if at not in holders and not q.idiom and q.dimension in dimensions
            ]
            rank = figures * min(1.0, 0.5 + words + 0.5 * (stance == "own")) + SAME_KIND_OF_FIGURE * min(len(alike), 2)
        rank = (
            (rank + words + hints * min(1.0, 0.25 + (words + figures) / 2))
            * _ROLE_FACTOR[fact.role]
            * (1.03 - 0.003 * min(len(fact.statement.terms), 40))
        )
        if len(fact.statement.terms) <= 4 and not fact.statement.quantities and library.items_of(fact):
            rank *= 0.6  # a bare lead-in says nothing by itself
        if fact.supplied and not subjects:  # on a long page, figures of the same kind are everywhere
            rank = words + figures
        rank += OWN_BONUS * (stance == "own")
        matches.append(Match(fact, stance, words, len(held), figures, hints, (words + figures) / total, rank))
    return sorted(matches, key=lambda match: -match.rank)


@lru_cache(maxsize=50_000)
def stance_of(about: frozenset[Subject], claimed: frozenset[Subject]) -> Stance:
    """A chapter named outright beats one that is only implied. Two rows or lead-ins of one chapter differ too."""
    # A proper name in running text sets a part apart only where the draft does not name the whole.
    is_whole_named = any(not subject.part_of for subject in claimed)
    peers = {s.peers for s in claimed if s.peers and not (is_whole_named and s.peers.startswith(NAMED_IN))}
    rivals = [subject for subject in about if subject.peers in peers]
    if rivals and claimed.isdisjoint(rivals):
        return "other"
    theirs = {subject.root for subject in about} - {NO_CHAPTER}
    mine = ({subject.name for subject in claimed if not subject.part_of} or {s.root for s in claimed}) - {NO_CHAPTER}
    if not theirs or not mine:
        return "own" if rivals else "general"
    return "own" if theirs & mine else "other"
