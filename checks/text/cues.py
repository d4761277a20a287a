"""Looking for the cue words of a language. Patterns compile on first use, to keep start-up short."""

import re
from functools import cache

from checks.model import Language, Statement
from checks.text.plain import is_japanese
from checks.text.words import english, japanese


def compile_words(source: str, language: Language) -> re.Pattern[str]:
    # "n't" follows a letter, so it is the one cue that may begin inside a word.
    return re.compile(source if language == "ja" else rf"(?:\b|(?=n't)|^)(?:{source})(?:(?<=\W)|\b)")


@cache
def pattern(name: str, language: Language) -> re.Pattern[str]:
    return compile_words((japanese if language == "ja" else english).CUES[name], language)


def has_cue(statement: Statement, name: str) -> bool:
    return pattern(name, statement.language).search(statement.lower) is not None


def text_has_cue(text: str, name: str) -> bool:
    return pattern(name, "ja" if is_japanese(text) else "en").search(text.lower()) is not None


@cache
def kinds_of_body(language: Language) -> dict[str, re.Pattern[str]]:
    """What a draft may call an organisation instead of naming it."""
    words = japanese if language == "ja" else english
    return {kind: compile_words(source, language) for kind, source in words.KINDS.items()}
