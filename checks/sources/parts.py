"""Subjects below chapter level: rows, lead-ins, sub-headings, sentence topics and proper names."""

from collections.abc import Iterator, Sequence

from checks.model import Fact, Span
from checks.sources.headings import may_name_a_thing, spellings_of, topic_of
from checks.sources.subject import NAMED_IN, Subject
from checks.text.patterns import lazy
from checks.text.speakers import proper_names

_PROPER_NAME = lazy(r"(?<![\w'-])[A-Z][\w'-]*(?: [A-Z0-9][\w'-]*){0,3}")
_PERSON = lazy(r"(?:er|or|chair|chefs?,|by|and) $")
_KANA = lazy("[ぁ-ヶ]")
_LOANWORD = lazy("[ァ-ー]{3,}")


def find_parts(at_home: Sequence[tuple[Fact, Subject]]) -> list[Subject]:
    parts: dict[str, Subject] = {}
    leads = {fact.parent for fact, _ in at_home}
    for fact, home in at_home:
        for name, peers in (*_set_apart(fact, home, leads_a_list=fact.id in leads), *_in_prose(fact, home)):
            if len(name) > 1 and (name not in parts or (peers and not parts[name].peers)) and may_name_a_thing(name):
                parts[name] = Subject(name, home.name, peers)
    return list(parts.values())


def _siblings(fact: Fact) -> str:
    return f"{fact.file}:{fact.path}:{fact.parent}"


def _set_apart(fact: Fact, home: Subject, *, leads_a_list: bool) -> Iterator[tuple[str, str]]:
    """Each name with its kind of peers, if it has any."""
    text = fact.statement.text
    if fact.label and not text.startswith((': "', ": “"), len(fact.label)):
        yield from ((name, _siblings(fact)) for name in spellings_of(fact.label)[:1])
    elif fact.listed and leads_a_list and len(fact.statement.terms) <= 3 and text[-1] not in ".。:":
        yield text.removesuffix("製"), _siblings(fact)
    for heading in fact.path[-1:]:
        is_a_thing = heading in home.name or (len(heading) > 3 and _LOANWORD.fullmatch(heading))
        yield from ((name, f"sections of {home.name}" if is_a_thing else "") for name in spellings_of(heading))


def _in_prose(fact: Fact, home: Subject) -> Iterator[tuple[str, str]]:
    statement = fact.statement
    if statement.language == "ja":
        topic = topic_of(statement)
        if topic.endswith(home.name[-2:]) and _KANA.search(topic):
            yield topic, f"kinds of {home.name}"
        elif _KANA.search(topic):
            yield topic, _siblings(fact) if fact.listed and _LOANWORD.fullmatch(topic) else ""
        return
    found = [
        name for name in _PROPER_NAME.finditer(statement.text) if name.start() or " " in name[0].removeprefix("The ")
    ]
    cited = list(proper_names(statement)) if found else []
    for name in found:
        if not any(span.overlaps(Span(*name.span())) for span in cited):
            bare = name[0].removeprefix("The ").removesuffix("'s")
            opens_a_paragraph = " " in bare and fact.passage == fact.id and not fact.listed
            yield bare, f"{NAMED_IN}{home.name}" if opens_a_paragraph else ""
    for name in found:
        if name[0].count(" ") == 1 and _PERSON.search(statement.text, max(0, name.start() - 12), name.start()):
            yield name[0].partition(" ")[0], ""  # a letter greets its founder by the first name
