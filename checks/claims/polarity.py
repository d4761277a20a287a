"""Whether a claim says what its fact says, or the opposite."""

from itertools import pairwise
from typing import Literal, NamedTuple

from checks.claims.comparisons import has_swapped_sides, sides_of
from checks.claims.matching import Match
from checks.model import Statement, Term
from checks.text.cues import has_cue, pattern
from checks.text.lexicon import is_light, meanings, opposite_meanings
from checks.text.patterns import lazy

type Polarity = Literal["same", "flipped", "unsure"]

_REASON = lazy(r", (?:when|as|since)\b|\bbecause\b|: ")
_ASIDES = ("avoid ", "rather ", "instead ", "without ", "except ")  # these deny only what follows them
_BEFORE_AND_AFTER = ("befor", "after")
_ORDER = lazy("[ぁ-ん]{0,2}(?:(?P<after>(?<=[ただ])(?:後|あと)|(?<=[てで])から)|前に)")


class _Pairs(NamedTuple):
    """Each pair is a word of the claim and a word of the fact."""

    shared: list[tuple[Term, Term]]
    opposed: list[tuple[Term, Term]]


def compare_polarity(claim: Statement, match: Match) -> Polarity:
    stated = match.fact.statement
    pairs = _pair_up(claim, stated)
    signs = (
        _signs_of_reversal(claim, stated, pairs)
        or _signs_of_ruling_out(claim, stated)
        or _signs_of_lone_denial(claim, stated, pairs)
    )
    if not signs or signs == {"denied figure"}:
        return "unsure" if signs else "same"
    # A claim that gets its figure right has mostly just turned the sentence round.
    if match.figures > 0.8 and match.cover < 0.8:
        is_urged = has_cue(claim, "advice") and has_cue(stated, "warning") and "negated" in signs
        return "unsure" if is_urged or (signs & {"opposite", "negated"} and match.cover > 0.55) else "same"
    is_figure_kept = (
        match.figures > 0.3
        and "negated" in signs
        and not _denies_the_figure(claim)
        and not has_cue(stated, "ruling_out")
    )
    return "flipped" if signs - {"unclear"} and not is_figure_kept else "unsure"


def _pair_up(claim: Statement, stated: Statement) -> _Pairs:
    pairs = _Pairs([], [])
    mine, theirs = ([term for term in side.terms if term.key] for side in (claim, stated))
    my_keys = {term.key for term in mine}
    for term in mine:
        senses = meanings(term.key)
        same = [other for other in theirs if other.key == term.key]
        same = same or [other for other in theirs if senses and not senses.isdisjoint(meanings(other.key))]
        same = same or [
            other
            for other in theirs
            if not term.key.isascii()
            and ((other.negated and other.key in term.key) or (term.negated and term.key in other.key))
        ]
        if same:
            # "Never paint it, because paint traps damp" forbids, though the word comes again.
            is_forbidden = same[0].negated and stated.lower.startswith(("never ", "do not ", "don't ", "avoid "))
            pairs.shared.append(
                (term, same[0] if is_forbidden else min(same, key=lambda other: other.negated != term.negated))
            )
        elif opposites := opposite_meanings(term.key):
            against = [
                other for other in theirs if other.key not in my_keys and not opposites.isdisjoint(meanings(other.key))
            ]
            pairs.opposed.extend((term, other) for other in against[:1])
    return pairs


def _signs_of_reversal(claim: Statement, stated: Statement, pairs: _Pairs) -> set[str]:
    answered = {theirs for _, theirs in pairs.shared}
    opposed = [(mine, theirs) for mine, theirs in pairs.opposed if theirs not in answered]
    turned = [pair for pair in opposed if pair[0].negated == pair[1].negated]
    by_claim = [mine for mine, theirs in pairs.shared if mine.negated and not theirs.negated]
    by_fact = [t for mine, t in pairs.shared if t.negated and not mine.negated and _is_told(t, stated, answered)]
    by_fact = [term for term in by_fact if term.key not in sides_of(claim)[1]]  # "B rather than A" for "not A"
    deniers = claim.denies + stated.denies
    if has_swapped_sides(claim, stated):
        return set() if turned or deniers == 1 else {"swapped"}
    if not deniers and any(_amount(claim, mine) * _amount(stated, theirs) < 0 for mine, theirs in pairs.shared):
        return {"opposite"}
    if turned and not (by_claim or by_fact):
        topics = {mine.key for mine, _ in pairs.shared if not claim.lower.startswith(("から", "比"), mine.end)}
        if topics.intersection(sides_of(stated)[1]).difference(sides_of(claim)[1]):
            return set()  # the same comparison, told from its other side
        return {"opposite" if deniers != 1 and len(turned) == 1 and _stand_alike(turned[0], pairs) else "unclear"}
    if opposed:
        return set()
    if deniers == 2:
        return _signs_where_both_deny(claim, stated, pairs, by_claim, by_fact)
    if by_fact or by_claim:
        return (
            _signs_of_denial(by_fact, stated, claim, pairs)
            if by_fact
            else _signs_of_denial(by_claim, claim, stated, pairs, by_claim=True)
        )
    return _faint_signs(claim, stated, pairs)


def _signs_where_both_deny(
    claim: Statement, stated: Statement, pairs: _Pairs, by_claim: list[Term], by_fact: list[Term]
) -> set[str]:
    agree = any(mine.negated and theirs.negated for mine, theirs in pairs.shared)
    is_close = len(pairs.shared) >= max(3, 0.7 * sum(bool(term.key) for term in claim.terms))
    if (
        by_claim
        and by_fact
        and not agree
        and is_close
        and (stated.language == "ja" or (_denies_first(claim, by_claim) and _denies_first(stated, by_fact)))
    ):
        return {"crossed"}
    if stated.language == "ja":
        ends_apart = any(term.clause == claim.terms[-1].clause for term in by_claim[-1:])
        return {"unclear"} if (by_claim or by_fact) and (ends_apart or not agree) else set()
    return {"unclear"} if _denies_first(stated, by_fact) or (not agree and _denies_first(claim, by_claim)) else set()


