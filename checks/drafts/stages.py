"""The stages that a draft went through, from its log or its stamps."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from checks.drafts.draft import STAMPS_KEY, Draft
from checks.drafts.frontmatter import Fields, Value, entries_in, word_in
from checks.model import Message, Refusal
from checks.text.dates import DATE, read_date
from checks.text.plain import fold

Result = Literal["clean", "borderline", "allowed", "fix", "rejected"]
RESULTS: tuple[Result, ...] = get_args(Result)
REWRITE = "fix"  # the writer's own step, between two rounds

_ARROW = re.compile(r"→|⇒|➡|-+>|=>|[;\n|]")
_REWRITE = re.compile(r"\W*(?:fix(?:e[sd])?|revis(?:ed|ion)|rewrit\w+|rewrote|edit(?:ed)?|修正|書き直し|リライト)")
_WAIVER = r"(?:no {0} (?:needed|required)|{0}[ :は]*\(?(?:不要|省略|スキップ|not (?:needed|required)|unnecessary|waived|skipped|n/a))"
_FOUND = r"banned|borderline|issues?|hits?|violations?|禁止(?:語|表現)?|要確認|違反"
_COUNT = re.compile(rf"(?:{_FOUND})[ :=]*(\d+)(?! ?(?:{_FOUND}))|(\d+) ?件?の? ?(?:{_FOUND})")
_NOTHING = re.compile(
    r"(?<!\d)0 ?(?:件|to )?(?:修正指示|fix\w*|reject\w*|却下)|(?:修正指示|修正|却下|fix\w*|reject\w*)[ :はも]*(?:0件?|なし|不要)|no (?:fix\w*|issues?)"
)
_NOT_RUN = re.compile(
    r"not (?:yet )?(?:run|done)|pending|todo|tbd|skip|time[d ]*out|error|crash|未実施|未完了|未了|予定|保留|エラー|待ち|\?"
)
_REJECTED = re.compile(
    r"❌|✗|🚫|reject|fail|denied|block|(?:not |dis|un)(?:allowed|approved|passed|ok|clean)|\bng\b|却下|不合格|不可|不許可|不承認|差し?戻|(?:許容|承認)(?:でき|しな|せず|され[なず])"
)
_FIX = re.compile(r"fix|revis|rewrite|changes? requested|修正指示|要修正|修正")
_FINE = re.compile(
    r"✅|✔|✓|⭕|\b(?:allowed|approved|pass(?:ed)?|ok|clean|clear)\b|許容|合格|承認|問題なし|通過", re.ASCII
)


class Step(NamedTuple):
    """`result` is None if it cannot be read. Only a stamp has the last five."""

    stage: str
    day: date | None
    result: Result | None
    text: str
    waives: tuple[str, ...] = ()
    fault: Message | None = None  # of its date
    by: str = ""
    content: str = ""
    partial: bool = False
    report: str = ""
    verdict: str = ""


def logged_steps(draft: Draft, stages: Sequence[str]) -> tuple[Step, ...]:
    return read_log(_as_text(draft.fields.get("compliance_log", "")), tuple(stages))


@lru_cache(maxsize=256)
def read_log(log: str, stages: tuple[str, ...]) -> tuple[Step, ...]:
    names = "|".join(re.escape(stage.lower()) for stage in sorted(stages, key=len, reverse=True))
    stage_name = re.compile(rf"(?<![a-z])(?:re-?|再)?({names})(?:ned|d|ed)?(?![a-z])")
    waiver = re.compile(_WAIVER.format(f"({names})"))
    steps: list[Step] = []
    for segment in _ARROW.split(fold(log).lower()) if stages else ():
        waived = tuple(first or second for first, second in waiver.findall(segment))
        steps += _steps_in(waiver.sub("", segment), stage_name, stages)
        if waived and steps:
            steps[-1] = steps[-1]._replace(waives=(*steps[-1].waives, *waived))
    return tuple(steps)


def stamped_steps(draft: Draft, stages: Sequence[str]) -> tuple[Step, ...]:
    return tuple(_stamped(stamp, stages) for stamp in entries_in(draft.fields.get(STAMPS_KEY)))


def rounds_of(steps: Sequence[Step], stages: Sequence[str]) -> list[list[Step]]:
    """A round begins each time the first stage runs again."""
    rounds: list[list[Step]] = [[]]
    begun = False
    for step in steps:
        if step.stage in stages[:1]:
            rounds += [[]] * begun
            begun = True
        rounds[-1].append(step)
    return rounds if steps else []


def created_on(draft: Draft) -> date | None:
    return read_date(word_in(draft.fields, "created"))


def _as_text(log: Value) -> str:
    if isinstance(log, dict):
        joint = " " if "stage" in log else "\n"
        return joint.join(
            f"{'' if joint == ' ' else key} {_as_text(value).replace(chr(10), ' ')}" for key, value in log.items()
        )
    return log if isinstance(log, str) else "\n".join(map(_as_text, log))


def _steps_in(segment: str, stage_name: re.Pattern[str], stages: Sequence[str]) -> Iterator[Step]:
    named = list(stage_name.finditer(segment))
    rewrite = _REWRITE.match(DATE.sub("", segment[:60]))
    # A later name opens a step only with its own date: "2 of the scan's items" does not.
    starts = [
        found
        for at, found in enumerate(named)
        if (not at and not rewrite) or DATE.search(segment, found.end(), found.end() + 14)
    ]
    edges = [found.start() if at or rewrite else 0 for at, found in enumerate(starts)] + [len(segment)]
    if rewrite and REWRITE not in stages:
        yield _dated(REWRITE, segment[: edges[0]], "fix")
    for found, start, end in zip(starts, edges, edges[1:], strict=False):
        stage = next(stage for stage in stages if stage.lower() == found[1])
        text = segment[start:end]
        outcome = DATE.sub(" ", text.replace(found[0], " ", 1))
        yield _dated(stage, text, _result_of(outcome, first=stage == stages[0]))


def _dated(stage: str, text: str, result: Result | None) -> Step:
    try:
        return Step(stage, read_date(text), result, text.strip(" /,"))
    except Refusal as refusal:
        return Step(stage, None, result, text.strip(" /,"), fault=refusal.message)


def _result_of(outcome: str, *, first: bool) -> Result | None:
    outcome = _NOTHING.sub(" ok ", outcome)
    counts = [(before or after).strip("0") for before, after in _COUNT.findall(outcome)]
    if _REJECTED.search(outcome):
        return "rejected"
    if _NOT_RUN.search(outcome):
        return None
    if first:
        if any(counts) or "⚠" in outcome or (not counts and re.search(f"(?<!no )(?:{_FOUND})(?![はも]?なし)", outcome)):
            return "borderline"
        return "clean" if counts or _FINE.search(outcome) else None
    return "fix" if _FIX.search(outcome) else "allowed" if _FINE.search(outcome) else None


def _stamped(stamp: Fields, stages: Sequence[str]) -> Step:
    stage, said = word_in(stamp, "stage"), word_in(stamp, "result")
    stage = next((known for known in stages if known.lower() == stage), stage)
    result = next((known for known in RESULTS if known == said), None)
    read = (entries_in(stamp.get("read")) or [{}])[0]
    excerpt, full = (word_in(read, key) for key in ("excerptchars", "fullchars"))
    shorter = excerpt.isdecimal() and full.isdecimal() and (len(excerpt), excerpt) < (len(full), full)
    by, content, report, verdict = (str(stamp.get(key, "")) for key in ("by", "content", "report", "verdict"))
    return _dated(stage, word_in(stamp, "at"), result)._replace(
        text=said,
        waives=("judge",) if result == "clean" else (),
        by=by,
        content=content,
        partial=shorter or word_in(read, "whole") == "false",
        report=report,
        verdict=verdict,
    )
