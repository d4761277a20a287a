"""`lastlook status`: what a summarising agent or a posting script should read."""

import sys
from argparse import Namespace

from tui.commands.selection import Selection
from tui.messages import tell
from tui.reports import as_json, as_text


def run(options: Namespace) -> int:
    selection = Selection(options)
    render = as_json.status if options.format == "json" else as_text.status
    results = selection.reports(lambda item: (item.standing.state, render(item)), history=True)
    if not results and options.require_ready:
        raise selection.nothing_found()
    reports = [report for _, report in results]
    print(as_json.document(reports) if options.format == "json" else "\n".join(reports))
    for loss in selection.workspace.losses():
        print(f"lastlook: {tell(loss)}", file=sys.stderr)
    return int(options.require_ready and any(state != "ready" for state, _ in results))
