"""Quoted speech that is not one contiguous span of a source. Words in quotation marks for emphasis are let be."""

from collections.abc import Iterator

from checks.claims.kinds import is_quoted_speech
from checks.claims.reading import Reading
from checks.model import Span, say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue
from checks.text.quotes import find_quotations

SHORTEST_SPEECH = {"en": 3, "ja": 8}  # words; characters


def run(case: Case) -> Outcome:
    quotations = [(claim, span) for claim in case.claims for span in speech_in(claim, case)]
    objections = []
    for claim, span in quotations:
        words = claim.statement.text[span.start : span.end]
        if case.grounds.libraries and not any(
            source.says(words)
            for library in (claim.library, case.grounds.reference)
            for source in library.sources.values()
        ):
            if case.grounds.unsaved and not claim.anchored:
                continue
            evidence = (claim.best.fact,) if claim.best and claim.anchored else ()
            message = (
                say("misquote", quote=words, fact=evidence[0]) if evidence else say("misquote.nowhere", quote=words)
            )
            objections.append(Objection(message, claim.statement.locate(*span), evidence))
    return Outcome(len(quotations), objections)


def speech_in(claim: Reading, case: Case) -> Iterator[Span]:
    """A quotation is speech if someone is said to say it, or if it stands alone and resembles a source's words."""
    statement = claim.statement
    for span in find_quotations(statement.text):
        words = statement.text[span.start : span.end]
        length = len(words) if statement.language == "ja" else len(words.split())
        if length < SHORTEST_SPEECH[statement.language] or has_cue(claim.whole, "hearsay"):
            continue
        echoes = (
            claim.anchored
            and claim.best is not None
            and claim.best.cover >= 0.5
            and length >= 1.5 * SHORTEST_SPEECH[statement.language]
        )
        if is_quoted_speech(claim.whole) or claim.credited or (echoes and 2 * len(words) > len(statement.text)):
            yield span
