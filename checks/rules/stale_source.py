""" "Currently" or "last week", on an old source. Cannot date a source that has no `date` in its frontmatter."""

from collections.abc import Iterator
from datetime import date

from checks.claims.sentences import Sentence
from checks.model import Refusal, say
from checks.rules.base import Case, Objection, Outcome
from checks.sources.source import Source
from checks.text.cues import has_cue, pattern
from checks.text.dates import read_date

_DATE_KEYS = ("updated", "date", "published", "created", "fetched_at")


def run(case: Case) -> Outcome:
    dated = {source.file: day for source in case.grounds.sources if source.about and (day := _date_of(source))}
    objections, examined = [], 0
    for sentence in case.sentences if dated else ():
        statement = sentence.statement
        recent = pattern("recent", statement.language).search(statement.lower)
        sources = [source for source in _spoken_of(sentence, case) if source.file in dated] if recent else []
        if recent and sources:
            examined += 1
            newest = max(sources, key=lambda source: dated[source.file])
            if (age := (case.today - dated[newest.file]).days) > case.config.stale_days:
                message = say(
                    "stale-source", words=statement.text[recent.start() : recent.end()], file=newest.file, days=age
                )
                objections.append(Objection(message, statement.locate(*recent.span()), tuple(newest.facts[:1])))
    return Outcome(examined, objections)


def _spoken_of(sentence: Sentence, case: Case) -> Iterator[Source]:
    """Those that its claims rest on; else, if it speaks of a post or comment, the draft's own."""
    resting = [claim.library.sources[claim.fact.file] for claim in case.claims_in(sentence.statement) if claim.fact]
    yield from resting or (case.grounds.own.sources.values() if has_cue(sentence.statement, "writing") else ())


def _date_of(source: Source) -> date | None:
    try:
        return next(filter(None, (read_date(source.about.get(key, "")) for key in _DATE_KEYS)), None)
    except Refusal:
        return None
