"""The words and figures on which a claim and a fact agree."""

from checks.model import Span, Statement
from checks.text.comparing import compare
from checks.text.lexicon import meanings


def agreeing_spans(claim: Statement, fact: Statement) -> tuple[list[Span], list[Span]]:
    """As offsets into the draft's file, and into the source's."""
    words = [
        (mine, theirs)
        for mine in claim.terms
        for theirs in fact.terms
        if mine.key and (mine.key == theirs.key or meanings(mine.key) & meanings(theirs.key))
    ]
    figures = [
        (mine, theirs) for mine in claim.quantities for theirs in fact.quantities if compare(mine, theirs) == "same"
    ]
    return (
        [claim.locate(mine.start, mine.end) for pairs in (words, figures) for mine, _ in pairs],
        [fact.locate(theirs.start, theirs.end) for pairs in (words, figures) for _, theirs in pairs],
    )
