"""The value of a number written in digits, kanji or English words."""

from checks.text.patterns import lazy
from checks.text.words import english, japanese

_SCALES = english.SCALES | japanese.SCALES
_DIGITS = r"(?:\d{1,3}(?:,\d{3}(?!\d)){1,5}|\d{1,15})(?:\.\d{1,10})?"
_WORD = "|".join(sorted(english.NUMBERS, key=len, reverse=True))
_SCALE = "dozen|hundred|thousand|million|billion|trillion"
_PIECE = lazy(rf"{_DIGITS}|[〇一二三四五六七八九]+|[a-z]+|\S")

DIGITS = rf"{_DIGITS}(?:[百千万億兆]{{1,2}}(?:{_DIGITS})?){{0,3}}(?:k\b|bn\b|[ -](?:{_SCALE})\b)?"
KANJI = "[〇一二三四五六七八九十百千][〇一二三四五六七八九十百千万億]{0,15}"
WORDS = rf"(?:{_WORD}|an?(?= (?:{_SCALE})))(?:(?:[ -]|(?<=hundred) and )(?:{_SCALE}|(?<=ty.)(?:{_WORD})|(?<=hundred )(?:{_WORD})|(?<=sand )(?:{_WORD})|(?<=and )(?:{_WORD}))){{0,6}}\b"  # noqa: E501


def value_of(numeral: str) -> float:
    if numeral.isdecimal():
        return float(numeral)
    total = group = pending = 0.0
    for piece in _PIECE.findall(numeral):
        if scale := _SCALES.get(piece):
            if scale < 1000 or piece == "千":
                group += (pending or 1) * scale
            else:
                total, group = total + ((group + pending) or 1) * scale, 0
            pending = 0
        elif piece[0].isdecimal():
            pending += float(piece.replace(",", ""))
        elif piece[0] in japanese.DIGITS:
            pending += int("".join(str(japanese.DIGITS[digit]) for digit in piece))
        else:
            pending += english.NUMBERS.get(piece, 0)
    return total + group + pending
