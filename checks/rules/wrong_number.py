"""Another value, range, bound or unit than the matched fact gives. Cannot see sums or conversions of currency."""

from checks.model import say
from checks.rules.base import Case, Objection, Outcome, place, wording


def run(case: Case) -> Outcome:
    figures = [(claim, figure) for claim in case.claims for figure in claim.figures if not figure.claimed.idiom]
    objections = []
    for claim, (claimed, verdict, fact, stated) in figures:
        if verdict == "differs" and fact and stated:
            theirs = fact.statement.text[stated.start : stated.end]
            code = (
                "wrong-number.bound"
                if (claimed.low, claimed.high) == (stated.low, stated.high) and claimed.bound
                else "wrong-number"
            )
            objections.append(
                Objection(
                    say(code, figure=wording(claim, claimed), stated=theirs, fact=fact), place(claim, claimed), (fact,)
                )
            )
    return Outcome(len(figures), objections)
