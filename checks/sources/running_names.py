"""The subjects of a reference that is arranged by theme: names set apart in rows, columns and lead-ins."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from checks.model import Fact
from checks.sources.headings import is_plain_name, is_specific, may_name_a_thing, spellings_of, topic_of
from checks.text.names import Names
from checks.text.patterns import lazy
from checks.text.statements import keys_of, read_text

type Keys = tuple[str, ...]

OPENING_FACTS = 8  # where a document lists what it covers

_ASIDE = lazy(r" ?\([^()]{0,60}\)")
_ENUMERATION = lazy(r"(?:[^,、:;。(]{1,32}(?:, |、)){3,}[^,、:;。.(]{1,48}")
_BEFORE_AN_ITEM = lazy(r"^.*(?:\b(?:the|an?|covers|are|compares) |[^ぁ-ん、]は|のは|では)")
_AFTER_THE_ITEMS = lazy(r"(?:の[\d三四五六七八九]|について|である|です|を|と略)(?!(?:[^、]*、){3}).*")


def find_running_names(facts: Sequence[Fact], body: Sequence[Fact]) -> list[str]:
    """A name runs if it opens sentences in several places. Names that stand beside such names count too."""
    facts = [fact for fact in facts if fact.role != "bibliography"]
    set_apart = {keys_of(name): name for fact in facts for name in _set_apart(fact)}
    topics = Counter(topic_of(fact.statement).lower() for fact in body if not fact.columns)
    frequent = {keys_of(topic): topic for topic, count in topics.items() if count >= 4}
    candidates = {keys: name for keys, name in (frequent | set_apart).items() if may_name_a_thing(name)}
    sections, openings = _where_named(candidates, body)
    running = {keys for keys in candidates if len(sections[keys]) >= 3 and openings[keys] >= 2}
    recurring = running | {keys for keys in candidates if openings[keys] >= 2 and keys in set_apart}
    side_by_side = _families(facts)
    families = [family & candidates.keys() for family in side_by_side]
    families += [{k for k in listed & candidates.keys() if len(sections[k]) > 1} for listed in _enumerations(facts)]
    kin = _main_family(families, {keys: openings[keys] for keys in recurring}, body)
    marked = running & set_apart.keys()
    chosen = (
        kin | {keys for keys in running if openings[keys] >= 5}
        if len(kin) > 2
        else marked
        if len(marked) > 2
        else running
    )
    # A row whose name reads like a verb still belongs with the other rows.
    chosen = chosen.union(*(rows for rows in side_by_side if len(rows & chosen) >= max(3, 0.7 * len(rows))))
    return [
        name
        for keys, name in (candidates | set_apart).items()
        if keys and keys in chosen and not (len(sections[keys]) <= 2 and _narrows(keys, chosen & running, facts))
    ]


def _main_family(families: list[set[Keys]], openings: dict[Keys, int], body: Sequence[Fact]) -> set[Keys]:
    """The list whose members open most sentences, with the other lists of the same things."""
    runners = [family for family in families if len(family & openings.keys()) >= max(2, 0.25 * len(family))]
    kin = set(max(runners, key=lambda family: sum(openings.get(keys, 0) for keys in family), default=()))
    for family in families * 2:
        kin |= family if len(family & kin) >= max(1, 0.25 * len(family)) else set()
    leading = {keys_of(name) for fact in body if fact.label in fact.bold for name in spellings_of(fact.label)[:1]}
    return kin.union(*(each for each in families if len(each & leading) >= 8 and len(each & openings.keys()) >= 3))


def names_with_short_forms[Named](named: Mapping[str, Named]) -> Names[Named]:
    """A name's first or last word stands for it, if no other name has that word."""
    names: Names[Named] = Names()
    holders = Counter(key for name in named for key in set(keys_of(name)))
    for name, thing in named.items():
        names.add(name, thing)
        statement = read_text(name)
        for term in (statement.terms[0], statement.terms[-1]) if len(statement.terms) > 1 else ():
            word = statement.text[term.start : term.end]
            if holders[term.key] == 1 and len(word) > 1 and is_specific(word):
                names.add(word, thing, "alone")
    return names


def _narrows(keys: Keys, running: set[Keys], facts: Sequence[Fact]) -> bool:
    """ "Raw silk" is no subject of its own beside "silk", unless one table has a row for each."""
    wider = running.intersection(piece for at in range(1, len(keys)) for piece in (keys[:at], keys[at:]))
    rows = {(keys_of(fact.label), fact.columns) for fact in facts if fact.columns} if wider else set()
    return bool(wider) and not any(label == keys and (other, table) in rows for label, table in rows for other in wider)


def _where_named(candidates: dict[Keys, str], body: Sequence[Fact]) -> tuple[dict[Keys, set[object]], Counter[Keys]]:
    names = names_with_short_forms({name: keys for keys, name in candidates.items()})
    sections: dict[Keys, set[object]] = defaultdict(set)
    openings: Counter[Keys] = Counter()
    for fact in body:
        for mention in names.find(fact.statement):
            sections[mention.named].add((fact.file, fact.path))
            openings[mention.named] += mention.start <= 4
    return sections, openings


def _families(facts: Sequence[Fact]) -> list[set[Keys]]:
    """Names that stand side by side: a table's first cells, its columns, bold names."""
    families: dict[object, set[Keys]] = defaultdict(set)
    for fact in facts:
        if fact.columns:
            families[fact.file, fact.path, fact.columns].update(map(keys_of, spellings_of(fact.label)[:1]))
            families[fact.columns].update(
                keys_of(name) for column in fact.columns[1:] for name in spellings_of(column)[:1]
            )
        for bold in fact.bold if fact.role == "body" else ():
            if bold[-1:] not in ".。" and is_plain_name(bold):
                families[fact.file].update(map(keys_of, spellings_of(bold)[:1]))
    return list(families.values())


def _enumerations(facts: Sequence[Fact]) -> list[set[Keys]]:
    return [{*map(keys_of, _enumerated(fact))} for fact in facts[:OPENING_FACTS]]


def _set_apart(fact: Fact) -> Iterator[str]:
    for name in (fact.label, *fact.bold, *fact.columns[1:], *fact.path[1:][-1:]):
        if name:
            yield from spellings_of(name)[:1]
    if fact.role == "summary" or fact.id < OPENING_FACTS:
        yield from _enumerated(fact)


def _enumerated(fact: Fact) -> Iterator[str]:
    for enumeration in _ENUMERATION.findall(_ASIDE.sub("", fact.statement.text)):
        items = re.split(r", (?:and )?|、| and ", _AFTER_THE_ITEMS.sub("", enumeration))
        yield from (_BEFORE_AN_ITEM.sub("", item.strip()) for item in items)
