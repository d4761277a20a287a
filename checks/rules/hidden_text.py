"""Invisible or direction-changing characters in the post. Cannot see look-alike letters from another script."""

from checks.model import say
from checks.rules.base import Case, Objection, Outcome
from checks.text.hidden import find_hidden, mark


def run(case: Case) -> Outcome:
    parts = (*case.draft.titles, *case.draft.parts)
    objections = []
    for part in parts:
        if spans := list(find_hidden(part.text)):
            message = say(
                "hidden-text", count=sum(end - start for start, end in spans), first=mark(part.text[spans[0].start])
            )
            objections.append(Objection(message, part.locate(*spans[0])))
    return Outcome(len(parts), objections)
