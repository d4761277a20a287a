"""What every check is given, and what it gives back."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from checks.claims.grounds import Grounds
from checks.claims.reading import Reading
from checks.claims.sentences import Sentence
from checks.config import Config
from checks.drafts.citations import Citations
from checks.drafts.draft import Draft
from checks.drafts.timeline import Timeline
from checks.model import Fact, Finding, Level, Message, Quantity, Span, Statement
from checks.text.spans import ByPlace


class Background(NamedTuple):
    """What is known of a draft from outside its file."""

    edited_from: Collection[str] = ()  # versions that the person's own edits began from
    reports: Mapping[str, str | None] = frozendict()  # by path; None if it cannot be read
    pipeline_log: Sequence[str] = ()  # the lines that name this draft
    lines_seen: Collection[tuple[str, int]] = ()  # each fact in its receipt, with the line that it stood on


class Case(NamedTuple):
    draft: Draft
    config: Config
    today: date
    grounds: Grounds
    background: Background
    citations: Citations
    timeline: Timeline
    sentences: Sequence[Sentence]
    claims: Sequence[Reading]
    placed: ByPlace[Reading]  # the same claims
    check_text: Callable[[str], list[Finding]]  # what the checks would say of these words in this draft

    def claims_in(self, statement: Statement) -> list[Reading]:
        return self.placed.at(statement.span)


class Objection(NamedTuple):
    """A finding, before the registry gives it its check's name and level."""

    message: Message
    span: Span | None = None
    evidence: tuple[Fact, ...] = ()
    level: Level | None = None
    context: str = ""

    def finding(self, check: str, level: Level, text: str) -> Finding:
        if self.span:
            about = " ".join(text[self.span.start : self.span.end].split())
        else:
            values = (value for value in self.message.values.values() if isinstance(value, str))
            about = " ".join([self.message.code, *values, self.context]).strip()
        return Finding(check, level, self.span, self.message, self.evidence, about)


class Outcome(NamedTuple):
    examined: int
    objections: Sequence[Objection] = ()
    doubts: Sequence[tuple[Reading, Message]] = ()  # claims that it can neither fault nor pass
    remarks: Sequence[tuple[Reading, Message]] = ()  # worth showing, and no fault


class Rule(NamedTuple):
    """`run` gives None when the check is not configured."""

    name: str
    level: Level
    run: Callable[[Case], Outcome | None]


def wording(claim: Reading, quantity: Quantity) -> str:
    return claim.whole.text[quantity.start : quantity.end]


def place(claim: Reading, quantity: Quantity) -> Span:
    return claim.whole.locate(quantity.start, quantity.end)
