"""The keys that decide: approve, hold, override, mark posted, archive, undo."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

from checks.model import Finding, Message, Refusal
from checks.record.receipt import Seen, noted
from checks.record.schema import Decision
from checks.store.person import reviewer_name
from checks.workspace.decisions import decide, mark_posted, standing_holds
from checks.workspace.workspace import Item
from tui.messages import t, tell
from tui.reading.sitting import Sitting, Unseen
from tui.screens.desk import Desk


class Deciding:
    def __init__(self, desk: Desk, name: str) -> None:
        self._desk, self._configured_name, self._workspace = desk, name, desk.outbox.workspace
        self.made: dict[str, str] = {}  # by draft, for the summary on leaving
        self._last: tuple[list[str], str | None] = ([], None)  # what was decided, and where the reader was left

    @property
    def tally(self) -> Counter[str]:
        return Counter(self.made.values())

    def approve(self) -> None:
        desk, sitting = self._desk, self._settled_sitting()
        if not sitting:
            return
        record = sitting.item.standing.record
        if sitting.item.draft.problem or any(run.state == "failed" for run in sitting.item.review.checks):
            desk.say(t("approve.unreadable"), "hold")
        elif sitting.item.standing.state == "ready" and record and len(sitting.item.draft.variants) == 1:
            self._move_on(sitting.item.draft.path)
        elif unseen := sitting.first_unseen():
            self._go_to(unseen, sitting)
        else:
            self._approve_once_cleared(sitting)

    def hold(self) -> None:
        if sitting := self._settled_sitting():
            self._desk.ask(t("ask.hold"), [], lambda note: self._decide(sitting, "held", note), typed="")

    def hold_at_once(self) -> None:
        if sitting := self._settled_sitting():
            self._decide(sitting, "held")

    def override(self) -> None:
        sitting = self._settled_sitting()
        if not sitting:
            return
        chosen = sitting.point.finding if sitting.point else None
        finding = chosen or next(iter(standing_holds(sitting.item, sitting.seen())), None)
        if not finding:
            self._desk.say(t("override.nothing"))
        elif sitting.overrides.pop(noted(finding), None):
            self._desk.reader.select_point(sitting.selected)
            self._desk.say(t("override.lifted"))
        else:
            self._ask_reason(sitting, finding, t("ask.override"), lambda: self._desk.say(t("override.done")))

    def posted(self) -> None:
        if sitting := self._settled_sitting():
            item = sitting.item
            self._desk.unless_ready(
                item,
                t("ask.posted"),
                lambda: self._write(item, "posted", lambda: mark_posted(self._workspace, item, self._by)),
            )

    def archive(self) -> None:
        sitting = self._settled_sitting()
        if not sitting:
            return
        items = [row.item for row in self._desk.queue.to_review() if row.item]
        everything = t("archive.all", count=len(items))
        self._desk.ask(
            t("ask.archive"),
            [t("archive.this")],
            lambda answer: self._decide_all(items, "archived") if answer else self._decide(sitting, "archived"),
            presets=[everything] * (len(items) > 1),
        )

    def undo(self) -> None:
        """The last decision, if the reader is still where it left them; else that on the draft in view."""
        desk = self._desk
        names, left_at = self._last
        names = names if left_at == desk.current else [desk.current] if desk.current else []
        rows = [desk.outbox.check(name, opened=True) for name in names if name in desk.outbox.rows]
        items = [
            row.item
            for row in rows
            if row.item and row.state != "pending" and (row.item.standing.record or row.state != "posted")
        ]
        if not items:
            desk.say(t("undo.nothing"))
            return
        desk.open(rows[0])
        self._decide_all(items, "withdrawn")
        self._last = [], None

    @cached_property
    def _by(self) -> str:
        return reviewer_name(self._configured_name)

    def _settled_sitting(self) -> Sitting | None:
        sitting = self._desk.sitting
        if sitting and sitting.is_too_early:
            self._desk.say(t("too-early"), "look")
            return None
        return sitting

    def _go_to(self, unseen: Unseen, sitting: Sitting) -> None:
        desk = self._desk
        if unseen.in_post:
            desk.reader.draft.reveal(unseen.in_post)
        else:
            desk.reader.select_point(unseen.point, unseen.evidence)
            if unseen.in_evidence:
                desk.reader.source.reveal(unseen.in_evidence)
            elif unseen.column:
                desk.reader.points.show_part(
                    (unseen.point, unseen.column), (unseen.point, len(sitting.points[unseen.point].text))
                )
        desk.say(t("approve.read-on", key=desk.keys["approve"]), "look")

    def _approve_once_cleared(self, sitting: Sitting) -> None:
        checklist = sitting.item.config.checklist
        if holds := standing_holds(sitting.item, sitting.seen()):
            title = t("ask.override-to-approve", count=len(holds))
            self._ask_reason(sitting, holds[0], title, lambda: self._approve_once_cleared(sitting))
        elif checklist:
            self._desk.ask(
                t("ask.checklist"),
                [f"· {entry}" for entry in checklist],
                lambda _: self._decide(sitting, "approved", checklist=checklist),
            )
        else:
            self._decide(sitting, "approved")

    def _ask_reason(self, sitting: Sitting, finding: Finding, title: str, then: Callable[[], None]) -> None:
        def keep(reason: str) -> None:
            if not reason:
                self._desk.say(t("override.needs-reason"), "look")
                return
            sitting.overrides[noted(finding)] = reason
            self._desk.reader.select_point(sitting.selected, sitting.evidence_at)
            then()

        presets = [t(f"reason.{name}") for name in ("false-alarm", "checked", "accepted")]
        self._desk.ask(title, [f"{finding.check}: {tell(finding.message)}", ""], keep, typed="", presets=presets)

    def _decide(self, sitting: Sitting, decision: Decision, note: str = "", checklist: Sequence[str] = ()) -> None:
        seen = sitting.seen()._replace(checklist=checklist)
        self._write(
            sitting.item, decision, lambda: decide(self._workspace, sitting.item, decision, self._by, seen, note)
        )

    def _decide_all(self, items: Sequence[Item], decision: Decision) -> None:
        """Off the screen's thread, as there may be thousands. Never an approval."""
        desk, by = self._desk, self._by

        def work() -> None:
            done, faults = [], []
            for item in items:
                try:
                    faults += decide(self._workspace, item, decision, by, Seen())
                    done.append(item.draft.path)
                except Refusal as refusal:
                    faults.append(refusal.message)
                desk.outbox.check(item.draft.path)
            desk.app.call_from_thread(self._report, done, decision, faults)

        desk.run_worker(work, thread=True, group="decisions")

    def _write(self, item: Item, decision: str, write: Callable[[], list[Message]]) -> None:
        name = item.draft.path
        try:
            warnings = write()
        except Refusal as refusal:
            self._desk.say(tell(refusal.message), "hold")
            return
        self._desk.outbox.check(name, opened=True)
        self._report([name], decision, warnings)

    def _report(self, names: list[str], decision: str, faults: list[Message]) -> None:
        desk = self._desk
        self.made |= dict.fromkeys(names, decision)
        desk.update_queue()
        if names and decision in ("held", "posted", "archived"):
            self._move_on(names[0])
        self._last = names, desk.current
        what = names[0].rpartition("/")[2] if len(names) == 1 else t("drafts", count=len(names))
        done = (
            t(f"done.{decision}", name=what, **{name: desk.keys[name] for name in ("copy", "undo", "approve")})
            if names
            else ""
        )
        desk.say(" ".join(filter(None, [done, *map(tell, faults[:1])])), "look" if faults else "good")

    def _move_on(self, name: str) -> None:
        if following := self._desk.queue.next_to_review(name):
            self._desk.open(following)
        else:
            self._desk.say(t("all-done", key=self._desk.keys["quit"]), "good")
