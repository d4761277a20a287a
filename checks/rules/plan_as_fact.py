"""A claim supported only by a planning note, another draft or the page being published. Sees only listed plans."""

from checks.model import say
from checks.rules.base import Case, Objection, Outcome


def run(case: Case) -> Outcome | None:
    if not case.grounds.plans.facts:
        return None
    planned = [(claim, claim.planned) for claim in case.claims if claim.planned]
    return Outcome(
        len(case.claims),
        [Objection(say("plan-as-fact", file=fact.file), claim.span, (fact,)) for claim, fact in planned],
    )
