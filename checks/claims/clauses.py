"""Splitting a sentence that rests on more than one fact."""

from checks.claims.matched import Matched
from checks.claims.matching import rank_facts, stance_of
from checks.claims.search import Query
from checks.model import Span
from checks.text.links import blank_out
from checks.text.patterns import lazy
from checks.text.quotes import find_quotations

GAIN = 0.9  # how much better another fact must fit a clause, for the clause to be a claim of its own
FOREIGN_WEIGHT = 2.2
MOST_CLAUSES = 12

_JOINT = {
    "en": lazy(
        r",? (?=(?:and|but|yet|so|while|whereas|though|although|because|since|which|plus|then) )"
        r"|[;:] |, (?=as |with )| ?[—–](?!\d) ?"
    ),
    "ja": lazy(r"(?<=[でしがてりくきみちびれせめえけずどにらば])(?<!よれば)、|(?<=[^ぁ-ん])、(?=[^、]{1,10}は)"),
}


def split_claims(sentence: Matched) -> list[Span]:
    """Clauses that rest on the same fact stay together, unless a part of the sentence has nothing to do with it."""
    statement, whole = sentence.whole, sentence.within
    roots = [mention for mention in sentence.named if not mention.named.part_of]
    if not sentence.best or (sentence.weight - sentence.best.points < GAIN and len(roots) < 2):
        return [whole]
    if sentence.is_loosely_placed:
        return [whole]
    unbroken = [*find_quotations(statement.text), *(Span(q.start, q.end) for q in statement.quantities)]
    joints = list(_JOINT[statement.language].finditer(blank_out(statement.lower, sorted(unbroken), "x")))
    if not 0 < len(joints) < MOST_CLAUSES:
        return [whole]
    edges = [0, *(edge for joint in joints for edge in joint.span()), whole.end]
    groups: list[tuple[Span, int | None]] = []
    for clause in map(Span, edges[::2], edges[1::2], strict=True):
        query = sentence.query.between(*clause)
        named = frozenset(mention.named for mention in roots if clause.start <= mention.start < clause.end)
        fact = _rests_on(query, sentence, sentence.best.fact.id)
        # A clause on another subject than the main fact's is a claim of its own.
        if (
            named
            and query.weight > 0.3
            and stance_of(sentence.library.subjects.about(sentence.best.fact), named) == "other"
        ):
            fact = -2 - clause.start
        if groups and (fact is None or groups[-1][1] in (None, fact)):
            groups[-1] = Span(groups[-1][0].start, clause.end), groups[-1][1] if fact is None else fact
        else:
            groups.append((clause, fact))
    return [span for span, _ in groups]


def _rests_on(clause: Query, sentence: Matched, main: int) -> int | None:
    """A fact's id; -1 for a clause that has nothing to do with the main fact; None for one too slight to tell."""
    weight, held = clause.weight, clause.points(main)
    if weight - held >= GAIN:
        for best in rank_facts(clause, sentence.library, sentence.subjects)[:1]:
            if best.points - held >= GAIN and best.cover >= 0.35 and best.is_anchor:
                return best.fact.id
    if weight >= FOREIGN_WEIGHT and held < 0.05 * weight and sentence.anchor and not clause.figures:
        return -1
    return main if held > 0.2 else None
