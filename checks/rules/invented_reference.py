"""A link, id or code that no source holds and no allow-list names. Does not follow links to see where they lead."""

from collections.abc import Iterator

from checks.drafts.frontmatter import strings_in
from checks.model import Span, say
from checks.rules.base import Case, Objection, Outcome
from checks.text.links import canonical, find_references, is_identifier, is_under
from checks.text.plain import fold


def run(case: Case) -> Outcome:
    found = list(_references(case))
    cited = {canonical(url) for url in case.citations.urls}  # `citation` answers for these
    allowed = (*case.config.allow_links, *(r for text in case.config.contract.text for r in _in(text)))
    libraries = (case.grounds.reference, case.grounds.own)
    return Outcome(
        len(found),
        [
            Objection(say("invented-reference", reference=reference), span)
            for reference, span in found
            if (key := canonical(reference)) not in cited
            and not any(
                key in library.references or (span is None and library.holds_value(reference)) for library in libraries
            )
            and not any(is_under(reference, entry) for entry in allowed)
        ],
    )


def _references(case: Case) -> Iterator[tuple[str, Span | None]]:
    """Read from the raw post, so that a link's target counts as well as its label."""
    for part in (*case.draft.titles, *case.draft.parts):
        text = fold(part.text)
        for start, end in find_references(text):
            if is_identifier(text[start:end]):
                yield text[start:end].replace("&amp;", "&"), part.locate(start, end)
    for key in case.config.saved_values:
        yield from ((fold(value).strip(), None) for value in strings_in(case.draft.fields.get(key)))


def _in(text: str) -> list[str]:
    return [text[start:end] for start, end in find_references(text)]
