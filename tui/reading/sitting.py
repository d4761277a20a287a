"""One person's reading of one version of a draft."""

import time
from typing import NamedTuple

from checks.drafts.draft import content_hash, read_draft
from checks.model import Fact, Span
from checks.record.receipt import Seen, noted
from checks.record.schema import Noted
from checks.record.state import approved_variant
from checks.text.changes import Change, find_changes
from checks.workspace.workspace import Item
from tui.reading.coverage import Coverage
from tui.reading.points import Point, points_of

GUARD_SECONDS = 0.5  # a key this early was meant for what was there before
DRAFT = "\0draft"  # surfaces that no source's name can collide with
POINT = "\0point:"


class Unseen(NamedTuple):
    """A stretch of the post; or a point, with the line of its evidence that is still to be shown."""

    in_post: Span | None = None
    point: int = 0
    evidence: int = 0
    in_evidence: Span | None = None
    column: int | None = None  # of the point's own text


class Sitting:
    def __init__(self, item: Item, decided_text: str | None, before: Sitting | None = None) -> None:
        """`before` is the last sitting on the same file: what still holds of it is kept."""
        self.item, draft, record = item, item.draft, item.standing.record
        self.content = content_hash(draft, item.config.bookkeeping)
        self.changes = _changes_since(decided_text, item)
        same = before if before and before.content == self.content else None
        self.variant: int = same.variant if same else (approved_variant(draft, record) if record else None) or 0
        self.points = self._list_points()
        self.overrides: dict[Noted, str] = same.overrides if same else {}
        self.coverage: Coverage = self._still_read(same) if same else Coverage()
        self.selected: int = min(same.selected, max(0, len(self.points) - 1)) if same else 0
        self.evidence_at = 0
        self.next_part: int = same.next_part if same else 0
        self.was_just_approved: bool = bool(
            same and item.standing.state == "ready" and (same.was_just_approved or same.item.standing.state != "ready")
        )
        self._seconds: float = same._seconds if same else 0
        # Our own record, or a bookkeeping key, does not make it a new version.
        as_before = same and {*map(noted, same.item.review.findings)} == {*map(noted, item.review.findings)}
        self._painted_at: float | None = same._painted_at if same and as_before else None

    @property
    def point(self) -> Point | None:
        return self.points[self.selected] if self.points else None

    @property
    def fact(self) -> Fact | None:
        return self.point.evidence[self.evidence_at] if self.point and self.point.evidence else None

    @property
    def post_spans(self) -> list[Span]:
        draft = self.item.draft
        return [part.span for part in (*draft.titles, *(draft.variants[self.variant].parts if draft.variants else ()))]

    @property
    def is_too_early(self) -> bool:
        return self._painted_at is None or time.monotonic() - self._painted_at < GUARD_SECONDS

    def paint(self, surface: str, span: Span) -> bool:
        self._painted_at = self._painted_at or time.monotonic()
        return self.coverage.add(surface, span)

    def leave(self) -> None:
        self._seconds, self._painted_at = self._seconds_spent(), None
        self.was_just_approved = False

    def choose_variant(self, variant: int) -> None:
        self.variant, self.selected, self.evidence_at, self.next_part = variant, 0, 0, 0
        self.points = self._list_points()

    def first_unseen(self) -> Unseen | None:
        if gaps := self._post_gaps():
            return Unseen(gaps[0])
        return next(filter(None, map(self._unseen_of, range(len(self.points)))), None)

    def progress(self) -> tuple[int, int, int]:
        """The share of the post that was painted, in percent; then the points seen, and those that must be."""
        total = sum(end - start for start, end in self.post_spans)
        unread = sum(end - start for start, end in self._post_gaps())
        needed = [at for at, point in enumerate(self.points) if point.kind != "matched"]
        return 100 * (total - unread) // max(total, 1), sum(not self._unseen_of(at) for at in needed), len(needed)

    def seen(self) -> Seen:
        variants, review = self.item.draft.variants, self.item.review
        chars = len(variants[self.variant].text) if variants else 0
        unread = sum(end - start for start, end in self._post_gaps())
        facts = (claim.matches[0] for claim in review.claims if claim.matches)
        lines = {(fact.file, fact.line) for fact in facts if not self.coverage.gaps(fact.file, fact.statement.span)}
        return Seen(max(0, chars - unread), round(self._seconds_spent()), lines, self.variant, self.overrides)

    def _still_read(self, same: Sitting) -> Coverage:
        """Our record moves the post down its file, and what was read of it stays read."""
        old, new = same.item.draft.text, self.item.draft.text
        if old == new:
            return same.coverage.keep_only(DRAFT)
        coverage = Coverage()
        for was, now in zip(same.post_spans, self.post_spans, strict=False):
            if old[was.start : was.end] == new[now.start : now.end] and not same.coverage.gaps(DRAFT, was):
                coverage.add(DRAFT, now)
        return coverage

    def _list_points(self) -> list[Point]:
        return points_of(self.item, self.variant, [change.added for change in self.changes])

    def _seconds_spent(self) -> float:
        return self._seconds + (time.monotonic() - self._painted_at if self._painted_at else 0)

    def _post_gaps(self) -> list[Span]:
        return [gap for span in self.post_spans for gap in self.coverage.gaps(DRAFT, span)]

    def _unseen_of(self, at: int) -> Unseen | None:
        point = self.points[at]
        if point.kind == "matched":
            return None
        for number, fact in enumerate(point.evidence[: point.required]):
            if gaps := self.coverage.gaps(fact.file, fact.statement.span):
                return Unseen(None, at, number, gaps[0])
        gaps = self.coverage.gaps(POINT + point.text, Span(0, len(point.text)))
        return Unseen(None, at, column=gaps[0].start) if gaps else None


def _changes_since(decided_text: str | None, item: Item) -> list[Change]:
    """In the body, and in a title or post that stands in the frontmatter."""
    if decided_text is None or item.standing.state not in ("stale", "pending"):
        return []
    old, new = read_draft(item.draft.path, decided_text.encode()), item.draft
    stretches = [(decided_text[old.body_start :], Span(new.body_start, len(new.text)))]
    above = [
        [part for part in (*draft.titles, *draft.parts) if part.span.start < draft.body_start] for draft in (old, new)
    ]
    stretches += [(decided_text[slice(*was.span)], now.span) for was, now in zip(*above, strict=False)]
    return sorted(
        (
            Change(removed, Span(span.start + added.start, span.start + added.end))
            for was, span in stretches
            for removed, added in find_changes(was, new.text[span.start : span.end])
            if removed.strip() or new.text[span.start + added.start : span.start + added.end].strip()
        ),
        key=lambda change: change.added,
    )
