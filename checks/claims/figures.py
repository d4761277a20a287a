"""Each figure of a claim, held against the figures of its facts."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from checks.claims.matched import Matched
from checks.claims.matching import stance_of
from checks.claims.search import Clue
from checks.model import Fact, Quantity, Statement
from checks.sources.naming import Subject
from checks.sources.subjects import owners_in
from checks.text.comparing import compare
from checks.text.cues import has_cue, pattern
from checks.text.figures import as_written

Verdict = Literal["agrees", "differs", "miscounted", "borrowed", "unsourced", "unsure"]
LONGEST_LIST = 20
HOLDS = 0.6  # less than this is only a value inside the fact's range


class Figure(NamedTuple):
    """`borrowed` is another subject's figure, from a sentence or row that gives several."""

    claimed: Quantity
    verdict: Verdict
    fact: Fact | None = None
    stated: Quantity | None = None


def judge_figures(claim: Matched) -> list[Figure]:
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
            sides = (claim.whole, fact.statement)
            negated = any(any(term.negated for term in side.terms) or has_cue(side, "soft_negative") for side in sides)
            found.append(
                Figure(
                    claimed,
                    "unsure"
                    if negated and claim.polarity == "same" and not _denies(claim, fact)
                    else "agrees"
                    if negated
                    else "differs",
                    fact,
                    stated,
                )
            )
        else:
            found.append(Figure(claimed, "unsure", fact, stated))
    return min(found, key=lambda figure: figure.verdict != "agrees", default=None)


def _denies(claim: Matched, fact: Fact) -> bool:
    return any(term.negated for term in (*claim.whole.terms, *fact.statement.terms))


def _elsewhere(clue: Clue[Quantity], claim: Matched, owners: frozenset[Subject]) -> Figure | None:
    """In a fact beside the best one, or in another of the same subject that shares the claim's words."""
    claimed, library, best = clue.source, claim.library, claim.anchor
    holding = [m for m in claim.matches if clue.holders.get(m.fact.id, 0) >= HOLDS and m is not best]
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
            if fits and clue.holders.get(other.id, 0) >= HOLDS:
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
    claimed, best, library = clue.source, claim.anchor, claim.library
    if claimed.idiom:
        return Figure(
            claimed,
            "unsure"
            if best and claimed.dimension != "count" and _stated_instead(claimed, claim, best.fact)
            else "agrees",
        )
    if claim.is_loosely_placed and (clue.holders or not best or best.words < 0.4 * (claim.weight - clue.weight)):
        return Figure(claimed, "unsure" if clue.holders else "unsourced")
    own = [match for match in claim.matches if match.stance != "other"]
    close = [best, *(m for m in own if m.words >= 0.75 * best.words)] if best else []
    # With the subject or the credit to go by, a few shared words are enough to tell which figure was meant.
    is_bare = claimed.dimension == "count" and not claimed.unit and claimed.high > LONGEST_LIST
    close = close or [
        m
        for m in own[:2]
        if m.words
        and not is_bare
        and m.words + m.hints + 0.4 * (m.stance == "own") >= 0.9
        and m.words + m.hints >= 0.2 * claim.weight
    ]
    leads = [
        library.facts[m.fact.parent] for m in close[:1] if m.fact.parent is not None and claimed.dimension == "count"
    ]
    if not close and claimed.dimension == "count" and claimed.low > 2 and has_cue(claim.whole, "enumerating"):
        leads = [m.fact for m in own if m.stance == "own" and len(library.items_of(m.fact)) > 2][:1]
    for fact in (*(match.fact for match in close), *leads):
        if stated := _stated_instead(claimed, claim, fact):
            if (
                stated.dimension == "percent" and abs(stated.low + claimed.low - 100) < 1
            ):  # the same share, from its other side
                return Figure(claimed, "unsure", fact, stated)
            is_list = (
                stated.dimension == claimed.dimension == "count"
                and not fact.columns
                and stated.high <= LONGEST_LIST
                and library.lists(fact, stated)
            )
            return Figure(claimed, "miscounted" if is_list else "differs", fact, stated)
    related = [
        m
        for m in claim.matches
        if m.fact.id in clue.holders and (m.words + m.hints >= 0.3 or m.stance == "own" or m is claim.best)
    ]
    if related:
        return Figure(claimed, "unsure", related[0].fact)
    # "Six days a week" beside the right opening hours was more likely worked out than made up.
    is_worked_out = (
        best and best.figures > 0.8 and claim.whole.text[claimed.start].isalpha() and as_written(claimed)[1] <= 12
    )
    return Figure(claimed, "unsure" if is_worked_out and claim.whole.language == "en" else "unsourced")


def _stated_instead(claimed: Quantity, claim: Matched, fact: Fact) -> Quantity | None:
    """The fact's figure of the same kind that no other figure of the claim accounts for."""
    others = [quantity for quantity in claim.whole.quantities if quantity is not claimed]
    free = [s for s in claim.library.quantities_of(fact) if not any(compare(other, s) == "same" for other in others)]
    alike = [s for s in free if compare(claimed, s) in ("differs", "part") and not (s.idiom and s.dimension == "count")]
    # The right number in the wrong unit
    alike = alike or [
        s for s in free if as_written(s) == as_written(claimed) and not s.idiom and compare(claimed, s) != "same"
    ]
    return min(alike, key=lambda s: (s.unit != claimed.unit, s.idiom, abs(s.low - claimed.low)), default=None)
