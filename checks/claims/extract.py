"""From a draft's sentences to its claims, each matched in the library that fits it best."""

from collections.abc import Iterator, Sequence

from checks.claims.clauses import split_claims
from checks.claims.grounds import NOTHING, Grounds
from checks.claims.kinds import is_claim, is_question
from checks.claims.reading import Reading
from checks.claims.search import make_query
from checks.claims.sentences import Sentence, find_topics, roots_only
from checks.drafts.draft import Draft
from checks.model import Fact, Span
from checks.sources.library import Library
from checks.sources.subjects import Subject


def read_claims(draft: Draft, sentences: Sequence[Sentence], grounds: Grounds) -> list[Reading]:
    by_library = [read_against(draft, sentences, library) for library in grounds.libraries or [NOTHING]]
    readings = [reading for readings in zip(*by_library, strict=True) for reading in _choose(readings)]
    if grounds.plans.facts:
        for reading in readings:
            reading.planned = _planned(reading, grounds.plans)
    claims = [reading for reading in readings if reading.planned or is_claim(reading)]
    seen: set[int] = set()
    for claim in claims:
        claim.in_hook = claim.sentence.position == 0 or claim.sentence.variant not in seen
        seen.add(claim.sentence.variant)
    return claims


def read_against(draft: Draft, sentences: Sequence[Sentence], library: Library) -> list[list[Reading]]:
    topics = find_topics(draft, sentences, library.subjects)
    return [
        list(read_sentence(sentence, library, carried, topics.everywhere))
        for sentence, carried in zip(sentences, topics.carried, strict=True)
    ]


def read_sentence(
    sentence: Sentence, library: Library, carried: frozenset[Subject], elsewhere: frozenset[str]
) -> Iterator[Reading]:
    statement = sentence.statement
    credited = library.credits.mentions(statement)
    named = [
        mention
        for mention in library.subjects.mentions(statement)
        if not any(
            start <= mention.start and mention.end <= end and end - start > mention.end - mention.start
            for start, end, _ in credited
        )
    ]
    query = make_query(statement, library, named, credited)

    def subjects_up_to(span: Span, earlier: frozenset[Subject]) -> frozenset[Subject]:
        own = frozenset(mention.named for mention in named if span.start <= mention.start < span.end)
        return (
            own
            if roots_only(own)
            else own | roots_only(earlier) | (frozenset() if any(s.peers for s in own) else earlier)
        )

    everything = Span(0, len(statement.text))
    whole = Reading(
        sentence, everything, library, query, subjects_up_to(everything, carried), named, credited, elsewhere
    )
    spans = split_claims(statement, query, library, whole.subjects, whole.best)
    if len(spans) == 1:
        yield whole
        return
    subjects = carried or whole.subjects
    for span in spans:
        subjects = subjects_up_to(span, subjects)
        within = [mention for mention in credited if span.start <= mention.start < span.end]
        yield Reading(sentence, span, library, query.between(*span), subjects, named, within, elsewhere)


def _choose(by_library: tuple[list[Reading], ...]) -> list[Reading]:
    """The reference decides wherever it has the fact, so a file that the draft supplies cancels nothing there."""
    first, last = by_library[0], by_library[-1]
    if first is last:
        return first
    if any(reading.counts_rows for reading in last) and not any(
        reading.anchored and reading.best and reading.best.cover > 0.5 for reading in first
    ):
        return last
    held, offered = (
        sum(r.best.points for r in readings if r.best and r.anchored) / (sum(r.weight for r in readings) or 1)
        for readings in (first, last)
    )
    firm = any(
        r.best
        and r.anchored
        and r.best.words >= 0.45 * (r.weight - sum(c.weight for c in r.query.figures))
        and r.best.words >= 0.9
        for r in first
    )
    return first if firm or held >= offered else last


def _planned(reading: Reading, plans: Library) -> Fact | None:
    query = make_query(reading.whole, plans, [], []).between(*reading.within)
    noted = Reading(reading.sentence, reading.within, plans, query, frozenset(), [], [], frozenset())
    if (
        not noted.best
        or not noted.anchored
        or noted.best.cover < 0.5
        or noted.best.points < 1.5
        or is_question(reading.whole)
    ):
        return None
    supported = reading.best and reading.anchored and all(figure.verdict != "unsourced" for figure in reading.figures)
    return None if supported else noted.best.fact
