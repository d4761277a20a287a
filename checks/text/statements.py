"""Reading a sentence. Facts and claims go through the same extractors."""

from functools import lru_cache
from operator import attrgetter

from checks.model import Language, Mapped, Span, Statement, Term
from checks.text import english, japanese
from checks.text.links import blank_out, canonical, find_references
from checks.text.plain import is_japanese, strip_markup
from checks.text.quantities import find_quantities
from checks.text.sentences import LONGEST_SENTENCE


def read_statement(within: Mapped, span: Span) -> Statement:
    """A negation word is a term with an empty key."""
    text = within.text[span.start : span.end]
    lower = text.lower()
    language: Language = "ja" if is_japanese(text) else "en"
    references = find_references(text)
    prose = blank_out(lower, references)
    quantities = find_quantities(text, prose, language)
    figures = [Span(quantity.start, quantity.end) for quantity in quantities if not quantity.idiom]
    if language == "ja":
        # Sudachi reads what follows a figure best with the figure in place.
        terms = japanese.find_terms(prose)
        if figures:
            blanked = blank_out(prose, figures, "\0")
            terms = [term for term in terms if blanked[term.start] != "\0"]
    else:
        terms = english.find_terms(text, blank_out(prose, figures))
    if references:
        terms += [Term(canonical(text[start:end]), start, end, "name", -1, False) for start, end in references]
        terms.sort(key=attrgetter("start"))
    return Statement(text, lower, language, tuple(terms), tuple(quantities), within, span.start)


@lru_cache(maxsize=20_000)
def read_text(text: str) -> Statement:
    """A heading, label or query."""
    plain = strip_markup(text[:LONGEST_SENTENCE]).plain
    return read_statement(plain, Span(0, len(plain.text)))


@lru_cache(maxsize=20_000)
def keys_of(text: str) -> tuple[str, ...]:
    return tuple(term.key for term in read_text(text).terms if term.key)


def narrow(statement: Statement, start: int, end: int) -> Statement:
    """The part of a statement between two of its offsets."""
    if start == 0 and end == len(statement.text):
        return statement
    return Statement(
        statement.text[start:end],
        statement.lower[start:end],
        statement.language,
        tuple(t._replace(start=t.start - start, end=t.end - start) for t in statement.terms if start <= t.start < end),
        tuple(
            q._replace(start=q.start - start, end=q.end - start) for q in statement.quantities if start <= q.start < end
        ),
        statement.within,
        statement.offset + start,
    )
