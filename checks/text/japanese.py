"""Japanese content words, from Sudachi, with their normal forms and what is negated."""

import threading
from functools import cache, lru_cache
from typing import Any, Literal

lazy from sudachipy import Dictionary  # English-only workspaces never pay for it

from checks.model import Term
from checks.text import cues
from checks.text.english import stem
from checks.text.patterns import lazy
from checks.text.words.japanese import NEGATIONS, STOP

type _Class = Literal["word", "name", "predicate", "break", "adverb", "other"]
_BECAUSE = lazy("ため|ので|から")
_TOKENIZING = threading.Lock()  # a tokenizer refuses to serve two threads at once


@cache
def _dictionary() -> Any:
    return Dictionary(dict="small")


@cache
def _tokenizer() -> Any:
    return _dictionary().tokenizer(fields={"pos", "normalized_form"})


@cache
def _classify(part_of_speech: int) -> _Class:
    major, minor, *_ = _dictionary().pos_of(part_of_speech)
    if major == "名詞":
        return {"固有名詞": "name", "数詞": "other"}.get(minor, "word")  # type: ignore[return-value]
    if major in ("動詞", "形容詞", "形状詞"):
        return "predicate"
    if major == "接尾辞" and minor == "名詞的":
        return "word"
    if minor in ("読点", "句点"):
        return "break"
    return "adverb" if major in ("副詞", "感動詞") else "other"


def find_terms(lower: str) -> list[Term]:
    """`lower` has its figures and links blanked out."""
    terms: list[Term] = []
    clause = 0
    false_negations = None
    with _TOKENIZING:
        morphemes = _tokenizer().tokenize(lower)
    for morpheme in morphemes:
        kind, key = _classify(morpheme.part_of_speech_id()), morpheme.normalized_form()
        if kind == "break":
            clause += 1
            continue
        if key.isascii():
            key = stem(morpheme.surface()) if key.isalpha() else ""
        if key in NEGATIONS or (len(key) < 3 and morpheme.surface() == "なし"):
            if false_negations is None:
                false_negations = [found.span() for found in cues.pattern("false_negation", "ja").finditer(lower)]
            start = morpheme.begin()
            if not any(left <= start < right for left, right in false_negations):
                if terms and terms[-1].key and not _BECAUSE.search(lower, terms[-1].end, start):
                    terms[-1] = terms[-1]._replace(negated=True)
                terms.append(Term("", start, morpheme.end(), "word", clause, True))
        elif key and kind != "other" and key not in STOP and morpheme.begin() < morpheme.end():
            start, end = morpheme.begin(), morpheme.end()
            if kind != "adverb":
                terms.append(Term(key, start, end, kind, clause, False))
            elif lower[start] >= "ァ" and end - start > 2:  # the small dictionary takes some loanwords for adverbs
                terms.append(Term(lower[start:end], start, end, "word", clause, False))
    return terms


def normal_forms(text: str) -> list[tuple[str, int, int]]:
    """Every word, particles too, with where it begins and ends."""
    with _TOKENIZING:
        morphemes = _tokenizer().tokenize(text)
    return [(word.normalized_form(), word.begin(), word.end()) for word in morphemes if word.surface().strip()]


@lru_cache(maxsize=100_000)
def _entries(key: str) -> tuple[tuple[tuple[str, ...], tuple[int, ...]], ...]:
    with _TOKENIZING:
        return tuple((entry.part_of_speech(), tuple(entry.synonym_group_ids())) for entry in _dictionary().lookup(key))


def synonym_groups(key: str) -> set[str]:
    return {f"sudachi:{group}" for _, groups in _entries(key) for group in groups}


def names_an_action(key: str) -> bool:
    """True of nouns that take する, such as 保管."""
    return any(part_of_speech[2].startswith("サ変") for part_of_speech, _ in _entries(key))
