"""`lastlook stamp`: a stage records itself."""

from argparse import Namespace

from checks.store.files import name_of
from checks.workspace.stamping import stamp
from checks.workspace.workspace import Workspace
from tui.messages import t


def run(options: Namespace) -> int:
    workspace = Workspace.around([options.draft])
    name = name_of(options.draft.absolute(), workspace.root)
    # Never the person's configured name: a stage must not look like them.
    stamp(workspace, name, options.stage, options.result, options.by or "unnamed", options.read, options.report)
    print(t("stamp.done", file=name, stage=options.stage, result=options.result))
    return 0
