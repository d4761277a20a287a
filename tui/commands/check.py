"""`lastlook check`: the gate."""

import sys
from argparse import Namespace
from collections import Counter

from tui.commands.selection import Selection
from tui.messages import t
from tui.reports import as_json, as_text


def run(options: Namespace) -> int:
    selection = Selection(options)
    render = {"json": as_json.review, "text": as_text.review, "agent": as_text.for_agent}[options.format]
    results = selection.reports(lambda item: (item.review.gate, render(item)), history=False)
    if not results:
        raise selection.nothing_found()
    gates, reports = Counter(gate for gate, _ in results), [report for _, report in results]
    if options.format == "json":
        print(as_json.document(reports))
    else:
        print(*reports, sep="\n")
        print(t("check.summary", drafts=len(results), hold=gates["hold"], look=gates["look"], clear=gates["clear"]))
        if off := [check for check, level in selection.workspace.config.levels.items() if level == "off"]:
            print(t("check.not-run", checks=", ".join(off)))
        reference = selection.workspace.shelf.reference
        if reference.facts and not reference.subjects.roots:
            print(t("no-subjects"), file=sys.stderr)
    return int(bool(gates["hold"] or (gates["look"] and options.fail_on == "look")))
