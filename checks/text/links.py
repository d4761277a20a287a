"""Links, ids and codes in prose."""

import re

from checks.model import Span
from checks.text.patterns import lazy

_URL = lazy(r"""(?:https?://|(?<![\w.@/])www\.)[!#-;=?-Z_a-z~]+""")
_CODE = lazy(
    r"""(?<![A-Za-z0-9_.+-])(?:
      [A-Za-z0-9][A-Za-z0-9._+-]{0,63}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){1,5}
    | 10\.\d{4,9}/[A-Za-z0-9./_-]{1,80}[A-Za-z0-9]
    | 0\d{1,4}-\d{1,4}-\d{3,4}
    | (?=[A-Za-z_-]{0,30}\d)(?:
        [A-Z]{1,8}(?:[-_][A-Z0-9]{1,12}){1,5}
      | [A-Z]{1,8}\d{1,12}[A-Z]{0,4}(?:[-_][A-Z0-9]{1,12}){0,5}
      | [a-z]{2,12}_[A-Za-z0-9]{3,40} )
    | (?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[0-9a-f]{7,40}(?:-[0-9a-f]{4,12}){0,4}
    | (?:ISO|JIS|IEC|RFC|EN|ISBN)\ ?[A-Z]?\ ?\d[\d-]{2,16}
    | \#\d{3,10}
    )(?![A-Za-z0-9_])""",
    re.VERBOSE,
)
_MAY_HOLD_CODE = lazy(r"[A-Za-z#_-]\d|@|\d/|[A-Z] \d")
_EVERYDAY_CODE = lazy(r"[A-Z]{1,3}\d{1,2}[A-Z]?|(?:COVID|FY|GPT|UTF|PM)-?\d+")


def find_urls(text: str) -> list[Span]:
    """A URL ends before Japanese prose, a closing bracket that it did not open, or a full stop."""
    if "://" not in text and "www." not in text:
        return []
    spans = []
    for found in _URL.finditer(text):
        url, depth = found[0], 0
        for bracket in re.finditer("[()]", url):
            depth += 1 if bracket[0] == "(" else -1
            if depth < 0:
                url = url[: bracket.start()]
                break
        if depth > 0:
            url = url[: url.rindex("(")]
        spans.append(Span(found.start(), found.start() + len(url.rstrip(".,;:!?'*_~"))))
    return spans


def find_references(text: str) -> list[Span]:
    """Every URL, address, id and code, in order."""
    urls = find_urls(text)
    prose = blank_out(text, urls)
    if not _MAY_HOLD_CODE.search(prose):
        return urls
    return sorted(urls + [Span(*found.span()) for found in _CODE.finditer(prose)])


def is_identifier(reference: str) -> bool:
    """`CO2` and `Q1` are words of the language; `AB-204` identifies something."""
    return not _EVERYDAY_CODE.fullmatch(reference)


def is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://", "www."))


def canonical(reference: str) -> str:
    """Spellings of one address or code give one key. A URL's path keeps its case."""
    if not is_url(reference):
        return reference.lower().replace(" ", "").lstrip("#")
    host, _, path = reference.partition("#")[0].split("://", 1)[-1].partition("/")
    return f"{host.lower().removeprefix('www.')}/{path}".rstrip("/")


def is_under(url: str, allowed: str) -> bool:
    """Whole path segments only, so that `example.org` does not cover `example.org.test`."""
    address, prefix = canonical(url), canonical(allowed if is_url(allowed) or not is_url(url) else f"http://{allowed}")
    return "/../" not in address and (address == prefix or address.startswith((f"{prefix}/", f"{prefix}?")))


def blank_out(text: str, spans: list[Span], filler: str = " ") -> str:
    """`text` at the same length, with the ordered `spans` overwritten."""
    pieces, position = [], 0
    for start, end in spans:
        if end > position:
            start = max(start, position)
            pieces += [text[position:start], filler * (end - start)]
            position = end
    return "".join([*pieces, text[position:]]) if pieces else text
