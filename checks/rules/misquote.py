"""Quoted speech that is not one contiguous span of a source. Words in quotation marks for emphasis are let be.

A cut that is marked with an ellipsis, and drops no negation, is left for the person to judge.
"""

from collections.abc import Iterator

from checks.claims.kinds import is_quoted_speech
from checks.claims.reading import Reading
from checks.model import Span, say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue
from checks.text.quotes import find_quotations

SHORTEST_SPEECH = {"en": 3, "ja": 8}  # words; characters


def run(case: Case) -> Outcome:
    quotations = [(claim, span) for claim in case.claims for span in _speech_in(claim)]
    objections, doubts = [], []
    for claim, span in quotations if case.grounds.libraries else ():
        words = claim.text[span.start : span.end]
        sources = [source for library in (claim.library, case.grounds.reference) for source in library.sources.values()]
        if any(source.says(words) for source in sources) or (case.grounds.unsaved and not claim.fact):
            continue
        if any(source.says_with_gaps(words) for source in sources):
            doubts.append((claim, say("unverified.cut")))
        elif fact := claim.fact:
            quoted = next(
                (m.fact for m in claim.matches if m.words >= 1.2 and find_quotations(m.fact.statement.text)), fact
            )
            objections.append(
                Objection(say("misquote", quote=words, fact=quoted), claim.statement.locate(*span), (quoted,))
            )
        else:
            objections.append(Objection(say("misquote.nowhere", quote=words), claim.statement.locate(*span)))
    return Outcome(len(quotations), objections, doubts)


def _speech_in(claim: Reading) -> Iterator[Span]:
    """A quotation is speech if someone is said to say it, or if it stands alone and resembles a source's words."""
    language = claim.whole.language
    for span in find_quotations(claim.text):
        words = claim.text[span.start : span.end]
        length = (len(words) if language == "ja" else len(words.split())) / SHORTEST_SPEECH[language]
        if length < 1 or has_cue(claim.whole, "hearsay"):
            continue
        echoes = (
            claim.anchor is not None
            and length >= 1.5
            and (claim.anchor.cover >= 0.5 or bool(find_quotations(claim.anchor.fact.statement.text)))
        )
        if is_quoted_speech(claim.whole) or claim.credited or (echoes and 2 * len(words) > len(claim.text)):
            yield span
