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
from checks.text.plain import fold, plain_text, strip_markup
from checks.text.quotes import spoken


def run(case: Case) -> Outcome | None:
    if not case.config.phrases and not case.config.default_phrases:
        return None
    objections: list[Objection] = []
    for sentence in case.sentences:
        in_hook = sentence.position == 0 or any(claim.in_hook for claim in case.claims_in(sentence.statement))
        found = [
            (phrase, span)
            for phrase in case.config.phrases
            if in_hook or phrase.where != "hook"
            for span in _find(phrase, sentence)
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
    required = list(_required_spans(case)) if objections else []
    return Outcome(len(case.sentences), [o for o in objections if o.span and not any(map(o.span.overlaps, required))])


def _required_spans(case: Case) -> Iterator[Span]:
    """Where the text that the contract requires stands, however it is wrapped or marked up."""
    for text in case.config.contract.text:
        wanted = re.compile(r"\W{0,8}".join(map(re.escape, spoken(plain_text(text)))), re.IGNORECASE)
        for part in case.draft.parts if wanted.pattern else ():
            plain = strip_markup(part.text, 0, part).plain
            yield from (plain.locate(*found.span()) for found in wanted.finditer(plain.text))


def _prose(sentence: Sentence) -> str:
    """In lower case, without links and codes."""
    return blank_out(sentence.statement.lower, find_references(sentence.statement.text))


def _find(phrase: Phrase, sentence: Sentence) -> Iterator[Span]:
    if not phrase.pattern:
        return find_phrase(phrase.text, _prose(sentence))
    # Prose is read in plain width, so a pattern's full-width characters stand for their plain ones.
    plain = "".join(char if char.isascii() else re.escape(fold(char)) for char in phrase.pattern)
    return find_pattern(plain, _prose(sentence))


def _guarantees(sentence: Sentence, case: Case) -> Iterator[Objection]:
    statement = sentence.statement
    guarantee = pattern("guarantee", statement.language)
    if not guarantee.search(statement.lower) or not (found := guarantee.search(_prose(sentence))):
        return
    facts = [claim.fact for claim in case.claims_in(statement) if claim.fact]
    if any(spoken(found[0])[:7] in spoken(fact.statement.text) for fact in facts):
        return
    if not any(not term.key and abs(term.start - found.start()) < 16 for term in statement.terms):
        message = say("phrases.guarantee", words=statement.text[slice(*found.span())])
        yield Objection(message, statement.locate(*found.span()), level="look")
