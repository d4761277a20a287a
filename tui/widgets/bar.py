"""A line of styled pieces, across the screen."""

from collections.abc import Iterable

from tui.widgets.pane import Line, Pane

type Piece = tuple[str, str]  # a text and the name of its style


class Bar(Pane, can_focus=False):
    wraps = False

    def say(self, pieces: Iterable[Piece]) -> None:
        line = joined(pieces)
        if [line] != self._lines:
            self.set_lines([line])

    def _say_if_more(self, below: bool) -> None:
        """A bar has no border to say it on."""


def joined(pieces: Iterable[Piece]) -> Line:
    text, styles = "", []
    for piece, style in pieces:
        if style:
            styles.append((len(text), len(text) + len(piece), style))
        text += piece
    return Line(text, styles)
