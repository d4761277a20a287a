"""Characters that can act or hide: controls, direction overrides, zero-width and tag characters."""

import re
from collections.abc import Iterator

from checks.model import Span
from checks.text.patterns import lazy

_PICTURE = "[\U0001f000-\U0001faff©®‼⁉™ℹ↔-⯿〰〽㊗㊙]"
_HIDDEN = (
    "\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    "\u2028-\u202e\u2060-\u206f\u2800\u3164\ud800-\udfff\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb\ufffe\uffff"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
_ANY = lazy(f"[{_HIDDEN}]")
# Emoji sequences, the three subdivision flags and a kanji's variant selector are honest uses.
_HONEST_OR_HIDDEN = lazy(
    "🏴\U000e0067\U000e0062[\U000e0061-\U000e007a]{3}\U000e007f"
    f"|{_PICTURE}[\ufe0e\ufe0f]?(?:\u200d{_PICTURE}\ufe0f?)*|[0-9#*]\ufe0f\u20e3|[㐀-鿿][\U000e0100-\U000e011f]"
    f"|(?P<hidden>[{_HIDDEN}]+)"
)


def find_hidden(text: str) -> Iterator[Span]:
    if _ANY.search(text):
        yield from (Span(*found.span()) for found in _HONEST_OR_HIDDEN.finditer(text) if found["hidden"])


def mark(character: str) -> str:
    return f"‹U+{ord(character):04X}›"


def visible(text: str) -> str:
    """One line that is safe to put on a terminal."""
    if text.isprintable() and text.isascii():
        return text
    pieces, position = [], 0
    for start, end in find_hidden(text):
        pieces += [text[position:start], *map(mark, text[start:end])]
        position = end
    return re.sub(r"\r\n|[\r\n\t]", " ", "".join([*pieces, text[position:]]))
