"""Each figure of a claim, held against the figures of its facts."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from checks.claims.derived import possible_origin
from checks.claims.matched import Matched
from checks.claims.matching import Match, stance_of
from checks.claims.search import Clue
from checks.model import Fact, Quantity, Statement
from checks.sources.subject import Subject
from checks.sources.subjects import owners_in
from checks.text.comparing import compare
from checks.text.cues import has_cue, pattern
from checks.text.figures import as_written

type Verdict = Literal["agrees", "differs", "miscounted", "borrowed", "unsourced", "unsure"]
LONGEST_LIST = 20
MOST_FIGURES = 24  # in one sentence
HOLDS = 0.6  # less than this is only a value inside the fact's range


class Figure(NamedTuple):
    """`borrowed` is another subject's figure, from a sentence or row that gives several."""

    claimed: Quantity
    verdict: Verdict
    fact: Fact | None = None
    stated: Quantity | None = None


def judge_figures(claim: Matched) -> list[Figure]:
    if len(claim.whole.quantities) > MOST_FIGURES:  # a table run together: comparing each with each would take long
        return [Figure(clue.source, "unsure") for clue in claim.query.figures]
    return [_count_of_rows(clue.source, claim) or _judge(clue, claim) for clue in claim.query.figures]


def _judge(clue: Clue[Quantity], claim: Matched) -> Figure:
    if claim.fact and _is_same_rate(clue.source, claim.whole, claim.fact.statement):
        return Figure(clue.source, "agrees", claim.fact)
    owners = owners_in(claim.whole, claim.named, clue.source)
    owners = owners if any(not owner.part_of or owner.peers for owner in owners) else claim.subjects
    figure = _against(clue.source, claim.fact, claim, owners) if claim.fact else None
    if not figure or figure.verdict == "unsure":
        figure = _elsewhere(clue, claim, owners) or figure
    return figure or _unheld(clue, claim)


def _is_same_rate(claimed: Quantity, mine: Statement, theirs: Statement) -> bool:
    """ "Twice a year" is "every six months"."""
    if any(
        claimed in parts and any(compare(interval, q) == "same" for q in theirs.quantities)
        for interval, parts in _intervals(mine)
    ):
        return True
    return any(compare(claimed, interval) == "same" for interval, _ in _intervals(theirs))


def _intervals(statement: Statement) -> Iterator[tuple[Quantity, tuple[Quantity, Quantity]]]:
    for pair in pairwise(statement.quantities):
        times, period = sorted(pair, key=lambda quantity: quantity.dimension)
        if (
            (times.dimension, period.dimension) == ("count", "time")
            and period.idiom
            and times.low > 1
            and pair[1].start - pair[0].end < 8
        ):
            yield period._replace(low=period.low / times.high, high=period.high / times.low, unit="", idiom=False), pair


def _count_of_rows(claimed: Quantity, claim: Matched) -> Figure | None:
    """ "6 rows" is held against the rows that a tool returned."""
    library, sentence = claim.library, claim.whole
    if not library.tables or claimed.dimension != "count":
        return None
    if not pattern("rows", sentence.language).search(sentence.lower, claimed.start, claimed.end + 18):
        return None
    counts = [(rows, source.facts[0]) for source in library.tables for rows in source.rows]
    rows, fact = min(counts, key=lambda count: abs(count[0] - claimed.low))
    stated = Quantity(rows, rows, "count", "rows", 0, 0)
    if (
        rows != claimed.low
        and sentence.language == "ja"
        and library.index.stating(claimed)
        and not has_cue(sentence, "query")
    ):
        return None  # 件 counts much else besides rows
    return Figure(
        claimed, "agrees" if compare(claimed._replace(unit="rows"), stated) == "same" else "miscounted", fact, stated
    )


def _against(claimed: Quantity, fact: Fact, claim: Matched, owners: frozenset[Subject]) -> Figure | None:
    """None if the fact has nothing like this figure."""
    found: list[Figure] = []
    for stated in claim.library.quantities_of(fact):
        agreement = compare(claimed, stated)
        if agreement in ("differs", "unrelated"):
            continue
        theirs = claim.library.subjects.owners(fact, stated)
        if (
            any(not owner.part_of or owner.peers for owner in theirs)
            and stance_of(theirs, owners) == "other"
            and not claimed.idiom
        ):
            found.append(Figure(claimed, "borrowed", fact, stated))
        elif agreement == "same":
            return Figure(claimed, "agrees", fact, stated)
        elif agreement == "bound":
            found.append(Figure(claimed, _opposite_bound(claimed, claim.whole, fact.statement), fact, stated))
        else:
            found.append(Figure(claimed, "unsure", fact, stated))
    return min(found, key=lambda figure: figure.verdict != "agrees", default=None)


def _opposite_bound(claimed: Quantity, mine: Statement, theirs: Statement) -> Verdict:
    """ "No hotter than 27" is "27 at most", and "over 30 days" may mean "during"."""
    if any(term.negated for term in (*mine.terms, *theirs.terms)):
        return "agrees"
    is_a_span = claimed.dimension == "time" and mine.lower.endswith("over ", 0, claimed.start)
    is_turned = has_cue(mine, "condition") != has_cue(theirs, "condition")
    return (
        "unsure"
        if is_a_span or is_turned or has_cue(mine, "soft_negative") or has_cue(theirs, "soft_negative")
        else "differs"
    )


