"""Dates as people type them."""

import re
from datetime import date

from checks.model import Refusal
from checks.text.patterns import lazy
from checks.text.plain import fold
from checks.text.words.english import MONTHS

_MONTH = "|".join(sorted(MONTHS, key=len, reverse=True))
DATE = lazy(
    rf"""(?<!\d)(?:
      (?P<year>\d{{4}})\ ?[-/.年]\ ?(?P<month>\d{{1,2}})\ ?[-/.月]\ ?(?P<day>\d{{1,2}})日?
    | 令和(?P<reiwa>\d{{1,2}})年(?P<reiwa_month>\d{{1,2}})月(?P<reiwa_day>\d{{1,2}})日
    | (?P<packed>20\d{{6}})
    | (?P<first>\d{{1,2}})[-/.](?P<second>\d{{1,2}})[-/.](?P<last>\d{{4}})
    | (?:(?P<before>\d{{1,2}})(?:st|nd|rd|th)?[\ -])?(?P<name>{_MONTH})\.?
      (?:\ (?P<after>\d{{1,2}})(?:st|nd|rd|th)?)?,?[\ -](?P<named_year>\d{{4}})
    )(?!\d)""",
    re.VERBOSE | re.IGNORECASE,
)


def read_date(text: str) -> date | None:
    """The first date in `text`. Refuses one that is impossible or could be read two ways."""
    found = DATE.search(fold(text))
    if not found:
        return None
    if found["year"]:
        parts = int(found["year"]), int(found["month"]), int(found["day"])
    elif found["reiwa"]:
        parts = 2018 + int(found["reiwa"]), int(found["reiwa_month"]), int(found["reiwa_day"])
    elif packed := found["packed"]:
        parts = int(packed[:4]), int(packed[4:6]), int(packed[6:])
    elif found["name"]:
        if not (day := found["before"] or found["after"]):
            return None
        parts = int(found["named_year"]), MONTHS[found["name"].lower()], int(day)
    else:
        small, large = sorted((int(found["first"]), int(found["second"])))
        if small != large and large <= 12:
            raise Refusal("date.ambiguous", date=found[0])
        parts = int(found["last"]), small, large
    try:
        return date(*parts)
    except ValueError:
        raise Refusal("date.impossible", date=found[0]) from None
