"""The keys that reach outside the app: the clipboard, the editor, cited pages and a model."""

import os
import shlex
import subprocess
from collections.abc import Callable

from textual.app import SuspendNotSupported
lazy import pyperclip

from checks.config import Personal
from checks.drafts.citations import find_citations
from checks.model import Refusal
from checks.workspace.decisions import record_edit
from tui.messages import t, tell
from tui.reading.sitting import Sitting
from tui.screens.desk import Desk
from tui.widgets.pane import Line
lazy from checks.store.opinion import Opinion, ask_about_checklist, ask_about_claim
lazy from checks.workspace.fetching import fetch_all


class Errands:
    def __init__(self, desk: Desk, personal: Personal, rescan: Callable[[], None]) -> None:
        self._desk, self._personal, self._rescan = desk, personal, rescan

    def copy(self) -> None:
        """A thread is copied a part at a time."""
        if sitting := self._copyable():
            parts = sitting.item.draft.variants[sitting.variant].parts
            at = sitting.next_part % len(parts)

            def copy_part() -> None:
                sitting.next_part = at + 1
                self._copy(
                    parts[at].text,
                    t("copy.part", number=at + 1, count=len(parts)) if len(parts) > 1 else t("copy.post"),
                )

            self._desk.unless_ready(sitting.item, t("ask.copy"), copy_part, sitting.variant)

    def copy_whole(self) -> None:
        if sitting := self._copyable():
            text = sitting.item.draft.variants[sitting.variant].text
            self._desk.unless_ready(
                sitting.item, t("ask.copy"), lambda: self._copy(text, t("copy.post")), sitting.variant
            )

    def edit(self) -> None:
        desk, workspace = self._desk, self._desk.outbox.workspace
        if not desk.current:
            return
        before, fault = workspace.load(desk.current), ""
        editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if os.name == "nt" else "vi")
        try:
            with desk.app.suspend():
                try:  # an exception that left the block would leave the app suspended
                    subprocess.run(
                        [*shlex.split(editor, posix=os.name != "nt"), workspace.root / before.path], check=False
                    )
                except (OSError, ValueError, KeyboardInterrupt) as error:
                    fault = t("edit.failed", editor=editor, cause=getattr(error, "strerror", None) or error)
            record_edit(workspace, before, workspace.load(before.path))
        except SuspendNotSupported as error:
            fault = t("edit.failed", editor=editor, cause=error)
        except Refusal as refusal:
            fault = tell(refusal.message)
        desk.outbox.check(before.path, opened=True)
        desk.update_queue()
        if fault:
            desk.say(fault, "hold")

    def fetch(self) -> None:
        desk = self._desk
        urls = list(find_citations(desk.sitting.item.draft).urls) if desk.sitting else []
        desk.say(t("fetch.started", count=len(urls)) if urls else t("fetch.none"))

        def work() -> None:
            failure = ""
            for done, (saved, message) in enumerate(
                fetch_all(desk.outbox.workspace.pages, urls, self._personal.allow_addresses), 1
            ):
                failure = failure if saved else tell(message)
                desk.app.call_from_thread(
                    desk.say, f"[{done}/{len(urls)}] {failure or tell(message)}", "look" if failure else "good"
                )
                self._rescan()

        desk.run_worker(work, thread=True, group="errands")

    def opinion(self) -> None:
        point = self._desk.sitting.point if self._desk.sitting else None
        if not point or not (claim := point.claim):
            self._desk.say(t("opinion.nothing-to-ask"))
            return
        words = " / ".join([*claim.subjects, claim.text])
        evidence = [f"{' > '.join(fact.path)}: {fact.wording}" for fact in claim.matches]
        self._consult(claim.text, lambda: ask_about_claim(self._personal.second_opinion, words, evidence))

    def opinion_on_checklist(self) -> None:
        if sitting := self._copyable():
            post, checklist = sitting.item.draft.variants[sitting.variant].text, sitting.item.config.checklist
            self._consult(
                " / ".join(checklist), lambda: ask_about_checklist(self._personal.second_opinion, post, checklist)
            )

    def _consult(self, about: str, ask: Callable[[], Opinion]) -> None:
        desk = self._desk

        def show(opinion: Opinion) -> None:
            desk.say("")
            said = [t(opinion.cause)] if opinion.cause else []
            said += [
                t(f"opinion.says-{field}", said=value)
                for field in ("quote", "gap", "fix")
                if (value := getattr(opinion, field))
            ]
            lines = [Line(about, style="dim"), Line(t(f"verdict.{opinion.verdict}"), style="strong"), *map(Line, said)]
            desk.show_page(t("opinion.title"), [*lines, Line(""), Line(t("opinion.advice"), style="dim")])

        desk.say(t("opinion.asking"))
        desk.run_worker(lambda: desk.app.call_from_thread(show, ask()), thread=True, group="errands")

    def _copyable(self) -> Sitting | None:
        sitting = self._desk.sitting
        return sitting if sitting and sitting.item.draft.variants else None

    def _copy(self, text: str, what: str) -> None:
        try:
            pyperclip.copy(text)
            is_copied = pyperclip.paste() == text
        except pyperclip.PyperclipException, OSError:
            is_copied = False
        if not is_copied:  # the terminal never says whether it took it
            self._desk.app.copy_to_clipboard(text)
        self._desk.say(t("copy.done" if is_copied else "copy.sent", what=what), "good" if is_copied else "")
