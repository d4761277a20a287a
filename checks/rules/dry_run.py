"""A draft from a trial run. Cannot know of a setup day that the settings do not list."""

from checks.drafts.frontmatter import word_in
from checks.model import say
from checks.rules.base import Case, Objection, Outcome


def run(case: Case) -> Outcome:
    if word_in(case.draft.fields, "dry_run") not in ("", "false", "no", "off", "0", "n", "いいえ"):
        return Outcome(1, [Objection(say("dry-run.marked"))])
    timeline = case.timeline
    created = timeline.created
    if timeline.faults and not case.config.stages:  # `created` cannot be read, and `stages` is not there to say so
        return Outcome(1, [*map(Objection, timeline.faults)])
    if not created or created not in case.config.setup_days:
        return Outcome(1 if created else 0)
    reviewed_since = (
        timeline.rounds and not timeline.missing and all(s.day and s.day > created for s in timeline.rounds[-1])
    )
    return Outcome(1, [] if reviewed_since else [Objection(say("dry-run.setup-day", day=created))])
