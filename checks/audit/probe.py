"""Breaking each check on purpose, in memory, to see that it still objects."""

from collections.abc import Sequence
from datetime import date
from itertools import cycle, islice
from typing import Literal, NamedTuple

from checks.audit.defects import PLANTERS, Planted
from checks.claims.grounds import Grounds
from checks.config import Config
from checks.drafts.draft import Draft, read_draft
from checks.drafts.splice import with_key
from checks.review import config_for, review
from checks.sources.library import Library

TRIES = 6
_STAND_IN = read_draft("probe.md", b"---\nstatus: draft\n---\nHello.")


class Probe(NamedTuple):
    check: str
    result: Literal["caught", "missed", "off", "nothing-to-examine"]
    caught: int
    planted: int


def probe(drafts: Sequence[Draft], reference: Library, config: Config) -> list[Probe]:
    """A check is `missed` if it catches fewer than half of what is planted."""
    hosts = cycle(
        [draft for draft in drafts if not draft.problem and draft.text[draft.body_start :].strip()] or [_STAND_IN]
    )
    probes = []
    for name, planter in PLANTERS.items():  # not the registry, so that a check dropped from it is missed
        states = [
            _try(name, planted, next(hosts), reference, config) for planted in islice(planter(reference, config), TRIES)
        ]
        caught, planted = states.count("caught"), len(states) - states.count("off")
        result: Literal["caught", "missed", "off", "nothing-to-examine"] = (
            "caught" if 2 * caught >= planted else "missed"
        )
        probes.append(Probe(name, result if planted else "off" if states else "nothing-to-examine", caught, planted))
    return probes


def _try(check: str, planted: Planted, host: Draft, reference: Library, config: Config) -> str:
    text = host.text if planted.post is None else host.text[: host.body_start] + planted.post
    for key, value in (("title", ""), ("subject", ""), ("topic", ""), *planted.fields):
        text = with_key(text, key, value) if key in host.fields or value else text
    data = f"---\nstatus: [\n---\n{text}" if planted.broken else text
    own, plans = (Library([document] if document else []) for document in (planted.own, planted.plan))
    result = review(read_draft(host.path, data.encode()), Grounds(reference, own, plans), config, date.today())
    state = next((run.state for run in result.checks if run.check == check), None)
    # Every defect brings what its check needs, so only the settings can excuse a check that does not run.
    if state == "off" or (check == "stages" and not config_for(host, config).stages):
        return "off"
    return "caught" if state == "ran" and any(finding.check == check for finding in result.findings) else "missed"
