"""The frozen values that pass from layer to layer."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Literal, NamedTuple

type Level = Literal["hold", "look"]
type Gate = Literal["hold", "look", "clear"]
type Language = Literal["en", "ja"]
type Bound = Literal["", "min", "max"]
type Role = Literal["body", "summary", "caveat", "proposal", "bibliography"]
type ClaimStatus = Literal["matched", "problem", "unverified"]
type CheckState = Literal["ran", "off", "not-configured", "failed"]


class Message(NamedTuple):
    """Something to tell the person. The terminal puts it into their language."""

    code: str
    values: Mapping[str, object]


def say(code: str, /, **values: object) -> Message:
    return Message(code, values)


class Refusal(Exception):
    """Input that we cannot use, or a thing that we will not do, with the cause."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code, values)
        self.message = Message(code, values)


class Span(NamedTuple):
    start: int
    end: int

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end


class Mapped(NamedTuple):
    """Text pieced together from another text, with the way back to the file's offsets."""

    text: str
    starts: tuple[int, ...] = (0,)
    origins: tuple[int, ...] = (0,)
    parent: Mapped | None = None

    def origin(self, offset: int) -> int:
        piece = bisect_right(self.starts, offset) - 1
        origin = self.origins[piece] + offset - self.starts[piece]
        return self.parent.origin(origin) if self.parent else origin

    def locate(self, start: int, end: int) -> Span:
        return Span(self.origin(start), self.origin(max(start, end - 1)) + 1)

    @property
    def span(self) -> Span:
        return self.locate(0, len(self.text))


class Term(NamedTuple):
    """A content word. `key` is its stem or normal form."""

    key: str
    start: int
    end: int
    kind: Literal["word", "name", "predicate"]
    clause: int
    negated: bool


class Quantity(NamedTuple):
    """A figure or range, in the base unit of its dimension."""

    low: float
    high: float
    dimension: str
    unit: str
    start: int
    end: int
    bound: Bound = ""
    rough: bool = False
    idiom: bool = False  # "one", "daily", "半分": it can agree with a fact, but is too loose to accuse


class Statement(NamedTuple):
    """A sentence as the checks read it. Offsets of terms and quantities are within `text`."""

    text: str
    lower: str
    language: Language
    terms: tuple[Term, ...]
    quantities: tuple[Quantity, ...]
    within: Mapped
    offset: int

    def locate(self, start: int, end: int) -> Span:
        return self.within.locate(self.offset + start, self.offset + end)

    @property
    def span(self) -> Span:
        return self.locate(0, len(self.text))

    @property
    def denies(self) -> bool:
        return any(term.negated for term in self.terms)


class Fact(NamedTuple):
    """A sentence, list item or table row of a source."""

    id: int
    file: str
    line: int
    end_line: int
    path: tuple[str, ...]
    role: Role
    statement: Statement
    passage: int  # the paragraph, item or row that it is part of
    parent: int | None = None  # the fact that leads into its list, table or quotation
    label: str = ""  # a bold lead-in, a "Label:" or a row's first cell
    columns: tuple[str, ...] = ()  # a row's header cells
    marks: tuple[str, ...] = ()  # footnote labels and citation numbers
    links: tuple[str, ...] = ()
    bold: tuple[str, ...] = ()
    listed: bool = False
    supplied: bool = False  # from a file that the draft named, so perhaps the agent's own work

    @property
    def wording(self) -> str:
        return " ".join(self.statement.text.split())


class Claim(NamedTuple):
    text: str
    span: Span
    status: ClaimStatus
    matches: tuple[Fact, ...]
    statement: Statement
    subjects: tuple[str, ...]
    remark: Message | None = None  # why it is unverified, or that its cited line has moved


class Finding(NamedTuple):
    check: str
    level: Level
    span: Span | None
    message: Message
    evidence: tuple[Fact, ...] = ()
    about: str = ""  # the words at fault; with the check and the evidence, this identifies an override


class CheckRun(NamedTuple):
    check: str
    state: CheckState
    examined: int


class Caveat(NamedTuple):
    fact: Fact
    collides: bool


class Review(NamedTuple):
    claims: tuple[Claim, ...]
    findings: tuple[Finding, ...]
    checks: tuple[CheckRun, ...]
    caveats: tuple[Caveat, ...] = ()

    @property
    def gate(self) -> Gate:
        if any(finding.level == "hold" for finding in self.findings):
            return "hold"
        if self.findings or any(claim.status != "matched" for claim in self.claims):
            return "look"
        return "clear"
