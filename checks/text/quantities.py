"""Quantities: figures joined into ranges, dates and ratios, with their bounds."""

import re
from functools import cache

from checks.model import Language, Quantity
from checks.text.figures import find_figures, in_unit_of
from checks.text.patterns import lazy
from checks.text.words import english, japanese

_RANGE = lazy(r"\.? ?(?:[-–—~]|to|through|until|から|ないし) ?|- ?to[- ]")
_LOOSE_RANGE = (" or ", "、", ",", "・")
_RATIO = lazy(r" (?:\w+ )?(?:in|out of)(?: every)? ")
_CHANGES = lazy(
    r"\b(?:ris|rose|rais|go|went|gone|gr[eo]w|increas|climb|jump|up|chang|extend|doubl)|[増減上下伸縮変延]|なっ|なり"
)
_ELIDED = lazy(r"\b(?:after|from|with|against|versus|vs\.?|than|not|of) $")
_MEASURES = ("time", "length", "mass", "volume", "sound", "temperature")
_CALENDAR = ("month", "day", "year", "clock")


@cache
def _qualifiers(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    words = japanese if language == "ja" else english
    before, after = (
        "|".join(f"(?P<{name}>{source})" for name, source in table.items())
        for table in (words.BEFORE_FIGURE, words.AFTER_FIGURE)
    )
    if language == "ja":
        return re.compile(f"(?:{before})約? ?$"), re.compile(f" ?(?:{after})")
    return re.compile(rf"(?<![a-z])(?:{before}) ?(?:about |an? )?$"), re.compile(rf"[ -](?:\w+ )??(?:{after})\b")


def find_quantities(text: str, lower: str, language: Language) -> list[Quantity]:
    """`lower` is `text` in lower case, with links and codes blanked out."""
    joined: list[Quantity] = []
    for figure in find_figures(text, lower, language):
        if joined and figure.start - joined[-1].end < 24:
            joined[-1:] = _join(joined[-1], figure, lower)
        else:
            joined.append(figure)
    return [_qualified(quantity, lower, language) for quantity in _with_implied_units(joined, lower)]


def _join(left: Quantity, right: Quantity, lower: str) -> list[Quantity]:
    gap = lower[left.end : right.start]
    if left.dimension == "month" and gap in ("", " ", ". ") and (day := _as_day(right)):
        return [left, day]
    if right.dimension == "month" and gap in (" ", " of ") and (day := _as_day(left)):
        return [day, right]
    if left.unit == "fraction" and right.idiom and right.dimension in _MEASURES and gap == " of ":
        share = right.low * left.low / 100
        return [right._replace(low=share, high=share, start=left.start, idiom=False, rough=True)]
    if left.low != left.high or right.low != right.high or (left.idiom and left.dimension == "time" and gap == " to "):
        return [left, right]
    runs_on = left.dimension == right.dimension == "time" and gap in ("", " ", " and ") and left.low > right.low
    if left.unit in ("hour", "hours") and gap == " " and right.dimension == "count" and right.low < 60:  # 1 hour 40
        runs_on, right = True, right._replace(low=60 * right.low)
    if runs_on and not (right.idiom or lower.endswith("between ", 0, left.start)):
        total = left.low + right.low
        return [left._replace(low=total, high=total, end=right.end, idiom=False)]
    if left.dimension == right.dimension == "count":
        part, whole = (right, left) if gap in ("に", "中") else (left, right)
        if 0 < part.low < whole.low <= 100 and (
            gap == "中"
            or (gap == "に" and part.unit == whole.unit)
            or gap == "/"
            or (gap == " of " and lower[left.start].isdigit())
            or _RATIO.fullmatch(gap)
        ):
            percent = 100 * part.low / whole.low
            return [Quantity(percent, percent, "percent", "fraction", left.start, right.end, rough=True)]
    is_date = (
        left.dimension == "month"
        and right.dimension == "count"
        and lower[left.start].isalpha()
        and lower[left.start].isascii()
    )
    if _is_range(left, right, gap, lower) and not is_date:
        if left.dimension == "count" != right.dimension:
            left = in_unit_of(left, right)
        elif right.dimension == "count" != left.dimension:
            right = in_unit_of(right, left)
        if left.dimension == right.dimension and _is_change(left, right, lower):
            return [left, right]
        if left.dimension == right.dimension:
            low, high = _share_scale(left, right, lower), right.low
            if right.dimension not in _CALENDAR:
                low, high = sorted((low, high))
            return [
                Quantity(
                    low, high, right.dimension, right.unit, left.start, right.end, idiom=left.idiom and right.idiom
                )
            ]
    return [left, right]


def _as_day(figure: Quantity) -> Quantity | None:
    day = figure.low / 86400 if figure.unit == "日" else figure.low if figure.dimension == "count" else 0
    return Quantity(day, day, "day", "", figure.start, figure.end) if 1 <= day <= 31 else None


def _is_range(left: Quantity, right: Quantity, gap: str, lower: str) -> bool:
    if _RANGE.fullmatch(gap) or (gap.lstrip(".") == " and " and lower.endswith("between ", 0, left.start)):
        return True
    if gap in _LOOSE_RANGE and left.dimension == "count" and not left.unit:
        return gap == " or " or in_unit_of(left._replace(low=left.low + 1), right).low == right.low  # 二、三日
    return False


def _is_change(left: Quantity, right: Quantity, lower: str) -> bool:
    """ "Rose from 30 to 34" gives two figures, and no range."""
    if left.dimension in _CALENDAR:
        return False
    if lower.startswith("から", left.end):
        return (
            lower.startswith(("に", "へ"), right.end) and _CHANGES.search(lower, right.end, right.end + 8) is not None
        )
    return lower.endswith("from ", 0, left.start) and bool(
        left.low > right.low or _CHANGES.search(lower, max(0, left.start - 50), left.start)
    )


def _with_implied_units(quantities: list[Quantity], lower: str) -> list[Quantity]:
    """The `21` of "after 7 days, and again after 21"."""
    for at in range(1, len(quantities)):
        model, bare = quantities[at - 1 : at + 1]
        is_bare = bare.dimension == "count" and not bare.unit and not bare.idiom and bare.low == bare.high
        if (
            is_bare
            and model.dimension in _MEASURES
            and not model.idiom
            and _ELIDED.search(lower, model.end, bare.start)
        ):
            quantities[at] = in_unit_of(bare, model)._replace(end=bare.end)
    return quantities


def _share_scale(left: Quantity, right: Quantity, lower: str) -> float:
    """`2~3万` begins at 20,000."""
    if lower[left.end - 1].isdigit():
        for word, scale in (japanese.SCALES | english.SCALES).items():
            written = lower[right.start : right.end]
            if scale >= 1000 and (len(word) > 2 or not word.isascii()) and word in written:
                return left.low * scale if left.low * scale <= right.low else left.low
    return left.low


def _qualified(quantity: Quantity, lower: str, language: Language) -> Quantity:
    if quantity.dimension in _CALENDAR:
        return quantity
    before, after = _qualifiers(language)
    found = before.search(lower, max(0, quantity.start - 22), quantity.start), after.match(lower, quantity.end)
    names = [match.lastgroup for match in found if match]
    if lower.startswith("+", quantity.end):
        names.append("min")
    if not names:
        return quantity
    ranged = quantity.low != quantity.high
    return quantity._replace(
        bound="" if ranged else "max" if "max" in names else "min" if "min" in names else "",
        rough=quantity.rough or "rough" in names,
    )
