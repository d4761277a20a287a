"""The JSON that `check` and `status` print: the public interface."""

import json
from collections.abc import Iterable

from checks.model import Fact, Finding
from checks.text.patterns import lazy
from checks.workspace.workspace import Item
from tui.messages import tell

VERSION = 1
_ACTS_ON_A_TERMINAL = lazy("[\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def document(drafts: Iterable[str]) -> str:
    return _made_safe(f'{{"version": {VERSION}, "drafts": [{", ".join(drafts)}]}}')


def encoded(value: object) -> str:
    return _made_safe(_encode(value))


def _made_safe(text: str) -> str:
    return _ACTS_ON_A_TERMINAL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def review(item: Item) -> str:
    claims = [
        {
            "text": claim.text,
            "start": claim.span.start,
            "end": claim.span.end,
            "status": claim.status,
            "matches": [{**_place(fact), "end_line": fact.end_line, "path": fact.path} for fact in claim.matches],
            **({"remark": tell(claim.remark)} if claim.remark else {}),
        }
        for claim in item.review.claims
    ]
    return _encode(
        {
            "path": item.draft.path,
            "gate": item.review.gate,
            "claims": claims,
            "findings": [_finding(finding) for finding in item.review.findings],
            "checks": [
                {"check": check, "state": state, "examined": examined} for check, state, examined in item.review.checks
            ],
        }
    )


def status(item: Item) -> str:
    standing = item.standing
    faults = [item.draft.problem] if item.draft.problem else []
    return _encode(
        {
            "path": item.draft.path,
            "state": standing.state,
            "gate": item.review.gate,
            "reasons": list(dict.fromkeys(reason.code for reason in (*standing.reasons, *faults))),
            "note": standing.note or None,
            "agreed": [finding._asdict() for finding in standing.agreed],
            "variant": (standing.record.in_receipt("variant") if standing.record else "") or None,
        }
    )


def _place(fact: Fact) -> dict[str, object]:
    return {"file": fact.file, "line": fact.line}


def _finding(finding: Finding) -> dict[str, object]:
    start, end = finding.span or (None, None)
    return {
        "check": finding.check,
        "level": finding.level,
        "start": start,
        "end": end,
        "message": tell(finding.message),
        "evidence": [_place(fact) for fact in finding.evidence],
    }
