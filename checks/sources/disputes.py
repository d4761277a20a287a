"""Which facts are disputed, by a neighbouring item or by the caveats."""

from collections.abc import Sequence
from functools import cached_property

from checks.model import Fact
from checks.sources.credits import Credits
from checks.sources.index import Index
from checks.sources.subjects import Subjects
from checks.text.comparing import compare
from checks.text.cues import has_cue, pattern

REACH = 3  # how many facts back a dissent may point
LINK_SCORE = 1.15  # the least overlap that ties a caveat to a fact
TOO_COMMON = 200  # facts that share a word


class Disputes:
    def __init__(self, facts: Sequence[Fact], index: Index, subjects: Subjects, credits: Credits) -> None:
        self._facts, self._index, self._subjects, self._credits = facts, index, subjects, credits
        self._targets: dict[int, Fact | None] = {}
        self._disputers: dict[int, list[Fact]] = {}

    def of(self, fact: Fact) -> list[Fact]:
        """The lines that dispute `fact`."""
        if fact.id not in self._disputers:
            itself = [fact] * _answers_itself(fact)
            self._disputers[fact.id] = itself + self._beside(fact) + self._by_caveat.get(fact.id, [])
        return self._disputers[fact.id]

    def target_of(self, fact: Fact) -> Fact | None:
        """The fact that this line disputes."""
        return self._dissents_from(fact) or self._caveat_targets.get(fact.id)

    def _beside(self, fact: Fact) -> list[Fact]:
        return [other for other in self._facts[fact.id + 1 : fact.id + 1 + REACH] if self._dissents_from(other) is fact]

    def _dissents_from(self, fact: Fact) -> Fact | None:
        if fact.id not in self._targets:
            self._targets[fact.id] = None
            before = self._facts[max(0, fact.id - REACH) : fact.id]
            earlier = [other for other in before if other.path == fact.path and other.file == fact.file]
            if earlier and fact.role == "body" and not (fact.columns or self._is_aside(fact) or _answers_itself(fact)):
                self._targets[fact.id] = self._find_target(fact, earlier)
        return self._targets[fact.id]

    def _find_target(self, fact: Fact, earlier: list[Fact]) -> Fact | None:
        statement, previous = fact.statement, earlier[-1]
        is_same_point = fact.passage == previous.passage
        if is_same_point and (target := self._dissents_from(previous)):
            goes_on = has_cue(statement, "dissent") or _denies(fact) or self._overlap(fact, target) > 0.8
            return target if goes_on and not has_cue(statement, "claimed") else None
        is_tied = is_same_point or fact.parent == previous.id or statement.text[0] in "※→"
        if has_cue(statement, "dissent"):
            # "Tests found no effect of X" opens a new point unless something ties it to the last one.
            if has_cue(statement, "own_word") and not is_tied:
                return None
            is_tied = (
                is_tied
                or _contrasts(fact)
                or self._overlap(fact, previous) > 0.8
                or (_is_reported(previous) and fact.listed)
                or _is_claimed_alone(previous)
            )
            return self._choose(fact, earlier) if is_tied else None
        if (
            has_cue(previous.statement, "claimed")
            and not has_cue(statement, "claimed")
            and not has_cue(previous.statement, "dissent")
        ):
            # A reference that keeps its distance from a claim mostly answers it next.
            answers = _contrasts(fact) or (is_tied and (_denies(fact) or self._is_another_voice(fact, previous)))
            return previous if answers or (_denies(fact) and self._overlap(fact, previous) > 0.5) else None
        if not self._is_another_voice(fact, previous):
            return None
        objects = _contrasts(fact) or (is_tied and _is_reported(previous) and _denies(fact))
        if has_cue(previous.statement, "plan"):
            return None
        is_answer = fact.parent == previous.id and has_cue(previous.statement, "hedge")
        return (
            self._choose(fact, earlier)
            if is_answer or (objects and (_denies(fact) or _is_reported(previous)))
            else None
        )

    def _is_another_voice(self, fact: Fact, previous: Fact) -> bool:
        speaks = has_cue(fact.statement, "report") or bool(self._credits.mentions(fact.statement))
        if fact.marks and previous.marks and fact.marks != previous.marks and _contrasts(fact):
            return True
        return speaks and not (self._credits.of(fact) == self._credits.of(previous) != set())

    def _choose(self, dissent: Fact, earlier: list[Fact]) -> Fact | None:
        earlier = [
            fact
            for fact in earlier
            if fact.passage == dissent.passage
            or (dissent.listed and fact is earlier[-1] and fact.parent == dissent.parent is not None)
        ] or earlier
        candidates = [
            fact for fact in earlier if not self._dissents_from(fact) and not has_cue(fact.statement, "credit_line")
        ]
        return max(
            candidates,
            key=lambda fact: (
                min(1.2, self._overlap(dissent, fact))
                + 0.8 * _is_reported(fact)
                + (2 if dissent.listed else 1.2) / (dissent.id - fact.id)
                + 0.5 * (dissent.parent == fact.id and len(fact.statement.terms) > 4)
            ),
            default=None,
        )

    def _overlap(self, fact: Fact, other: Fact) -> float:
        roots = [mention for mention in self._subjects.named_in(fact) if not mention.named.part_of]
        keys = {term.key for term in fact.statement.terms if not any(m.start <= term.start < m.end for m in roots)}
        words = sum(weight * holders.get(other.id, 0) for weight, holders in map(self._index.look_up, keys - {""}))
        mine, theirs = fact.statement.quantities, other.statement.quantities
        return words + sum(any(compare(one, two) == "same" for two in theirs) for one in mine if not one.idiom)

    def _is_aside(self, fact: Fact) -> bool:
        return (fact.file, fact.path) in self._doubting_sections

    @cached_property
    def _doubting_sections(self) -> set[tuple[str, tuple[str, ...]]]:
        """Closing sections that are caveats in all but name."""
        closing: dict[tuple[str, tuple[str, ...]], list[Fact]] = {}
        for fact in self._facts:
            if fact.role == "body" and fact.path and not self._subjects.home_of(fact):
                closing.setdefault((fact.file, fact.path), []).append(fact)
        return {
            section
            for section, facts in closing.items()
            if len(facts) <= 12
            and not any(map(_is_claimed_alone, facts))
            and sum(has_cue(f.statement, "dissent") for f in facts) >= 0.25 * len(facts)
        }

    @cached_property
    def _caveat_targets(self) -> dict[int, Fact]:
        passages: dict[int, list[Fact]] = {}
        for fact in self._facts:
            if fact.role == "caveat" or self._is_aside(fact):
                passages.setdefault(fact.passage, []).append(fact)
        targets: dict[int, Fact] = {}
        for sentences in passages.values():
            doubting = any(has_cue(fact.statement, "dissent") for fact in sentences)
            if not (doubting or any(has_cue(fact.statement, "doubt") for fact in sentences)):
                continue
            target = self._link(sentences[:2], doubting)
            for fact in sentences:
                # A paragraph of caveats may pass from one subject to the next.
                turns = fact is not sentences[0] and (
                    self._subjects.named_in(fact) or any(not q.idiom for q in fact.statement.quantities)
                )
                least = LINK_SCORE if self._subjects.named_in(fact) else 2.5
                if own := (turns and self._link([fact], doubting, least)) or target:
                    targets[fact.id] = own
        return targets

    def _link(self, caveat: list[Fact], doubting: bool, least: float = LINK_SCORE) -> Fact | None:
        """The body fact that a caveat speaks of. Without outright doubt, it must name a subject or overlap well."""
        subjects = self._subjects.about(caveat[0])
        roots = {subject.root for subject in subjects}
        near = set(self._subjects.facts_about(subjects))
        for statement in (fact.statement for fact in caveat):
            holders = (self._index.look_up(term.key)[1] for term in statement.terms if term.key)
            near.update(
                *(each for each in holders if len(each) < TOO_COMMON and (not roots or len(self._facts) < 1000))
            )
            near.update(*map(self._index.stating, statement.quantities))
        scores: dict[int, float] = {}
        for fact in (self._facts[at] for at in sorted(near)):
            about = {subject.root for subject in self._subjects.about(fact)}
            if fact.role != "body" or (roots and about and not roots & about) or self._is_aside(fact):
                continue
            overlap = sum(self._overlap(sentence, fact) / rank for rank, sentence in enumerate(caveat, 1))
            if not overlap:
                continue
            target = self._dissents_from(fact) or fact
            # What a chapter already holds at arm's length is the likeliest thing for a caveat to mean.
            suspicion = (
                0.6 * _is_reported(target)
                + 0.6 * bool(self._beside(target))
                + 0.4 * has_cue(target.statement, "claimed")
            )
            scored = overlap + (suspicion + 0.3 * bool(roots & about)) * min(1, 2 * overlap + 0.5 * bool(roots & about))
            scores[target.id] = max(scores.get(target.id, 0), scored)
        best = max(scores, key=scores.__getitem__, default=None)
        least *= min(1, 0.8 + len(self._facts) / 500)  # in a short text no word is rare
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


def _answers_itself(fact: Fact) -> bool:
    """ "Some say so, although trials found no effect"."""
    lower, language = fact.statement.lower, fact.statement.language
    turn = pattern("answered", language).search(lower) if fact.role == "body" and not _contrasts(fact) else None
    return turn is not None and pattern("dissent", language).search(lower, turn.end()) is not None


def _is_claimed_alone(fact: Fact) -> bool:
    return has_cue(fact.statement, "claimed") and not has_cue(fact.statement, "dissent")


def _is_reported(fact: Fact) -> bool:
    """Put as somebody's word, rather than the reference's own."""
    statement = fact.statement
    return (
        has_cue(statement, "hedge")
        or has_cue(statement, "claimed")
        or (statement.language == "en" and has_cue(statement, "speech"))
    )


def _denies(fact: Fact) -> bool:
    return fact.statement.denies or has_cue(fact.statement, "on_the_contrary")


def _contrasts(fact: Fact) -> bool:
    lower = fact.statement.lower
    if fact.statement.language == "ja":
        return has_cue(fact.statement, "contrast")
    return (
        lower.startswith(("but ", "yet ", "however", "by contrast", "that said", "even so"))
        or ", however," in lower
        or "nevertheless" in lower
    )
