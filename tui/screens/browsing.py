"""The keys that only look: moving about, searching, and the pages."""

from checks.claims.grounds import Grounds
from checks.claims.highlights import agreeing_spans
from checks.text.statements import read_text
from checks.workspace.locating import locate
from tui.messages import t, where
from tui.screens import pages
from tui.screens.desk import Desk


class Browsing:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._query, self._hit = "", 0

    def next_draft(self) -> None:
        """From a draft that was just approved, on to the next that waits."""
        desk, sitting = self._desk, self._desk.sitting
        following = (
            desk.queue.next_to_review(sitting.item.draft.path) if sitting and sitting.was_just_approved else None
        )
        if sitting and following:
            desk.open(following)
        else:
            desk.step_draft(1)

    def previous_draft(self) -> None:
        self._desk.step_draft(-1)

    def next_point(self) -> None:
        self._desk.reader.step_point(1)

    def previous_point(self) -> None:
        self._desk.reader.step_point(-1)

    def next_evidence(self) -> None:
        sitting = self._desk.sitting
        if sitting and sitting.point and sitting.point.evidence:
            self._desk.reader.select_point(sitting.selected, (sitting.evidence_at + 1) % len(sitting.point.evidence))

    def read_on(self) -> None:
        self._desk.reader.draft.action_page(1)

    def variant(self) -> None:
        sitting = self._desk.sitting
        if sitting and len(sitting.item.draft.variants) > 1:
            sitting.choose_variant((sitting.variant + 1) % len(sitting.item.draft.variants))
            self._desk.reader.show(sitting, opening=True)

    def search(self) -> None:
        if self._desk.sitting:
            self._desk.ask(t("ask.search"), [], self._find, typed=self._query)

    def filter(self) -> None:
        def narrow(wanted: str) -> None:
            self._desk.filter = wanted
            self._desk.update_queue()

        self._desk.ask(t("ask.filter"), [t("filter.hint")], narrow, typed=self._desk.filter)

    def stages(self) -> None:
        if self._desk.sitting:
            self._desk.show_page(t("action.stages"), pages.stage_lines(self._desk.sitting.item))

    def report(self) -> None:
        if lines := list(pages.report_lines(self._desk.sitting.item)) if self._desk.sitting else []:
            self._desk.show_page(t("action.report"), lines)
        else:
            self._desk.say(t("report.none"))

    def help(self) -> None:
        focused = self._desk.focused
        self._desk.show_page(t("action.help"), pages.help_lines((focused and focused.id) or "queue", self._desk.keys))

    def quit(self) -> None:
        self._desk.app.exit()

    def _find(self, query: str) -> None:
        """The same query again goes to the next hit."""
        desk = self._desk
        grounds = desk.sitting.item.grounds if desk.sitting else Grounds()
        facts = [hit.fact for library in grounds.libraries for hit in locate(library, query)]
        self._query, self._hit = query, self._hit + 1 if query == self._query else 0
        if not facts:
            desk.say(t("search.none", words=query), "look")
            return
        fact = facts[self._hit % len(facts)]
        desk.reader.source.show_fact(fact, grounds, agreeing_spans(read_text(query), fact.statement)[1])
        desk.say(
            t(
                "search.hit",
                number=self._hit % len(facts) + 1,
                count=len(facts),
                place=where(fact),
                key=desk.keys["search"],
            )
        )
