"""Splitting a sentence that rests on more than one fact."""

import re

from checks.claims.matching import Match, rank_facts
from checks.claims.search import Query, score, weight_of
from checks.model import Span, Statement
from checks.sources.library import Library
from checks.sources.subjects import Subject
from checks.text.links import blank_out
from checks.text.quotes import find_quotations

GAIN = 0.9  # how much better another fact must fit a clause, for the clause to be a claim of its own
FOREIGN_WEIGHT = 2.2
MOST_CLAUSES = 12

_JOINT = {
    "en": re.compile(
        r",? (?=(?:and|but|yet|so|while|whereas|though|although|because|since|which|plus|then) )|[;:] |, (?=as |with )| ?[—–](?!\d) ?"
    ),
    "ja": re.compile(r"(?<=[でしがてりくきみちびれせめえけずどにらば])、|(?<=[^ぁ-ん])、(?=[^、]{1,10}は)"),
}


def split_claims(
    statement: Statement, query: Query, library: Library, subjects: frozenset[Subject], best: Match | None
) -> list[Span]:
    """Clauses that rest on the same fact stay together."""
    whole = Span(0, len(statement.text))
    joints = list(_JOINT[statement.language].finditer(blank_out(statement.lower, find_quotations(statement.text), "x")))
    if not best or not 0 < len(joints) < MOST_CLAUSES:
        return [whole]
    edges = [0, *(edge for joint in joints for edge in joint.span()), whole.end]
    groups: list[tuple[Span, int | None]] = []
    for clause in map(Span, edges[::2], edges[1::2]):
        fact = _rests_on(query.between(*clause), library, subjects, best.fact.id)
        if groups and (fact is None or groups[-1][1] in (None, fact)):
            groups[-1] = Span(groups[-1][0].start, clause.end), groups[-1][1] if fact is None else fact
        else:
            groups.append((clause, fact))
    return [span for span, _ in groups]


def _rests_on(clause: Query, library: Library, subjects: frozenset[Subject], main: int) -> int | None:
    """A fact's id; -1 for a clause that has nothing to do with the main fact; None for one too slight to tell."""
    clues = [*clause.words, *clause.figures]
    weight, held = weight_of(clues), score(clues, main)
    if weight - held >= GAIN:
        matches = rank_facts(clause, library, subjects)
        if matches and matches[0].points - held >= GAIN and matches[0].cover >= 0.35 and matches[0].words >= 0.3:
            return matches[0].fact.id
    if weight >= FOREIGN_WEIGHT and held < 0.1 * weight:
        return -1
    return main if held > 0.2 else None
