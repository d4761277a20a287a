"""Single figures: a number with its unit, a month, a time of day, a fraction or an idiom."""

import re
from collections.abc import Iterator
from functools import cache

from checks.model import Language, Quantity
from checks.text import numerals
from checks.text.english import stem
from checks.text.patterns import lazy
from checks.text.words import english, japanese
from checks.text.words.units import CURRENCIES, UNITS

_UNITS = {
    spelling: (dimension, size)
    for dimension, sizes in UNITS.items()
    for size, spellings in sizes.items()
    for spelling in spellings.split(",")
} | dict.fromkeys(japanese.COUNTERS.split(), ("count", 1.0))
_UNIT_LENGTHS: dict[str, list[int]] = {}
for _spelling in sorted(_UNITS, key=len, reverse=True):
    _UNIT_LENGTHS.setdefault(_spelling[0], []).append(len(_spelling))

_IDIOMS = english.IDIOMS | japanese.IDIOMS
_FILLER = lazy(r"(?: (?:full|whole|more|extra|further|straight|clear|short))?[ -]?")
_NOUN = lazy(r"[ -]([a-z]{2,})(?:[ -]([a-z]{3,}))?|([ァ-ヶー]{2,}|[一-鿿])")
_AND_A_HALF = lazy(" and a half|半(?![分数額ば])")
_HALF_OF_DAY = lazy(
    r"(?P<pm>p\.?m$|(?:午後|夕方|(?<!深)夜)の?(?=\d)|(?<![\d:.])(?:1[3-9]|2[0-3])[:時])"
    r"|(?P<am>a\.?m$|(?:午前|朝)の?(?=\d)|(?<![\d:.])0\d:)"
)
_ORDINAL = lazy(r"(?:st|nd|rd|th)\b")
_DIGITS = (
    r"(?P<iso>(?<![\d.])(?:19|20)\d\d[-/]\d\d?[-/]\d\d?(?!\d))"
    r"|(?P<hour>(?<![\d.:])\d\d?)(?:(?::|\.(?=\d\d ?[ap]\.?m))(?P<minute>\d\d)|時(?P<fun>\d\d?)分)(?![\d:])"
    r"|(?<![\d./])(?P<over>\d)/(?P<under>\d)(?![\d/])"
    r"|(?P<sign>(?<![\w%°)~/:-])-|(?<=[ぁ-ん])-|マイナス|氷点下|minus )?(?P<currency>[$£€¥] ?)?"
    rf"(?:(?<![a-z\d])|(?<=ph))(?<!\d\.)(?P<digits>{numerals.DIGITS})(?![\d²³]|\.\d)"
)


@cache
def _figure(language: Language) -> re.Pattern[str]:
    idioms = "|".join(sorted((japanese if language == "ja" else english).IDIOMS, key=len, reverse=True))
    if language == "ja":
        return re.compile(
            rf"(?P<skip>{japanese.NOT_FIGURES})|(?P<idiom>{idioms})|(?P<per>[週月年](?=に?[\d一二三四五]+[回度]|額?[\d,]+万?円))"
            rf"|(?P<parts>[\d二三四五十]{{1,3}})分の(?P<share>[\d一二三四])|{_DIGITS}|(?P<words>{numerals.KANJI})"
        )
    return re.compile(
        rf"(?=[\d$£€¥-]|minus)(?:{_DIGITS})|\b(?:(?P<half>half an?(?= ))|(?P<idiom>{idioms})\b"
        rf"|(?P<share>an?|one|two|three|four|nine)[ -](?P<parts>{'|'.join(english.FRACTIONS)})s?\b(?! of an hour)"
        rf"|(?P<words>{numerals.WORDS})|(?P<month>{'|'.join(english.MONTHS)})\b"
        r"|(?P<single>(?:an?|every|each|per|first)(?= (?:full |whole )?(?:minute|hour|day|week|month|year|decade|century|metre|meter|kilo|mile|litre|liter)\b)))"  # noqa: E501
    )


def find_figures(text: str, lower: str, language: Language) -> Iterator[Quantity]:
    position = 0
    search = _figure(language).search
    while found := search(lower, position):
        position = found.end()
        for read in _read(found, text, lower):
            figure = _with_half_of_day(read, lower) if read.dimension == "clock" else read
            position = max(position, figure.end)
            yield figure


def _with_half_of_day(time: Quantity, lower: str) -> Quantity:
    """Times are kept on a 12-hour dial, since most are written so. The unit says which half, where the text does."""
    said = _HALF_OF_DAY.search(lower, max(0, time.start - 3), time.end)
    return time._replace(unit=said.lastgroup or "" if said else "")


