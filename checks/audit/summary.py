"""The whole audit of a workspace."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from checks.audit.probe import Probe, probe
from checks.audit.rates import Rate, phrases_in_past_drafts, rates_of, review_seconds, was_let_through
from checks.audit.records import is_partly_read, mismatches
from checks.model import Message
from checks.record.state import Witness
from checks.workspace.workspace import Item, Workspace


class Audit(NamedTuple):
    states: Counter[str]
    mismatches: list[tuple[str, Message]]
    partly_read: list[str]
    seconds: list[int]
    rates: list[Rate]
    past_drafts: int
    phrases: Counter[str]
    probes: list[Probe]

    @property
    def has_failed(self) -> bool:
        return bool(self.mismatches) or any(each.result == "missed" for each in self.probes)


def audit(assessed: Iterable[Item], workspace: Workspace, witness: Witness, *, probing: bool) -> Audit:
    items = list(assessed)
    phrases = Counter(dict.fromkeys((phrase.text or phrase.pattern for phrase in workspace.config.phrases), 0))
    phrases.update(phrases_in_past_drafts(items))
    return Audit(
        Counter(item.standing.state for item in items),
        [(item.draft.path, message) for item in items for message in mismatches(item, workspace, witness)],
        [item.draft.path for item in items if is_partly_read(item)],
        review_seconds(items),
        rates_of(items),
        sum(map(was_let_through, items)),
        phrases,
        probe([item.draft for item in items], workspace.shelf.reference, workspace.config) if probing else [],
    )