def _elsewhere(clue: Clue[Quantity], claim: Matched, owners: frozenset[Subject]) -> Figure | None:
    """In a fact beside the best one, or in another of the same subject that shares the claim's words."""
    claimed, library, best = clue.source, claim.library, claim.anchor
    holding = [
        m
        for m in claim.matches
        if clue.holders.get(m.fact.id, 0) >= HOLDS and m is not best and m.fact.role != "bibliography"
    ]
    if best:
        fact = best.fact
        beside = [
            f for f in library.facts[max(0, fact.id - 3) : fact.id + 4] if f.passage == fact.passage and f is not fact
        ]
        beside += [*library.credits.givers(fact)[1:], *library.items_of(fact), *library.disputes.of(fact)]
        rivalled = _stated_instead(claimed, claim, fact) is not None
        for other in beside:
            fits = (
                not rivalled
                or (other.passage == fact.passage and claimed.dimension == "count" and claimed.low > 20)
                or any(m.fact is other and m.words >= 0.5 * best.words for m in holding)
            )
            if (
                fits
                and (other.role != "bibliography" or claimed.dimension == "year")
                and clue.holders.get(other.id, 0) >= HOLDS
            ):
                return Figure(claimed, "agrees", other)
        lead = None if fact.parent is None else library.facts[fact.parent]
        if lead and (above := _against(claimed, lead, claim, owners)) and above.verdict == "agrees":
            return above
        if library.heading_states(fact, claimed):
            return Figure(claimed, "agrees", fact)
        least = (0.6 if rivalled else 0.25) * best.words
        # A range, or an odd figure, does not turn up under the right subject by chance.
        holding = [
            m for m in holding if m.words >= max(0.4, least) or (m.stance == "own" and claimed.low != claimed.high)
        ]
    for match in holding:
        if stance_of(library.subjects.about(match.fact), owners) != "other" and (
            match.words >= 0.3 or (best and match.stance == "own")
        ):
            return Figure(claimed, "agrees", match.fact)
    return None


def _unheld(clue: Clue[Quantity], claim: Matched) -> Figure:
    claimed, best = clue.source, claim.anchor
    if claimed.idiom:
        is_rivalled = best and claimed.dimension != "count" and _stated_instead(claimed, claim, best.fact)
        return Figure(claimed, "unsure" if is_rivalled else "agrees")
    if claim.is_loosely_placed and (clue.holders or not best or best.words < 0.4 * (claim.weight - clue.weight)):
        return Figure(claimed, "unsure" if clue.holders else "unsourced")
    if origin := possible_origin(clue, claim, is_rivalled=bool(best and _stated_instead(claimed, claim, best.fact))):
        return Figure(claimed, "unsure", origin)
    for fact in _facts_meant(claimed, claim):
        if stated := _stated_instead(claimed, claim, fact):
            is_short = stated.dimension == claimed.dimension == "count" and stated.high <= LONGEST_LIST
            is_list = is_short and not fact.columns and claim.library.lists(fact, stated)
            is_same_thing = is_list or claimed.dimension != "count" or _counts_the_same(claimed, stated, best)
            return Figure(claimed, "miscounted" if is_list else "differs" if is_same_thing else "unsure", fact, stated)
    counts_the_subjects = claimed.dimension == "count" and claimed.low == len(claim.library.subjects.roots)
    if counts_the_subjects and has_cue(claim.whole, "among"):
        return Figure(claimed, "agrees")
    holding = (match for match in claim.matches if match.fact.id in clue.holders)
    related = next((m.fact for m in holding if m.words + m.hints >= 0.3 or m.stance == "own" or m is claim.best), None)
    return Figure(claimed, "unsure", related) if related else Figure(claimed, "unsourced")


def _facts_meant(claimed: Quantity, claim: Matched) -> list[Fact]:
    """Those whose figure the claim may have got wrong."""
    best, library = claim.anchor, claim.library
    own = [match for match in claim.matches if match.stance != "other"]
    if best:
        close = [best, *(match for match in own if match.words >= 0.75 * best.words)]
    else:  # with the subject or the credit to go by, a few shared words are enough
        close = [
            m
            for m in own[:2]
            if m.words and m.words + m.hints >= max(0.2 * claim.weight, 0.5 if m.stance == "own" else 0.9)
        ]
    facts = [match.fact for match in close]
    if claimed.dimension == "count":
        facts += [library.facts[fact.parent] for fact in facts[:1] if fact.parent is not None]
        if not close and claimed.low > 2 and has_cue(claim.whole, "enumerating"):
            facts = [match.fact for match in own if match.stance == "own" and len(library.items_of(match.fact)) > 2][:1]
    return facts


def _counts_the_same(claimed: Quantity, stated: Quantity, best: Match | None) -> bool:
    is_same_noun = not set(claimed.unit.split()).isdisjoint(stated.unit.split())
    return is_same_noun or (best is not None and best.words >= 1.2 and best.cover >= 0.3)


def _stated_instead(claimed: Quantity, claim: Matched, fact: Fact) -> Quantity | None:
    """The fact's figure of the same kind that no other figure of the claim accounts for."""
    others = [quantity for quantity in claim.whole.quantities if quantity is not claimed]
    free = [s for s in claim.library.quantities_of(fact) if not any(compare(other, s) == "same" for other in others)]
    alike = [s for s in free if compare(claimed, s) in ("differs", "part") and not (s.idiom and s.dimension == "count")]
    # The right number in the wrong unit
    alike = alike or [
        s
        for s in free
        if as_written(s) == as_written(claimed)
        and not s.idiom
        and compare(claimed, s) != "same"
        and "count" not in (s.dimension, claimed.dimension)
    ]
    return min(alike, key=lambda s: (s.unit != claimed.unit, s.idiom, abs(s.low - claimed.low)), default=None)
