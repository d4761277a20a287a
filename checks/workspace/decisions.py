"""Writing a person's decision into a draft and into the journal."""

from collections.abc import Mapping
from datetime import datetime

from checks.config import MAX_DRAFT_BYTES
from checks.drafts.draft import RECORD_KEY, Draft, content_hash, read_draft
from checks.drafts.splice import with_key
from checks.model import Finding, Message, Refusal, say
from checks.record.history import EDIT, Entry
from checks.record.receipt import Seen, after, concerns, make_receipt, make_record, noted
from checks.record.schema import Decision, record_of
from checks.record.signing import sign
from checks.store.writing import replace_if_unchanged
from checks.workspace.workspace import Item, Workspace

_BOM = "\ufeff".encode()


def decide(workspace: Workspace, item: Item, decision: Decision, by: str, seen: Seen, note: str = "") -> list[Message]:
    """Gives what could not be saved beside the decision. A Refusal means that no decision was made."""
    draft = item.draft
    if decision == "approved":
        if draft.problem or any(check.state == "failed" for check in item.review.checks):
            raise Refusal("approve.unreadable")
        if standing_holds(item, seen):
            raise Refusal("approve.held")
        if seen.chars_shown < len(draft.variants[seen.variant].text):
            raise Refusal("approve.unseen")
    receipt = make_receipt(
        decision, draft, item.review, item.grounds, seen, item.config.bookkeeping, item.background.edited_from
    )
    return _commit(workspace, item, make_record(decision, by, _now(), note, receipt))


def mark_posted(workspace: Workspace, item: Item, by: str) -> list[Message]:
    """An approval keeps its receipt. Anything else is put away as posted, and never as approved."""
    record = item.standing.record
    if item.standing.state == "ready" and record:
        decided: Mapping[str, object] = record.written
    else:
        receipt = make_receipt("archived", item.draft, item.review, item.grounds, Seen(), item.config.bookkeeping, ())
        decided = make_record("archived", by, _now(), "", receipt)
    return _commit(workspace, item, {**decided, "posted": _now().isoformat(timespec="seconds")})


def standing_holds(item: Item, seen: Seen) -> list[Finding]:
    holds = (finding for finding in item.review.findings if finding.level == "hold")
    return [
        finding
        for finding in holds
        if concerns(finding, item.draft, seen.variant) and noted(finding) not in seen.overrides
    ]


def record_edit(workspace: Workspace, before: Draft, after_edit: Draft) -> None:
    """So that the person's own edit is not taken for an agent's rewrite."""
    old, new = (content_hash(draft, workspace.config.bookkeeping) for draft in (before, after_edit))
    if old != new:
        at = _now().isoformat(timespec="seconds")
        workspace.journal.append(
            Entry(prev=old, decision=EDIT, root=str(workspace.root), path=before.path, content=new, at=at)
        )


def write_key(workspace: Workspace, draft: Draft, key: str, value: object) -> None:
    data = _BOM * draft.data.startswith(_BOM) + with_key(draft.text, key, value).encode()
    if len(data) > MAX_DRAFT_BYTES:
        raise Refusal("file.too-large", file=draft.path, limit=MAX_DRAFT_BYTES // 1024)
    if read_draft(draft.path, data).post != draft.post:
        raise Refusal("write.would-change")
    replace_if_unchanged(workspace.root / draft.path, draft.data, data)


def _commit(workspace: Workspace, item: Item, record: Mapping[str, object]) -> list[Message]:
    draft, root = item.draft, str(workspace.root)
    history, before = workspace.journal.history(), record_of(draft)
    prev = _decision_before(workspace, item)
    chained = after(record, before, prev if not history.is_superseded(prev) else "")
    warnings = [say("key.lost")] if workspace.keys.is_lost() else []
    written = True
    try:
        if draft.problem and not draft.fields and draft.problem.code not in ("file.empty", "file.no-post"):
            raise Refusal("write.unreadable", file=draft.path)
        write_key(workspace, draft, RECORD_KEY, sign(chained, workspace.keys.secret()))
    except Refusal as refusal:
        # The journal can keep or lift a hold that the file cannot take, but never an approval.
        demotes = record["decision"] in ("held", "withdrawn")
        if not demotes or refusal.message.code in ("write.changed", "write.gone", "write.conflict"):
            raise
        written, warnings = False, [say("write.journal-only", cause=refusal.message)]
    content = content_hash(draft, workspace.config.bookkeeping)
    decision, at, note = (str(record.get(key, "")) for key in ("decision", "at", "note"))
    try:
        workspace.journal.append(
            Entry(str(chained["id"]), prev, decision, root, draft.path, content, at, note, written=written), draft.text
        )
    except Refusal as refusal:
        if not written:
            raise
        warnings.append(say("journal.not-written", cause=refusal.message))
    return warnings


def _decision_before(workspace: Workspace, item: Item) -> str:
    """A record that was copied here belongs to the draft that it came from, and is not ours to supersede."""
    standing, path = item.standing, item.draft.path
    decided = standing.decided
    last = workspace.journal.history().last_at(str(workspace.root), path)
    if decided and decided.decision == "held" and not standing.record:
        return decided.id
    elsewhere = decided and decided.path != path and (workspace.root / decided.path).exists()
    return standing.record.id if standing.record and not elsewhere else last.id if last else ""


def _now() -> datetime:
    return datetime.now().astimezone()
