"""`lastlook init`: show what the reference holds, and write a commented `lastlook.toml`."""

import json
from argparse import Namespace
from pathlib import Path

from checks.drafts.draft import STAMPS_KEY
from checks.model import Refusal
from checks.store.files import name_of
from checks.store.settings import FILE
from checks.store.writing import write_atomically
from checks.text.hidden import visible
from checks.workspace.workspace import Workspace
from tui.messages import t, tell, where

MOST_CAVEATS = 20
_TEMPLATE = """\
# Settings of this workspace. Every key is optional.
outbox = {outbox}
references = {references}  # files, folders or globs
stages = {stages}  # what must have run before a draft counts as passed, such as ["scan", "judge"]

# plans = ["planning-log.md"]  # notes to self: never support for a claim
# setup_days = [2026-07-10]  # drafts created on these days were trial runs
# allow_links = ["https://example.org/"]  # links that need no source
# require_citations = false
# checklist = ["Would I say this to their face?"]  # shown before each approval

# [levels]  # hold, look or off
# count = "off"

# [[phrases]]
# text = "guaranteed"
# level = "hold"
# why = "We never promise results."
"""


def run(options: Namespace) -> int:
    workspace = Workspace(Path.cwd(), options.outbox, options.reference)
    outcome = [t("init.exists")] if (workspace.root / FILE).exists() else _write_settings(workspace)
    try:
        _describe_reference(workspace)
    except Refusal as refusal:
        print(tell(refusal.message))
    print(*outcome, sep="\n")
    return 0


def _write_settings(workspace: Workspace) -> list[str]:
    workspace.outbox.mkdir(exist_ok=True)
    folder = name_of(workspace.outbox, workspace.root)
    drafts = [workspace.load(name) for name in workspace.draft_names()]
    staged = not drafts or any(draft.fields.keys() & {"compliance", "compliance_log", STAMPS_KEY} for draft in drafts)
    values = {"outbox": folder, "references": workspace.config.references, "stages": workspace.config.stages * staged}
    text = _TEMPLATE.format_map({key: json.dumps(value, ensure_ascii=False) for key, value in values.items()})
    write_atomically(workspace.root / FILE, text.encode(), mode=0o644)
    return [*[t("init.no-stages")] * (not staged), t("init.written", folder=folder)]


def _describe_reference(workspace: Workspace) -> None:
    reference = workspace.shelf.whole_reference()
    print(t("init.read", files=", ".join(reference.sources), facts=len(reference.facts)))
    names = [root.name for root in reference.subjects.roots]
    print(t("init.subjects", names=", ".join(names)) if names else t("no-subjects"))
    doubts = [
        f
        for f in reference.facts
        if (f.role == "caveat" and f.passage == f.id) or (f.role == "body" and reference.disputes.target_of(f))
    ]
    print(t("init.caveats", count=len(doubts)))
    for fact in doubts[:MOST_CAVEATS]:
        target = reference.disputes.target_of(fact)
        print(f"  {where(fact)}{f' → {where(target)}' if target else ''}  {visible(fact.wording[:90])}")
