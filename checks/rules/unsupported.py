"""A plainly factual claim with nothing like it in any source. A loose paraphrase can look like one."""

from checks.claims.kinds import SUBSTANTIAL, is_factual, is_question
from checks.claims.reading import Reading
from checks.model import say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue

MOST_COVER = 0.27


def run(case: Case) -> Outcome:
    if case.grounds.unsaved or not case.grounds.libraries:
        return Outcome(0)
    return Outcome(
        len(case.claims), [Objection(say("unsupported"), claim.span) for claim in case.claims if _is_unsupported(claim)]
    )


def _is_unsupported(claim: Reading) -> bool:
    if (
        claim.planned
        or has_cue(claim.whole, "dissent")
        or claim.weight < 2.4
        or any(
            (m.cover > MOST_COVER + 0.1 * (m.stance == "other") and m.points > 1.15) or m.figures > 0.8
            for m in claim.matches
        )
    ):
        return False
    if any(not figure.claimed.idiom for figure in claim.figures) or is_question(claim.whole) or not is_factual(claim):
        return False
    if (
        claim.library.is_supplied
        and sum(clue.weight for clue in claim.query.words if clue.holders) > 0.5 * claim.weight
    ):
        return False  # a summary draws its words from all over a page
    if has_cue(claim.statement, "advice") or (
        any(m.stance != "other" and m.words > 0.75 and m.cover >= 0.16 for m in claim.matches[:1])
        and not has_cue(claim.statement, "additive")
    ):
        return False
    is_plain = not has_cue(claim.statement, "opinion") and not has_cue(claim.statement, "reader")
    is_long = claim.weight >= (SUBSTANTIAL if is_plain else SUBSTANTIAL + 0.8) and not claim.anchor
    return is_long or (
        has_cue(claim.statement, "additive")
        and (is_plain or claim.weight >= SUBSTANTIAL)
        and (not claim.anchor or claim.anchor.cover < 0.3)
    )
