"""The lines that give a draft its shape: post markers, thread markers, variants and note sections."""

from typing import Literal, NamedTuple

from checks.text.patterns import lazy
from checks.text.plain import fold

type Kind = Literal["text", "post", "variant", "part", "rule", "notes", "note", "heading", "fence"]
BELOW_HEADINGS = 7  # the level of a bold or bracketed label

_POST = (
    r"(?:x|twitter|bluesky|mastodon|threads|linkedin|final|e?mail|draft|the)? ?"
    r"(?:post|tweet|body|text|copy|draft|thread|message)(?: (?:text|body|content|copy))?"
    r"|(?:x|メール)?(?:投稿|ツイート|ポスト)?(?:本文|内容|文面)|x?投稿(?:文|案|テキスト)?"
    r"|ツイート|ポスト|スレッド|下書き"
)
_VARIANT = (
    r"(?:(?:投稿|本文|ツイート)?案|パターン|候補|バージョン|(?:post )?(?:option|variant|version|alternative|draft))"
    r" ?#?(?:\d{1,2}|[a-f①-⑨])|[a-f]案"
)
_PART = (
    r"(?:ツイート|ポスト|投稿|スレッド|リプライ|リプ|tweet|post|part|reply|toot)"
    r" ?#?(?:\d{1,2}(?: ?/ ?\d{1,2})?|[①-⑨])"
    r"|\d{1,2}(?:ツイート|投稿|本)目|\d{1,2} ?/ ?(?:\d{1,2}|n)?|reply|リプライ|返信"
)
_NOTES = (
    r"(?:(?:reviewer|review|internal|editor'?s?|writer'?s?|drafting) )?notes?"
    r"(?: (?:to|for) (?:self|\w*reviewer|the \w+))?|rationale|evidence|metadata"
    r"|(?:char(?:acter)?|word) count|characters|post(?:ing)? (?:date|time)|scheduled?(?: for)?"
    r"|image (?:idea|prompt)s?|self.check|fact.?check"
    r"|文字数|字数|投稿(?:予定)?(?:日|日時|時間)|投稿予定|根拠|メモ|備考|補足メモ|作成メモ|狙い|ねらい|意図|画像案"
    r"|セルフチェック|チェック結果|ファクトチェック|メタ情報"
)
_SOURCES = r"sources?|references?|citations?|出典|参考|参考文献|参考資料|参照|引用元"
# As one line of a post, "Note: …" or "メモ: …" is the post's own wording.
_NOTE_LINE = lazy(
    r"(?:[-*・] ?)?[*【(]{0,2}(?:(?:char(?:acter)?|word) count|characters|post(?:ing)? date|rationale"
    r"|文字数|字数|投稿(?:予定)?日時?|根拠)\*{0,2} ?[:】]"
)
_LABEL = lazy(
    r"(?P<hashes>#{1,6})(?: +|(?=本文|投稿))(?P<heading>.{1,200})|\*\*(?P<bold>[^*]{1,60})\*\*:?"
    r"|【(?P<bracket>[^】]{1,30})】|[■▼●] ?(?P<bullet>.{1,30})|[=-]{2,} ?(?P<ruled>[^=-]{1,30}?) ?[=-]{2,}"
    r"|(?P<colon>[^:]{1,20}):|\(?(?P<number>\d{1,2}/\d{0,2})\)?"
)
_ASIDE = r"(?: ?[(:—–|].*| - .*)?"
_KINDS = lazy(
    rf"\W*(?:(?P<variant>{_VARIANT})(?:\W.*)?|(?P<part>{_PART}){_ASIDE}|(?P<post>{_POST})(?: ?\(.*\))?"
    rf"|(?P<notes>{_NOTES}){_ASIDE}|(?P<sources>{_SOURCES}))\W*"
)
_RULE = lazy(r"-{3,}|\*{3,}|_{3,}|={3,}|[—―─]{3,}")
FENCE = lazy(r" {0,3}(`{3,}|~{3,})[\w-]*\s*$")


class Marker(NamedTuple):
    kind: Kind
    level: int = BELOW_HEADINGS
    name: str = ""


TEXT = Marker("text")


def marker_of(line: str) -> Marker:
    plain = fold(line).strip()
    if FENCE.match(line):
        return Marker("fence")
    if _RULE.fullmatch(plain):
        return Marker("rule")
    if note := _NOTE_LINE.match(plain.lower()):  # with nothing after it, the note is on the lines below
        return Marker("note" if plain[note.end() :].strip("*: ") else "notes")
    label = _LABEL.fullmatch(plain)
    if not label:
        return TEXT
    name = label[label.lastgroup or 0].strip("*#: ")
    level = len(label["hashes"] or "") or BELOW_HEADINGS
    known = _KINDS.fullmatch(name.lower())
    kind = known.lastgroup if known else None
    if kind == "sources":  # "Sources:" above a list of links is published with the post
        kind = "notes" if label["hashes"] or label["bold"] else None
    elif kind == "notes" and (label["colon"] or label["bracket"]) and name.lower() in ("note", "メモ"):
        kind = None
    if kind:
        return Marker(kind, level, name)  # type: ignore[arg-type]
    return Marker("heading", level, name) if label["hashes"] else TEXT
