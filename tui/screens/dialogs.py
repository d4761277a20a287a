"""A question, and a page to read. Both take text, never markup."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from checks.text.hidden import visible
from checks.text.plain import fold
from tui.widgets.pane import Line, Pane


class Ask(ModalScreen[str | None]):
    """Gives what was typed, or the preset whose number was; None if cancelled. With no `typed`, Enter gives ""."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)", show=False)]

    def __init__(
        self, title: str, body: Sequence[str], hint: str, *, typed: str | None = None, presets: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self._heading, self._body, self._hint, self._typed, self._presets = title, body, hint, typed, presets

    def compose(self) -> ComposeResult:
        box = Container(id="question")
        box.border_title, box.border_subtitle = Content(visible(self._heading)), Content(self._hint)
        with box:
            lines = [*self._body, *(f"{number}  {preset}" for number, preset in enumerate(self._presets, 1))]
            if lines:
                yield Static(Content("\n".join(map(visible, lines))))
            if self._typed is not None:
                yield Input(self._typed, compact=True, max_length=2000)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(self._preset(event.value) or event.value.strip())

    def on_key(self, event: events.Key) -> None:
        if self._typed is None and (event.key == "enter" or self._preset(event.character or "")):
            event.stop()
            self.dismiss(self._preset(event.character or ""))

    def _preset(self, typed: str) -> str:
        return dict(zip("123456789", self._presets, strict=False)).get(fold(typed).strip(), "")


class Page(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q,enter,question_mark", "dismiss(None)", show=False)]

    def __init__(self, title: str, lines: Sequence[Line]) -> None:
        super().__init__()
        self._pane = Pane(lines, id="page")
        self._pane.set_title(title)

    def compose(self) -> ComposeResult:
        yield self._pane
