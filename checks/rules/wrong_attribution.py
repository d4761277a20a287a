"""A fact credited to someone whom the reference does not cite for it. Cannot see "experts say"."""

from collections.abc import Iterator
from typing import NamedTuple

from checks.claims.reading import Reading
from checks.model import Fact, Span, say
from checks.rules.base import Case, Objection, Outcome
from checks.sources.credits import proper_names
from checks.text.cues import has_cue, kinds_of_body
from checks.text.statements import keys_of


class Credit(NamedTuple):
    """Someone whom a claim credits: by `names` that the reference knows, by `kind`, or by neither."""

    span: Span
    names: frozenset[str] = frozenset()
    kind: str = ""


def run(case: Case) -> Outcome:
    objections, doubts, examined = [], [], 0
    for claim in case.claims:
        if not claim.best or not (credits := list(_credits_in(claim))):
            continue
        examined += 1
        facts = [
            m.fact
            for m in claim.matches
            if m is claim.best or (m.stance != "other" and m.points >= 0.8 * claim.best.points)
        ]
        facts += [figure.fact for figure in claim.figures if figure.fact]
        wrong = [credit for credit in credits if not any(_is_cited(credit, fact, claim) for fact in facts)]
        if not wrong:
            continue
        credit, fact = wrong[0], claim.best.fact
        who = claim.whole.text[credit.span.start : credit.span.end]
        cited = claim.library.credits.of(fact)
        reported = has_cue(claim.whole, "report") or has_cue(claim.whole, "speech") or bool(cited)
        if claim.anchored and reported and len(wrong) == len(credits) and (credit.names or not fact.supplied):
            other = _cited_nearby(credit, fact, claim)
            code = "wrong-attribution" + (".instead" if cited else ".nobody")
            message = say(code, who=who, cited=", ".join(sorted(cited)), fact=fact)
            objections.append(Objection(message, claim.span, (fact, *other)))
        else:
            doubts.append((claim, say("unverified.credit", who=who)))
    return Outcome(examined, objections, doubts)


def _credits_in(claim: Reading) -> Iterator[Credit]:
    known: dict[Span, set[str]] = {}
    for start, end, name in claim.credited:
        known.setdefault(Span(start, end), set()).add(name)
    yield from (Credit(span, frozenset(names)) for span, names in known.items())
    if known or not has_cue(claim.whole, "report"):
        return
    for kind, words in kinds_of_body(claim.whole.language).items():
        if found := words.search(claim.whole.lower, *claim.within):
            yield Credit(Span(*found.span()), kind=kind)
            return
    for span in proper_names(claim.whole):
        keys = keys_of(claim.whole.text[span.start : span.end])
        if span.overlaps(claim.within) and not all(map(claim.library.index.knows, keys)):
            yield Credit(span)


def _is_cited(credit: Credit, fact: Fact, claim: Reading) -> bool:
    credits = claim.library.credits
    if credit.kind:
        return credit.kind in credits.kinds_of(fact)
    return not credit.names.isdisjoint(credits.of(fact))


def _cited_nearby(credit: Credit, fact: Fact, claim: Reading) -> list[Fact]:
    """The closest line for which the reference does cite them."""
    around = claim.library.facts[max(0, fact.id - 200) : fact.id + 200]
    nearest = sorted(around, key=lambda other: (other.path != fact.path, abs(other.id - fact.id)))
    return next(([other] for other in nearest if other.role != "bibliography" and _is_cited(credit, other, claim)), [])
