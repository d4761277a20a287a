"""An audit, as text with small charts or as data."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator

from checks.audit.rates import TIME_BANDS
from checks.audit.summary import Audit
from checks.text.hidden import visible
from tui.messages import t, tell

BAR_WIDTH = 20


def as_data(audit: Audit) -> dict[str, object]:
    return {
        "version": 1,
        "ok": not audit.has_failed,
        "states": audit.states,
        "mismatches": [
            {"path": path, "code": message.code, "message": tell(message)} for path, message in audit.mismatches
        ],
        "partly_read": audit.partly_read,
        "review_seconds": audit.seconds,
        "checks": [rate._asdict() for rate in audit.rates],
        "past_drafts": audit.past_drafts,
        "phrases": audit.phrases,
        "probe": [probe._asdict() for probe in audit.probes],
    }


def as_text(audit: Audit) -> str:
    sections = (_states(audit), _mismatches(audit), _times(audit), _rates(audit), _probes(audit))
    return "\n\n".join(filter(None, ("\n".join(section) for section in sections)))


def _bar(label: str, count: int, whole: int) -> str:
    filled = -(-BAR_WIDTH * count // max(whole, 1))
    return f"  {label:<19}{'█' * filled:·<{BAR_WIDTH}} {count:>4}"


def _states(audit: Audit) -> Iterator[str]:
    yield t("audit.states", drafts=audit.states.total())
    yield from (_bar(state, count, audit.states.total()) for state, count in audit.states.most_common())


def _mismatches(audit: Audit) -> Iterator[str]:
    yield t("audit.mismatches", count=len(audit.mismatches))
    yield from (f"  ✗ {visible(path)}: {tell(message)}" for path, message in audit.mismatches)
    yield t("audit.partial", count=len(audit.partly_read))
    yield from (f"  ! {visible(path)}" for path in audit.partly_read)


def _times(audit: Audit) -> Iterator[str]:
    if audit.seconds:
        yield t("audit.time", seconds=audit.seconds[len(audit.seconds) // 2])
        bands = Counter(bisect_right(TIME_BANDS, seconds) for seconds in audit.seconds)
        labels = [*(f"< {limit} s" for limit in TIME_BANDS), f"≥ {TIME_BANDS[-1]} s"]
        yield from (_bar(label, bands[at], len(audit.seconds)) for at, label in enumerate(labels))


def _rates(audit: Audit) -> Iterator[str]:
    yield t("audit.checks")
    for rate in audit.rates:
        remark = t(f"audit.{rate.remark}") if rate.remark else ""
        bar = _bar(rate.check, rate.fired, audit.states.total())
        yield f"{bar} /{rate.overridden:>3} /{rate.past:>3}  {remark}".rstrip()
    yield from (
        f"  {t('audit.phrase', words=rule, count=count, past=audit.past_drafts)}"
        for rule, count in audit.phrases.items()
    )


def _probes(audit: Audit) -> Iterator[str]:
    if audit.probes:
        yield t("audit.probe")
    for check, result, caught, planted in audit.probes:
        mark = {"caught": "✓", "missed": "✗"}.get(result, "-")
        yield f"  {mark} {check:<19}{f'{caught}/{planted}' if planted else '':<5}{t(f'probe.{result}')}"
