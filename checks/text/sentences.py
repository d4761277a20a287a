"""Splitting plain text into sentences."""

import re

from checks.model import Span
from checks.text.links import blank_out, find_urls
from checks.text.patterns import lazy
from checks.text.quotes import find_quotations

LONGEST_SENTENCE = 1500  # text with no punctuation is cut here, which keeps every later step linear

_END = lazy(
    r"""。[」』)]*
    | [!?]+[」』)"”']*(?![!?、とっの」』)"”']|\ [a-z])
    | \.["”')\]]*(?=\ +[^\ a-z]|\ *\n|[ぁ-ヿ一-鿿])
    | (?<!、)\n(?![a-z])
    | [\U0001F000-\U0001FAFF☀-➿⬀-⯿]+(?=\ +[^\ a-z]|[ぁ-ヿ一-鿿])""",
    re.VERBOSE,
)
_ABBREVIATION = lazy(
    r"(?:(?<![\w'°/])(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|Co|Ltd|Inc|vs|approx|Fig|Vol|al|ca|e\.g|i\.e|[A-Z]"
    r"|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri)|(?:^|\n) *\d{1,2})$"
)
_CLOSES_QUOTED_SENTENCE = ".!?"
_EDGE = " \n\r"


def split_sentences(text: str) -> list[Span]:
    """Quotations and URLs are never split."""
    quoted = [Span(start, end - (text[end - 1] in _CLOSES_QUOTED_SENTENCE)) for start, end in find_quotations(text)]
    hidden = blank_out(text, sorted(quoted + find_urls(text)), "X")
    ends = [
        found.end()
        for found in _END.finditer(hidden)
        if found[0] != "." or not _ABBREVIATION.search(text, max(0, found.start() - 8), found.start())
    ]
    spans, start = [], 0
    for end in [*ends, len(text)]:
        for left in range(start, end, LONGEST_SENTENCE):
            piece = text[left : min(end, left + LONGEST_SENTENCE)]
            if stripped := piece.strip(_EDGE):
                first = left + len(piece) - len(piece.lstrip(_EDGE))
                spans.append(Span(first, first + len(stripped)))
        start = end
    return spans
