"""Finding a phrase through width, case and inflection."""

import re
from collections.abc import Iterator
from functools import lru_cache

lazy import regex  # unlike `re`, it can time out

from checks.model import Span
from checks.text.english import stem
from checks.text.japanese import normal_forms
from checks.text.patterns import lazy
from checks.text.plain import is_japanese, plain_text

PATTERN_SECONDS = 1  # the settings are anyone's to write, and a pattern can take for ever

_WORD = lazy(r"[^\W_]+(?:\.\d+)?|[^\w\s-]")
_POLITE_ENDINGS = ("ます", "です")


def find_phrase(phrase: str, lower: str) -> Iterator[Span]:
    """`lower` is plain text in lower case."""
    wanted, is_spaced = _forms_of(phrase)
    if not wanted or (is_spaced and wanted[0][:-1] not in lower) or (not is_spaced and lower.isascii()):
        return
    words = _words(lower, is_spaced)
    forms = [form for form, _, _ in words]
    for at, form in enumerate(forms):
        if form == wanted[0] and tuple(forms[at : at + len(wanted)]) == wanted:
            yield Span(words[at][1], words[at + len(wanted) - 1][2])


def find_pattern(pattern: str, text: str) -> Iterator[Span]:
    found = regex.finditer(pattern, text, regex.IGNORECASE, timeout=PATTERN_SECONDS)
    return (Span(*match.span()) for match in found if match[0])


@lru_cache(maxsize=1000)
def _forms_of(phrase: str) -> tuple[tuple[str, ...], bool]:
    lower = plain_text(phrase).lower()
    is_spaced = not is_japanese(lower)
    return tuple(form for form, _, _ in _words(lower, is_spaced)), is_spaced


@lru_cache(maxsize=64)
def _words(lower: str, is_spaced: bool) -> list[tuple[str, int, int]]:
    if is_spaced:
        latin = re.sub("[ぁ-ヿ一-鿿]", " ", lower)
        return [(stem(word[0]), *word.span()) for word in _WORD.finditer(latin)]
    return [word for word in normal_forms(lower) if word[0] not in _POLITE_ENDINGS]
