"""Each figure of a claim, held against the figures of its facts."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, cast

from checks.claims.matching import Match, stance_of
from checks.claims.search import Clue, Query
from checks.model import Fact, Quantity, Statement
from checks.sources.library import Library
from checks.sources.subjects import Subject, owners_in
from checks.text.comparing import compare
from checks.text.cues import has_cue, pattern
from checks.text.figures import as_written
from checks.text.names import Mention

Verdict = Literal["agrees", "differs", "miscounted", "borrowed", "unsourced", "unsure"]
LONGEST_LIST = 20


class Figure(NamedTuple):
    """`borrowed` is another subject's figure, from a sentence or row that gives several."""

    claimed: Quantity
    verdict: Verdict
    fact: Fact | None = None
    stated: Quantity | None = None


def judge_figures(
    query: Query,
    library: Library,
    matches: Sequence[Match],
    best: Match | None,
    anchored: bool,
    subjects: frozenset[Subject],
    sentence: Statement,
    named: list[Mention[Subject]],
) -> list[Figure]:
    figures = []
    for clue in query.figures:
        claimed = cast(Quantity, clue.source)
        if counted := count_of_rows(claimed, sentence, library):
            figures.append(counted)
            continue
        owners = owners_in(sentence, named, claimed) or subjects
        figure = _against(claimed, best.fact, library, owners, sentence) if best and anchored else None
        if not figure or figure.verdict == "unsure":
            figure = _elsewhere(clue, query, library, matches, best if anchored else None, owners) or figure
        figures.append(figure or _unheld(clue, query, library, matches, best if anchored else None))
    return figures


def count_of_rows(claimed: Quantity, sentence: Statement, library: Library) -> Figure | None:
    """ "6 rows" is held against the rows that a tool returned, unless the result itself states that figure."""
    counts = [(rows, source.facts[0]) for source in library.tables for rows in source.rows]
    if (
        not counts
        or claimed.dimension != "count"
        or not pattern("rows", sentence.language).search(sentence.lower, claimed.start, claimed.end + 18)
    ):
        return None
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


def _against(
    claimed: Quantity, fact: Fact, library: Library, owners: frozenset[Subject], sentence: Statement
) -> Figure | None:
    """None if the fact has nothing like this figure."""
    found: list[Figure] = []
    for stated in library.quantities_of(fact):
        agreement = compare(claimed, stated)
        if agreement in ("differs", "unrelated") or (stated.unit == "items" and _counts_itself(fact)):
            continue
        theirs = library.subjects.owners(fact, stated)
        if stance_of(theirs, owners) == "other" and not claimed.idiom:
            found.append(Figure(claimed, "borrowed", fact, stated))
        elif agreement == "same":
            return Figure(claimed, "agrees", fact, stated)
        elif agreement == "bound":
            negated = any(term.negated for term in (*sentence.terms, *fact.statement.terms))
            found.append(Figure(claimed, "agrees" if negated else "differs", fact, stated))
        else:
            found.append(Figure(claimed, "unsure", fact, stated))
    return min(found, key=lambda figure: figure.verdict != "agrees", default=None)


def _counts_itself(fact: Fact) -> bool:
    return any(quantity.dimension == "count" and not quantity.idiom for quantity in fact.statement.quantities)


def _elsewhere(
    clue: Clue, query: Query, library: Library, matches: Sequence[Match], best: Match | None, owners: frozenset[Subject]
) -> Figure | None:
    """In a fact beside the best one, or in another of the same subject that shares the claim's words."""
    claimed = cast(Quantity, clue.source)
    holding = [match for match in matches if clue.holders.get(match.fact.id, 0) >= 0.6 and match is not best]
    if best:
        fact = best.fact
        beside = [
            f for f in library.facts[max(0, fact.id - 3) : fact.id + 4] if f.passage == fact.passage and f is not fact
        ]
        beside += [*library.credits.givers(fact)[1:], *library.items_of(fact), *library.disputes.of(fact)]
        beside += [library.facts[fact.parent]] if fact.parent is not None else []
        rivalled = _stated_instead(claimed, query, fact, library) is not None
        for other in beside:
            if clue.holders.get(other.id, 0) >= 0.6 and (
                not rivalled or any(m.fact is other and m.words >= 0.5 * best.words for m in holding)
            ):
                return Figure(claimed, "agrees", other)
        if library.heading_states(fact, claimed):
            return Figure(claimed, "agrees", fact)
        holding = [match for match in holding if match.words >= max(0.4, (0.75 if rivalled else 0.25) * best.words)]
    for match in holding:
        if stance_of(library.subjects.about(match.fact), owners) != "other" and match.words:
            return Figure(claimed, "agrees", match.fact)
    return None


def _unheld(clue: Clue, query: Query, library: Library, matches: Sequence[Match], best: Match | None) -> Figure:
    claimed = cast(Quantity, clue.source)
    if claimed.idiom:
        stated = _stated_instead(claimed, query, best.fact, library) if best else None
        return Figure(claimed, "unsure" if stated else "agrees")
    close = [m for m in matches if best and (m is best or (m.stance != "other" and m.words >= 0.75 * best.words))]
    # With the subject to go by, a few shared words are enough to tell which figure was meant.
    close = close or [m for m in matches[:2] if m.stance == "own" and m.words >= 0.5]
    for match in close:
        if stated := _stated_instead(claimed, query, match.fact, library):
            is_list = stated.dimension == "count" and stated.high <= LONGEST_LIST and library.lists(match.fact, stated)
            return Figure(claimed, "miscounted" if is_list else "differs", match.fact, stated)
    related = [
        match for match in matches if match.fact.id in clue.holders and (match.words >= 0.3 or match.stance == "own")
    ]
    return Figure(claimed, "unsure", related[0].fact) if related else Figure(claimed, "unsourced")


def _stated_instead(claimed: Quantity, query: Query, fact: Fact, library: Library) -> Quantity | None:
    """The fact's figure of the same kind that no other figure of the claim accounts for."""
    others = [cast(Quantity, clue.source) for clue in query.figures if clue.source is not claimed]
    free = [
        stated
        for stated in library.quantities_of(fact)
        if not any(compare(other, stated) == "same" for other in others)
    ]
    alike = [
        stated
        for stated in free
        if compare(claimed, stated) in ("differs", "part") and not (stated.idiom and stated.dimension == "count")
    ]
    # The right number in the wrong unit
    alike = alike or [
        s for s in free if as_written(s) == as_written(claimed) and not s.idiom and compare(claimed, s) != "same"
    ]
    return min(
        alike,
        key=lambda stated: (stated.unit != claimed.unit, stated.idiom, abs(stated.low - claimed.low)),
        default=None,
    )
