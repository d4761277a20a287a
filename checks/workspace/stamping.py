"""A stage recording itself in a draft."""

import os
from datetime import datetime
from pathlib import Path

from checks.drafts.draft import STAMPS_KEY
from checks.drafts.stages import REWRITE
from checks.model import Refusal
from checks.record.stamps import make_stamp, what_was_read, what_was_reported
from checks.review import config_for
from checks.store.files import inside, name_of, read_text
from checks.workspace.decisions import write_key
from checks.workspace.workspace import Workspace


def stamp(
    workspace: Workspace, name: str, stage: str, result: str, by: str, read: Path | None, report: Path | None
) -> dict[str, object]:
    draft = workspace.load(name)
    if draft.problem:
        raise Refusal("stamp.refused", file=name, cause=draft.problem)
    config = config_for(draft, workspace.config)
    if config.stages and stage.lower() not in (REWRITE, *(known.lower() for known in config.stages)):
        raise Refusal("stamp.unknown-stage", stage=stage, stages=", ".join(config.stages))
    made = make_stamp(draft, config.bookkeeping, stage, result, by, datetime.now().astimezone())
    if read:
        made |= what_was_read(draft, read_text(read, str(read)))
    if report:
        report_name = name_of(os.path.abspath(report), workspace.root)  # noqa: PTH100
        made |= what_was_reported(report_name, read_text(inside(workspace.root, report_name), report_name))
    earlier = draft.fields.get(STAMPS_KEY) or []
    write_key(workspace, draft, STAMPS_KEY, [*map(_typed, earlier if isinstance(earlier, list) else [earlier]), made])
    return made


def _typed(value: object, key: str = "") -> object:
    """Earlier stamps are read as text; their numbers go back as numbers."""
    if isinstance(value, dict):
        return {name: _typed(item, name) for name, item in value.items()}
    if key.endswith("Chars") and isinstance(value, str) and value.isdecimal() and len(value) < 12:
        return int(value)
    return False if (key, value) == ("whole", "false") else value
