"""A draft that cannot be read, or has nothing to be checked against."""

from checks.drafts.frontmatter import word_in
from checks.model import say
from checks.rules.base import Case, Objection, Outcome


def run(case: Case) -> Outcome:
    draft, grounds = case.draft, case.grounds
    if draft.problem:
        return Outcome(1, [Objection(draft.problem)])
    faults = list(grounds.faults)
    if not grounds.libraries and not faults:
        faults.append(
            say("file.unsaved" if grounds.unsaved else "file.no-source", files=", ".join(case.config.references))
        )
    profile = word_in(draft.fields, "profile")
    if profile and profile != case.config.profile:
        faults.append(say("file.unknown-profile", profile=profile))
    return Outcome(1, [*map(Objection, faults)])
