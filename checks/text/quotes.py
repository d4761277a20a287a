"""Quotations, in every style of quotation mark."""

import re

from checks.model import Span
from checks.text.patterns import lazy
from checks.text.plain import fold

_QUOTATION = lazy(
    r"""「([^「」]{1,1000})」|『([^『』]{1,1000})』|“([^“”]{1,1000})[”"]|〝([^〝〟]{1,1000})〟|«([^«»]{1,1000})»
    | (?<![0-9A-Za-z])"([^"\n]{1,1000})"
    | (?<![0-9A-Za-z])'(?=\S)((?:[^'\n]|(?<=[A-Za-z])'(?=[a-z])){1,400})'(?![0-9A-Za-z])""",
    re.VERBOSE,
)
_OPENING_MARK = lazy("[「『“〝«\"']")
_NOT_SPOKEN = lazy(r"(?:(?!(?<=\d)\.\d)[\W_])+")
ELLIPSIS = lazy(r"\s?[\[(]?(?:\.{3,}|…+|‥+|・{3}|\. \. \.|中略)[\])]?\s?")


def find_quotations(text: str) -> list[Span]:
    """The words inside each pair of marks."""
    if not _OPENING_MARK.search(text):
        return []
    return [Span(*found.span(found.lastindex or 0)) for found in _QUOTATION.finditer(text)]


def spoken(text: str) -> str:
    """The words alone: case, spacing and punctuation are the quoter's to change."""
    return _NOT_SPOKEN.sub("", fold(text).lower())
