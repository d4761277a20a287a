"""Making a record: the decision, and the receipt of what the person saw."""

import os
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from checks.claims.grounds import Grounds
from checks.drafts.draft import Draft, content_hash, is_marked_posted, sha256
from checks.drafts.post import Variant
from checks.model import Fact, Finding, Review
from checks.record.schema import VERSION, Decision, Noted, Record
from checks.sources.source import Source
from checks.text.patterns import lazy

MOST_EARLIER = 50
_LIST_NUMBER = lazy(r"^\s*\d+[.)]\s")


class Seen(NamedTuple):
    """What the screen reports of one version of a draft."""

    chars_shown: int = 0
    seconds: int = 0
    lines: Collection[tuple[str, int]] = ()
    variant: int = 0
    overrides: Mapping[Noted, str] = frozendict()
    checklist: Sequence[str] = ()


def noted(finding: Finding) -> Noted:
    """A further line that disputes a claim is a new objection; other checks' later lines are only context."""
    evidence = finding.evidence if finding.check == "caveat" else finding.evidence[:1]
    return Noted(finding.check, finding.about, " / ".join(fact.wording for fact in evidence))


def lines_hash(source: Source, fact: Fact) -> str:
    lines = " ".join(source.lines[fact.line - 1 : fact.end_line])
    return sha256(" ".join(_LIST_NUMBER.sub("", lines).split()))[:23]


def post_hash(variant: Variant) -> str:
    return sha256(variant.text)


def concerns(finding: Finding, draft: Draft, variant: int) -> bool:
    """False for a finding that lies in another variant than the chosen one."""
    if name := finding.message.values.get("variant"):
        return any(chosen.name == name for chosen in draft.variants[variant : variant + 1])
    others = (other for at, other in enumerate(draft.variants) if at != variant)
    return not finding.span or not any(other.span.overlaps(finding.span) for other in others)


def make_receipt(
    decision: Decision,
    draft: Draft,
    review: Review,
    grounds: Grounds,
    seen: Seen,
    bookkeeping: Sequence[str],
    edited_from: Collection[str],
) -> dict[str, object]:
    receipt: dict[str, object] = {"content": content_hash(draft, bookkeeping), "bookkeeping": list(bookkeeping)}
    if decision == "held" and is_marked_posted(draft):
        receipt["already_posted"] = True
    if decision in ("archived", "withdrawn") or not draft.variants:
        return receipt
    variant = draft.variants[seen.variant]
    sources = {source.file: source for source in grounds.sources}
    others = [other.span for other in draft.variants if other is not variant]
    facts = [claim.matches[0] for claim in review.claims if claim.matches and not any(map(claim.span.overlaps, others))]
    findings = [finding for finding in review.findings if concerns(finding, draft, seen.variant)]
    overridden = {noted(f): seen.overrides[noted(f)] for f in findings if noted(f) in seen.overrides}
    receipt |= {
        "post": post_hash(variant),
        "variant": variant.name or str(seen.variant + 1) if others else "",
        "chars": len(variant.text),
        "chars_shown": seen.chars_shown,
        "seconds": seen.seconds,
        "sources": [
            _quoted(fact, sources[fact.file], seen)
            for fact in {(f.file, f.id): f for f in facts if f.file in sources}.values()
        ],
        "overridden": [{**finding._asdict(), "reason": reason} for finding, reason in overridden.items()],
        "agreed": [noted(f)._asdict() for f in findings if decision == "held" and noted(f) not in overridden],
        "checklist": list(seen.checklist),
        "edited_from": sorted(edited_from),
    }
    return {key: value for key, value in receipt.items() if value not in ("", []) or key in ("sources", "overridden")}


def make_record(
    decision: Decision, by: str, now: datetime, note: str, receipt: Mapping[str, object]
) -> dict[str, object]:
    note = note.strip()
    record = {"version": VERSION, "decision": decision, "by": by, "at": now.isoformat(timespec="seconds")}
    return {**record, **({"note": note} if note else {}), "receipt": receipt}


def after(record: Mapping[str, object], before: Record | None, prev: str) -> dict[str, object]:
    """`record` with an id of its own, as the decision that follows `before`."""
    chained = {key: value for key, value in record.items() if key not in ("id", "prev", "earlier", "key", "signature")}
    chained["id"] = f"d{os.urandom(10).hex()}"
    if prev:
        chained["prev"] = prev
    if before:
        line = " ".join(filter(None, (before.text(key)[:200] for key in ("at", "decision", "by", "note", "id"))))
        chained["earlier"] = [*before.earlier, " ".join(line.split()) or "?"][-MOST_EARLIER:]
    return chained


def _quoted(fact: Fact, source: Source, seen: Seen) -> dict[str, object]:
    return {
        "file": fact.file,
        "line": fact.line,
        "path": " > ".join(fact.path),
        "quote": fact.wording,
        "lines": lines_hash(source, fact),
        "shown": (fact.file, fact.line) in seen.lines,
    }
