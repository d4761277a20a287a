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
outbox = "outbox"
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
    workspace = Workspace(Path.cwd(), references=options.reference)
    try:
        _describe_reference(workspace)
    except Refusal as refusal:
        print(tell(refusal.message))
    if (workspace.root / FILE).exists():
        print(t("init.exists"))
        return 0
    workspace.outbox.mkdir(exist_ok=True)
    drafts = [workspace.load(name) for name in workspace.draft_names()]
    staged = not drafts or any(draft.fields.keys() & {"compliance", "compliance_log", STAMPS_KEY} for draft in drafts)
    if not staged:
        print(t("init.no-stages"))
    references, stages = (
        json.dumps(names, ensure_ascii=False)
        for names in (workspace.config.references, workspace.config.stages * staged)
    )
    write_atomically(workspace.root / FILE, _TEMPLATE.format(references=references, stages=stages).encode(), mode=0o644)
    print(t("init.written", folder=name_of(workspace.outbox, workspace.root)))
    return 0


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
