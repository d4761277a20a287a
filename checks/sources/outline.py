"""Finding what a reference is about: its chapters, or else the names that run through its themes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from checks.model import Fact, Statement
from checks.sources.facts import heading_name
from checks.text.lexicon import is_aspect, is_light, is_organisation_word
from checks.text.names import Names
from checks.text.statements import keys_of, read_text

Path = tuple[str, ...]

_ASIDE = re.compile(r" ?[(:|—–―] ?| - |\)")
_CONJUNCTION = re.compile(r" and | & |, |、| ?/ ?|・|(?<=[^ぁ-ん])[とや]|(?<=..)と(?=[^ぁ-ん])")
_ENUMERATION = re.compile(r"(?:[^,、:;。(]{1,24}(?:, |、)){3,}[^,、:;。.(]{1,32}")
_TOPIC_ENDS = ("は", "には", "も", "を", "の", "が", "と", "や", "なら", "では")
_LONGEST_NAME = 4  # terms


class Outline(NamedTuple):
    """One of the two is empty."""

    chapters: dict[Path, str]  # the file and headings of a chapter -> its heading
    names: list[str]


def find_outline(facts: Sequence[Fact], *, several_files: bool) -> Outline:
    body = [fact for fact in facts if fact.role == "body"]
    sections = list(dict.fromkeys((fact.file, *fact.path) for fact in body))
    files = list(dict.fromkeys(section[:1] for section in sections))
    below: dict[Path, dict[Path, None]] = defaultdict(dict)
    for section in sections:
        for depth in range(1, len(section)):
            below[section[:depth]][section[: depth + 1]] = None
    chapters = {path: path[-1] for file in files for path in _chapters_under(file, below)}
    talked_about = _talked_about(chapters, facts)
    if len(chapters) > 1 and len(talked_about) >= 0.6 * len(set(chapters.values())):
        return Outline(
            {path: name for path, name in chapters.items() if name in talked_about or _is_plain_name(name)}, []
        )
    if several_files:
        titles = {file: _title_of(file, below) for file in files}
        if sum(map(is_specific, titles.values())) > 1 and _keep_to_themselves(titles, body):
            return Outline(titles, [])
    names = _running_names(facts, body)
    if len(names) > 2:
        return Outline({}, names)
    return Outline(chapters if len(chapters) > 1 else {}, [])


def is_specific(name: str) -> bool:
    """Could this be a subject's name, rather than an aspect of any subject?"""
    terms = [term for term in read_text(heading_name(name)).terms if term.key]
    return any(term.kind != "predicate" and not is_aspect(term.key) and not is_light(term.key) for term in terms)


def spellings_of(name: str) -> list[str]:
    """`Rice (white) and noodles` may be called by any of its parts."""
    parts = [part.strip() for part in _ASIDE.split(heading_name(name))]
    return list(dict.fromkeys(filter(None, [*parts, *(word.strip() for word in _CONJUNCTION.split(parts[0]))])))


def topic_of(statement: Statement) -> str:
    """The noun phrase that opens a sentence."""
    terms = statement.terms
    if not terms or not terms[0].key or terms[0].kind == "predicate":
        return ""
    start, end = terms[0].start, terms[0].end
    if statement.language == "en":
        return statement.text[start:end] if statement.lower[:start] in ("", "the ", "a ", "an ") else ""
    for term in terms[1:_LONGEST_NAME]:
        if term.start == end and term.kind != "predicate":
            end = term.end
    return statement.text[start:end] if start <= 1 and statement.text.startswith(_TOPIC_ENDS, end) else ""


def _title_of(file: Path, below: dict[Path, dict[Path, None]]) -> str:
    tops = list(below[file])
    return tops[0][-1] if len(tops) == 1 else PurePosixPath(file[0]).stem.replace("-", " ").replace("_", " ")


def _chapters_under(path: Path, below: dict[Path, dict[Path, None]]) -> Iterator[Path]:
    children = list(below[path])
    for child in children:
        if len(children) == 1 or not is_specific(child[-1]):
            yield from _chapters_under(child, below)
        else:
            yield child


def _talked_about(chapters: dict[Path, str], facts: Sequence[Fact]) -> set[str]:
    """A subject's name turns up in the summary, in tables and in sentences; a theme's hardly does."""
    names: Names[str] = Names()
    for heading in set(chapters.values()):
        for spelling in spellings_of(heading)[:1] + _main_words(heading):
            if is_specific(spelling):
                names.add(spelling, heading)
    talked_about: set[str] = set()
    for fact in facts:
        for mention in names.find(fact.statement):
            if mention.start <= 4 or (fact.role != "body" and fact.statement.language == "en"):
                talked_about.add(mention.named)
    return talked_about


