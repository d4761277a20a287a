"""Whether a claim says what its fact says, or the opposite."""

from typing import Literal

from checks.model import Fact, Statement, Term
from checks.sources.library import Library
from checks.text.cues import has_cue
from checks.text.lexicon import meanings, opposite_meanings

Polarity = Literal["same", "flipped", "unsure"]


def compare_polarity(claim: Statement, fact: Fact, library: Library) -> Polarity:
    stated = fact.statement
    subjects = [mention for mention in library.subjects.named_in(fact) if not mention.named.part_of]
    theirs = [t for t in stated.terms if t.key and not any(start <= t.start < end for start, end, _ in subjects)]
    shared: list[tuple[Term, Term]] = []
    opposed: list[tuple[Term, Term]] = []
    mine = [term for term in claim.terms if term.key]
    my_keys = {term.key for term in mine}
    for term in mine:
        same = [other for other in theirs if other.key == term.key] or [
            o for o in theirs if meanings(o.key) & meanings(term.key)
        ]
        if same:
            shared.append((term, min(same, key=lambda other: other.negated != term.negated)))
        elif opposites := opposite_meanings(term.key):
            opposed += [
                (term, other) for other in theirs if meanings(other.key) & opposites and other.key not in my_keys
            ][:1]
    denied_by_claim = [pair for pair in shared if pair[0].negated and not pair[1].negated]
    denied_by_fact = [pair for pair in shared if pair[1].negated and not pair[0].negated]
    claim_denies, fact_denies = (any(term.negated for term in side.terms) for side in (claim, stated))
    if any(first.negated == second.negated for first, second in opposed):
        plain = claim_denies == fact_denies and not (
            has_cue(claim, "comparison") and has_cue(stated, "comparison") and _swapped(shared)
        )
        return "flipped" if plain and not (denied_by_claim or denied_by_fact) else "unsure"
    if opposed or (claim_denies and fact_denies):
        return "same"
    if denied_by_fact:
        return "same" if has_cue(claim, "soft_negative") else "flipped"
    if denied_by_claim:
        return "same" if has_cue(stated, "soft_negative") else "flipped"
    return "same"


def _swapped(shared: list[tuple[Term, Term]]) -> bool:
    """ "A is dearer than B" may fairly become "B is cheaper than A"."""
    order = [theirs.start for _, theirs in shared]
    return order != sorted(order)
