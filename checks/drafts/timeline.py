"""Whether a draft's stages add up to a pass, and if not, why."""

import itertools
import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from checks.config import Config
from checks.drafts.draft import Draft, content_hash
from checks.drafts.frontmatter import word_in
from checks.drafts.stages import REWRITE, Step, created_on, logged_steps, rounds_of, stamped_steps
from checks.model import Message, Refusal, say
from checks.text.patterns import lazy

_PASSED = lazy(r"[✅✔✓\ufe0f ]*(?:passed|pass|合格)[✅✔✓\ufe0f ]*")
_FAILED = lazy(r"\b(?:fail(?:ed)?|rejected|blocked|ng|not passed)\b|不合格|却下|❌", re.ASCII)
_TIME_ZONES = timedelta(days=1)  # an agent's clock may be a day ahead of the reader's


class Timeline(NamedTuple):
    created: date | None
    rounds: list[list[Step]]
    missing: tuple[str, ...]  # stages that the last round still needs
    faults: list[Message]
    edited: bool  # by the person, since the last stamp


def read_timeline(draft: Draft, config: Config, today: date, edited_from: Collection[str] = ()) -> Timeline:
    """`edited_from` holds the versions that the person's own edits began from."""
    faults: list[Message] = []
    try:
        created = created_on(draft)
    except Refusal as refusal:
        created, faults = None, [refusal.message]
    stages, flag = config.stages, word_in(draft.fields, "compliance")
    stamps = [step for step in stamped_steps(draft, stages) if step.stage in (*stages, REWRITE, "")]
    rounds = rounds_of(stamps or logged_steps(draft, stages), stages)
    if not stages:
        return Timeline(created, [], (), faults, False)
    if _FAILED.search(flag):
        faults.append(say("stages.failed"))
    elif not stamps and not claims_a_pass(draft):
        faults.append(say("stages.not-passed", flag=flag) if flag else say("stages.unmarked"))
    elif not rounds:
        faults.append(say("stages.unreadable-log" if draft.fields.get("compliance_log") else "stages.no-log"))
    missing = _missing(rounds, stages)
    edited = False
    if rounds:
        faults += [*_step_faults(rounds, stages, created, today), *_ending_faults(rounds, missing)]
    if stamps:
        versions = {step.content for step in rounds[-1]} - {content_hash(draft, config.bookkeeping)}
        edited = bool(versions) and versions.issubset(edited_from)
        if versions and not edited:
            faults.append(
                say("stages.rewritten", stage=next(s.stage for s in reversed(rounds[-1]) if s.content in versions))
            )
    return Timeline(created, rounds, missing, faults, edited)


def claims_a_pass(draft: Draft) -> bool:
    return _PASSED.fullmatch(word_in(draft.fields, "compliance")) is not None


def _missing(rounds: list[list[Step]], stages: Sequence[str]) -> tuple[str, ...]:
    last = rounds[-1] if rounds else []
    done = {step.stage for step in last}
    if any(step.stage == stages[0] and step.result == "clean" for step in last):
        done.update(name for name in stages for step in last if name.lower() in step.waives)
        for earlier in rounds[:-1]:  # a rejection counts as judged only if the writer then answered it
            answered = earlier[-1].stage == REWRITE
            done.update(step.stage for step in earlier if step.result and (answered or step.result != "rejected"))
    return tuple(stage for stage in stages if stage not in done)


def _step_faults(
    rounds: list[list[Step]], stages: Sequence[str], created: date | None, today: date
) -> Iterator[Message]:
    for steps in rounds:
        staged = [step for step in steps if step.stage != REWRITE or REWRITE in stages]
        for step in staged:
            if step.fault or not step.day:
                yield step.fault or say("stages.undated", stage=step.stage or "?")
            elif created and step.day < created:
                yield say("stages.before-created", stage=step.stage, day=step.day, created=created)
            elif step.day > today + _TIME_ZONES:
                yield say("stages.future", stage=step.stage, day=step.day)
            if not step.result:
                yield say("stages.unreadable", stage=step.stage or "?", text=step.text)
        known = [step for step in staged if step.stage]
        for first, second in itertools.pairwise(known):
            if stages.index(first.stage) > stages.index(second.stage):
                yield say("stages.order", early=first.stage, late=second.stage)
            elif first.day and second.day and second.day < first.day:
                yield say("stages.order", early=second.stage, late=first.stage)


def _ending_faults(rounds: list[list[Step]], missing: tuple[str, ...]) -> Iterator[Message]:
    steps = rounds[-1]
    last = steps[-1]
    latest = {step.stage: step for step in steps}
    # A stamp's ruling on this very text stands until its own stage rules again.
    standing = {step.stage: step for each in rounds for step in each if step.content and step.content == last.content}
    if rejecting := next((step for step in (standing | latest).values() if step.result == "rejected"), None):
        yield say("stages.rejected", stage=rejecting.stage)
    elif missing:
        waived = any(missing[0].lower() in step.waives for step in steps)
        yield say("stages.waived" if waived else "stages.missing", stage=missing[0], first=steps[0].stage)
    elif last.result in ("fix", "borderline") or any(
        step.result == "fix" for step in steps[1:] if latest[step.stage] is step
    ):
        yield say("stages.unfinished", stage=last.stage)
