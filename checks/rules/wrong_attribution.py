"""A fact credited to someone whom the reference does not cite for it. Cannot see "experts say"."""

from collections.abc import Iterator
from typing import NamedTuple

from checks.claims.matching import Match
from checks.claims.reading import Reading
from checks.model import Fact, Span, say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue, kinds_of_body, pattern
from checks.text.lexicon import is_light, is_organisation_word
from checks.text.speakers import proper_names
from checks.text.statements import keys_of


class Credit(NamedTuple):
    """Someone whom a claim credits: by `names` that the reference cites, by `kind`, or by neither."""

    who: str
    names: frozenset[str] = frozenset()
    kind: str = ""


def run(case: Case) -> Outcome:
    objections, doubts, examined = [], [], 0
    for claim in case.claims:
        if not claim.best or not (credits := list(_credits_in(claim))):
            continue
        examined += 1
        fact, facts = claim.best.fact, _facts_told(claim, claim.best)
        wrong = [credit for credit in credits if not any(_is_cited(credit, each, claim) for each in facts)]
        if not wrong:
            continue
        cited = claim.library.credits.of(fact)
        is_told = has_cue(claim.whole, "report") or has_cue(claim.whole, "speech") or "(" in claim.whole.text
        if not is_told and all(_acts_in(credit, fact, claim) for credit in wrong):
            continue
        is_reported = is_told or (claim.whole.language == "en" and (cited or claim.best.cover >= 0.5))
        # A page names many whom it does not cite, and is itself somebody's word.
        is_firm = not fact.supplied or bool(
            wrong[0].names and cited and has_cue(claim.whole, "report") and not claim.is_loosely_placed
        )
        if claim.anchor and is_reported and wrong == credits and is_firm and not _is_cited_later(wrong[0], fact, claim):
            code = "wrong-attribution.instead" if cited else "wrong-attribution.nobody"
            message = say(code, who=wrong[0].who, cited=", ".join(sorted(cited)), fact=fact)
            objections.append(Objection(message, claim.span, (fact, *_cited_nearby(wrong[0], fact, claim))))
        elif (not fact.supplied and (is_reported or cited)) or has_cue(claim.whole, "report"):
            doubts.append((claim, say("unverified.credit", who=wrong[0].who)))
    return Outcome(examined, objections, doubts)


def _facts_told(claim: Reading, best: Match) -> list[Fact]:
    """The same fact may stand in a summary without its credit, and in a chapter with it."""
    alike = [
        m
        for m in claim.matches
        if m.stance != "other"
        and m.points >= (0.5 if best.figures > 0.8 or best.fact.role == "summary" else 0.8) * best.points
        and m.figures >= best.figures
    ]
    disputed = claim.library.disputes.target_of(best.fact) or best.fact
    debate = (
        [disputed, *claim.library.disputes.of(disputed)]
        if has_cue(claim.whole, "dissent")
        or has_cue(claim.whole, "claimed")
        or has_cue(claim.whole, "two_sided")
        or len({m.start for m in claim.credited}) > 1
        else []
    )
    return [
        best.fact,
        *debate,
        *(match.fact for match in alike),
        *(figure.fact for figure in claim.figures if figure.fact),
    ]


def _credits_in(claim: Reading) -> Iterator[Credit]:
    text, language = claim.whole.text, claim.whole.language
    known: dict[Span, set[str]] = {}
    for start, end, name in claim.credited:
        known.setdefault(Span(start, end), set()).add(name)
    if known:
        yield from (Credit(text[start:end], frozenset(names)) for (start, end), names in known.items())
    elif phrase := pattern("credited_kind", language).search(claim.statement.lower):
        kinds = [
            Credit(found[0], kind=kind)
            for kind, words in kinds_of_body(language).items()
            if (found := words.search(phrase[0]))
        ]
        yield from kinds[:1]
    elif has_cue(claim.whole, "report"):
        subjects = [Span(mention.start, mention.end) for mention in claim.named if not mention.named.part_of]
        for span in proper_names(claim.whole):
            if span.overlaps(claim.within) and not any(
                start <= span.start and span.end <= end for start, end in subjects
            ):
                yield Credit(text[span.start : span.end])


def _is_cited(credit: Credit, fact: Fact, claim: Reading) -> bool:
    credits = claim.library.credits
    if credit.kind:
        return credit.kind in credits.kinds_of(fact)
    if not credit.names.isdisjoint(credits.of(fact)):
        return True
    # Speaking of itself: a name in its own chapter, where nobody else is cited
    own_words = {key for key in keys_of(credit.who) if not is_organisation_word(key) and not is_light(key)}
    lines = [
        *credits.givers(fact),
        *(() if credit.names or credits.of(fact) else claim.library.facts[fact.passage : fact.id]),
    ]
    wanted = own_words or set(keys_of(credit.who)[-1:] if credits.of(fact) and not credit.who.isascii() else ())
    if not credit.names and any(wanted <= {term.key for term in line.statement.terms} for line in lines):
        return True
    if (
        not credit.names
        and not credit.who.isascii()
        and (
            any(part in line.statement.text for line in lines for part in (credit.who, credit.who[:4]))
            or any(name.startswith(credit.who[:2]) for name in credits.of(fact))  # a name cut short
        )
    ):
        return True
    home = claim.library.subjects.home_of(fact)
    return home is not None and not credits.of(fact) and claim.library.introduces(home, own_words)


def _acts_in(credit: Credit, fact: Fact, claim: Reading) -> bool:
    """A table names them beside the fact's subject: they make or run it, and are no mere source."""
    library = claim.library
    lines = (library.facts[at] for at in library.subjects.facts_about(library.subjects.about(fact)))
    return any(row.columns and credit.who in row.statement.text for row in lines)


def _is_cited_later(credit: Credit, fact: Fact, claim: Reading) -> bool:
    """One footnote at the end of a paragraph may stand for all of it."""
    later = (
        other for other in claim.library.facts[fact.id : fact.id + 6] if other.passage == fact.passage and other.marks
    )
    first = next(later, fact)
    return (
        first is not fact
        and not claim.library.credits.of(fact)
        and not claim.library.credits.mentions(first.statement)
        and _is_cited(credit, first, claim)
    )


def _cited_nearby(credit: Credit, fact: Fact, claim: Reading) -> list[Fact]:
    """The closest line for which the reference does cite them."""
    around = claim.library.facts[max(0, fact.id - 200) : fact.id + 200]
    nearest = sorted(around, key=lambda other: (other.path != fact.path, abs(other.id - fact.id)))
    return next(([other] for other in nearest if other.role != "bibliography" and _is_cited(credit, other, claim)), [])
