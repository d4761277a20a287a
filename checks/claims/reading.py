"""A claim as the checks see it: its words, its subject, and the facts that it was matched to."""

from functools import cached_property

from checks.claims.figures import Figure, judge_figures
from checks.claims.matching import Match, rank_facts
from checks.claims.polarity import Polarity, compare_polarity
from checks.claims.search import Clue, Query, weight_of
from checks.claims.sentences import Sentence
from checks.model import Fact, Span, Statement
from checks.sources.library import Library
from checks.sources.subjects import Subject
from checks.text.names import Mention
from checks.text.statements import narrow

NEIGHBOUR = 0.75  # what a word is worth when it stands in the sentence next to the fact


class Reading:
    """Offsets in `query`, `named` and `credited` are those of the whole sentence; `within` is the claim's part of it."""

    def __init__(
        self,
        sentence: Sentence,
        within: Span,
        library: Library,
        query: Query,
        subjects: frozenset[Subject],
        named: list[Mention[Subject]],
        credited: list[Mention[str]],
        elsewhere: frozenset[str],
        matches: list[Match] | None = None,
    ) -> None:
        self.sentence, self.within, self.library, self.query = sentence, within, library, query
        self.subjects, self.named, self.credited, self.elsewhere = subjects, named, credited, elsewhere
        self.whole: Statement = sentence.statement
        self.span = self.whole.locate(*within)
        self.text = self.whole.text[within.start : within.end]
        self.weight = weight_of(query.words) + weight_of(query.figures)
        self.matches = rank_facts(query, library, subjects) if matches is None else matches
        self.own = next((match for match in self.matches if match.stance != "other"), None)
        self.rival = self._find_rival()
        self.best = self.rival or self.own or next(iter(self.matches), None)
        self.anchored = self.best is not None and is_anchor(self.best, self.weight)
        self.in_hook = False
        self.planned: Fact | None = None  # a note to self that says it, where no source does

    @property
    def counts_rows(self) -> bool:
        return bool(self.library.tables) and any(
            figure.stated and figure.stated.unit == "rows" for figure in self.figures
        )

    @property
    def fact(self) -> Fact | None:
        """The fact that the claim is evidently about."""
        return self.best.fact if self.best and self.anchored else None

    @cached_property
    def statement(self) -> Statement:
        return narrow(self.whole, *self.within)

    @cached_property
    def figures(self) -> list[Figure]:
        return judge_figures(
            self.query, self.library, self.matches, self.best, self.anchored, self.subjects, self.whole, self.named
        )

    @cached_property
    def polarity(self) -> Polarity:
        return compare_polarity(self.statement, self.best.fact, self.library) if self.best else "unsure"

    @cached_property
    def neighbours(self) -> list[int]:
        """The sentences on either side of the best fact, in its paragraph or its list."""
        if not self.best:
            return []
        fact = self.best.fact
        around = self.library.facts[max(0, fact.id - 2) : fact.id + 3]
        near = [
            other
            for other in around
            if other.passage == fact.passage
            or (abs(other.id - fact.id) == 1 and other.path == fact.path and not fact.columns)
        ]
        return [
            other.id
            for other in [*near, *self.library.items_of(fact), *self.library.disputes.of(fact)]
            if other is not fact
        ]

    def held(self, clue: Clue) -> float:
        """How strongly the best fact, or failing that its neighbours, hold a word."""
        holders = clue.holders
        direct = holders.get(self.best.fact.id, 0) if self.best else 0
        return (
            direct
            if direct == 1
            else max([direct, *(NEIGHBOUR * holders[at] for at in self.neighbours if at in holders)])
        )

    def _find_rival(self) -> Match | None:
        """A fact of another subject that fits clearly better than any of the claim's own."""
        rival = next(
            (match for match in self.matches if match.stance == "other" and match.fact.role != "bibliography"), None
        )
        if not rival or not is_anchor(rival, self.weight):
            return None
        own = [match for match in self.matches if match.stance != "other"]
        points = max((match.points for match in own), default=0)
        figures = max((match.figures for match in own if match.words >= 0.4 * rival.words), default=0)
        if rival.figures - figures > 0.6:
            words = max((match.words for match in own), default=0)
            return rival if rival.words >= max(0.3, 0.6 * words - 0.2) else None
        return rival if rival.points >= 1.4 * points + 0.6 and rival.words >= 1.3 and rival.cover >= 0.36 else None


def is_anchor(match: Match, weight: float) -> bool:
    """Too much in common for chance."""
    figured = match.figures > 0.6 and (match.words >= 0.3 or match.stance == "own")
    least = 0.22 if match.stance == "own" else 0.3
    return (
        figured
        or (match.words >= 0.9 and match.cover >= least)
        or (match.cover >= 0.5 and match.words >= 0.5)
        or match.words >= 2.5
    )
