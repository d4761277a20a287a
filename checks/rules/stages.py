"""`passed` without dated evidence of each stage. Cannot see whether a stage that logged itself did its work."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from checks.drafts.draft import content_hash
from checks.drafts.frontmatter import strings_in
from checks.drafts.reports import read_report
from checks.drafts.stages import Step
from checks.model import Message, Refusal, say
from checks.rules.base import Case, Objection, Outcome
from checks.text.dates import read_date
from checks.text.patterns import lazy
from checks.text.quotes import ELLIPSIS, spoken

_UNREVIEWED = lazy(
    r"(?:not|never|n't) (?:yet |been )?(?:review|scann|judg|check|run)"
    r"|un(?:review|check)|skipped|no review|without review"
    r"|未(?:審査|実施|レビュー|チェック|判定)|(?:審査|レビュー|チェック)(?:なし|せず|されて(?:い)?な|して(?:い)?な)|スキップ",
    re.IGNORECASE,
)


def run(case: Case) -> Outcome | None:
    if not case.config.stages:
        return None
    if case.draft.problem:
        return Outcome(0)
    rounds = case.timeline.rounds
    # An override of one fault must not cover another log.
    log = " ".join(" ".join(strings_in(case.draft.fields.get("compliance_log"))).split())
    objections = [Objection(fault, context=log) for fault in (*case.timeline.faults, *_contradicted(case))]
    worries = [say("stages.rounds", rounds=len(rounds), limit=case.config.max_rounds)] * (
        len(rounds) > case.config.max_rounds
    )
    for step in rounds[-1] if rounds else ():
        worries += [say("stages.partial", stage=step.stage)] * step.partial + list(report_worries(step, case))
    return Outcome(max(1, sum(map(len, rounds))), objections + [Objection(worry, level="look") for worry in worries])


def report_worries(step: Step, case: Case) -> Iterator[Message]:
    if not step.report:
        return
    text = case.background.reports.get(step.report)
    if text is None:
        yield say("stages.report-missing", stage=step.stage, file=step.report)
        return
    report = read_report(text)
    if step.content == content_hash(case.draft, case.config.bookkeeping):
        draft = spoken(" ".join(part.text for part in (*case.draft.titles, *case.draft.parts)))
        for words in report.objected:
            if not all(spoken(piece) in draft for piece in ELLIPSIS.split(words)):
                yield say("stages.invented-objection", stage=step.stage, words=words)
    for sentence in report.proposed:
        for finding in case.check_text(sentence)[:1]:
            yield say("stages.bad-proposal", stage=step.stage, words=sentence, finding=finding.message)


def _contradicted(case: Case) -> Iterator[Message]:
    """The pipeline's own log says that the draft was not reviewed, and no stage is dated later."""
    if not case.background.pipeline_log:
        return
    latest = max((step.day for steps in case.timeline.rounds for step in steps if step.day), default=None)
    stem = re.escape(PurePosixPath(case.draft.path).stem)
    file_names = re.compile(rf"[^\s|]{{1,200}}\.md|(?<![\w-]){stem}(?![\w-])", re.IGNORECASE)  # they hold dates too
    for line in case.background.pipeline_log:
        try:
            day = read_date(file_names.sub(" ", line))
        except Refusal:
            day = None
        if _UNREVIEWED.search(line) and not (day and latest and day < latest):
            yield say("stages.pipeline-log", file=case.config.pipeline_log, text=line.strip())
            return
