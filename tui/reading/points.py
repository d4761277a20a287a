"""The points that a review puts to the person: why the draft is back, its findings, and its claims."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from checks.model import Claim, Fact, Finding, Span
from checks.record.receipt import concerns
from checks.text.spans import ByPlace
from checks.workspace.workspace import Item
from tui.messages import t, tell, where

type Kind = Literal["reason", "hold", "look", "unverified", "matched"]
_ORDER = ("reason", "hold", "look", "unverified", "matched")


class Point(NamedTuple):
    kind: Kind
    text: str
    span: Span | None = None
    evidence: tuple[Fact, ...] = ()
    required: int = 0  # how many lines of its evidence must have been on screen before an approval
    claim: Claim | None = None
    finding: Finding | None = None


def points_of(item: Item, variant: int, new_words: Sequence[Span]) -> list[Point]:
    """Among findings and claims, those in newly written words come first."""
    standing, review = item.standing, item.review
    points = [Point("reason", tell(reason)) for reason in standing.reasons]
    if new_words and not points:  # a rewrite may take the record with it
        points.append(Point("reason", t("point.rewritten")))
    if standing.note:
        points.append(Point("reason", t("point.note", note=standing.note)))
    claims = ByPlace(review.claims, attrgetter("span"))
    for finding in review.findings:
        if concerns(finding, item.draft, variant):
            claim = next(iter(claims.at(finding.span)), None)
            # The second line of a wrong subject is the right chapter: offered, and no evidence.
            required = min(len(finding.evidence), 1 if finding.check == "wrong-subject" else 2)
            evidence = finding.evidence or (claim.matches if claim else ())
            points.append(
                Point(
                    finding.level,
                    f"{finding.check}: {tell(finding.message)}",
                    finding.span,
                    evidence,
                    required,
                    claim,
                    finding,
                )
            )
    others = [other.span for at, other in enumerate(item.draft.variants) if at != variant]
    points += [
        _of_claim(claim)
        for claim in review.claims
        if claim.status != "problem" and not any(map(claim.span.overlaps, others))
    ]

    def order(point: Point) -> tuple[bool, bool, int]:
        is_new = point.span is not None and any(map(point.span.overlaps, new_words))
        return point.kind != "reason", not is_new, _ORDER.index(point.kind)

    return sorted(points, key=order)


def _of_claim(claim: Claim) -> Point:
    fact = claim.matches[0] if claim.matches else None
    words = claim.statement.text if len(claim.statement.text) <= 48 else f"{claim.statement.text[:47]}…"
    if claim.status == "unverified":
        return Point(
            "unverified",
            f"{words} — {tell(claim.remark) if claim.remark else ''}",
            claim.span,
            claim.matches,
            int(bool(fact)),
            claim,
        )
    remark = [tell(claim.remark)] if claim.remark else []
    place = [where(fact), *(name[:24] for name in fact.path[-1:])] if fact else []
    return Point("matched", "  ".join([words, " ".join(place), *remark]), claim.span, claim.matches, 0, claim)
