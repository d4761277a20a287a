"""Telling a claim from chat, a question or plain advice."""

import re

from checks.claims.reading import Reading
from checks.model import Quantity, Statement
from checks.text.cues import has_cue, pattern
from checks.text.quotes import find_quotations

_QUESTION = re.compile(r"\?\W*$|(?:ませんか|ますか|ですか|でしょうか|かな|かしら)\W*$")


def is_claim(reading: Reading) -> bool:
    if has_figures(reading) or has_reference(reading) or is_quoted_speech(reading.statement):
        return True
    if reading.anchored and reading.best and (reading.credited or reading.library.disputes.of(reading.best.fact)):
        return reading.best.cover >= 0.4 or not is_question(reading.whole)
    if is_question(reading.whole):
        return False
    if reading.best and reading.anchored and reading.best.words >= 1.2 and reading.best.cover >= 0.35:
        return True
    return is_factual(reading)


def is_factual(reading: Reading) -> bool:
    """Put as a fact about the world: not about the writer, the reader or the post."""
    statement = reading.statement
    if len(reading.query.words) < 2 or reading.weight < 1.3 or not has_cue(statement, "verb"):
        return False
    if any(has_cue(statement, cue) for cue in ("greeting", "advice", "personal")):
        return bool(reading.anchored and reading.best and reading.best.words >= 1.5)
    return reading.anchored or not has_cue(statement, "opinion")


def is_question(statement: Statement) -> bool:
    return _QUESTION.search(statement.lower) is not None


def has_figures(reading: Reading) -> bool:
    return any(
        not figure.claimed.idiom and (figure.verdict == "agrees" or not is_small_talk(figure.claimed, reading))
        for figure in reading.figures
    )


def is_small_talk(quantity: Quantity, reading: Reading) -> bool:
    """ "3 tips", "got ten minutes for a call?": figures of the post's own, which no source could hold."""
    sentence = reading.whole
    if quantity.dimension == "count" and quantity.high <= 12:
        own_list = pattern("own_list", sentence.language).search(
            sentence.lower, max(0, quantity.start - 8), quantity.end + 16
        )
        return not reading.anchored and (
            bool(own_list) or not has_cue(sentence, "verb") or has_cue(sentence, "personal")
        )
    brief = quantity.dimension == "clock" or (quantity.dimension == "time" and quantity.high <= 3600)
    return brief and not reading.anchored and has_cue(sentence, "invitation")


def has_reference(reading: Reading) -> bool:
    return reading.anchored and any(term.clause < 0 for term in reading.statement.terms)


def is_quoted_speech(statement: Statement) -> bool:
    return bool(find_quotations(statement.text)) and has_cue(statement, "speech") and not has_cue(statement, "hearsay")
