"""A draft's state: derived from its file, its review and the journal, and never stored."""

from collections.abc import Callable, Collection, Iterator
from typing import Literal, NamedTuple

from checks.claims.grounds import Grounds
from checks.drafts.draft import Draft, content_hash, is_marked_posted
from checks.model import Message, Review, say
from checks.record.history import Entry, History
from checks.record.receipt import concerns, lines_hash, noted, post_hash
from checks.record.schema import VERSION, Noted, Quoted, Record, record_of
from checks.record.signing import fingerprint_of, is_intact

type State = Literal["pending", "held", "ready", "stale", "posted", "archived"]


class Standing(NamedTuple):
    """The code of each reason is stable. `record` is set only if it is genuine."""

    state: State
    reasons: tuple[Message, ...] = ()
    note: str = ""
    record: Record | None = None
    decided: Entry | None = None  # the journal's entry for the decision that matters here

    @property
    def agreed(self) -> list[Noted]:
        """The findings that the person held the draft for."""
        return self.record.findings("agreed") if self.record else []


class Witness(NamedTuple):
    """What is known outside the file."""

    root: str
    trusted: Collection[str]
    history: History
    bookkeeping: Collection[str]
    carriers: Callable[[str], list[str]]  # the drafts that carry a decision's id


def standing_of(draft: Draft, witness: Witness) -> Standing:
    """As far as it can be told without the checks: `ready` must still pass `confirm_ready`."""
    found = record_of(draft)
    faults = tuple(record_faults(found, witness)) if found else ()
    record = None if faults else found
    hold = _erased_hold(draft, record, witness)
    changed = record is not None and is_changed(draft, record)
    decided = hold or (
        witness.history.by_id.get(found.id) if found else witness.history.last_at(witness.root, draft.path)
    )
    note = hold.note if hold else record.text("note") if record else ""

    def stale(*reasons: Message) -> Standing:
        return Standing("stale", reasons, note, record, decided)

    if record and record.text("posted") and not hold:
        return stale(say("changed-after-posting")) if changed else Standing("posted", (), note, record, decided)
    if is_marked_posted(draft):
        held = hold or (found and found.decision == "held" and not (record and record.in_receipt("already_posted")))
        return stale(say("posted-despite-hold")) if held else Standing("posted", (), note, record, decided)
    if hold and not hold.written and hold.content == content_hash(draft, witness.bookkeeping):
        return Standing("held", (say("hold-not-written"),), note, None, hold)
    if hold or faults:
        return stale(*faults, *([say("hold-erased")] if hold else []))
    if not record or record.decision == "withdrawn":
        return Standing("pending", (), "", record, decided)
    if changed:
        return stale(say("changed"))
    if record.decision != "approved":
        return Standing("held" if record.decision == "held" else "archived", (), note, record, decided)
    if copies := [path for path in witness.carriers(record.id) if path != draft.path]:
        return stale(say("copied", other=copies[0]))
    return Standing("ready", (), note, record, decided)


def confirm_ready(standing: Standing, draft: Draft, review: Review, grounds: Grounds) -> Standing:
    record = standing.record
    if standing.state != "ready" or not record:
        return standing
    reasons = [
        say("source-changed", file=q.file, line=q.line, quote=q.quote)
        for q in record.sources
        if not still_stands(q, grounds)
    ]
    overridden, variant = set(record.findings("overridden")), approved_variant(draft, record) or 0
    holds = [
        f for f in review.findings if f.level == "hold" and noted(f) not in overridden and concerns(f, draft, variant)
    ]
    reasons += [say("new-finding", check=check) for check in dict.fromkeys(finding.check for finding in holds)]
    return standing._replace(state="stale", reasons=tuple(reasons)) if reasons else standing


def record_faults(record: Record, witness: Witness) -> Iterator[Message]:
    if not record.text("signature"):
        yield say("unsigned")
    elif not is_intact(record) or not record.decision:
        yield say("bad-signature")
    elif (fingerprint := fingerprint_of(record.text("key"))) not in witness.trusted:
        yield say("untrusted-key", fingerprint=fingerprint)
    elif record.text("version") != str(VERSION):
        yield say("newer-version", version=record.text("version"))
    elif witness.history.is_superseded(record.id):
        yield say("superseded")


def is_changed(draft: Draft, record: Record) -> bool:
    if record.in_receipt("content") != content_hash(draft, record.list_in_receipt("bookkeeping")):
        return True
    return record.decision == "approved" and approved_variant(draft, record) is None


def approved_variant(draft: Draft, record: Record) -> int | None:
    return next(
        (at for at, variant in enumerate(draft.variants) if post_hash(variant) == record.in_receipt("post")), None
    )


def still_stands(quoted: Quoted, grounds: Grounds) -> bool:
    """A reference may be renamed, but a file that the draft supplies answers only for its own lines."""
    return any(
        lines_hash(source, fact) == quoted.lines
        for source in grounds.sources
        if source.file == quoted.file or not source.supplied
        for fact in source.facts_worded(quoted.quote)
    )


def _erased_hold(draft: Draft, record: Record | None, witness: Witness) -> Entry | None:
    """A hold that the journal has, and that the file's record neither is nor follows."""
    history = witness.history
    if not history.by_id:
        return None
    last = history.last_at(witness.root, draft.path)
    if not last or last.decision != "held":
        # Files with no text all hash alike, so only their names tell them apart.
        is_findable = draft.variants and not record
        last = history.hold_on(witness.root, content_hash(draft, witness.bookkeeping)) if is_findable else None
    return None if last and record and record.follows(last.id) else last
