"""What a word's key tells us: its synonyms, its opposites, its pieces, and how much it says."""

from functools import cache, lru_cache

from checks.text import japanese as morphology
from checks.text.english import stem
from checks.text.patterns import lazy
from checks.text.words import english, english_relations, japanese, japanese_relations

_KANJI = lazy("[一-鿿]")
_KATAKANA = lazy("[ァ-ヶー]{3,}")


@cache
def _groups(ascii_only: bool) -> dict[str, set[str]]:
    """Key -> its groups. The two sides of a line are `7+` and `7-`."""
    groups: dict[str, set[str]] = {}
    for number, line in enumerate((english_relations if ascii_only else japanese_relations).GROUPS.split("\n")):
        for sign, side in zip("+-", line.split("|"), strict=False):
            for word in side.split():
                groups.setdefault(stem(word) if ascii_only else word, set()).add(f"{ascii_only:d}:{number}{sign}")
    return groups


@lru_cache(maxsize=100_000)
def meanings(key: str) -> frozenset[str]:
    """Two keys are synonyms when they share a meaning."""
    listed = _groups(key.isascii()).get(key, set())
    return frozenset(listed if key.isascii() else listed | morphology.synonym_groups(key))


@lru_cache(maxsize=100_000)
def opposite_meanings(key: str) -> frozenset[str]:
    groups = _groups(key.isascii()).get(key, set())
    return frozenset(group[:-1] + ("-" if group[-1] == "+" else "+") for group in groups) - groups


def pieces(key: str) -> set[str]:
    """Parts that related words share: kanji, runs of three katakana, or the first letters of an English stem."""
    if key.isascii():
        return {key[:4]} if len(key) >= 4 and key.isalpha() else set()
    runs = _KATAKANA.findall(key)
    return {*_KANJI.findall(key), *(run[at : at + 3] for run in runs for at in range(len(run) - 2))}


@cache
def _word_set(name: str) -> frozenset[str]:
    return frozenset([*map(stem, getattr(english, name).split()), *getattr(japanese, name).split()])


def is_light(key: str) -> bool:
    return key in _word_set("LIGHT")


def is_aspect(key: str) -> bool:
    """Cost, care, 保管: something that a subject has, or that is done to it."""
    return key in _word_set("ASPECTS") or (not key.isascii() and key[0] > "ヿ" and morphology.names_an_action(key))


def is_organisation_word(key: str) -> bool:
    return key in _word_set("ORGANISATIONS")


@cache
def sibling_groups() -> list[frozenset[str]]:
    """Days of the week, seasons, colours."""
    return [
        frozenset(stem(word) if word.isascii() else word for word in line.split())
        for line in (*english.SIBLINGS, *japanese.SIBLINGS)
    ]
