"""What a heading, label or opening noun may be a name for."""

import re
from functools import lru_cache

from checks.model import Statement
from checks.sources.facts import heading_name
from checks.text.lexicon import is_aspect, is_light, is_organisation_word
from checks.text.patterns import lazy
from checks.text.statements import keys_of, read_text
from checks.text.words import english

LONGEST_NAME = 4  # terms

_ASIDE = lazy(r" ?[(:|—–―] ?| - |\)")
_ALSO_CALLED = lazy(r"(?<=\()(?:(?:通称|愛称|略称|別名|以下)[:、 ]?|(?:also called|also known as|aka|or) )")
_TAGLINE = lazy(r" ?[:|—–―~](?![^(]*\)) ?| - |, (?=(?:\w+ ){0,2}(?:the|an?|for|with|but|mostly|more|most|not?) )")
_CONJUNCTION = lazy(r" and | & |, |、| ?/ ?|・|(?<=[^ぁ-ん])[とや]|(?<=..)と(?=[^ぁ-ん])")
_TOPIC_ENDS = ("は", "には", "も", "を", "の", "が", "と", "や", "なら", "では")
_JAPANESE_PHRASE = lazy(r"[^ぁ-ん](?:を|は|が|に|で|から|する|した)[^ぁ-ん]|[はにかるた]$|こと$|これから|まわり$")
_ACTIVITY = lazy(r"\w+ing (?:the|an?) ")
_IN_A_NAME = ("the", "and", "of", "s", "way")


@lru_cache(maxsize=20_000)
def is_specific(name: str) -> bool:
    """Could this be a subject's name, rather than an aspect of any subject?"""
    terms = [term for term in read_text(heading_name(name)).terms if term.key]
    return any(term.kind != "predicate" and not is_aspect(term.key) and not is_light(term.key) for term in terms)


@lru_cache(maxsize=20_000)
def name_in(heading: str) -> str:
    """Without its numbering, its tagline, or a label such as "Profile:" before it."""
    parts = [part for part in _TAGLINE.split(heading_name(heading)) if part] or [heading]
    return parts[1] if len(parts) > 1 and len(keys_of(parts[0])) == 1 and not is_specific(parts[0]) else parts[0]


def is_plain_name(heading: str) -> bool:
    """A noun phrase for a thing. "Our story", "Before you buy" and 業界の現状 are themes."""
    name = next(iter(spellings_of(name_in(heading))), "")
    is_dated = any(quantity.dimension == "day" for quantity in read_text(name).quantities)
    if "?" in name or is_dated or _ACTIVITY.match(name) or not 0 < len(keys_of(name)) <= LONGEST_NAME + 2:
        return False
    if read_text(name).language == "en":
        is_phrase = any(word in english.STOP and word not in _IN_A_NAME for word in name.lower().split())
        is_a_title = is_title_case(name) and " of " in name
        return not is_phrase and (
            is_a_title or (is_specific(name) and (is_title_case(name) or not is_aspect(keys_of(name)[-1])))
        )
    head = _CONJUNCTION.split(name)[0].rpartition("の")[2]
    return is_specific(name) and not _JAPANESE_PHRASE.search(name) and is_specific(head)


def is_title_case(name: str) -> bool:
    return all(
        word[0].isupper() or word[0].isdigit() or word in _IN_A_NAME for word in re.findall(r"(?<![\w'-])\w+", name)
    )


def may_name_a_thing(name: str) -> bool:
    keys = keys_of(name)
    is_a_day = name.lower().removesuffix("s").endswith("day") or name.lower() in english.MONTHS
    return 0 < len(keys) <= LONGEST_NAME and is_specific(name) and not is_organisation_word(keys[-1]) and not is_a_day


def spellings_of(name: str) -> list[str]:
    """`Rice (white) and noodles` may be called by any of its parts."""
    parts = [part.strip() for part in _ASIDE.split(_ALSO_CALLED.sub("", heading_name(name)))]
    return list(dict.fromkeys(filter(None, [*parts, *(word.strip() for word in _CONJUNCTION.split(parts[0]))])))


def topic_of(statement: Statement) -> str:
    """The noun phrase that opens a sentence."""
    terms = statement.terms
    if not terms or not terms[0].key or terms[0].kind == "predicate":
        return ""
    start, end = terms[0].start, terms[0].end
    if statement.language == "en":
        return statement.text[start:end] if statement.lower[:start] in ("", "the ", "a ", "an ") else ""
    for term in terms[1:LONGEST_NAME]:
        if term.start == end and term.kind != "predicate":
            end = term.end
    return statement.text[start:end] if start <= 1 and statement.text.startswith(_TOPIC_ENDS, end) else ""
