"""A figure or month that no fact holds. Cannot tell a figure that the writer worked out from an invented one."""

from checks.claims.kinds import is_small_talk
from checks.model import say
from checks.rules.base import Case, Objection, Outcome, place, wording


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
            if figure.verdict == "unsourced" and not is_small_talk(figure.claimed, claim)
        ],
    )
