"""`lastlook fetch`: save the pages that drafts cite."""

from argparse import Namespace

from checks.config import MAX_SOURCES_OF_A_DRAFT
from checks.drafts.citations import find_citations
from checks.model import say
from checks.record.state import standing_of
from checks.text.links import canonical
from checks.workspace.fetching import fetch_all
from checks.workspace.workspace import HISTORY
from tui.commands.selection import Selection
from tui.messages import t, tell


def run(options: Namespace) -> int:
    selection = Selection(options)
    drafts = [selection.workspace.load(name) for name in selection.named]
    wanted = [d for d in drafts if selection.named[d.path] or standing_of(d, selection.witness).state not in HISTORY]
    cited: list[str] = []
    failures = 0
    for draft in wanted:
        own = find_citations(draft).urls
        too_many = say("source.too-many", limit=MAX_SOURCES_OF_A_DRAFT) if len(own) > MAX_SOURCES_OF_A_DRAFT else None
        if fault := draft.problem or too_many:
            print(t("fetch.skipped", file=draft.path, cause=fault))
            failures += 1
        else:
            cited += own
    urls = list({canonical(url): url for url in cited}.values())
    if not urls and not failures:
        print(t("fetch.nothing"))
    for done, (saved, message) in enumerate(
        fetch_all(selection.workspace.pages, urls, options.personal.allow_addresses), 1
    ):
        print(f"[{done}/{len(urls)}] {tell(message)}", flush=True)
        failures += not saved
    return int(failures > 0)
