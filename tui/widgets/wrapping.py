"""A line of anyone's text, made safe for the terminal and wrapped by Japanese as well as English rules."""

import re
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from checks.model import Mapped, Span
from checks.text.hidden import find_hidden, mark
from checks.text.patterns import lazy
from checks.text.plain import piece_together

_NEVER_ENDS_A_ROW = "「『（【〈《〔［｛“‘"
_NEVER_OPENS_A_ROW = "、。，．・：；？！」』）】〉》〕］｝”’ー…々ぁぃぅぇぉっゃゅょァィゥェォッャュョ℃％,.:;!?)"
_JOINED = "\u0300-\u036f\u3099\u309a\uff9e\uff9f\U0001f3fb-\U0001f3ff\U000e0020-\U000e01ef\u20e3"
_UNIT = lazy(
    rf"[{_NEVER_ENDS_A_ROW}]{{0,3}}"
    rf"(?:[!-~\u00a1-\u052f’]+|[０-９，．]+|[\U0001f1e6-\U0001f1ff]{{2}}|.(?:[{_JOINED}]|\u200d.)*)"
    rf"[{_NEVER_OPENS_A_ROW}]{{0,4}} ?",
    re.DOTALL,
)
# Terminals disagree on the width of a character with a variation selector.
_RESHAPED = lazy("[\t\r\n\ufe0e\ufe0f]")


class Wrapped(NamedTuple):
    shown: Mapped  # what is painted, with the way back to the line
    rows: tuple[Span, ...]  # in `shown`
    marks: tuple[Span, ...]  # where hidden characters are spelt out


@lru_cache(maxsize=4096)
def wrap(text: str, width: int) -> Wrapped:
    shown, marks = _make_visible(text)
    if len(shown.text) <= width and cell_len(shown.text) <= width:
        return Wrapped(shown, (Span(0, len(shown.text)),), marks)
    rows, start, used = [], 0, 0
    for unit in _UNIT.finditer(shown.text):
        size = cell_len(unit[0].rstrip(" "))
        pieces = enumerate(unit[0], unit.start()) if size > width else [(unit.start(), unit[0])]
        for at, piece in pieces:
            if used and used + cell_len(piece.rstrip(" ") or " ") > width:
                rows.append(Span(start, at))
                start, used = at, 0
            used += cell_len(piece)
    return Wrapped(shown, (*rows, Span(start, len(shown.text))), marks)


def _make_visible(text: str) -> tuple[Mapped, tuple[Span, ...]]:
    hidden = {at for start, end in find_hidden(text) for at in range(start, end)}
    if not hidden and not _RESHAPED.search(text):
        return Mapped(text), ()
    pieces, marks, length = [], [], 0
    for at, character in enumerate(text):
        piece = (
            mark(character) if at in hidden else "" if character in "\ufe0e\ufe0f" else _RESHAPED.sub(" ", character)
        )
        if at in hidden:
            marks.append(Span(length, length + len(piece)))
        pieces += [(each, at) for each in piece]
        length += len(piece)
    return piece_together(pieces), tuple(marks)
