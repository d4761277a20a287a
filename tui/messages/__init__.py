"""Everything that lastlook says, in English and Japanese. Users' text comes out with its hidden characters marked."""

import os

from checks.model import Fact, Language, Message
from checks.text.hidden import visible
from tui.messages import commands, faults, findings, help, screen

CATALOGUE = findings.MESSAGES | faults.MESSAGES | commands.MESSAGES | screen.MESSAGES | help.MESSAGES
_LONGEST_EXCERPT = 70
_EXCERPTS = ("what", "quote", "claim", "words", "text", "stamped", "found")
_language: Language = "en"


def speak(language: str = "") -> None:
    """With no `language`, that of the locale."""
    global _language
    asked = language or next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    _language = "ja" if asked.startswith("ja") else "en"


def language() -> Language:
    return _language


def t(code: str, /, **values: object) -> str:
    return CATALOGUE[code][_language == "ja"].format_map({name: _shown(name, value) for name, value in values.items()})


def tell(message: Message) -> str:
    return t(message.code, **message.values)


def where(fact: Fact) -> str:
    return (
        f"L{fact.line}" if fact.file == "reference.md" else f"{visible(fact.file.rsplit('/', 1)[-1][:30])} L{fact.line}"
    )


def heading_path(fact: Fact, joint: str = " > ") -> str:
    return visible(joint.join(fact.path))


def _shown(name: str, value: object) -> str:
    if isinstance(value, Message):
        return tell(value)
    if isinstance(value, Fact):
        return where(value)
    text = str(value)
    return visible(f"{text[:_LONGEST_EXCERPT]}…" if name in _EXCERPTS and len(text) > _LONGEST_EXCERPT else text)
