"""What `check` and `status` print for people, and for a writing agent."""

from collections.abc import Iterable
from operator import attrgetter

from checks.model import Claim, Fact, Finding
from checks.text.hidden import visible
from checks.text.spans import ByPlace
from checks.workspace.workspace import Item
from tui.messages import heading_path, t, tell

MARKS = {"hold": "✗", "look": "!", "unverified": "?", "clear": "✓", "matched": "✓"}
_LONGEST_EVIDENCE = 400


def review(item: Item) -> str:
    claims = item.review.claims
    matched = sum(claim.status == "matched" for claim in claims)
    tally = t("check.matched", matched=matched, claims=len(claims)) if claims else t("nothing-to-check")
    lines = [f"{item.review.gate:<6}{visible(item.draft.path)}  ({tally})"]
    for finding in item.review.findings:
        lines += [f"  {MARKS[finding.level]} {finding.check}: {tell(finding.message)}", *_evidence(finding.evidence, 6)]
    for claim in (claim for claim in claims if claim.remark):
        lines += [f"  {MARKS[claim.status]} {_remark(claim)}", *_evidence(claim.matches[:1], 6)]
    return "\n".join(lines)


def for_agent(item: Item) -> str:
    """Each finding opens with its point, so that a reader who cuts it short still has it."""
    lines, claims = [], ByPlace(item.review.claims, attrgetter("span"))
    for finding in item.review.findings:
        lines += [
            f"- {finding.level.upper()} {finding.check}: {tell(finding.message)}",
            *_in_draft(finding, claims),
            *_evidence(finding.evidence, 2),
        ]
    for claim in (claim for claim in item.review.claims if claim.status == "unverified"):
        lines += [f"- UNVERIFIED {_remark(claim)}", *_evidence(claim.matches[:2], 2)]
    if item.standing.note and item.standing.state in ("held", "stale"):
        lines.append(f"- {t('agent.note')}: {visible(item.standing.note)}")
    return "\n".join([f"# {visible(item.draft.path)}: {item.review.gate}", *(lines or [t("agent.clear")]), ""])


def status(item: Item) -> str:
    standing = item.standing
    lines = [f"{standing.state:<9}{item.review.gate:<6}{visible(item.draft.path)}"]
    lines += [f"  {tell(reason)}" for reason in (*standing.reasons, item.draft.problem) if reason]
    lines += [f"  {t('status.note')}: {visible(standing.note)}"] if standing.note else []
    lines += [
        f"  {t('status.agreed')}: {visible(finding.check)}: {visible(finding.claim)}" for finding in standing.agreed
    ]
    return "\n".join(lines)


def _remark(claim: Claim) -> str:
    return f"{tell(claim.remark) if claim.remark else ''} “{visible(claim.text)}”"


def _in_draft(finding: Finding, claims: ByPlace[Claim]) -> list[str]:
    around = [claim.text for claim in claims.at(finding.span)]
    return [f"  {t('agent.draft')}: “{visible(around[0] if around else finding.about)}”"] if finding.span else []


def _evidence(facts: Iterable[Fact], indent: int) -> list[str]:
    return [
        f"{' ' * indent}{f'{visible(fact.file)}:{fact.line} {heading_path(fact)}'.rstrip()}: "
        + visible(fact.wording[:_LONGEST_EVIDENCE])
        for fact in facts
    ]
