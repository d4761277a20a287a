"""`lastlook fetch`: save the pages that drafts cite."""

from argparse import Namespace

from checks.drafts.citations import find_citations
from checks.record.state import standing_of
from checks.workspace.fetching import fetch_all
from checks.workspace.workspace import HISTORY
from tui.commands.selection import Selection
from tui.messages import t, tell


def run(options: Namespace) -> int:
    selection = Selection(options)
    drafts = [selection.workspace.load(name) for name in selection.named]
    wanted = [d for d in drafts if selection.named[d.path] or standing_of(d, selection.witness).state not in HISTORY]
    urls = list(dict.fromkeys(url for draft in wanted for url in find_citations(draft).urls))
    if not urls:
        print(t("fetch.nothing"))
    failures = 0
    for done, (saved, message) in enumerate(
        fetch_all(selection.workspace.pages, urls, options.personal.allow_addresses), 1
    ):
        print(f"[{done}/{len(urls)}] {tell(message)}", flush=True)
        failures += not saved
    return int(failures > 0)