def _read(found: re.Match[str], text: str, lower: str) -> Iterator[Quantity]:
    kind = found.lastgroup
    start, end = found.span()
    if kind in ("digits", "words"):
        yield from _number(found, lower)
    elif kind == "idiom":
        value, unit, loose = _IDIOMS[found[0]]
        yield _measure(value, unit, start, end)._replace(idiom=loose)
    elif kind in ("single", "half"):
        unit, end = _unit_at(lower, end)
        whole = _AND_A_HALF.match(lower, end)
        if unit:
            value = 0.5 if kind == "half" else 1.5 if whole else 1
            yield _measure(value, unit, start, whole.end() if whole else end)._replace(idiom=value == 1)
        else:
            yield _measure(50, "%", start, end)._replace(idiom=True)
    elif kind == "per":
        yield _measure(1, "か月" if found[0] == "月" else found[0], start, end)._replace(idiom=True)
    elif kind in ("parts", "share", "under"):
        share, parts = found["over"] or found["share"], found["under"] or found["parts"]
        if whole_parts := english.FRACTIONS.get(parts) or numerals.value_of(parts):
            percent = 100 * (numerals.value_of(share) or 1) / whole_parts
            loose = kind == "under" or (share in ("a", "an") and not lower.startswith(" of", end))
            yield Quantity(percent, percent, "percent", "fraction", start, end, rough=True, idiom=loose)
    elif kind == "month":
        # "May I" and "march on" are not months.
        if text[start].isupper() and (
            found[0] not in ("may", "mar", "jan") or start or lower[end : end + 2].strip().isdigit()
        ):
            yield _point(english.MONTHS[found[0]], "month", start, end)
    elif kind == "iso":
        for dimension, part in zip(("year", "month", "day"), re.finditer(r"\d+", found[0]), strict=True):
            yield _point(int(part[0]), dimension, start + part.start(), start + part.end())
    elif kind in ("minute", "fun"):
        unit, after = _unit_at(lower, end)
        hours = int(found["hour"]) + int(found[kind]) / 60
        yield _point(hours % 12, "clock", start, after if _UNITS.get(unit, ("",))[0] == "clock" else end)


def _number(found: re.Match[str], lower: str) -> Iterator[Quantity]:
    start, end = found.span()
    numeral = found["digits"] or found["words"]
    value = numerals.value_of(numeral) * (-1 if found["sign"] or lower.endswith("マイナス", 0, start) else 1)
    if half := _AND_A_HALF.match(lower, end):
        value, end = value + 0.5, half.end()
    unit, after = _unit_at(lower, end)
    if found["currency"]:
        if unit == "m":
            value, end = value * 1e6, after
        yield Quantity(value, value, CURRENCIES[found["currency"][0]], found["currency"][0], start, end)
    elif unit in ("", "年") and 1500 <= value <= 2199 and len(numeral) == 4 and numeral.isdecimal():
        yield _point(value, "year", start, after)
    elif unit:
        if half := _AND_A_HALF.match(lower, after):
            value, after = value + 0.5, half.end()
        elif unit in ("割", "度") and (tenths := re.match(r"(\d)分", lower[after : after + 2])):
            value, after = value + int(tenths[1]) / 10, after + 2
        elif unit == "度" and numeral in ("1", "一", "二", "三"):
            unit = "回"
        figure = _measure(value, unit, start, after)
        loose = value == 1 and (
            figure.dimension == "count"
            or unit in ("日", "晩", "day", "night")
            or lower.startswith(("年に", "年で", "年あたり", "年間に", "年間で"), end)
        )
        is_ordinal = lower.endswith("第", 0, start) or (value == 1 and lower.startswith("目", after))
        yield figure._replace(idiom=loose or is_ordinal)
    elif found["digits"] or numeral.isascii() or lower.startswith(("~", "、", "から"), end):
        ordinal = _ORDINAL.match(lower, end)
        noun = _NOUN.match(lower, end)
        words = [word for word in noun.groups() if word] if noun and noun[1] not in english.STOP else []
        counted = " ".join(stem(word) for word in words if word not in english.STOP)
        loose = (
            bool(ordinal)
            or counted == "代"
            or lower.endswith(("第", "half past "), 0, start)
            or numeral in ("one", "zero")
            or not numeral.isascii()
        )
        yield Quantity(value, value, "count", counted, start, ordinal.end() if ordinal else end, idiom=loose)


def _unit_at(lower: str, position: int) -> tuple[str, int]:
    """The longest unit that begins at `position`, and where it ends."""
    filler = _FILLER.match(lower, position)
    start = filler.end() if filler else position
    for length in _UNIT_LENGTHS.get(lower[start : start + 1], ()):
        unit, following = lower[start : start + length], lower[start + length : start + length + 1]
        if (
            unit in _UNITS
            and not lower.startswith("-time", start + length)
            and not ("a" <= unit[-1] <= "z" and "a" <= following <= "z")
        ):
            return unit, start + len(unit)
    return "", position


def _measure(value: float, unit: str, start: int, end: int) -> Quantity:
    dimension, size = _UNITS.get(unit, ("count", 1))
    if dimension == "fahrenheit":
        dimension, value = "temperature", (value - 32) / 1.8
    elif dimension == "clock":
        value %= 12
    return Quantity(value * size, value * size, dimension, unit, start, end)


def _point(value: float, dimension: str, start: int, end: int) -> Quantity:
    return Quantity(value, value, dimension, "", start, end)


def in_unit_of(bare: Quantity, model: Quantity) -> Quantity:
    """The `5` of `5 to 8 hours`, as hours."""
    if model.unit in _UNITS:
        return _measure(bare.low, model.unit, bare.start, bare.end)
    return bare._replace(dimension=model.dimension, unit=model.unit)


def in_stemmed_unit(count: Quantity, unit: str) -> Quantity | None:
    spelling = next((spelling for spelling in (unit, f"{unit}e") if spelling in _UNITS), None)
    return _measure(count.low, spelling, count.start, count.end) if spelling and count.low == count.high else None


def as_written(quantity: Quantity) -> tuple[float, float]:
    """The numbers before conversion to the base unit."""
    size = _UNITS.get(quantity.unit, ("", 1))[1] if quantity.dimension != "count" else 1
    return quantity.low / size, quantity.high / size