def _signs_of_denial(
    denied: list[Term], denying: Statement, other: Statement, pairs: _Pairs, *, by_claim: bool = False
) -> set[str]:
    if _agrees_in_its_reason(denied, pairs, denying) or (
        by_claim and denying.lower.startswith("ではなく", denied[0].end)
    ):
        return {"unclear"}
    if has_cue(other, "ruling_out"):
        return set()
    if len(denied) > 1 or not _is_softly_negative(other, pairs):
        return {"negated"}
    return {"unclear"} if by_claim and not has_cue(other, "costless") else set()


def _faint_signs(claim: Statement, stated: Statement, pairs: _Pairs) -> set[str]:
    if _denies_the_figure(claim) and not has_cue(stated, "soft_negative"):
        return {"denied figure"}
    is_warned_of = has_cue(claim, "reassuring") and has_cue(stated, "warning") and not has_cue(stated, "reassuring")
    is_denied_in_passing = any(theirs.negated for _, theirs in pairs.shared)
    return {"unclear"} if (is_warned_of or is_denied_in_passing) and not _is_negative_at_all(claim) else set()


def _denies_first(statement: Statement, denied: list[Term]) -> bool:
    """English negation reaches several words, and is sure only of the first."""
    return any(after in denied for word, after in pairwise(statement.terms) if not word.key)


def _signs_of_ruling_out(claim: Statement, stated: Statement) -> set[str]:
    """ "Unsuitable" and 対象外 deny, with no word of negation."""
    for ruling, other in ((stated, claim), (claim, stated)):
        if has_cue(ruling, "ruling_out") and not (ruling.denies or _is_negative_at_all(other)):
            return {"negated" if has_cue(other, "allowing") else "unclear"}
    return set()


def _signs_of_lone_denial(claim: Statement, stated: Statement, pairs: _Pairs) -> set[str]:
    """One side denies, in the clause that they share, with a verb that the other does not use."""
    for side, (denying, other) in enumerate(((claim, stated), (stated, claim))):
        clauses = {t.clause for t in denying.terms if not t.key and not denying.lower.startswith(_ASIDES, t.start)}
        within = sum(pair[side].clause in clauses for pair in pairs.shared)
        is_allowed = other is claim and has_cue(claim, "allowing")
        if within >= max(2 - is_allowed, 0.6 * len(pairs.shared)) and not (pairs.opposed or _is_negative_at_all(other)):
            return {"negated" if is_allowed and within > 1 else "unclear"}
    return set()


def _is_negative_at_all(statement: Statement) -> bool:
    cues = ("soft_negative", "ruling_out", "warning")
    return statement.denies or any(has_cue(statement, cue) for cue in cues)


def _agrees_in_its_reason(denied: list[Term], pairs: _Pairs, denying: Statement) -> bool:
    """ "Don't go on Monday, when it is shut" denies nothing of "It is shut on Monday"."""
    reason = _REASON.search(denying.lower, denied[-1].end)
    shared = {term for pair in pairs.shared for term in pair if term in denying.terms}
    return reason is not None and sum(term.start > reason.start() for term in shared) >= len(denied)


def _denies_the_figure(claim: Statement) -> bool:
    """6か月ももたない, "does not last 6 months": whatever verb the fact has for it."""
    denied = [term for term in claim.terms if term.negated and term.key]
    gaps = (max(term.start - q.end, q.start - term.end) for term in denied for q in claim.quantities if not q.idiom)
    return any(gap <= 1 for gap in gaps)


def _amount(statement: Statement, term: Term) -> int:
    """1 after "more" or "most", -1 after "fewer" or "least". Likewise before 後 and 前."""
    if order := _ORDER.match(statement.lower, term.end):
        return 1 if order["after"] else -1
    before = statement.lower[max(0, term.start - 8) : term.start]
    return before.endswith(("more ", "most ")) - before.endswith(("fewer ", "fewest ", "less ", "least "))


def _is_told(denied: Term, stated: Statement, answered: set[Term]) -> bool:
    """A light word such as "use" is denied of one thing only, and "X does harm, so do not X" denies no harm."""
    if stated.language == "en":
        within = sum(term.clause == denied.clause for term in answered)
        return 2 * within >= len(answered) or within > 2
    earlier = [term for term in stated.terms if term.key and term.start < denied.start]
    if any(denied.key[0] in term.key and not term.negated and term.clause < denied.clause for term in earlier):
        return False
    return not is_light(denied.key) or not earlier or earlier[-1] in answered


def _is_softly_negative(statement: Statement, pairs: _Pairs) -> bool:
    """ "Avoids", "only", 逆効果: unless that very word is in both."""
    shared = [term for pair in pairs.shared for term in pair if term in statement.terms]
    found = pattern("soft_negative", statement.language).finditer(statement.lower)
    return any(not any(term.start <= soft.start() < term.end for term in shared) for soft in found)


def _stand_alike(opposites: tuple[Term, Term], pairs: _Pairs) -> bool:
    """The two opposites are said of the same thing: some shared word is near both."""
    mine, theirs = opposites
    if mine.key in _BEFORE_AND_AFTER:
        return any(0 < a.start - mine.start < 16 and 0 < b.start - theirs.start < 16 for a, b in pairs.shared)
    reach = 32 if mine.key.isascii() else 14
    return any(abs(a.start - mine.start) <= reach and abs(b.start - theirs.start) <= reach for a, b in pairs.shared)
