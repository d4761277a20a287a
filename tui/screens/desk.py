"""The review screen: the queue, and one draft beside its sources."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Container
from textual.screen import Screen

from checks.record.state import approved_variant
from checks.store.files import name_of
from checks.workspace.outbox import Outbox, Row
from checks.workspace.workspace import Item
from tui.messages import t, tell
from tui.reading.queue import Queue
from tui.reading.sitting import Sitting
from tui.screens.actions import ACTIONS
from tui.widgets.bar import Bar, Piece
from tui.widgets.list_pane import ListPane
from tui.widgets.pane import Line
from tui.widgets.queue_lines import QueueLines
from tui.widgets.reader import Reader
lazy from tui.screens.dialogs import (
    Ask,  # its input widget is slow to import
    Page,
)


class Desk(Screen[None]):
    def __init__(self, outbox: Outbox, keys: dict[str, str]) -> None:
        super().__init__()
        self.outbox, self.keys = outbox, keys
        self.queue, self.filter = Queue(), ""
        self.current: str | None = None
        self.has_scanned = False
        self._sittings: dict[str, Sitting] = {}
        self._folder = name_of(outbox.workspace.outbox, outbox.workspace.root) + "/"
        self._queue_lines = QueueLines(self.queue, self._folder, lambda: self.queue_pane.room.width)
        self.header, self.timeline, self.notice, self.footer = (
            Bar(id=name) for name in ("header", "timeline", "notice", "footer")
        )
        self.notice.wraps = True
        self.queue_pane = ListPane(self.step_draft, self._pick_draft, id="queue", wraps=False)
        self.reader = Reader(self.timeline)

    @property
    def sitting(self) -> Sitting | None:
        return self.reader.sitting

    def compose(self) -> ComposeResult:
        yield self.header
        yield Container(self.queue_pane, self.reader, id="panes")
        yield from (self.timeline, self.notice, self.footer)

    def on_mount(self) -> None:
        for pane in (self.queue_pane, *self.reader.panes):
            pane.set_title(t(f"pane.{pane.id}"))
        self.update_queue()

    def on_resize(self) -> None:
        self.footer.say(self._footer_pieces())

    def on_screen_resume(self) -> None:
        """What was painted behind a dialog did not count."""
        for pane in self.reader.panes:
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
        self.app.push_screen(Page(f"{title} · Esc", list(lines)))

    def update_queue(self) -> None:
        """Takes up what the outbox now holds, without moving the reader's place."""
        before, rows = self.queue, dict(self.outbox.rows)
        self.queue = Queue(rows.values(), self.filter)
        self._queue_lines = QueueLines(self.queue, self._folder, lambda: self.queue_pane.room.width)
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
            is_empty = self.has_scanned and not self.outbox.rows
            self.reader.show_nothing(
                "" if self.outbox.fault else t("empty", folder=self._folder) if is_empty else t("checking")
            )
        elif is_other or not self.sitting or self.sitting.item is not item:
            before, decided = self._sittings.get(item.draft.path), item.standing.decided
            text = self.outbox.workspace.journal.text_of(decided) if decided else None
            sitting = self._sittings[item.draft.path] = (
                before if before and before.item is item else Sitting(item, text, before)
            )
            if before and before.content != sitting.content and not is_other:
                self.say(t("draft.changed"), "look")
            self.reader.show(
                sitting, opening=is_other or not before or before.item.draft.body_start != item.draft.body_start
            )

    def step_draft(self, step: int) -> None:
        self.open(self.queue.step(self.current, step))

    def _pick_draft(self, index: int) -> None:
        if isinstance(row := self._queue_lines.entries[index], Row):
            self.open(row)

    def _header_pieces(self) -> Iterator[Piece]:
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

    def _footer_pieces(self) -> Iterator[Piece]:
        """As many as fit; help always does."""
        labels = [(self.keys[action.name], t(f"key.{action.name}")) for action in ACTIONS if action.in_footer]
        last = self.keys["help"], t("key.help")
        room = self.size.width - cell_len(" ".join(last)) - 2
        for key, label in (*labels, last):
            room -= cell_len(f"{key} {label}  ")
            if room >= 0 or (key, label) == last:
                yield from ((key, "strong"), (f" {label}  ", "dim"))
