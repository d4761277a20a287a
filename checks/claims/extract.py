"""From a draft's sentences to its claims, each matched in the library that fits it best."""

from collections.abc import Iterator, Sequence

from checks.claims.clauses import split_claims
from checks.claims.grounds import NOTHING, Grounds
from checks.claims.kinds import is_claim, is_question
from checks.claims.matched import Matched, Setting
from checks.claims.reading import Reading
from checks.claims.search import Query, as_context, make_query
from checks.claims.sentences import Sentence, find_topics, subjects_of
from checks.drafts.draft import Draft
from checks.model import Fact, Span
from checks.sources.library import Library
from checks.sources.subject import Subject


def read_claims(draft: Draft, sentences: Sequence[Sentence], grounds: Grounds) -> list[Reading]:
    by_library = [list(read_against(draft, sentences, library)) for library in grounds.libraries or [NOTHING]]
    readings = [reading for readings in zip(*by_library, strict=True) for reading in _choose(readings[0], readings[-1])]
    if grounds.plans.facts:
        for reading in readings:
            reading.planned = _planned(reading, grounds.plans)
    claims = [reading for reading in readings if reading.planned or is_claim(reading)]
    seen: set[int] = set()
    for claim in claims:
        claim.in_hook = claim.sentence.position == 0 or claim.sentence.variant not in seen
        seen.add(claim.sentence.variant)
    return claims


def read_against(draft: Draft, sentences: Sequence[Sentence], library: Library) -> Iterator[list[Reading]]:
    """For each sentence, its one or more stretches."""
    topics = find_topics(draft, sentences, library)
    before = Query([], [], [])
    for sentence, named, credited, carried in zip(
        sentences, topics.named, topics.credited, topics.carried, strict=True
    ):
        query = make_query(sentence.statement, library, named, credited)
        query.hints.extend(as_context(before.words))
        yield _read_sentence(Setting(sentence, library, named, credited, topics.everywhere), query, carried)
        before = query


def _read_sentence(setting: Setting, query: Query, carried: frozenset[Subject]) -> list[Reading]:
    everything = Span(0, len(setting.sentence.statement.text))
    whole = Reading(setting, everything, query, subjects_of(setting.named, carried))
    spans = split_claims(whole)
    if len(spans) == 1:
        return [whole]
    readings, subjects = [], carried or whole.subjects
    for span in spans:
        subjects = subjects_of(
            [mention for mention in setting.named if span.start <= mention.start < span.end], subjects
        )
        readings.append(Reading(setting, span, query.between(*span), subjects))
    return readings


def _choose(in_reference: list[Reading], in_own: list[Reading]) -> list[Reading]:
    """The reference decides wherever it has the fact, so a file that the draft supplies cancels nothing there."""
    if in_reference is in_own or any(map(_is_firm, in_reference)):
        return in_reference
    held, offered = (
        sum(r.anchor.points for r in side if r.anchor) / (sum(r.weight for r in side) or 1)
        for side in (in_reference, in_own)
    )
    return in_own if offered > held or any(reading.counts_rows for reading in in_own) else in_reference


def _is_firm(reading: Reading) -> bool:
    wanted = sum(clue.weight for clue in reading.query.words)
    return reading.anchor is not None and reading.anchor.words >= max(0.5 if reading.subjects else 0.9, 0.45 * wanted)


def _planned(reading: Reading, plans: Library) -> Fact | None:
    if is_question(reading.whole) or (
        reading.anchor and all(figure.verdict != "unsourced" for figure in reading.figures)
    ):
        return None
    query = make_query(reading.whole, plans, [], []).between(*reading.within)
    noted = Matched(Setting(reading.sentence, plans, [], [], frozenset()), reading.within, query, frozenset()).anchor
    return noted.fact if noted and noted.cover >= 0.5 and noted.points >= 1.5 else None
