"""Making the stamp by which a stage records itself."""

from collections.abc import Collection
from datetime import datetime

from checks.drafts.draft import Draft, content_hash, sha256
from checks.drafts.frontmatter import find_block
from checks.drafts.reports import verdict_line
from checks.text.plain import LINE_END
from checks.text.quotes import spoken


def make_stamp(
    draft: Draft, bookkeeping: Collection[str], stage: str, result: str, by: str, now: datetime
) -> dict[str, object]:
    return {
        "stage": stage,
        "result": result,
        "by": by,
        "at": now.isoformat(timespec="seconds"),
        "content": content_hash(draft, bookkeeping),
    }


def what_was_read(draft: Draft, excerpt: str) -> dict[str, object]:
    """An excerpt is measured against the whole file if it has frontmatter, else against the post."""
    full = draft.text if find_block(excerpt)[0] else draft.post
    length, full_length = (len(LINE_END.sub("\n", text).strip()) for text in (excerpt, full))
    handed = spoken(excerpt)
    whole = spoken(draft.text[draft.body_start :]) in handed if draft.text[draft.body_start :].strip() else False
    whole = whole or all(spoken(part.text) in handed for part in draft.parts)
    # The file's own stamps may have grown since it was handed over.
    read: dict[str, object] = {
        "sha256": sha256(excerpt),
        "excerptChars": length,
        "fullChars": min(length, full_length) if whole else full_length,
    }
    return {"read": read if whole else {**read, "whole": False}}


def what_was_reported(path: str, report: str) -> dict[str, object]:
    return {"report": path, "verdict": verdict_line(report)}
