"""Re-deriving what a draft's record and stamps claim."""

from collections.abc import Iterator

from checks.drafts.reports import verdict_line
from checks.drafts.stages import stamped_steps
from checks.drafts.timeline import claims_a_pass
from checks.model import Message, say
from checks.record.receipt import noted
from checks.record.schema import record_of
from checks.record.state import Witness, record_faults
from checks.workspace.workspace import HISTORY, Item, Workspace

_EXPECTED = ("changed", "new-finding")  # a held draft is meant to be rewritten


def mismatches(item: Item, workspace: Workspace, witness: Witness) -> list[Message]:
    if item.draft.problem and item.standing.state != "archived":
        return [item.draft.problem]
    return [*_of_record(item, witness), *_of_stamps(item, workspace), *_of_flag(item)]


def is_partly_read(item: Item) -> bool:
    """By a stage: a person cannot approve what was not on screen."""
    return any(step.partial for step in stamped_steps(item.draft, item.config.stages))


def _of_record(item: Item, witness: Witness) -> Iterator[Message]:
    record, standing = record_of(item.draft), item.standing
    if record and not record.in_receipt("content"):
        yield say("audit.no-hash")
    if standing.state == "stale":
        approved = record is not None and record.decision == "approved"
        yield from (reason for reason in standing.reasons if approved or reason.code not in _EXPECTED)
    elif record:
        yield from record_faults(record, witness)


def _of_stamps(item: Item, workspace: Workspace) -> Iterator[Message]:
    for step in stamped_steps(item.draft, item.config.stages):
        if not step.content:
            yield say("audit.stamp-without-hash", stage=step.stage or "?")
        if step.report:
            report = workspace.shelf.report(step.report)
            if report is None:
                yield say("stages.report-missing", stage=step.stage, file=step.report)
            elif verdict_line(report) != step.verdict:
                yield say("audit.verdict", file=step.report, stamped=step.verdict, found=verdict_line(report))


def _of_flag(item: Item) -> Iterator[Message]:
    """A pass that is claimed without its evidence, and that no person has dealt with."""
    claimed = claims_a_pass(item.draft) or stamped_steps(item.draft, item.config.stages)
    if claimed and item.standing.state not in (*HISTORY, "held"):
        overridden = item.standing.record.findings("overridden") if item.standing.record else []
        holds = (
            f for f in item.review.findings if f.check == "stages" and f.level == "hold" and noted(f) not in overridden
        )
        yield from (finding.message for finding in holds)
