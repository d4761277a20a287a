"""How often each check fires and is overridden, and how long reviews take."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from checks.rules.registry import RULES
from checks.workspace.workspace import Item

NEARLY_ALWAYS = 0.8
FEWEST_TO_JUDGE = 5
TIME_BANDS = (5, 15, 60, 300)  # seconds


class Rate(NamedTuple):
    """Each count is of drafts. `past` are those already approved or posted, on which it would fire today."""

    check: str
    examined: int
    fired: int
    overridden: int
    past: int
    remark: Literal["", "off", "never", "always"]


def rates_of(items: Sequence[Item]) -> list[Rate]:
    ran = {run.check for item in items for run in item.review.checks if run.state in ("ran", "failed")}
    examined = Counter(run.check for item in items for run in item.review.checks if run.examined)
    fired = Counter(check for item in items for check in _fired(item))
    past = Counter(check for item in items if was_let_through(item) for check in _fired(item))
    records = (item.standing.record for item in items if item.standing.record)
    overridden = Counter(
        check for record in records for check in {noted.check for noted in record.findings("overridden")}
    )
    rates = []
    for name in (rule.name for rule in RULES):
        always = fired[name] >= max(FEWEST_TO_JUDGE, NEARLY_ALWAYS * len(items))
        remark: Literal["", "off", "never", "always"] = (
            "off" if name not in ran else "always" if always else "" if fired[name] else "never"
        )
        rates.append(Rate(name, examined[name], fired[name], overridden[name], past[name], remark))
    return rates


def phrases_in_past_drafts(items: Sequence[Item]) -> Counter[str]:
    found = (
        {str(f.message.values["rule"]) for f in item.review.findings if "rule" in f.message.values}
        for item in items
        if was_let_through(item)
    )
    return Counter(rule for rules in found for rule in rules)


def review_seconds(items: Sequence[Item]) -> list[int]:
    written = (item.standing.record.in_receipt("seconds") for item in items if item.standing.record)
    return sorted(int(seconds) for seconds in written if seconds.isdecimal())


def was_let_through(item: Item) -> bool:
    record = item.standing.record
    return item.standing.state == "posted" or (record is not None and record.decision == "approved")


def _fired(item: Item) -> set[str]:
    return {finding.check for finding in item.review.findings}
