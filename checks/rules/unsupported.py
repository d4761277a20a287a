"""A plainly factual claim with nothing like it in any source. A loose paraphrase can look like one."""

from checks.claims.kinds import is_factual, is_question
from checks.claims.reading import Reading
from checks.model import say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue

LEAST_WEIGHT = 2.4
MOST_COVER = 0.24


def run(case: Case) -> Outcome:
    if case.grounds.unsaved or not case.grounds.libraries:
        return Outcome(0)
    return Outcome(
        len(case.claims), [Objection(say("unsupported"), claim.span) for claim in case.claims if _is_unsupported(claim)]
    )


def _is_unsupported(claim: Reading) -> bool:
    if (
        claim.anchored
        or claim.planned
        or claim.weight < LEAST_WEIGHT
        or any(not figure.claimed.idiom for figure in claim.figures)
    ):
        return False
    plain = is_factual(claim) and not is_question(claim.whole) and not has_cue(claim.statement, "reader")
    return plain and all(match.cover <= MOST_COVER for match in claim.matches)
