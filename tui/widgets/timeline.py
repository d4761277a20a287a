"""A draft's stages, as pieces of one line."""

from collections.abc import Iterator
from datetime import date

from checks.drafts.stages import REWRITE, Step
from checks.drafts.timeline import Timeline, read_timeline
from checks.workspace.workspace import Item
from tui.messages import t
from tui.widgets.bar import Piece

_RESULTS = {
    "clean": ("✓", "good"),
    "allowed": ("✓", "good"),
    "borderline": ("!", "look"),
    "fix": ("!", "look"),
    "rejected": ("✗", "hold"),
}


def timeline_of(item: Item) -> Timeline:
    return read_timeline(item.draft, item.config, date.today(), item.background.edited_from)


def pieces(timeline: Timeline) -> Iterator[Piece]:
    """The last round; the stages screen has them all."""
    yield t("timeline.created", day=f"{timeline.created:%m-%d}" if timeline.created else "?"), "dim"
    if len(timeline.rounds) > 1:
        yield " ─ " + t("timeline.round", number=len(timeline.rounds)), "dim"
    for step in timeline.rounds[-1] if timeline.rounds else ():
        yield " ─ ", "dim"
        yield step_piece(step, "%m-%d")
    for stage in timeline.missing:
        yield from ((" ─ ", "dim"), (t("timeline.missing", stage=stage), "fault"))
    for code in dict.fromkeys(fault.code for fault in timeline.faults):
        if code in ("stages.order", "stages.rewritten", "stages.before-created", "stages.future"):
            yield from ((" ", ""), (t(f"timeline.{code}"), "fault"))
    if timeline.edited:
        yield " ─ " + t("timeline.edited"), "look"


def step_piece(step: Step, day_format: str) -> Piece:
    mark, style = ("", "dim") if step.stage == REWRITE else _RESULTS.get(step.result or "", ("?", "hold"))
    words = [
        step.stage,
        step.day.strftime(day_format) if step.day else "?",
        step.by,
        mark,
        t("timeline.partial") * step.partial,
    ]
    return " ".join(filter(None, words)), "look" if step.partial else style
