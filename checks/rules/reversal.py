"""A claim that flips its fact, by a negation or an opposite word. Cannot see a reversal in wholly other words."""

from checks.model import say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue

LEAST_COVER = 0.55


def run(case: Case) -> Outcome:
    claims = [
        (claim, claim.best)
        for claim in case.claims
        if claim.best and claim.anchor and not claim.rival and not claim.is_loosely_placed
    ]
    return Outcome(
        len(claims),
        [
            Objection(say("reversed", fact=best.fact), claim.span, (best.fact,))
            for claim, best in claims
            if claim.polarity == "flipped"
            and (best.cover >= LEAST_COVER or best.words >= 1.95)
            and best.words >= 1.1
            and has_cue(claim.statement, "verb")
            and (best.stance == "own" or best.shared > 2 or not has_cue(claim.statement, "opinion"))
            and (
                best.shared >= 2
                or (best.stance == "own" and not has_cue(claim.statement, "advice") and best.hints >= 0.3)
            )
            and not has_cue(claim.whole, "dissent")
            and not any(figure.verdict == "differs" for figure in claim.figures)  # `wrong-number` says it better
            and not claim.library.disputes.of(best.fact)
            and not claim.library.disputes.target_of(best.fact)
        ],
    )
