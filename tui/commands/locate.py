"""`lastlook locate`: where the reference says something."""

from argparse import Namespace

from checks.workspace.locating import locate
from checks.workspace.workspace import Workspace
from tui.messages import heading_path, where


def run(options: Namespace) -> int:
    reference = Workspace.around([], options.reference).shelf.whole_reference()
    hits = locate(reference, options.text, options.subject)
    for label, fact in hits:
        print(
            label, f"L{fact.line}" if len(reference.sources) == 1 else where(fact), *filter(None, [heading_path(fact)])
        )
    if not hits:
        print("NOT FOUND")
    return int(all(hit.label != "OK" for hit in hits))
