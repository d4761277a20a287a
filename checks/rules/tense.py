"""A plan stated as done. Cannot know whether the plan was carried out after the reference was written."""

from checks.claims.kinds import is_question
from checks.claims.matching import Match
from checks.claims.reading import Reading
from checks.model import Fact, say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue, pattern


def run(case: Case) -> Outcome:
    close = [
        (claim, best)
        for claim in case.claims
        if (best := claim.best) and (claim.anchor or (best.stance == "own" and best.words >= 0.9))
    ]
    plans = [
        (claim, best) for claim, best in close if claim.library.is_plan(best.fact) and _tells_the_plan(claim, best.fact)
    ]
    objections, doubts = [], []
    for claim, best in plans:
        if has_cue(claim.statement, "future") or is_question(claim.whole) or claim.statement.denies:
            continue
        is_done = (
            has_cue(claim.statement, "done") and not (_is_dated(claim) and has_cue(claim.statement, "scheduled"))
        ) or (best.words >= 1.5 and best.shared > 2 and not has_cue(claim.whole, "future") and not _is_dated(claim))
        is_done = is_done and not _has_a_done_rival(claim, best)
        if is_done and best.fact.role != "proposal" and not claim.is_loosely_placed:
            objections.append(Objection(say("tense", fact=best.fact), claim.span, (best.fact,)))
        elif not _is_dated(claim) and (
            best.fact.role != "proposal" or claim.figures or has_cue(claim.statement, "done")
        ):
            doubts.append((claim, say("unverified.plan", fact=best.fact)))
    return Outcome(len(plans), objections, doubts)


def _has_a_done_rival(claim: Reading, plan: Match) -> bool:
    """A fact that is no plan fits nearly as well."""
    rivals = (m for m in claim.matches if m.stance != "other" and m.points >= 0.8 * plan.points and m.shared > 1)
    return not all(claim.library.is_plan(match.fact) for match in rivals)


def _is_dated(claim: Reading) -> bool:
    """ "The fair opens on 12 November" keeps the plan's own date."""
    return any(figure.verdict == "agrees" and figure.claimed.dimension in ("month", "year") for figure in claim.figures)


def _tells_the_plan(claim: Reading, fact: Fact) -> bool:
    """In "It costs £4, and a café is planned", the price is no plan."""
    stated = fact.statement
    cue = pattern("plan", stated.language).search(stated.lower)
    opening = (
        max(stated.lower.rfind(joint, 0, cue.start()) for joint in (", and ", ", but ", "; ", "が、")) if cue else -1
    )
    mine = {term.key for term in claim.statement.terms}
    shared = [term.start > opening for term in stated.terms if term.key in mine]
    return 2 * sum(shared) >= len(shared) or has_cue(stated, "will")
