"""What changed between two versions of a text, word by word."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from checks.model import Span
from checks.text.patterns import lazy

_LINE = lazy(r"[^\r\n]+|\r\n|[\r\n]")
_WORD = lazy(r"[A-Za-z0-9'’]+(?:[.,]\d+)*|[一-鿿々]+|[ァ-ヶー]+|[ぁ-ん]{1,4}|\s+|.", re.DOTALL)
_MOST_PIECES = 2000  # past this, a changed stretch is shown whole: the comparison is quadratic


class Change(NamedTuple):
    removed: str
    added: Span  # in the new text; empty where something was only removed


def find_changes(old: str, new: str) -> list[Change]:
    by_line = _compare(old, new, _LINE, 0)
    return [change for removed, (start, end) in by_line for change in _compare(removed, new[start:end], _WORD, start)]


def _compare(old: str, new: str, piece: re.Pattern[str], offset: int) -> list[Change]:
    before, found = piece.findall(old), list(piece.finditer(new))
    if max(len(before), len(found)) > _MOST_PIECES:
        return [Change(old, Span(offset, offset + len(new)))] * (old != new)
    starts = [*(offset + each.start() for each in found), offset + len(new)]
    was, now = [each.strip() for each in before], [each[0].strip() for each in found]
    opcodes = SequenceMatcher(lambda each: not each, was, now, autojunk=False).get_opcodes()
    return [Change("".join(before[a:b]), Span(starts[c], starts[d])) for tag, a, b, c, d in opcodes if tag != "equal"]
