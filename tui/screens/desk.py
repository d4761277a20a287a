"""The review screen: the queue, and one draft beside its sources."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Container
from textual.screen import Screen

from checks.claims.highlights import agreeing_spans
from checks.model import Fact, Span
from checks.record.state import approved_variant
from checks.sources.source import Source
from checks.store.files import name_of
from checks.workspace.outbox import Outbox, Row
from checks.workspace.workspace import Item
from tui.messages import heading_path, t, tell
from tui.reading.queue import Queue
from tui.reading.sitting import DRAFT, POINT, Sitting
from tui.screens.actions import ACTIONS
from tui.widgets import views
from tui.widgets.bar import Bar
from tui.widgets.file_pane import FilePane, Shown
from tui.widgets.list_pane import ListPane
from tui.widgets.pane import Line


class Desk(Screen[None]):
    HORIZONTAL_BREAKPOINTS: ClassVar[list[tuple[int, str]]] = [(0, "-narrow"), (100, "-wide")]  # type: ignore[misc]

    def __init__(self, outbox: Outbox, keys: dict[str, str]) -> None:
        super().__init__()
        self.outbox, self.keys = outbox, keys
        self.queue, self.filter = Queue(), ""
        self.current: str | None = None
        self.sitting: Sitting | None = None
        self.has_scanned = False
        self._sittings: dict[str, Sitting] = {}
        self._folder = name_of(outbox.workspace.outbox, outbox.workspace.root) + "/"
        self._queue_lines = views.QueueLines(self.queue, self._folder)
        self._timeline: list[views.Piece] = []
        self._is_progress_due = False
        self.header, self.timeline, self.notice, self.footer = (
            Bar(id=name) for name in ("header", "timeline", "notice", "footer")
        )
        self.notice.wraps = True
        self.queue_pane = ListPane(self.step_draft, self._pick_draft, id="queue", wraps=False)
        self.draft_pane = FilePane(lambda _, span: self._paint(DRAFT, span), id="draft", numbered=False)
        self.points_pane = ListPane(self.step_point, self.select_point, self._paint_point, id="points")
        self.source_pane = FilePane(self._paint, id="source", numbered=True)
        self.caveats_pane = ListPane(
            lambda step: self.caveats_pane.scroll_rows(step), self._pick_caveat, self._paint_caveat, id="caveats"
        )

    def compose(self) -> ComposeResult:
        yield self.header
        with Container(id="panes"):
            yield self.queue_pane
            with Container(id="desk"):
                yield Container(self.draft_pane, self.points_pane, id="left")
                yield Container(self.source_pane, self.caveats_pane, id="right")
        yield from (self.timeline, self.notice, self.footer)

    def on_mount(self) -> None:
        for pane in (self.queue_pane, self.draft_pane, self.points_pane, self.source_pane, self.caveats_pane):
            pane.set_title(t(f"pane.{pane.id}"))
        self.update_queue()

    def on_resize(self) -> None:
        self.footer.say(self._footer_pieces())
        if self.sitting and self.sitting.is_too_early:
            self.call_after_refresh(self._show_sitting, opening=True)

    def on_screen_resume(self) -> None:
        """What was painted behind a dialog did not count."""
        for pane in (self.draft_pane, self.points_pane, self.source_pane, self.caveats_pane):
            pane.redraw()

    def say(self, text: str, style: str = "") -> None:
        self.notice.say([(text, style)])
        self.notice.set_class(cell_len(text) > self.size.width - 2, "-long")

    def ask(
        self,
        title: str,
        body: Sequence[str],
        then: Callable[[str], None],
        *,
        typed: str | None = None,
        presets: Sequence[str] = (),
    ) -> None:
        from tui.screens.dialogs import Ask  # its input widget is slow to import

        self.app.push_screen(
            Ask(title, body, t("ask.hint"), typed=typed, presets=presets),
            lambda answer: None if answer is None else then(answer),
        )

    def unless_ready(self, item: Item, question: str, then: Callable[[], None], variant: int | None = None) -> None:
        """Asks first, unless this very text is approved."""
        record = item.standing.record
        is_approved = (
            record and record.decision == "approved" and variant in (None, approved_variant(item.draft, record))
        )
        if is_approved and item.standing.state == "ready":
            then()
        else:
            self.ask(question, [t("ask.not-ready")], lambda _: then())

    def show_page(self, title: str, lines: Iterable[Line]) -> None:
        from tui.screens.dialogs import Page

        self.app.push_screen(Page(f"{title} · Esc", list(lines)))

    def update_queue(self) -> None:
        """Takes up what the outbox now holds, without moving the reader's place."""
        before, rows = self.queue, dict(self.outbox.rows)
        self.queue = Queue(rows.values(), self.filter)
        self._queue_lines = views.QueueLines(self.queue, self._folder)
        self.header.say(self._header_pieces())
        self.queue_pane.set_title(t("pane.queue") + (f" · {self.filter}" if self.filter else ""))
        row = rows.get(self.current or "")
        if row and (self.queue.position_of(row.name) is not None or not self.queue.rows):
            return self.open(row, reveal=before.position_of(row.name) != self.queue.position_of(row.name))
        if self.current and not row:
            self.say(t("draft.gone", file=self.current), "look")
        waiting = next((row for row in self.queue.to_review() if row.state), None)
        following = self.queue.next_to_review(self.current) if self.current else waiting
        return self.open(following or (None if self.queue.unread else self.queue.step(None, 0)))

    def open(self, row: Row | None, *, reveal: bool = True) -> None:
        name = row.name if row else None
        is_other = name != self.current
        if is_other and self.sitting:
            self.sitting.leave()
        self.current = name
        self.queue_pane.choose(self._queue_lines.index_of.get(name or ""), self._queue_lines, reveal=reveal)
        item = row and self.outbox.rows.get(row.name, row).item
        if not item:
            self._show_nothing()
        elif is_other or not self.sitting or self.sitting.item is not item:
            before = self._sittings.get(item.draft.path)
            decided = item.standing.decided
            text = self.outbox.workspace.journal.text_of(decided) if decided else None
            self.sitting = self._sittings[item.draft.path] = (
                before if before and before.item is item else Sitting(item, text, before)
            )
            is_rewritten = before is not None and before.content != self.sitting.content
            if is_rewritten and not is_other:
                self.say(t("draft.changed"), "look")
            self._show_sitting(opening=is_other or not before or before.item.draft.body_start != item.draft.body_start)

    def step_draft(self, step: int) -> None:
        self.open(self.queue.step(self.current, step))

    def step_point(self, step: int) -> None:
        if self.sitting and self.sitting.points:
            count = len(self.sitting.points)
            wanted = self.sitting.selected + step
            self.select_point(wanted % count if abs(step) == 1 else max(0, min(count - 1, wanted)))

    def select_point(self, index: int, evidence: int = 0, *, reveal: bool = True) -> None:
        sitting = self.sitting
        if not sitting:
            return
        sitting.selected, sitting.evidence_at = min(index, max(0, len(sitting.points) - 1)), evidence
        point, fact = sitting.point, sitting.fact
        self.points_pane.choose(sitting.selected if point else None, views.point_lines(sitting))
        mine, theirs = (
            agreeing_spans(point.claim.statement, fact.statement) if point and point.claim and fact else ([], [])
        )
        styles = (
            [*views.draft_styles(sitting), (point.claim.span, "claim")]
            if point and point.claim
            else views.draft_styles(sitting)
        )
        styles += [(span, "agree") for span in mine]
        if point and point.span and point.finding and point.claim and point.span != point.claim.span:
            styles.append((point.span, "fault"))
        self.draft_pane.show(views.draft_file(sitting.item), styles)
        if point and point.span and reveal:
            self.draft_pane.reveal(point.span, context=1)
        if point and point.kind == "reason" and sitting.changes:
            shown, changed = views.difference(sitting)
            self.source_pane.show(shown, changed)
            self.source_pane.reveal(changed[0][0], context=2)
            self.source_pane.set_title(t("pane.difference"))
        elif fact := fact or next((each.evidence[0] for each in sitting.points if each.evidence), None):
            self.show_fact(fact, theirs)
        else:
            self._show_source(next(iter(sitting.item.grounds.sources), None))

    def show_fact(self, fact: Fact, agreeing: list[Span]) -> None:
        if not self.sitting:
            return
        source, span = self.sitting.item.grounds.source_of(fact), fact.statement.span
        styles = [(span, "claim"), *((each, "agree") for each in agreeing)]
        self._show_source(source, heading_path(fact, " › "), styles, range(fact.line, fact.end_line + 1))
        self.source_pane.reveal(span, context=self.source_pane.size.height // 3)

    def _show_source(
        self,
        source: Source | None,
        path: str = "",
        styles: list[tuple[Span, str]] | None = None,
        pointed: range = range(0),
    ) -> None:
        self.source_pane.show(
            Shown(source.file, source.lines, source.starts) if source else Shown("", (), ()), styles or (), pointed
        )
        room = max(20, self.source_pane.size.width - 4)
        while cell_len(path) > room and " › " in path[4:]:  # the end of a path says the most
            path = "… › " + path.removeprefix("… › ").partition(" › ")[2]
        supplied = t("pane.supplied", file=source.file) if source and source.supplied else ""
        self.source_pane.set_title(
            " · ".join(filter(None, [supplied, path])) or (source.file if source else t("pane.source"))
        )

    def show_chosen_variant(self) -> None:
        self._show_sitting(opening=True)

    def _show_sitting(self, *, opening: bool) -> None:
        sitting = self.sitting
        if not sitting:
            return
        item = sitting.item
        self.draft_pane.set_title(views.draft_title(sitting))
        self.caveats_pane.choose(None, views.caveat_lines(item) or [Line(t("caveats.none"), style="dim")])
        self.select_point(sitting.selected, sitting.evidence_at, reveal=False)
        if opening and (spans := sitting.post_spans):
            self.caveats_pane.action_edge(0)
            whole = Span(min(spans).start, max(spans).end)
            self.draft_pane.reveal(whole, context=self.draft_pane.size.height)
        self._timeline = list(views.timeline_pieces(views.timeline_of(item)))
        self._show_progress()

    def _show_nothing(self) -> None:
        self.sitting = None
        is_empty = self.has_scanned and not self.outbox.rows and not self.outbox.fault
        lines = (t("empty", folder=self._folder) if is_empty else "" if self.outbox.fault else t("checking")).split(
            "\n"
        )
        self.draft_pane.show(Shown("", lines, [0] * len(lines)))
        self.draft_pane.set_title(t("pane.draft"))
        self._show_source(None)
        self.timeline.say([])
        for pane in (self.points_pane, self.caveats_pane):
            pane.choose(None, [])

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
            fact, text = caveats[index].fact, self.caveats_pane.line(index).text
            self._paint(POINT + text, part)
            if not self.sitting.coverage.gaps(POINT + text, Span(0, len(text))):
                self._paint(fact.file, fact.statement.span)

    def _show_progress(self) -> None:
        self._is_progress_due = False
        if self.sitting:
            read, seen, needed = self.sitting.progress()
            progress = t("timeline.you-with-points" if needed else "timeline.you", read=read, seen=seen, needed=needed)
            self.timeline.say(
                [*self._timeline, (" ─ ", "dim"), (progress, "good" if (read, seen) == (100, needed) else "")]
            )

    def _pick_draft(self, index: int) -> None:
        if isinstance(row := self._queue_lines.entries[index], Row):
            self.open(row)

    def _pick_caveat(self, index: int) -> None:
        for caveat in self.sitting.item.review.caveats[index : index + 1] if self.sitting else ():
            self.show_fact(caveat.fact, [])

    def _header_pieces(self) -> Iterator[views.Piece]:
        counts = self.queue.counts
        yield from (("lastlook  ", "strong"), (f"{self._folder}   ", "dim"))
        if self.outbox.fault:
            yield tell(self.outbox.fault), "fault"
            return
        yield (
            " · ".join(
                t(f"count.{group}", count=counts[group])
                for group in ("review", "unreadable", "held", "ready")
                if counts[group] or group == "review"
            ),
            "",
        )
        if self.outbox.backlog > 1:
            yield "   " + t("checking.some", count=self.outbox.backlog), "dim"

    def _footer_pieces(self) -> Iterator[views.Piece]:
        """As many as fit; help always does."""
        labels = [(self.keys[action.name], t(f"key.{action.name}")) for action in ACTIONS if action.in_footer]
        last = self.keys["help"], t("key.help")
        room = self.size.width - cell_len(" ".join(last)) - 2
        for key, label in (*labels, last):
            room -= cell_len(f"{key} {label}  ")
            if room >= 0 or (key, label) == last:
                yield from ((key, "strong"), (f" {label}  ", "dim"))
