"""A figure or month that no fact holds. Cannot tell a figure that the writer worked out from an invented one."""

from checks.claims.kinds import is_question, is_small_talk
from checks.claims.reading import Reading
from checks.model import Quantity, say
from checks.rules.base import Case, Objection, Outcome, place, wording
from checks.text.cues import has_cue


def run(case: Case) -> Outcome:
    if case.grounds.unsaved or not case.grounds.libraries:  # `citation` or `file` says what is missing
        return Outcome(0)
    figures = [
        (claim, figure)
        for claim in case.claims
        if not claim.planned
        for figure in claim.figures
        if not figure.claimed.idiom
    ]
    return Outcome(
        len(figures),
        [
            Objection(say("unsourced-number", figure=wording(claim, figure.claimed)), place(claim, figure.claimed))
            for claim, figure in figures
            if figure.verdict == "unsourced"
            and not is_small_talk(figure.claimed, claim)
            and _is_asserted(figure.claimed, claim)
        ],
    )


def _is_asserted(figure: Quantity, claim: Reading) -> bool:
    """ "Our dog is 7" and "Meet at 8" are left unverified: no source could hold them."""
    sentence, anchor = claim.whole, claim.anchor
    if (
        figure.dimension in ("percent", "factor")
        or claim.credited
        or (anchor and anchor.points >= 1.2 and (anchor.cover >= 0.4 or not has_cue(sentence, "personal")))
    ):
        return True
    if has_cue(sentence, "hedge") or has_cue(sentence, "report") or has_cue(sentence, "surprise"):
        return True
    is_told = any(has_cue(sentence, cue) for cue in ("personal", "anecdote")) or is_question(sentence)
    is_slight = (
        figure.dimension == "clock"
        or sentence.lower.startswith(("-old", "歳"), figure.end - (sentence.language == "ja"))
        or (figure.dimension == "count" and figure.high <= 12)
    )
    return (
        not is_told
        and not is_slight
        and (has_cue(sentence, "verb") or sentence.language == "en" or "は" in sentence.text[: figure.start])
    )
