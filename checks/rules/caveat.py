"""A disputed fact stated as settled. Cannot see a dispute that the reference words with no sign of doubt."""

from checks.claims.matching import Match
from checks.claims.reading import Reading
from checks.model import Fact, say
from checks.rules.base import Case, Objection, Outcome
from checks.text.cues import has_cue


def run(case: Case) -> Outcome:
    objections, doubts = [], []
    for claim in case.claims:
        if not claim.anchor or claim.rival:
            continue
        fact, disputing = _dispute_over(claim, claim.anchor)
        if not disputing:
            if (near := _caveat_nearby(claim, claim.anchor)) and not _admits_doubt(claim, [near], case):
                doubts.append((claim, say("unverified.disputed", fact=near)))
            if has_cue(fact.statement, "claimed") and not _passes_it_on(claim) and not _admits_doubt(claim, [], case):
                doubts.append((claim, say("unverified.hearsay", fact=fact)))
        elif _admits_doubt(claim, disputing, case):
            continue
        elif (
            _tells(claim.anchor, claim) and not has_cue(claim.whole, "hearsay") and not has_cue(claim.whole, "claimed")
        ):
            message = say("caveat.hook" if claim.in_hook else "caveat", fact=disputing[0])
            evidence = (fact, *(line for line in disputing if line is not fact))
            objections.append(Objection(message, claim.span, evidence, None if claim.in_hook else "look"))
        else:
            doubts.append((claim, say("unverified.disputed", fact=disputing[0])))
    return Outcome(len(case.claims), objections, doubts)


def _dispute_over(claim: Reading, best: Match) -> tuple[Fact, list[Fact]]:
    """A claim may match the very line that casts the doubt, and still side with what is doubted."""
    fact, disputes = best.fact, claim.library.disputes
    if disputing := disputes.of(fact):
        return fact, disputing
    target = disputes.target_of(fact)
    is_its_own_words = target and best.words > 2.5 and claim.query.points(target.id) < 0.4 * best.points
    if claim.credited or is_its_own_words or best.figures > claim.query.points(target.id if target else -1):
        return fact, []
    if (
        (fact.role == "caveat" or (target and target.path != fact.path))
        and has_cue(fact.statement, "dissent")
        and (target or best.cover >= 0.5)
    ):
        return target or fact, disputes.of(target) if target else [fact]
    sides_with_it = target and claim.query.points(target.id) >= 0.6 * best.points and not claim.statement.denies
    return (target, disputes.of(target)) if target and sides_with_it else (fact, [])


def _caveat_nearby(claim: Reading, best: Match) -> Fact | None:
    """A caveat in much the claim's words, which could not be tied to any fact."""
    close = (m.fact for m in claim.matches if m.shared > 1 and m.words >= max(1.3, 0.4 * best.words) and m is not best)
    untied = (fact for fact in close if fact.role == "caveat" and not claim.library.disputes.target_of(fact))
    return next(untied, None) if best.fact.role != "caveat" else None


def _tells(best: Match, claim: Reading) -> bool:
    """The claim tells the fact itself, and does not merely touch its topic."""
    is_sentence = (has_cue(claim.statement, "verb") or best.cover >= 0.5) and (
        best.shared > 2 or not has_cue(claim.statement, "opinion")
    )
    if best.fact.supplied and not (has_cue(best.fact.statement, "claimed") or claim.subjects):
        return False
    return best.figures > 0.8 or (
        is_sentence
        and best.shared > 1
        and best.words + best.hints >= 1.15
        and best.cover >= 0.3
        and best.stance != "other"
    )


def _passes_it_on(claim: Reading) -> bool:
    return bool(claim.credited) or has_cue(claim.whole, "hedge") or has_cue(claim.whole, "report")


def _admits_doubt(claim: Reading, disputing: list[Fact], case: Case) -> bool:
    here = claim.sentence
    near = [
        s.statement
        for s in case.sentences[max(0, claim.sentence.order - 1) : claim.sentence.order + 3]
        if s.variant == here.variant
    ]
    if any(has_cue(statement, "dissent") for statement in near) or has_cue(claim.whole, "two_sided"):
        return True
    around = case.sentences[max(0, here.order - 3) : here.order + 4]
    others = [other for sentence in around for other in case.claims_in(sentence.statement) if other is not claim]
    return any(
        other.best
        and other.anchor
        and (other.best.shared > 2 or other.best.points >= 1.2)
        and other.best.fact in disputing
        and (_denies(other) or (other.best.cover >= 0.6 and other.best.shared > 2))
        for other in others
    ) or (
        claim.fact in disputing and (claim.polarity == "same" and _denies(claim) and has_cue(claim.whole, "contrast"))
    )


def _denies(claim: Reading) -> bool:
    denial = claim.statement.denies or has_cue(claim.whole, "contrast")
    return denial or bool(claim.credited) or any(f.verdict == "agrees" and not f.claimed.idiom for f in claim.figures)
