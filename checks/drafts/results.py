"""Reading a stage's result from the words of a log. Only a plain yes is a yes."""

import re
from typing import Literal, get_args

from checks.text.patterns import lazy

type Result = Literal["clean", "borderline", "allowed", "fix", "rejected"]
RESULTS: tuple[Result, ...] = get_args(Result.__value__)

_FOUND = r"(?:banned|borderline|(?:issue|hit|violation|warning|finding)s?|禁止(?:語|表現)?|要確認|違反|指摘|警告)"
_COUNT = lazy(
    rf"{_FOUND}(?:[・/]{_FOUND}){{0,3}}[ :=はも]*(\d+|なし|none)"
    rf"|(?<!\d)(\d+|\bno|\bzero) ?件?の? ?{_FOUND}(?:(?: or | and |[ /]){_FOUND}(?!s?[ :=]*\d)){{0,3}}"
)
_UNCOUNTED = lazy(rf"⚠|{_FOUND}(?!.{{0,8}}(?:check|list)|語?(?:チェック|スキャン|リスト))")
_TROUBLE = r"(?:修正(?:指示)?|却下|エラー|(?:fix|reject|fail|block|error|revision)[a-z]{0,6}|changes?(?: requested)?)"
_NO_TROUBLE = lazy(
    rf"(?<!\d)(?:0|\bno) ?(?:件|to )?{_TROUBLE}(?![a-z]*[ :]*[1-9])|{_TROUBLE}[ :はも]*(?:0(?!\d)|なし|不要)|no issues?"
)
_YES = r"(?:allowed|approved|pass(?:ed)?|ok|clean|clear)"
_YES_JA = "(?:許容|合格|承認|通過)"
_REJECTED = lazy(
    rf"❌|✗|🚫|reject|fail|denied|block|(?:(?:not|never|n't) (?:be )?|dis|un){_YES}|\bng\b"
    rf"|却下|不{_YES_JA}|不可|不許可|差し?戻|{_YES_JA}(?:(?:範囲)?外|でき(?:な|ず|ません)|し(?:な|ません)|せず|され[なず])",
    re.ASCII,
)
_UNSETTLED = lazy(
    r"not (?:yet )?(?:run|done)|pending|todo|tbd|skip|time[d ]{0,2}out|error|crash|\?"
    rf"|\b(?:yet|to be|would|will|should|might)(?: be)? {_YES}"
    rf"|未実施|未完了|未了|予定|保留|エラー|待ち|未{_YES_JA}|{_YES_JA}(?:とは|かどうか|前)"
)
_FIX = lazy(r"fix|revis|rewrite|changes? requested|修正")
_FINE = lazy(rf"✅|✔|✓|⭕|\b{_YES}\b|{_YES_JA}|問題なし", re.ASCII)


def without_denied_trouble(words: str) -> str:
    """A log may name a trouble only to say that there was none: "0 rejected", 修正不要."""
    return _NO_TROUBLE.sub(" ok ", words)


def result_of(words: str, *, first: bool) -> Result | None:
    """`words` are in lower case, without the stage's name or date. The `first` stage finds; later ones rule."""
    words = without_denied_trouble(words)
    if _REJECTED.search(words):
        return "rejected"
    if _UNSETTLED.search(words):
        return None
    if not first:
        return "fix" if _FIX.search(words) else "allowed" if _FINE.search(words) else None
    counts = [before or after for before, after in _COUNT.findall(words)]
    if any(count.isdecimal() and count.strip("0") for count in counts) or _UNCOUNTED.search(_COUNT.sub(" ", words)):
        return "borderline"
    return "clean" if counts or _FINE.search(words) else None
