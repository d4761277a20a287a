"""The subjects of a reference that is arranged by theme: names set apart in rows, columns and lead-ins."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from checks.model import Fact
from checks.sources.headings import is_plain_name, may_name_a_thing, spellings_of, topic_of
from checks.text.names import Names
from checks.text.patterns import lazy
from checks.text.statements import keys_of, read_text

Keys = tuple[str, ...]

_ENUMERATION = lazy(r"(?:[^,、:;。(]{1,24}(?:, |、)){3,}[^,、:;。.(]{1,32}")


def find_running_names(facts: Sequence[Fact], body: Sequence[Fact]) -> list[str]:
    """A name runs if it opens sentences in several places. Names that stand beside such names count too."""
    set_apart = {keys_of(name): name for fact in facts if fact.role != "bibliography" for name in _set_apart(fact)}
    topics = Counter(topic_of(fact.statement).lower() for fact in body if not fact.columns)
    frequent = {keys_of(topic): topic for topic, count in topics.items() if count >= 4}
    candidates = {keys: name for keys, name in (frequent | set_apart).items() if may_name_a_thing(name)}
    sections, openings = _where_named(candidates, body)
    running = {keys for keys in candidates if len(sections[keys]) >= 3 and openings[keys] >= 2}
    recurring = running | {keys for keys in candidates if openings[keys] >= 2 and keys in set_apart}
    families = [
        {keys for keys in family if keys in candidates and not _narrows(keys, running, sections)}
        for family in _families(facts, body)
    ]
    kin = set().union(*(family for family in families if len(family & recurring) >= max(2, 0.25 * len(family))))
    for family in families * 2:  # lists of the same things share some of their members
        kin |= family if len(family & kin) >= max(1, 0.25 * len(family)) else set()
    leading = {
        keys_of(spelling) for fact in body if fact.label in fact.bold for spelling in spellings_of(fact.label)[:1]
    }
    kin.update(*(family for family in families if len(family & leading) >= 8 and len(family & recurring) >= 3))
    marked = running & set_apart.keys()
    chosen = (
        kin | {keys for keys in running if openings[keys] >= 5}
        if len(kin) > 2
        else marked
        if len(marked) > 2
        else running
    )
    return [name for keys, name in candidates.items() if keys in chosen]


def _narrows(keys: Keys, running: set[Keys], sections: dict[Keys, set[object]]) -> bool:
    """ "Raw silk", said once or twice of what is otherwise "silk", is no subject of its own."""
    return len(keys) > 1 and keys not in running and keys[-1:] in running and len(sections[keys]) <= 2


def _where_named(candidates: dict[Keys, str], body: Sequence[Fact]) -> tuple[dict[Keys, set[object]], Counter[Keys]]:
    names: Names[Keys] = Names()
    for keys, name in candidates.items():
        names.add(name, keys)
    sections: dict[Keys, set[object]] = defaultdict(set)
    openings: Counter[Keys] = Counter()
    for fact in body:
        for mention in names.find(fact.statement):
            sections[mention.named].add((fact.file, fact.path))
            openings[mention.named] += mention.start <= 4
    return sections, openings


def _families(facts: Sequence[Fact], body: Sequence[Fact]) -> list[set[Keys]]:
    """Names that stand side by side: a table's first cells, its columns, bold names, an enumeration."""
    families: dict[object, set[Keys]] = defaultdict(set)
    for fact in body:
        if fact.columns:
            families[fact.file, fact.path, fact.columns].update(map(keys_of, spellings_of(fact.label)[:1]))
            families[fact.columns].update(
                keys_of(name) for column in fact.columns[1:] for name in spellings_of(column)[:1]
            )
        for bold in fact.bold:
            if bold[-1:] not in ".。" and is_plain_name(bold):
                families[fact.file].update(map(keys_of, spellings_of(bold)[:1]))
    return [*families.values(), *({*map(keys_of, _enumerated(fact))} for fact in facts if fact.id < 8)]


def _set_apart(fact: Fact) -> Iterator[str]:
    for name in (fact.label, *fact.bold, *fact.columns[1:], *fact.path[1:][-1:]):
        if name:
            yield from spellings_of(name)[:1]
    if fact.role == "summary" or fact.id < 8:
        yield from _enumerated(fact)


def _enumerated(fact: Fact) -> Iterator[str]:
    for enumeration in _ENUMERATION.findall(fact.statement.text):
        for item in re.split(r", (?:and )?|、| and ", enumeration):
            yield topic_of(read_text(item + "は")) if fact.statement.language == "ja" else item.strip()
