"""`lastlook audit`: re-derive every record, and show how the checks behave."""

from argparse import Namespace

from checks.audit.summary import audit
from tui.commands.selection import Selection
from tui.reports import as_json
from tui.reports import audit as reports


def run(options: Namespace) -> int:
    selection = Selection(options)
    result = audit(selection.items(), selection.workspace, selection.witness, probing=options.probe)
    print(as_json.encoded(reports.as_data(result)) if options.format == "json" else reports.as_text(result))
    return int(result.has_failed)
