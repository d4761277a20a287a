"""What the reader's panes show of a sitting."""

from bisect import bisect_right
from collections.abc import Sequence

from checks.drafts.draft import RECORD_KEY
from checks.model import Span
from checks.record.receipt import noted
from checks.rules.length import limit_for, measure
from checks.text.plain import LINE_END, line_starts
from checks.workspace.workspace import Item
from tui.messages import t, where
from tui.reading.sitting import DRAFT, Sitting
from tui.widgets.file_pane import Shown
from tui.widgets.pane import Line

MARKS = {
    "hold": ("✗", "hold"),
    "look": ("!", "look"),
    "unverified": ("?", "look"),
    "clear": ("·", "good"),
    "matched": ("✓", "good"),
    "reason": ("↺", "look"),
    "held": ("‖", "hold"),
    "ready": ("✓", "good"),
    "posted": ("→", "dim"),
    "archived": ("-", "dim"),
}


def draft_file(item: Item) -> Shown:
    """The whole file, but with a genuine record folded to one line: its hashes say nothing to a reader."""
    draft, record = item.draft, item.standing.record
    lines, starts = LINE_END.split(draft.text), line_starts(draft.text)
    if record and (entry := draft.entries.get(RECORD_KEY)):
        first, last = (bisect_right(starts, offset) - 1 for offset in (entry.start, entry.end - 1))
        summary = ", ".join(record.text(key) for key in ("decision", "by", "at"))
        lines[first : last + 1] = [f"{RECORD_KEY}: {summary} …"]
        del starts[first + 1 : last + 1]
    return Shown(DRAFT + draft.path, lines, starts)


def draft_styles(sitting: Sitting, agreeing: Sequence[Span]) -> list[tuple[Span, str]]:
    """Whatever would not be copied is dim."""
    draft = sitting.item.draft
    parts = (*draft.titles, *(draft.variants[sitting.variant].parts if draft.variants else ()))
    pieces = sorted(
        Span(origin, origin + end - start)
        for part in parts
        for origin, start, end in zip(part.origins, part.starts, (*part.starts[1:], len(part.text)), strict=True)
    )
    edges = [0, *(edge for piece in pieces for edge in piece), len(draft.text)]
    styles = [(Span(start, end), "dim") for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]
    styles += [(change.added, "added") for change in sitting.changes]
    styles += [(each.span, MARKS[each.kind][1]) for each in sitting.points if each.span and each.kind != "matched"]
    point = sitting.point
    if not point or not point.claim:
        return styles
    styles += [(point.claim.span, "claim"), *((span, "agree") for span in agreeing)]
    return [*styles, (point.span, "fault")] if point.span and point.span != point.claim.span else styles


def draft_title(sitting: Sitting) -> str:
    draft = sitting.item.draft
    pieces = [t(f"state.{sitting.item.standing.state}"), draft.platform]
    if draft.variants:
        variant, limit = draft.variants[sitting.variant], limit_for(draft, sitting.item.config)
        lengths = " + ".join(str(measure(part.text, draft)) for part in variant.parts[:25])
        pieces.append(f"{lengths}/{limit}" if limit else lengths)
        if len(draft.variants) > 1:
            pieces.insert(
                1, t("title.variant", name=variant.name, number=sitting.variant + 1, count=len(draft.variants))
            )
    return " · ".join(filter(None, [*pieces, draft.path.rpartition("/")[2]]))


def point_lines(sitting: Sitting) -> list[Line]:
    record = sitting.item.standing.record
    overridden = {
        *sitting.overrides,
        *(record.findings("overridden") if record and sitting.item.standing.state == "ready" else ()),
    }
    lines = []
    for point in sitting.points:
        mark, style = ("○", "dim") if point.finding and noted(point.finding) in overridden else MARKS[point.kind]
        named = [(0, len(point.finding.check), style)] if point.finding else []
        lines.append(Line(point.text, named, f"{mark} ", style))
    return (
        lines
        if sitting.item.review.claims or sitting.item.draft.problem
        else [*lines, Line(t("nothing-to-check"), style="dim")]
    )


def caveat_lines(item: Item) -> list[Line]:
    return [
        Line(
            f"{where(fact)} {fact.wording}",
            [(0, len(where(fact)), "dim")],
            "✗ " if collides else "· ",
            "hold" if collides else "dim",
        )
        for fact, collides in item.review.caveats
    ]


def difference(sitting: Sitting) -> tuple[Shown, list[tuple[Span, str]]]:
    """The new text with the old words put back. Brackets tell them apart where colour cannot."""
    draft = sitting.item.draft
    position = min(draft.body_start, draft.text.rfind("\n", 0, sitting.changes[0].added.start) + 1)
    text, styles = "", []
    for removed, (start, end) in sitting.changes:
        text += draft.text[position:start]
        for words, form, style in ((removed, "[-{}-]", "removed"), (draft.text[start:end], "{{+{}+}}", "added")):
            if words:
                styles.append((Span(len(text), len(text) + len(words) + 4), style))
                text += form.format(words)
        position = end
    text += draft.text[position:]
    return Shown("\0difference", LINE_END.split(text), line_starts(text)), styles
