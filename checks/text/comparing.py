"""Whether a claimed quantity agrees with a stated one."""

from functools import lru_cache
from typing import Literal

from checks.model import Quantity
from checks.text.english import stem
from checks.text.figures import as_written, in_stemmed_unit
from checks.text.words.units import EITHER

type Agreement = Literal["same", "part", "bound", "differs", "unrelated"]

CONVERSION_SLACK = 0.035  # 6 weeks is no more exactly 1.5 months than 10 inches is 25 cm
CALENDAR_SLACK = 0.085
ROUNDING_SLACK = 0.06
BOUND_SLACK = 0.2  # "more than 100" fairly describes 112, but not 500
_AFTER_AN_HOUR = ("everi", "daili", "sharp")
_EXACT = ("month", "day", "year", "clock")


def compare(claimed: Quantity, stated: Quantity) -> Agreement:
    """`part` is one end of a range, or a value inside it; `bound` is the same figure with the opposite bound."""
    if claimed.dimension != stated.dimension:
        return _across_dimensions(claimed, stated)
    if "位" in (claimed.unit, stated.unit) and claimed.unit and stated.unit not in ("", claimed.unit):
        return "unrelated"  # second place is no count of two
    if {claimed.unit, stated.unit} == {"am", "pm"} and (claimed.low == claimed.high) == (stated.low == stated.high):
        return "differs"
    is_plain = claimed.low == claimed.high and stated.low == stated.high and not claimed.bound
    if is_plain and abs(claimed.low - stated.low) > CALENDAR_SLACK * max(abs(claimed.low), abs(stated.low)):
        return "differs"  # by far the commonest case
    slack = _slack(claimed, stated)
    if _near(claimed.low, stated.low, slack) and _near(claimed.high, stated.high, slack):
        return "bound" if {claimed.bound, stated.bound} == {"min", "max"} else "same"
    if claimed.low == claimed.high and stated.low != stated.high:
        if (claimed.bound == "max" and claimed.low == stated.high) or (
            claimed.bound == "min" and claimed.low == stated.low
        ):
            return "same"
        if claimed.dimension in ("clock", "day") and claimed.low in stated[:2]:  # "until 4", of 9 to 4
            return "same"
        inside = stated.low <= claimed.low <= stated.high
        wraps = claimed.dimension == "month" and stated.low > stated.high and not stated.high < claimed.low < stated.low
        return "part" if inside or wraps else "differs"
    if claimed.bound and not stated.bound and _is_round(claimed) and _near(claimed.low, stated.low, BOUND_SLACK):
        is_rounded = abs(claimed.low - stated.low) < _step(claimed)
        return "same" if is_rounded and (claimed.low < stated.low) == (claimed.bound == "min") else "differs"
    return "differs"


def _is_round(quantity: Quantity) -> bool:
    return quantity.unit == "fraction" or len(f"{as_written(quantity)[0]:.6f}".replace(".", "").strip("0")) <= 2


def _step(rounded: Quantity) -> float:
    """What a figure may have been rounded to: 100 for 300, 50 for 250, 10 for 280."""
    written = as_written(rounded)[0]
    if rounded.unit == "fraction" or written <= 0:
        return abs(rounded.low)
    steps = (size * 10.0**power for power in range(12, -4, -1) for size in (5, 1))
    return rounded.low / written * next((step for step in steps if _near(round(written / step) * step, written, 0)), 0)


def _slack(claimed: Quantity, stated: Quantity) -> float:
    if claimed.dimension in _EXACT:
        return 0
    if "fraction" in (claimed.unit, stated.unit):
        return ROUNDING_SLACK
    if claimed.unit == stated.unit and not claimed.rough:
        return 0
    sizes = [quantity.low / (as_written(quantity)[0] or 1) for quantity in (claimed, stated)]
    is_converted = not _near(sizes[0], sizes[1], 1e-6) or _fahrenheit(claimed, stated)
    if is_converted and claimed.dimension not in ("percent", "dollar", "sterling"):
        return CALENDAR_SLACK if claimed.dimension == "time" else ROUNDING_SLACK if claimed.rough else CONVERSION_SLACK
    if claimed.rough and _is_round(claimed) and f"{as_written(claimed)[0]:g}"[-1] in "05割" and not _is_round(stated):
        return ROUNDING_SLACK
    if claimed.rough and (claimed.unit == "割" or as_written(stated)[0] % 1 or as_written(claimed)[0] % 10 == 0):
        return ROUNDING_SLACK if as_written(stated)[0] % 5 else 0
    return 0


def _fahrenheit(claimed: Quantity, stated: Quantity) -> bool:
    return claimed.dimension == "temperature" and ("f" in claimed.unit or "℉" in claimed.unit) != (
        "f" in stated.unit or "℉" in stated.unit
    )


def _near(first: float, second: float, slack: float) -> bool:
    return abs(first - second) <= (slack + 1e-9) * max(abs(first), abs(second))


def _across_dimensions(claimed: Quantity, stated: Quantity) -> Agreement:
    """Only a bare number or a two-faced unit such as "pounds" can agree with another dimension."""
    for one, other in ((claimed, stated), (stated, claimed)):
        low, high = as_written(one)
        for dimension, size in EITHER.get(one.unit.removesuffix("s"), ()):
            if dimension == other.dimension:
                if _near(low * size, other.low, CONVERSION_SLACK) and _near(high * size, other.high, CONVERSION_SLACK):
                    return "same"
                return "differs" if one.dimension == "either" else "unrelated"
        if (
            other.dimension == "clock"
            and one.dimension == "count"
            and not one.idiom
            and one.unit in ("", *_AFTER_AN_HOUR)
            and max(low, high) < 24
        ):
            hours = sorted(int(value) % 12 + round(value % 1 * 100) / 60 for value in (low, high))  # 8.30, or 11 to 3
            return "same" if all(any(_near(hour, end, 0) for end in other[:2]) for hour in hours) else "unrelated"
        if one.dimension == "count" and stem(other.unit) in one.unit.split() and (low, high) == as_written(other):
            return "same"  # 300 flying hours
        for unit in one.unit.split()[1:] if one.dimension == "count" else ():  # 500 talk minutes
            if (measure := in_stemmed_unit(one, unit)) and measure.dimension == other.dimension:
                return compare(measure, other) if one is claimed else compare(other, measure)
        bare = one.dimension == "count" and (not one.unit or other.dimension in ("factor", "year"))
        if (
            bare
            and (not one.idiom or other.dimension == "factor")
            and all(map(_near, (low, high), as_written(other), (0, 0), strict=True))
        ):
            return "same"
    return "unrelated"


def nearby_keys(quantity: Quantity) -> set[str]:
    """Those of the values that "over 300" or "about 300" may stand for."""
    if not (quantity.bound or quantity.rough) or quantity.dimension in _EXACT or not _is_round(quantity):
        return set()
    reach = int(100 * (BOUND_SLACK if quantity.bound else ROUNDING_SLACK))
    return {f"{quantity.low * (1 + step / 100):.2g}" for step in range(-reach, reach + 1)}


@lru_cache(maxsize=10_000)
def search_keys(quantity: Quantity) -> set[str]:
    """Coarse enough that most agreeing quantities share a key."""
    keys = {f"{value:.2g}" if quantity.dimension != "year" else f"{value:g}" for value in (quantity.low, quantity.high)}
    if quantity.unit == "m":
        keys.add(f"{quantity.low * 1e6:.2g}")
    return keys | {f"{as_written(quantity)[0]:.2g}"} if quantity.dimension != "year" else keys
