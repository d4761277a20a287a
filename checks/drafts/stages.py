"""The stages that a draft went through, from its log or its stamps."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from checks.drafts.draft import STAMPS_KEY, Draft
from checks.drafts.frontmatter import Fields, Value, entries_in, word_in
from checks.drafts.results import RESULTS, Result, result_of, without_denied_trouble
from checks.model import Message, Refusal
from checks.text.dates import DATE, read_date
from checks.text.patterns import lazy
from checks.text.plain import fold

REWRITE = "fix"  # the writer's own step, between two rounds

_ARROW = lazy(r"→|⇒|➡|-+>|=>|[;\n|]")
_REWRITE = lazy(r"\W*(?:fix(?:e[sd])?|revis(?:ed|ion)|rewrit\w+|rewrote|edit(?:ed)?|修正|書き直し|リライト)")
_WAIVER = (
    r"(?:no {0} (?:needed|required)"
    r"|{0}[ :は]*\(?(?:不要|省略|スキップ|not (?:needed|required)|unnecessary|waived|skipped|n/a))"
)
_NEAR = 14  # characters within which a date belongs to a stage's name
_LONGEST_STEP = 200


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
        segment = waiver.sub("", segment)
        opened = list(_steps_in(segment, stage_name, stages))
        steps += opened
        if steps and not opened and segment.strip():
            steps[-1] = _continued(steps[-1], segment, stages)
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
    written = word_in(draft.fields, "created")
    day = read_date(written)
    if written and not day:
        raise Refusal("date.unreadable", date=written)
    return day


def _as_text(log: Value) -> str:
    if isinstance(log, dict):
        joint = " " if "stage" in log else "\n"
        return joint.join(
            f"{'' if joint == ' ' else key} {_as_text(value).replace(chr(10), ' ')}" for key, value in log.items()
        )
    return log if isinstance(log, str) else "\n".join(map(_as_text, log))


def _steps_in(segment: str, stage_name: re.Pattern[str], stages: Sequence[str]) -> Iterator[Step]:
    named = list(stage_name.finditer(segment))
    rewrite = _REWRITE.match(without_denied_trouble(DATE.sub("", segment[:60])))
    dates_lead = DATE.match(segment, len(segment) - len(segment.lstrip(" -*[(")))
    starts, edges = [], []
    for at, found in enumerate(named):
        # A later name opens a step only with its own date: "2 of the scan's items" does not.
        window = (max(0, found.start() - _NEAR), found.start()) if dates_lead else (found.end(), found.end() + _NEAR)
        opens, dated = not at and not rewrite, DATE.search(segment, *window)
        if opens or dated:
            starts.append(found)
            edges.append(dated.start() if dated and dates_lead and not opens else 0 if opens else found.start())
    edges.append(len(segment))
    if rewrite and REWRITE not in stages:
        yield _dated(REWRITE, segment[: edges[0]], "fix")
    for found, start, end in zip(starts, edges, edges[1:], strict=False):
        stage = next(stage for stage in stages if stage.lower() == found[1])
        text = segment[start:end]
        yield _dated(stage, text, _result_in(text.replace(found[0], " ", 1), stage, stages))


def _continued(step: Step, more: str, stages: Sequence[str]) -> Step:
    """Words that name no stage belong to the step before. They can give it a result or worsen it, never better it."""
    if step.stage not in stages:
        return step
    if step.result is None and len(step.text) < _LONGEST_STEP:
        text = f"{step.text} {more.strip()}"
        return _dated(step.stage, text, _result_in(text, step.stage, stages))._replace(waives=step.waives)
    said = _result_in(more, step.stage, stages)
    is_worse = said in ("rejected", "fix", "borderline") and step.result != "rejected"
    return step._replace(result=said) if is_worse else step


def _result_in(text: str, stage: str, stages: Sequence[str]) -> Result | None:
    return result_of(DATE.sub(" ", text), first=stage == stages[0])


def _dated(stage: str, text: str, result: Result | None) -> Step:
    try:
        return Step(stage, read_date(text), result, text.strip(" /,"))
    except Refusal as refusal:
        return Step(stage, None, result, text.strip(" /,"), fault=refusal.message)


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