def _is_plain_name(heading: str) -> bool:
    """Unlike "Our offer" or 修理の現状, which are themes among the subjects."""
    names = spellings_of(heading)
    if heading.isascii():
        return bool(names) and (names[0].replace(" and ", " ").istitle() or " " not in names[0])
    return all(is_specific(word) for name in names[:1] for word in name.split("の"))


def _main_words(heading: str) -> list[str]:
    statement = read_text(spellings_of(heading)[0] if spellings_of(heading) else heading)
    specific = [
        statement.text[t.start : t.end] for t in statement.terms if is_specific(statement.text[t.start : t.end])
    ]
    proper = statement.language == "en" and statement.text.istitle()
    return specific[:1] if len(specific) == 1 or proper else []


def _keep_to_themselves(titles: dict[Path, str], body: Sequence[Fact]) -> bool:
    names: Names[str] = Names()
    for (file,), title in titles.items():
        for spelling in spellings_of(title):
            names.add(spelling, file)
    at_home = [mention.named == fact.file for fact in body for mention in names.find(fact.statement)]
    return 2 * sum(at_home) >= len(at_home)


def _running_names(facts: Sequence[Fact], body: Sequence[Fact]) -> list[str]:
    """Names that are set apart (bold, a row, a column, an enumeration) and open sentences in several sections."""
    set_apart = Counter(name for fact in facts if fact.role != "bibliography" for name in _set_apart(fact))
    topics = Counter(topic_of(fact.statement).lower() for fact in body if not fact.columns)
    candidates = {
        keys_of(name): name
        for name in [*(topic for topic, count in topics.items() if count >= 4), *set_apart]
        if 0 < len(keys_of(name)) <= _LONGEST_NAME and is_specific(name) and not is_organisation_word(keys_of(name)[-1])
    }
    names: Names[tuple[str, ...]] = Names()
    for keys, name in candidates.items():
        names.add(name, keys)
    sections: dict[tuple[str, ...], set[Path]] = defaultdict(set)
    openings: Counter[tuple[str, ...]] = Counter()
    for fact in body:
        for mention in names.find(fact.statement):
            sections[mention.named].add((fact.file, *fact.path))
            openings[mention.named] += mention.start <= 4
    apart = {keys_of(name) for name in set_apart}
    running = [keys for keys in candidates if len(sections[keys]) >= 3 and openings[keys] >= 2]
    marked = [keys for keys in running if keys in apart]
    chosen = {keys: candidates[keys] for keys in (marked if len(marked) > 2 else running)}
    families = [family for family in _families(body) if len(family.keys() & chosen) >= max(2, 0.3 * len(family))]
    if any(len(family.keys() & chosen) > 2 for family in families):
        kin = {keys: name for family in families for keys, name in family.items() if keys in candidates}
        for family in _families(body) * 2:  # tables of the same things share some of their rows
            kin |= {
                keys: name
                for keys, name in family.items()
                if keys in candidates and len(family.keys() & kin) >= 0.25 * len(family)
            }
        chosen = {keys: name for keys, name in chosen.items() if keys in kin or openings[keys] >= 5} | kin
    return list(chosen.values())


def _families(body: Sequence[Fact]) -> list[dict[tuple[str, ...], str]]:
    """Names that stand side by side: the first cells of a table, or its columns."""
    families: dict[object, dict[tuple[str, ...], str]] = defaultdict(dict)
    for fact in (fact for fact in body if fact.columns):
        for group, names in (((fact.file, fact.columns[0]), [fact.label]), (fact.columns, fact.columns[1:])):
            families[group] |= {keys_of(spelling): spelling for name in names for spelling in spellings_of(name)[:1]}
    return list(families.values())


def _set_apart(fact: Fact) -> Iterator[str]:
    for name in (fact.label, *fact.bold, *fact.columns[1:], *fact.path[1:][-1:]):
        if name:
            yield from spellings_of(name)[:1]
    if fact.role == "summary" or fact.id < 8:
        for enumeration in _ENUMERATION.findall(fact.statement.text):
            for item in re.split(r", (?:and )?|、| and ", enumeration):
                yield topic_of(read_text(item + "は")) if fact.statement.language == "ja" else item.strip()
