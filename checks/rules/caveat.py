"""A disputed fact stated as settled. Cannot see a dispute that the reference words with no sign of doubt."""

from checks.claims.reading import Reading
from checks.model import Fact, say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue


def run(case: Case) -> Outcome:
    objections, doubts = [], []
    for claim in case.claims:
        fact = disputed_fact(claim)
        if not fact or _admits_doubt(claim, case):
            continue
        disputing = claim.library.disputes.of(fact)
        if claim.polarity != "same" or has_cue(claim.whole, "hearsay"):
            doubts.append((claim, say("unverified.disputed", fact=disputing[0])))
        else:
            message = say("caveat.hook" if claim.in_hook else "caveat", fact=disputing[0])
            objections.append(Objection(message, claim.span, (fact, *disputing), None if claim.in_hook else "look"))
    return Outcome(len(case.claims), objections, doubts)


def disputed_fact(claim: Reading) -> Fact | None:
    """A claim may match the very line that casts the doubt, and still side with what is doubted."""
    fact, disputes = claim.fact, claim.library.disputes
    if not fact or not claim.best or claim.rival:
        return None
    if disputes.of(fact):
        return fact
    target = disputes.target_of(fact)
    if target and not any(term.negated for term in claim.statement.terms) and not claim.credited:
        held = next((match.points for match in claim.matches if match.fact is target), 0)
        return target if held >= 0.55 * claim.best.points else None
    return None


def _admits_doubt(claim: Reading, case: Case) -> bool:
    here = claim.sentence
    near = [s.statement for s in case.sentences if s.variant == here.variant and -1 <= s.position - here.position <= 2]
    if any(has_cue(statement, "dissent") for statement in near):
        return True
    fact = claim.fact
    told = {other.fact.id for other in case.claims if other.fact and other is not claim}
    return bool(fact) and any(line.id in told for line in claim.library.disputes.of(fact))
