"""Where the reference says something, and under which subject."""

from typing import Literal, NamedTuple

from checks.claims.matching import stance_of
from checks.model import Fact, Refusal, Statement
from checks.sources.library import Library
from checks.sources.subject import Subject
from checks.text.comparing import compare
from checks.text.quotes import spoken
from checks.text.statements import read_text


class Hit(NamedTuple):
    label: Literal["OK", "MISATTRIBUTED", "SUMMARY", "CAVEAT"]
    fact: Fact


def locate(library: Library, text: str, subject: str = "") -> list[Hit]:
    wanted = read_text(text)
    subjects = _subjects_called(subject, library) if subject else frozenset()
    hits: dict[tuple[str, int], Hit] = {}
    for fact in library.facts:
        if fact.role != "bibliography" and _holds(fact.statement, wanted):
            hits.setdefault((fact.file, fact.line), Hit(_label(fact, wanted, subjects, library), fact))
    return list(hits.values())


def _subjects_called(name: str, library: Library) -> frozenset[Subject]:
    known = library.subjects
    found = {mention.named for spelling in (name, name.title()) for mention in known.mentions(read_text(spelling))}
    found = found or {root for root in known.roots if spoken(name) in spoken(root.name)}
    if not found:
        raise Refusal(
            "locate.unknown-subject", subject=name, known=", ".join(root.name for root in known.roots[:30]) or "-"
        )
    return frozenset(found)


def _holds(statement: Statement, wanted: Statement) -> bool:
    """Figures are compared as figures, so `5日` is not found in `15日`; words as they are written, or inflected."""
    figures = [quantity for quantity in wanted.quantities if not quantity.idiom]
    for figure in figures:
        ends = (
            stated._replace(low=end, high=end) for stated in statement.quantities for end in (stated.low, stated.high)
        )
        if not any(compare(figure, stated) == "same" for stated in (*statement.quantities, *ends)):
            return False
    keys = {term.key for term in wanted.terms if term.key}
    if (keys or figures) and keys <= {term.key for term in statement.terms}:
        return True
    return bool(wanted.lower.strip()) and wanted.lower.strip() in statement.lower


def _label(
    fact: Fact, wanted: Statement, subjects: frozenset[Subject], library: Library
) -> Literal["OK", "MISATTRIBUTED", "SUMMARY", "CAVEAT"]:
    if fact.role in ("summary", "caveat"):
        return "SUMMARY" if fact.role == "summary" else "CAVEAT"
    stated = [q for q in fact.statement.quantities if any(compare(figure, q) == "same" for figure in wanted.quantities)]
    owners = [library.subjects.owners(fact, quantity) for quantity in stated]
    about = frozenset[Subject]().union(*owners) or library.subjects.about(fact)
    return "MISATTRIBUTED" if stance_of(about, subjects) == "other" else "OK"
