"""Which facts are disputed, by a neighbouring item or by the caveats."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from checks.model import Fact
from checks.sources.credits import Credits
from checks.sources.index import Index
from checks.sources.subjects import Subjects
from checks.text.comparing import compare
from checks.text.cues import has_cue

REACH = 3  # how many facts back a dissent may point
LINK_SCORE = 1.15  # the least overlap that ties a caveat to a fact


class Disputes:
    def __init__(self, facts: Sequence[Fact], index: Index, subjects: Subjects, credits: Credits) -> None:
        self._facts, self._index, self._subjects, self._credits = facts, index, subjects, credits
        self._targets: dict[int, Fact | None] = {}

    def of(self, fact: Fact) -> list[Fact]:
        """The lines that dispute `fact`."""
        following = self._facts[fact.id + 1 : fact.id + 1 + REACH]
        return [other for other in following if self._dissents_from(other) is fact] + self._by_caveat.get(fact.id, [])

    def target_of(self, fact: Fact) -> Fact | None:
        """The fact that this line disputes."""
        return self._caveat_targets.get(fact.id) if fact.role == "caveat" else self._dissents_from(fact)

    def _dissents_from(self, fact: Fact) -> Fact | None:
        if fact.id not in self._targets:
            self._targets[fact.id] = None
            earlier = [
                f for f in self._facts[max(0, fact.id - REACH) : fact.id] if f.path == fact.path and f.file == fact.file
            ]
            if earlier and fact.role == "body" and not fact.columns and self._is_dissent(fact, earlier[-1]):
                self._targets[fact.id] = self._choose(fact, earlier)
        return self._targets[fact.id]

    def _is_dissent(self, fact: Fact, previous: Fact) -> bool:
        statement = fact.statement
        contrast = has_cue(statement, "contrast") and (statement.language == "ja" or _opens_with_contrast(fact))
        if has_cue(statement, "dissent"):
            # "Tests found no effect of X" opens a new point unless something ties it to the last one.
            tied = contrast or fact.parent == previous.id or fact.passage == previous.passage
            return tied or (self._overlap(fact, previous) > 0.8 or _is_reported(previous))
        speaks = has_cue(statement, "report") or bool(self._credits.mentions(statement))
        if not speaks or self._credits.of(fact) == self._credits.of(previous) != set():
            return False
        denies = any(term.negated for term in statement.terms)
        return (contrast and (denies or _is_reported(previous))) or (
            fact.parent == previous.id and has_cue(previous.statement, "hedge")
        )

    def _choose(self, dissent: Fact, earlier: list[Fact]) -> Fact | None:
        if self._dissents_from(earlier[-1]) and earlier[-1].passage == dissent.passage:
            return self._dissents_from(earlier[-1])
        candidates = [
            fact for fact in earlier if not self._dissents_from(fact) and not has_cue(fact.statement, "credit_line")
        ]
        return max(
            candidates,
            key=lambda fact: (
                self._overlap(dissent, fact) + 0.7 * has_cue(fact.statement, "hedge") + 1.2 / (dissent.id - fact.id)
            ),
            default=None,
        )

    def _overlap(self, fact: Fact, other: Fact) -> float:
        named = {
            term.key
            for m in self._subjects.named_in(fact)
            if not m.named.part_of
            for term in fact.statement.terms
            if m.start <= term.start < m.end
        }
        found = (self._index.look_up(key) for key in {term.key for term in fact.statement.terms} - named if key)
        words = sum(weight * holders.get(other.id, 0) for weight, holders in found)
        mine, theirs = fact.statement.quantities, other.statement.quantities
        return words + sum(any(compare(one, two) == "same" for two in theirs) for one in mine if not one.idiom)

    @cached_property
    def _caveat_targets(self) -> dict[int, Fact]:
        passages: dict[int, list[Fact]] = {}
        for fact in self._facts:
            if fact.role == "caveat":
                passages.setdefault(fact.passage, []).append(fact)
        targets: dict[int, Fact] = {}
        for sentences in passages.values():
            doubting = any(has_cue(fact.statement, "dissent") for fact in sentences)
            if not (doubting or any(has_cue(fact.statement, "doubt") for fact in sentences)):
                continue
            target = self._link(sentences[:2], doubting)
            for fact in sentences:
                has_figure = fact is not sentences[0] and any(not q.idiom for q in fact.statement.quantities)
                if own := (has_figure and self._link([fact], doubting=False, least=2.5)) or target:
                    targets[fact.id] = own
        return targets

    def _link(self, caveat: list[Fact], doubting: bool, least: float = LINK_SCORE) -> Fact | None:
        """The body fact that a caveat speaks of. Without outright doubt, it must name a subject or overlap well."""
        roots = {subject.root for subject in self._subjects.about(caveat[0])}
        near: Counter[int] = Counter()
        for fact in caveat:
            for term in fact.statement.terms:
                _weight, holders = self._index.look_up(term.key) if term.key else (0, {})
                if len(holders) < 200:
                    near.update(holders.keys())
        for fact in caveat:
            for quantity in fact.statement.quantities:
                near.update(self._index.holding(quantity))
        scores: dict[int, float] = {}
        for at in sorted(near):
            fact = self._facts[at]
            about = {subject.root for subject in self._subjects.about(fact)}
            if fact.role != "body" or (roots and about and not roots & about):
                continue
            overlap = sum(self._overlap(sentence, fact) / rank for rank, sentence in enumerate(caveat, 1))
            target = self._dissents_from(fact) or fact
            disputed = any(self._dissents_from(other) is target for other in self._facts[target.id + 1 : target.id + 2])
            bonus = 0.6 * _is_reported(target) + 0.6 * disputed + 0.3 * bool(roots & about)
            scores[target.id] = max(scores.get(target.id, 0), overlap + bonus * min(1, 2 * overlap))
        best = max(scores, key=lambda at: scores[at], default=None)
        needed = least + (0 if doubting else 0.5) + (0 if roots else 0.7)
        return self._facts[best] if best is not None and scores[best] >= needed else None

    @cached_property
    def _by_caveat(self) -> dict[int, list[Fact]]:
        caveats: dict[int, list[Fact]] = {}
        for at, target in self._caveat_targets.items():
            known = caveats.setdefault(target.id, [])
            if not known or known[-1].passage != self._facts[at].passage:
                known.append(self._facts[at])
        return caveats


def _is_reported(fact: Fact) -> bool:
    """Put as somebody's word, rather than the reference's own."""
    return has_cue(fact.statement, "hedge") or (fact.statement.language == "en" and has_cue(fact.statement, "speech"))


def _opens_with_contrast(fact: Fact) -> bool:
    lower = fact.statement.lower
    return lower.startswith(("but ", "yet ", "however", "by contrast", "that said", "even so")) or ", however," in lower
