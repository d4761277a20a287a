"""The pages that open over the desk: help, a draft's stages and checks, and its stages' reports."""

from collections.abc import Iterator

from checks.text.plain import LINE_END
from checks.workspace.workspace import Item
from tui.messages import t, tell
from tui.screens.actions import ACTIONS
from tui.widgets.bar import joined
from tui.widgets.pane import Line
from tui.widgets.timeline import step_piece, timeline_of

_GAP = Line("")


def help_lines(pane: str, keys: dict[str, str]) -> Iterator[Line]:
    yield from (Line(t(f"pane.{pane}"), style="strong"), Line(t(f"help.{pane}")), _GAP)
    yield from (
        Line(t(f"action.{action.name}"), gutter=f"{keys[action.name]:>7}  ", gutter_style="strong")
        for action in ACTIONS
    )
    yield from (Line(t(f"help.{key}"), gutter=f"{key:>7}  ", gutter_style="strong") for key in ("tab", "ctrl+p"))
    yield from (_GAP, Line(t("help.marks")), _GAP, Line(t("help.clear"), style="dim"))


def stage_lines(item: Item) -> Iterator[Line]:
    timeline, record = timeline_of(item), item.standing.record
    yield Line(t("timeline.created", day=timeline.created or "?"), style="dim")
    for number, steps in enumerate(timeline.rounds, 1):
        yield Line(t("timeline.round", number=number), style="strong")
        for step in steps:
            details = [step.text, step.report and f"{step.report}: {step.verdict}"]
            yield joined([step_piece(step, "%Y-%m-%d"), ("  " + "  ".join(filter(None, details)), "dim")])._replace(
                gutter="  "
            )
    yield from (Line(t("timeline.missing", stage=stage), gutter="  ", style="hold") for stage in timeline.missing)
    yield from [Line(t("timeline.edited"), style="look")] * timeline.edited
    yield from _stage_findings(item)
    if record:
        yield from (_GAP, Line(t("page.decisions"), style="strong"))
        yield from (Line(line.rpartition(" ")[0], gutter="  ") for line in record.earlier)
        yield Line(" ".join(record.text(key) for key in ("at", "decision", "by", "note")), gutter="  ")
    yield from (_GAP, Line(t("page.checks"), style="strong"))
    for check, state, examined in item.review.checks:
        style = "hold" if state == "failed" else "" if examined else "dim"
        yield Line(
            t(f"run.{state}", examined=examined), gutter=f"  {check:<20}", gutter_style=style or "strong", style=style
        )


def report_lines(item: Item) -> Iterator[Line]:
    """The latest first. Empty if no stamp names a report."""
    if item.background.reports:
        yield from _stage_findings(item)
    for name, text in reversed(list(item.background.reports.items())):
        yield Line(f"── {name}", style="strong")
        yield from map(Line, LINE_END.split(t("file.missing", file=name) if text is None else text))


def _stage_findings(item: Item) -> Iterator[Line]:
    for finding in item.review.findings:
        if finding.check in ("stages", "dry-run"):
            yield Line(
                tell(finding.message), gutter="✗ " if finding.level == "hold" else "! ", gutter_style=finding.level
            )
