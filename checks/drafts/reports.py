"""A stage's report: its verdict, the words that it objects to, and the sentences that it proposes."""

import re
from typing import NamedTuple

from checks.text.patterns import lazy
from checks.text.plain import LINE_END, fold
from checks.text.quotes import find_quotations

_VERDICT = lazy(r"[\s#*>_【-]*(?:verdict|判定)", re.IGNORECASE)
_OBJECTS = lazy(
    r"\b(?:remove|delete|drop|cut|replace|change|reword|fix|banned|borderline|object\w*|flag\w*"
    r"|misleading|unsupported|overstat\w+|too strong|contains?|problem\w*|violat\w+|must go"
    r"|not allowed|reject\w*|draft says)\b"
    r"|削除|修正|禁止|要確認|指摘|問題|不適切|誇張|断定|言い換え|言いすぎ|NG|→|->",
    re.IGNORECASE,
)
_PROPOSES = lazy(
    r"(?:→|->|=>|\b(?:with|to|instead|try|write|say|use)\b|suggest\w*|replacement|rewrite|propos\w+"
    r"|修正案|代替案|代案|修正後|提案|[」』]を、?)[*: ]*[\"“「『']?$",
    re.IGNORECASE,
)
_LABELLED = lazy(
    r"[\s*>-]*(?:suggest(?:ed|ion)[\w ]{0,14}|replacement|rewrite|proposed[\w ]{0,12}"
    r"|修正案|代替案|代案|修正後)\** ?:\** *(.+)",
    re.IGNORECASE,
)
_NOT_THE_DRAFTS = lazy(
    r"\b(?:reference|source|guide|rule|none|no \w+ such|not found|absent)\b|資料|出典|原文|参照|なし|ない|ません",
    re.IGNORECASE,
)


class Report(NamedTuple):
    objected: list[str]
    proposed: list[str]


def verdict_line(report: str) -> str:
    lines = [line.strip() for line in LINE_END.split(report) if line.strip()]
    return next((line for line in reversed(lines) if _VERDICT.match(line)), lines[-1] if lines else "")


def read_report(text: str) -> Report:
    report = Report([], [])
    for line in LINE_END.split(fold(text)):
        quotations = find_quotations(line)
        if labelled := _LABELLED.match(line):
            report.proposed.append(line[slice(*quotations[-1])] if quotations else labelled[1])
            continue
        for start, end in quotations:
            if _PROPOSES.search(line, max(0, start - 20), start):
                report.proposed.append(line[start:end])
            elif _OBJECTS.search(line) and not _NOT_THE_DRAFTS.search(line, max(0, start - 30), start):
                report.objected.append(line[start:end])
    return report
