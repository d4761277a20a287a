"""One draft beside its sources: four panes and the timeline, which note what they paint."""

from textual.app import ComposeResult
from textual.containers import Container

from checks.claims.highlights import agreeing_spans
from checks.model import Span
from tui.messages import t
from tui.reading.sitting import DRAFT, POINT, Sitting
from tui.widgets import timeline, views
from tui.widgets.bar import Bar, Piece
from tui.widgets.file_pane import FilePane, Shown
from tui.widgets.list_pane import ListPane
from tui.widgets.pane import Line
from tui.widgets.source_pane import SourcePane


class Reader(Container):
    def __init__(self, timeline_bar: Bar) -> None:
        super().__init__(id="reader")
        self.sitting: Sitting | None = None
        self._timeline_bar = timeline_bar
        self._timeline: list[Piece] = []
        self._is_progress_due = False
        self.draft = FilePane(lambda _, span: self._paint(DRAFT, span), id="draft", numbered=False)
        self.points = ListPane(self.step_point, self.select_point, self._paint_point, id="points")
        self.source = SourcePane(self._paint, id="source", numbered=True)
        self.caveats: ListPane = ListPane(
            lambda step: self.caveats.scroll_rows(step), self._pick_caveat, self._paint_caveat, id="caveats"
        )
        self.panes = (self.draft, self.points, self.source, self.caveats)

    def compose(self) -> ComposeResult:
        yield Container(self.draft, self.points, id="left")
        yield Container(self.source, self.caveats, id="right")

    def show(self, sitting: Sitting, *, opening: bool) -> None:
        """Unless `opening`, the reader's place in the draft is kept."""
        self.sitting = sitting
        self.draft.set_title(views.draft_title(sitting))
        self.caveats.choose(None, views.caveat_lines(sitting.item) or [Line(t("caveats.none"), style="dim")])
        self.select_point(sitting.selected, sitting.evidence_at, reveal=False)
        if opening and (spans := sitting.post_spans):
            self.caveats.action_edge(0)
            self.draft.reveal(Span(min(spans).start, max(spans).end), context=1)
            self.draft.reveal(spans[len(sitting.item.draft.titles) % len(spans)], context=1)  # if not all of it fits
        self._timeline = list(timeline.pieces(timeline.timeline_of(sitting.item)))
        self._show_progress()

    def show_nothing(self, notice: str) -> None:
        self.sitting, lines = None, notice.split("\n")
        self.draft.show(Shown("", lines, [0] * len(lines)))
        self.draft.set_title(t("pane.draft"))
        self.source.show_source(None)
        self._timeline_bar.say([])
        for pane in (self.points, self.caveats):
            pane.choose(None, [])

    def step_point(self, step: int) -> None:
        if self.sitting and self.sitting.points:
            count, wanted = len(self.sitting.points), self.sitting.selected + step
            self.select_point(wanted % count if abs(step) == 1 else max(0, min(count - 1, wanted)))

    def select_point(self, index: int, evidence: int = 0, *, reveal: bool = True) -> None:
        sitting = self.sitting
        if not sitting:
            return
        sitting.selected, sitting.evidence_at = min(index, max(0, len(sitting.points) - 1)), evidence
        point, fact, grounds = sitting.point, sitting.fact, sitting.item.grounds
        claim = point.claim if point else None
        mine, theirs = agreeing_spans(claim.statement, fact.statement) if claim and fact else ([], [])
        self.points.choose(sitting.selected if point else None, views.point_lines(sitting))
        self.draft.show(views.draft_file(sitting.item), views.draft_styles(sitting, mine))
        if point and point.span and reveal:
            self.draft.reveal(point.span, context=0.1)
        if point and point.kind == "reason" and sitting.changes:
            self.source.show_difference(*views.difference(sitting))
        elif point and fact:
            self.source.show_fact(fact, grounds, theirs, point.evidence[: point.required])
        elif first := next((each.evidence[0] for each in sitting.points if each.evidence), None):
            self.source.show_fact(first, grounds)
        else:
            self.source.show_source(next(iter(grounds.sources), None))

    def _paint(self, surface: str, span: Span) -> None:
        if self.sitting and self.sitting.paint(surface, span) and not self._is_progress_due:
            self._is_progress_due = True
            self.call_after_refresh(self._show_progress)

    def _paint_point(self, index: int, part: Span) -> None:
        if self.sitting and index < len(self.sitting.points):
            self._paint(POINT + self.sitting.points[index].text, part)

    def _paint_caveat(self, index: int, part: Span) -> None:
        """A caveat counts as shown once the whole of its line has been."""
        caveats = self.sitting.item.review.caveats if self.sitting else ()
        if self.sitting and index < len(caveats):
            fact, text = caveats[index].fact, self.caveats.line(index).text
            self._paint(POINT + text, part)
            if not self.sitting.coverage.gaps(POINT + text, Span(0, len(text))):
                self._paint(fact.file, fact.statement.span)

    def _pick_caveat(self, index: int) -> None:
        if self.sitting and index < len(caveats := self.sitting.item.review.caveats):
            self.source.show_fact(caveats[index].fact, self.sitting.item.grounds)

    def _show_progress(self) -> None:
        self._is_progress_due = False
        if self.sitting:
            read, seen, needed = self.sitting.progress()
            progress = t("timeline.you-with-points" if needed else "timeline.you", read=read, seen=seen, needed=needed)
            style = "good" if (read, seen) == (100, needed) else ""
            self._timeline_bar.say([*self._timeline, (" ─ ", "dim"), (progress, style)])
