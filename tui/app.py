"""The app: it joins the desk, its keys and the checking thread."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import App, SystemCommand
from textual.message import Message
from textual.screen import Screen

from checks.config import Personal
from checks.model import Refusal
from checks.store.last_run import settings_have_changed
from checks.store.settings import nearest
from checks.text.plain import fold
from checks.workspace.outbox import Outbox
from checks.workspace.workspace import Workspace
from tui.messages import t, tell
from tui.screens.actions import ACTIONS, keymap
from tui.screens.browsing import Browsing
from tui.screens.checker import Checker
from tui.screens.deciding import Deciding
from tui.screens.desk import Desk
from tui.screens.errands import Errands


class OutboxChanged(Message):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, OutboxChanged)


class Lastlook(App[None]):
    CSS_PATH = "lastlook.tcss"
    TITLE = "lastlook"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]  # noqa: RUF012
    AUTO_FOCUS: ClassVar[str | None] = "Input, #page, #queue"

    def __init__(self, workspace: Workspace, personal: Personal) -> None:
        super().__init__()
        if personal.theme:
            if personal.theme not in self.available_themes:
                raise Refusal(
                    "settings.unknown",
                    file="config.toml",
                    key=personal.theme,
                    nearest=nearest(personal.theme, self.available_themes),
                )
            self.theme = personal.theme
        self._outbox = Outbox(workspace)
        self.desk = Desk(self._outbox, keymap(personal.keys))
        self._checker = Checker(self._outbox, lambda: self.desk.current, lambda: self.post_message(OutboxChanged()))
        self.deciding = Deciding(self.desk, personal.name)
        doers = (self.deciding, Browsing(self.desk), Errands(self.desk, personal, self._checker.rescan))
        self._doing: dict[str, Callable[[], None]] = {
            action.name: next(getattr(doer, action.name) for doer in doers if hasattr(doer, action.name))
            for action in ACTIONS
        }
        self._settings_changes = 0

    def get_default_screen(self) -> Screen[None]:
        return self.desk

    def on_mount(self) -> None:
        self.run_worker(self._checker.run, thread=True, group="checks")

    def on_unmount(self) -> None:
        self._checker.stop()

    async def on_event(self, event: events.Event) -> None:
        await super().on_event(event)
        if isinstance(event, events.Key | events.MouseUp | events.MouseScrollDown | events.MouseScrollUp):
            self._checker.give_way()

    def on_key(self, event: events.Key) -> None:
        """With an IME on, keys arrive full-width."""
        if self.screen is self.desk:
            pressed = (event.key, fold((event.character or "").replace("\u3000", "space")))
            if name := next((name for name, key in self.desk.keys.items() if key in pressed), None):
                event.prevent_default()  # else the key goes on to the dialog that it has just opened
                self._do(name)

    def on_outbox_changed(self) -> None:
        desk, workspace = self.desk, self._outbox.workspace
        is_first, desk.has_scanned = not desk.has_scanned, True
        desk.update_queue()
        if is_first or self._settings_changes != self._outbox.settings_changes:
            self._settings_changes = self._outbox.settings_changes
            notices = [t("settings.changed")] * settings_have_changed(workspace.root, workspace.state_folder)
            reference = workspace.shelf.reference
            notices += [
                *map(tell, workspace.losses()),
                *[t("no-subjects")] * bool(reference.facts and not reference.subjects.roots),
            ]
            if notices:
                desk.say(" ".join(notices), "look")

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for action in ACTIONS if screen is self.desk else ():
            yield SystemCommand(t(f"action.{action.name}"), self.desk.keys[action.name], partial(self._do, action.name))
        yield SystemCommand(t("action.theme"), "", self.action_change_theme)

    def _do(self, name: str) -> None:
        self.desk.say("")
        self._doing[name]()
        self._checker.give_way()
