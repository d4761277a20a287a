"""Telling a claim from chat, a question or plain advice."""

from checks.claims.reading import Reading
from checks.model import Quantity, Statement
from checks.text.cues import has_cue, pattern
from checks.text.patterns import lazy
from checks.text.quotes import find_quotations

SUBSTANTIAL = 3.7  # the weight of about five unusual words: more than chat usually has
_TELLS_THEN_ASKS = lazy(r", (?:so|and|but) [^,]*$")
_THIRD_PERSON = lazy(r" [a-z]{2,}[^s\W]s \w")
_QUESTION = lazy(r"\?\W*$|(?:ませんか|ますか|ですか|でしょうか|かな|かしら)\W*$")


def is_claim(reading: Reading) -> bool:
    anchor = reading.anchor
    if has_cue(reading.whole, "salutation"):
        return False
    if _has_figures(reading) or (anchor and reading.names_a_reference):
        return True
    if is_quoted_speech(reading.statement):
        return True
    if is_question(reading.whole):
        is_pointed = (
            reading.credited or has_cue(reading.whole, "surprise") or _TELLS_THEN_ASKS.search(reading.whole.lower)
        )
        return (
            anchor is not None
            and anchor.shared >= 2
            and (bool(is_pointed and anchor.cover >= 0.4) or _asks_of_a_dispute(reading))
        )
    if (
        anchor
        and anchor.shared >= 2
        and anchor.points >= 1.05
        and anchor.cover >= (0.3 if anchor.stance == "own" else 0.38)
    ):
        return True
    if has_cue(reading.statement, "greeting") and not anchor:
        return False
    if _is_bidding(reading.statement) and not (anchor and anchor.shared >= 2):
        return False
    return (
        bool(anchor and reading.credited and anchor.shared >= 2)
        or is_factual(reading)
        or _is_done_with_a_plan(reading)
        or _touches_a_fact(reading)
    )


def _is_bidding(statement: Statement) -> bool:
    """An English imperative with no reason given."""
    return statement.language == "en" and has_cue(statement, "bidding") and not has_cue(statement, "reasoned")


def is_factual(reading: Reading) -> bool:
    """Put as a fact about the world: not about the writer, the reader or the post."""
    statement, anchor = reading.statement, reading.anchor
    if _is_said_of_a_subject(reading):
        return True
    if not has_cue(statement, "verb") and not _opens_with_subject_and_verb(reading):
        return (
            anchor is not None
            and anchor.stance == "own"
            and anchor.cover >= 0.5
            and statement.language == "en"
            and statement.text[-1] != "!"
        )
    if has_cue(statement, "advice") or (has_cue(statement, "personal") and not has_cue(statement, "framing")):
        return anchor is not None and anchor.words >= 1.5
    if anchor or reading.weight >= SUBSTANTIAL + 0.5:
        return True
    is_about_a_subject = bool(reading.subjects) or not reading.library.subjects.roots
    return reading.weight >= (1.7 if is_about_a_subject else 2.7) and not _is_opinion(reading)


def _is_said_of_a_subject(reading: Reading) -> bool:
    """ "Quinces cure coughs": short, but no chat."""
    first = next((m for m in reading.named if not m.named.part_of and m.start <= reading.within.start + 4), None)
    if not first or reading.weight < 1.2 or _is_opinion(reading) or has_cue(reading.statement, "advice"):
        return False
    return pattern("predicate", reading.whole.language).match(reading.whole.lower, first.end) is not None


def _is_opinion(reading: Reading) -> bool:
    """The "Great" of a name is none."""
    found = pattern("opinion", reading.whole.language).finditer(reading.whole.lower, *reading.within)
    return any(not any(m.start <= cue.start() < m.end for m in reading.named) for cue in found)


def _opens_with_subject_and_verb(reading: Reading) -> bool:
    """ "Acme hires ladders": a verb that no word list knows."""
    opening = [mention for mention in reading.named if mention.start <= reading.within.start + 4]
    return any(_THIRD_PERSON.match(reading.whole.lower, mention.end) for mention in opening)


def is_question(statement: Statement) -> bool:
    return _QUESTION.search(statement.lower) is not None


def is_quoted_speech(statement: Statement) -> bool:
    return bool(find_quotations(statement.text)) and has_cue(statement, "speech") and not has_cue(statement, "hearsay")


def is_small_talk(quantity: Quantity, reading: Reading) -> bool:
    """ "3 tips", "got ten minutes for a call?": figures of the post's own, which no source could hold."""
    sentence = reading.whole
    if (reading.anchor and reading.anchor.words >= 1.4) or (
        quantity.low != quantity.high and not has_cue(sentence, "invitation")
    ):
        return False
    is_chat = not has_cue(sentence, "verb") or has_cue(sentence, "personal") or is_question(sentence)
    if quantity.dimension == "count" and quantity.high <= 12:
        own_list = pattern("own_list", sentence.language).search(
            sentence.lower, max(0, quantity.start - 8), quantity.end + 16
        )
        return (bool(own_list) or is_chat) and not reading.credited
    is_brief = quantity.dimension == "clock" or (quantity.dimension == "time" and quantity.high <= 3600)
    return (
        is_brief
        and not (reading.anchor and reading.anchor.figures)
        and (has_cue(sentence, "invitation") or (is_chat and not reading.anchor and sentence.language == "en"))
    )


def _has_figures(reading: Reading) -> bool:
    figures = [figure for figure in reading.figures if not figure.claimed.idiom]
    return any(
        (
            f.verdict == "miscounted"
            and (has_cue(reading.whole, "enumerating") or (reading.best is not None and reading.best.words >= 0.9))
        )
        or (f.verdict == "agrees" and reading.anchor)
        or not is_small_talk(f.claimed, reading)
        for f in figures
    )


def _asks_of_a_dispute(reading: Reading) -> bool:
    anchor = reading.anchor
    return (
        anchor is not None
        and anchor.words >= 2
        and anchor.cover >= 0.65
        and bool(reading.library.disputes.of(anchor.fact))
    )


def _is_done_with_a_plan(reading: Reading) -> bool:
    best = reading.best
    return (
        best is not None
        and best.stance == "own"
        and best.words >= 0.9
        and has_cue(reading.statement, "framing")
        and reading.library.is_plan(best.fact)
    )


def _touches_a_fact(reading: Reading) -> bool:
    """A short plain sentence on a known subject, with a telling word in common with some fact."""
    statement = reading.statement
    if not reading.subjects or not any(match.words >= 0.75 and match.cover >= 0.28 for match in reading.matches[:3]):
        return False
    return has_cue(statement, "verb") and not has_cue(statement, "personal") and not has_cue(statement, "opinion")
