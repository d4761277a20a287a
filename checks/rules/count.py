"""A list, or the rows that a tool returned, miscounted. Cannot count a list that is spread over paragraphs."""

from checks.model import say
from checks.rules.base import Case, Objection, Outcome, place, wording


def run(case: Case) -> Outcome:
    counts = [
        (claim, figure) for claim in case.claims for figure in claim.figures if figure.claimed.dimension == "count"
    ]
    objections = []
    for claim, (claimed, verdict, fact, stated) in counts:
        if verdict == "miscounted" and fact and stated:
            code = "count.rows" if stated.unit == "rows" else "count"
            message = say(code, figure=wording(claim, claimed), stated=int(stated.low), fact=fact)
            objections.append(Objection(message, place(claim, claimed), (fact,)))
    return Outcome(len(counts), objections)
