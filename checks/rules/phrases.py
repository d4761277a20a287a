"""The user's banned and borderline phrases, and guarantees of effect. Cannot see the same promise in other words."""

import re
from collections.abc import Iterator

from checks.claims.sentences import Sentence
from checks.config import Phrase
from checks.model import Span, say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import pattern
from checks.text.links import blank_out, find_references
from checks.text.phrases import find_pattern, find_phrase
from checks.text.plain import plain_text
from checks.text.quotes import spoken


def run(case: Case) -> Outcome | None:
    if not case.config.phrases and not case.config.default_phrases:
        return None
    objections: list[Objection] = []
    for sentence in case.sentences:
        in_hook = sentence.position == 0 or any(
            claim.in_hook and claim.sentence is sentence for claim in case.claims[:40]
        )
        found = [
            (phrase, span)
            for phrase in case.config.phrases
            if in_hook or phrase.where != "hook"
            for span in _find(phrase, sentence, case)
        ]
        for phrase, span in found:
            message = say(
                "phrases.why" if phrase.why else "phrases",
                words=sentence.statement.text[slice(*span)],
                why=phrase.why,
                rule=phrase.text or phrase.pattern,
            )
            objections.append(Objection(message, sentence.statement.locate(*span), level=phrase.level))
        if case.config.default_phrases and not found:
            objections += _guarantees(sentence, case)
    return Outcome(len(case.sentences), objections)


def _prose(sentence: Sentence, case: Case) -> str:
    """In lower case, without links, codes and the text that the contract requires."""
    statement = sentence.statement
    spans = find_references(statement.text)
    for required in (plain_text(text).lower() for text in case.config.contract.text):
        if statement.lower in required and len(statement.lower) > 0.2 * len(required):
            return ""
        spans += [Span(*found.span()) for found in re.finditer(re.escape(required), statement.lower)]
    return blank_out(statement.lower, sorted(spans))


def _find(phrase: Phrase, sentence: Sentence, case: Case) -> Iterator[Span]:
    prose = _prose(sentence, case)
    return find_pattern(phrase.pattern, prose) if phrase.pattern else find_phrase(phrase.text, prose)


def _guarantees(sentence: Sentence, case: Case) -> Iterator[Objection]:
    statement = sentence.statement
    guarantee = pattern("guarantee", statement.language)
    if not guarantee.search(statement.lower) or not (found := guarantee.search(_prose(sentence, case))):
        return
    facts = [claim.fact for claim in case.claims if claim.sentence is sentence and claim.fact]
    if any(spoken(found[0])[:7] in spoken(fact.statement.text) for fact in facts):
        return
    if not any(not term.key and abs(term.start - found.start()) < 16 for term in statement.terms):
        message = say("phrases.guarantee", words=statement.text[slice(*found.span())])
        yield Objection(message, statement.locate(*found.span()), level="look")
