"""The names of organisations and people that a sentence cites."""

import re
from collections.abc import Iterator

from checks.model import Span, Statement
from checks.text.lexicon import is_organisation_word
from checks.text.patterns import lazy
from checks.text.statements import keys_of
from checks.text.words import english, japanese

_CAPITALISED = lazy(r"(?<![\w-])[A-Z][\w'-]*(?:(?: (?:&|of|of the))? [A-Z][\w'-]*){0,7}")
_TITLE = lazy(rf"^(?:(?:{english.BEFORE_A_NAME}) )+|'s?$")
_SPEAKS_BEFORE = lazy(rf"(?:{english.SPEAKS_BEFORE}) ?(?:the )?$")
_SPEAKS_AFTER = lazy(english.SPEAKS_AFTER)
_OPENING_SPEAKER = lazy(rf"([A-Z][a-z]{{2,}}[^s\W])(?<!ing)(?={english.SPEAKS_AFTER})")
_JOB = lazy(r"C[A-Z]O")

_ENDINGS = "|".join(sorted(japanese.ORGANISATIONS.split(), key=len, reverse=True))
# 化成 ends a company's name, but not where a longer word runs on from it.
_JAPANESE_ENDING = lazy(
    f"(?:{_ENDINGS})(?![一-鿿](?<![長員内側製調])|(?<=の会)[長員])|研究所|大学|協会|センター|組合|保健所|機構"
)
_JAPANESE_SPEAKS = lazy(japanese.SPEAKS_AFTER)
_NO_NAMES = tuple(japanese.NO_NAME_ENDINGS.split())
_RUN_AT_END = lazy(r"[ァ-ヶー一-鿿々A-Za-z]{0,24}$")
_KANA_AT_END = lazy(r"[ぁ-ん]{0,12}$")
_OPENS_KANA = lazy(f"{japanese.BEFORE_A_NAME}|")
_GRAMMAR = lazy(r"[はがのをにでともやへるたていなだくしらばけ](?<!くらし)(?<!すまい)(?<!みらい)(?<!こども)$")
_CREDITED = lazy(r"^([^\s:「『(、,.]{2,30}) ?[「『]|:\s*([^\s/「『(、]{2,30})")
_IN_BRACKETS = lazy(r"\(([^\d():、。]{3,24}?)(?:の[^()]{2,8})?\)(?=。|$)")


def proper_names(statement: Statement, *, listed: bool = False) -> Iterator[Span]:
    """In a `listed` source, such as a bibliography entry, any such name is cited."""
    return _japanese_names(statement.text, listed) if statement.language == "ja" else _english_names(statement, listed)


def possible_speaker(statement: Statement) -> str:
    """A credit, if the rest of the text agrees: a sentence's closing bracket, or the word before its "says"."""
    found = (
        _IN_BRACKETS.search(statement.text) if statement.language == "ja" else _OPENING_SPEAKER.match(statement.text)
    )
    return found[1] if found else ""


def short_forms(name: str) -> list[str]:
    """What a name may be shortened to: a word of it, or in Japanese its opening up to a word such as 大学."""
    if name.isascii():
        return [word for word in name.split() if len(word) > 3 and word[0].isupper()]
    shorter = [name[: ending.end()] for ending in re.finditer(_ENDINGS, name) if ending.start() >= 2]
    place = re.match(".{1,4}?[市県町区村]", name)
    surnames = [name[:2], name[:3]] if not shorter and len(name) <= 5 and "一" <= name[0] <= "鿿" else []
    titled = (f"{surname}{title}" for surname in surnames for title in ("氏", "さん", "先生", "教授", "准教授"))
    return [*shorter[:1], *([place[0]] if place else []), *titled]


def _english_names(statement: Statement, listed: bool) -> Iterator[Span]:
    text = statement.text
    for found in _CAPITALISED.finditer(text):
        name = _TITLE.sub("", found[0])
        start = found.start() + found[0].find(name)
        words = name.lower().split()
        if not words or words[0] in english.STOP or words[0] in english.MONTHS or _JOB.fullmatch(name):
            continue
        if any(map(str.isdigit, name)) or (name.isupper() and "-" in name) or (start and text[start - 1] in '"“'):
            continue
        is_said = _SPEAKS_BEFORE.search(statement.lower, max(0, start - 24), start) or _SPEAKS_AFTER.match(
            statement.lower, start + len(name)
        )
        if len(words) > 1:
            is_cited = bool(listed or is_said or any(map(is_organisation_word, keys_of(name))))
        else:
            is_cited = (listed and text[found.end() : found.end() + 1] == ",") or bool(start and is_said)
        if is_cited:
            yield Span(start, start + len(name))


def _japanese_names(text: str, listed: bool) -> Iterator[Span]:
    ends = {found.end(): found.start() for found in _JAPANESE_ENDING.finditer(text)}
    ends = {found.start(): found.start() - 2 for found in _JAPANESE_SPEAKS.finditer(text)} | ends
    spans: dict[int, int] = {}
    for end, stem_end in sorted(ends.items()):
        if text[end - 1] in "」』":  # a magazine's name
            if (opening := max(text.rfind(mark, max(0, end - 24), end) for mark in "「『")) >= 0:
                spans[opening + 1] = end - 1
            continue
        start = _name_start(text, max(0, stem_end))
        spoke_only = end - stem_end == 2 and not _JAPANESE_ENDING.match(text, stem_end)
        is_a_name = (
            end - start > 3 or text[end - 1] in "市県町区村会課局館"
            if spoke_only
            else stem_end - start >= 2 - (end - stem_end > 1)
            or (end - start > 2 and bool(_JAPANESE_SPEAKS.match(text, end)))
        )
        if (
            is_a_name
            and text[start] not in "同自各他弊当本"
            and not text.endswith(_NO_NAMES, start, end)
            and not text[start:end].isascii()
            and not (spoke_only and "ぁ" <= text[end - 1] <= "ん")
        ):
            spans[start] = end
    if listed and (credited := _CREDITED.search(text, 0, 40)) and (credited[1] or not spans):
        start, end = credited.span(credited.lastindex or 0)
        spans[start] = end
    return map(Span, spans.keys(), spans.values(), strict=True)


def _name_start(text: str, end: int) -> int:
    """Back over kanji and katakana, and over hiragana that is not grammar: あおぞら大学, 北野ことり協会."""
    start = _start_of(_RUN_AT_END, text, end)
    kana = _start_of(_KANA_AT_END, text, start)
    before = _start_of(_RUN_AT_END, text, kana)
    if before == kana:
        opening = _OPENS_KANA.match(text, kana, start)
        kana = opening.end() if opening else kana
        return kana if start - kana >= 2 else start
    if start - kana == 1 and text[kana] in "べりきみびぎ":  # 手織り振興会
        return before
    if start - kana >= 3 and not _GRAMMAR.search(text, kana, start):
        return kana + 1 if text[kana] in "はがのをにでともやへ" else before
    return start


def _start_of(run: re.Pattern[str], text: str, end: int) -> int:
    found = run.search(text, max(0, end - 24), end)
    return found.start() if found else end
