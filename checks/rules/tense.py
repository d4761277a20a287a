"""A plan stated as done. Cannot know whether the plan was carried out after the reference was written."""

from checks.claims.kinds import is_question
from checks.claims.reading import Reading
from checks.model import say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue


def run(case: Case) -> Outcome:
    close = [
        (claim, best)
        for claim in case.claims
        if (best := claim.best) and (claim.anchor or (best.stance == "own" and best.words >= 0.9))
    ]
    plans = [(claim, best) for claim, best in close if claim.library.is_plan(best.fact)]
    objections, doubts = [], []
    for claim, best in plans:
        if (
            has_cue(claim.statement, "future")
            or is_question(claim.whole)
            or any(t.negated for t in claim.statement.terms)
        ):
            continue
        is_done = has_cue(claim.statement, "done") or (
            best.words >= 1.5 and best.shared > 2 and not has_cue(claim.whole, "future") and not _is_dated(claim)
        )
        if is_done and best.fact.role != "proposal":
            objections.append(Objection(say("tense", fact=best.fact), claim.span, (best.fact,)))
        elif not _is_dated(claim):
            doubts.append((claim, say("unverified.plan", fact=best.fact)))
    return Outcome(len(plans), objections, doubts)


def _is_dated(claim: Reading) -> bool:
    """ "The fair opens on 12 November" keeps the plan's own date."""
    return any(figure.verdict == "agrees" and figure.claimed.dimension in ("month", "year") for figure in claim.figures)
