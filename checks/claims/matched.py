"""A stretch of a sentence, with the facts that fit it best."""

from functools import cached_property
from typing import NamedTuple

from checks.claims.matching import Match, rank_facts
from checks.claims.polarity import Polarity, compare_polarity
from checks.claims.search import Clue, Query
from checks.claims.sentences import Sentence
from checks.model import Fact, Span, Statement, Term
from checks.sources.library import Library
from checks.sources.subject import Subject
from checks.text.cues import has_cue
from checks.text.names import Mention
from checks.text.statements import narrow

_CHAT = ("personal", "opinion", "advice")
NEIGHBOUR = 0.75  # what a word is worth when it stands in the sentence next to the fact


class Setting(NamedTuple):
    """A sentence, with the names that one library finds in it and in the rest of the draft."""

    sentence: Sentence
    library: Library
    named: list[Mention[Subject]]
    credited: list[Mention[str]]
    elsewhere: frozenset[Subject]


class Matched:
    """Offsets in `query`, `named` and `credited` are the whole sentence's; `within` is the claim's part of it."""

    def __init__(self, setting: Setting, within: Span, query: Query, subjects: frozenset[Subject]) -> None:
        self.sentence, self.library, self.named, _, self.elsewhere = setting
        self.within, self.query, self.subjects = within, query, subjects
        self.credited = [mention for mention in setting.credited if within.start <= mention.start < within.end]
        self.whole: Statement = self.sentence.statement
        self.statement = narrow(self.whole, *within)
        self.text, self.weight = self.statement.text, query.weight
        self.matches = rank_facts(query, self.library, subjects) if self.weight else []
        self.own = next((match for match in self.matches if match.stance != "other"), None)
        self.rival = self._find_rival()
        self.best = self.rival or self.own or next(iter(self.matches), None)
        self.anchor = self.best if self.best and (self.best.is_anchor or self.names_a_reference) else None
        self.fact: Fact | None = self.anchor.fact if self.anchor else None  # what the claim is evidently about

    @property
    def is_loosely_placed(self) -> bool:
        """On a page with no subjects to go by, only a close match says which line a claim means."""
        return self.best is not None and self.best.fact.supplied and not self.subjects and self.best.cover < 0.5

    @property
    def names_a_reference(self) -> bool:
        """A link or code that the best fact holds too."""
        return (
            any(term.clause < 0 and holders.get(self.best.fact.id) == 1 for term, _, holders in self.query.words)
            if self.best
            else False
        )

    @cached_property
    def span(self) -> Span:
        return self.statement.span

    @cached_property
    def polarity(self) -> Polarity:
        return compare_polarity(self.statement, self.best) if self.best else "unsure"

    @cached_property
    def neighbours(self) -> list[int]:
        """The sentences on either side of the best fact, in its paragraph or its list."""
        if not self.best:
            return []
        fact = self.best.fact
        near = [
            other
            for other in self.library.facts[max(0, fact.id - 2) : fact.id + 3]
            if other.passage == fact.passage
            or (abs(other.id - fact.id) == 1 and other.path == fact.path and not fact.columns)
        ]
        return [
            other.id
            for other in (*near, *self.library.items_of(fact), *self.library.disputes.of(fact))
            if other is not fact
        ]

    def held(self, clue: Clue[Term]) -> float:
        """How strongly the best fact, or failing that its neighbours, hold a word."""
        holders = clue.holders
        direct = holders.get(self.best.fact.id, 0) if self.best else 0
        if direct == 1 or not holders:
            return direct
        return max([direct, *(NEIGHBOUR * holders[at] for at in self.neighbours if at in holders)])

    def _find_rival(self) -> Match | None:
        """A fact of another subject that fits clearly better than any of the claim's own."""
        rival = next((m for m in self.matches if m.stance == "other" and m.fact.role != "bibliography"), None)
        if not rival or not rival.is_anchor:
            return None
        own = [match for match in self.matches if match.stance != "other"]
        figures = max((m.figures for m in own if m.stance == "own" or m.words >= 0.4 * rival.words), default=0)
        if rival.figures - figures > 0.8:
            words = max((match.words for match in own), default=0)
            is_distinct = any(
                q.high > 12 or q.dimension != "count"
                for q, _, holders in self.query.figures
                if rival.fact.id in holders and not q.idiom
            )
            least = (0 if rival.cover >= 0.6 and has_cue(self.statement, "verb") else 0.15) if is_distinct else 0.9
            return rival if rival.words >= max(least, 0.5 * words - 0.3) else None
        if rival.shared < 3 and (self.statement.language == "ja" or any(has_cue(self.statement, cue) for cue in _CHAT)):
            return None
        points = max((match.points for match in own), default=0)
        if rival.cover >= 0.6 and rival.points >= max(2.5, points + 1):
            return rival
        return rival if rival.points >= 1.4 * points + 0.6 and rival.words >= 1.3 and rival.cover >= 0.36 else None
