"""The `human_review` key: a decision, with the receipt of what was on screen."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Literal, NamedTuple, get_args

from checks.drafts.draft import RECORD_KEY, Draft, canonical_json
from checks.drafts.frontmatter import Value, entries_in, strings_in

VERSION = 1
type Decision = Literal["approved", "held", "withdrawn", "archived"]
DECISIONS: tuple[Decision, ...] = get_args(Decision.__value__)


class Quoted(NamedTuple):
    """A source line that a claim rested on."""

    file: str
    line: str
    path: str
    quote: str
    lines: str  # the hash of the whole lines that it stood on


class Noted(NamedTuple):
    """A finding, identified by its check and texts."""

    check: str
    claim: str
    evidence: str


class Record(NamedTuple):
    """As found in a file, so nothing in it is to be believed before its signature is."""

    written: Mapping[str, Value]

    def text(self, key: str) -> str:
        return _text(self.written, key)

    @property
    def decision(self) -> Decision | None:
        return next((decision for decision in DECISIONS if decision == self.text("decision")), None)

    @property
    def id(self) -> str:
        return self.text("id")

    @property
    def day(self) -> date | None:
        try:
            return datetime.fromisoformat(self.text("at")).date()
        except ValueError:
            return None

    @property
    def receipt(self) -> Mapping[str, Value]:
        return (entries_in(self.written.get("receipt")) or [{}])[0]

    def in_receipt(self, key: str) -> str:
        return _text(self.receipt, key)

    def list_in_receipt(self, key: str) -> list[str]:
        return strings_in(self.receipt.get(key))

    @property
    def sources(self) -> list[Quoted]:
        return [
            Quoted(*(_text(entry, key) for key in Quoted._fields)) for entry in entries_in(self.receipt.get("sources"))
        ]

    def findings(self, kind: Literal["overridden", "agreed"]) -> list[Noted]:
        return [Noted(*(_text(entry, key) for key in Noted._fields)) for entry in entries_in(self.receipt.get(kind))]

    @property
    def earlier(self) -> list[str]:
        return strings_in(self.written.get("earlier"))

    def follows(self, decision_id: str) -> bool:
        return decision_id in (self.id, self.text("prev")) or any(line.endswith(decision_id) for line in self.earlier)


def record_of(draft: Draft) -> Record | None:
    written = draft.fields.get(RECORD_KEY)
    if not written:
        return None
    return Record(written if isinstance(written, dict) else {"decision": " ".join(strings_in(written))})


def signed_bytes(record: Mapping[str, object]) -> bytes:
    """All but the signature, with every scalar as text: no YAML tool's re-save can change it."""
    unsigned = _as_read({key: value for key, value in record.items() if key != "signature"})
    return f"lastlook human_review\n{canonical_json(unsigned)}".encode("utf-8", "surrogatepass")


def _as_read(value: object) -> object:
    if isinstance(value, Mapping):
        return {str(key): _as_read(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_as_read, value)]
    return str(value).lower() if isinstance(value, bool) else str(value)


def _text(entry: Mapping[str, Value], key: str) -> str:
    value = entry.get(key, "")
    return value if isinstance(value, str) else ""
