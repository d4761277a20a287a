"""A plan stated as done. Cannot know whether the plan was carried out after the reference was written."""

from checks.claims.kinds import is_question
from checks.model import say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue


def run(case: Case) -> Outcome:
    plans = [(claim, fact) for claim in case.claims if (fact := claim.fact) and claim.library.is_plan(fact)]
    objections, doubts = [], []
    for claim, fact in plans:
        if (
            has_cue(claim.whole, "future")
            or is_question(claim.whole)
            or any(term.negated for term in claim.statement.terms)
        ):
            continue
        if has_cue(claim.statement, "done") and fact.role != "proposal":
            objections.append(Objection(say("tense", fact=fact), claim.span, (fact,)))
        else:
            doubts.append((claim, say("unverified.plan", fact=fact)))
    return Outcome(len(plans), objections, doubts)
