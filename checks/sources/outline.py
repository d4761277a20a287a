"""Finding what a reference is about: its chapters, or else the names that run through its themes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from checks.model import Fact
from checks.sources.facts import heading_name
from checks.sources.headings import is_plain_name, is_specific, is_title_case, spellings_of
from checks.sources.running_names import find_running_names
from checks.text.names import Names
from checks.text.statements import keys_of, read_text

Path = tuple[str, ...]
Tree = dict[Path, dict[Path, None]]  # each section's sections, in order


class Outline(NamedTuple):
    """One of the two is empty."""

    chapters: dict[Path, str]  # the file and headings of a chapter -> its heading
    names: list[str]


def find_outline(facts: Sequence[Fact], *, several_files: bool) -> Outline:
    body = [fact for fact in facts if fact.role == "body"]
    sections = list(dict.fromkeys((fact.file, *fact.path) for fact in body))
    files = list(dict.fromkeys(section[:1] for section in sections))
    below: Tree = defaultdict(dict)
    for section in sections:
        for depth in range(1, len(section)):
            below[section[:depth]][section[: depth + 1]] = None
    found = [path for file in files for path in _chapters_under(file, below)]
    members = _members_of_families(found, below, facts)
    talked_about = _talked_about([path[-1] for path in members or found], facts, loosely=True)
    chapters = {
        path: path[-1]
        for path in members or found
        if is_plain_name(path[-1]) or _is_spoken_name(path[-1], talked_about)
    }
    chapters = _without_odd_ones(chapters, talked_about)
    headings = set(chapters.values())
    is_most = len(chapters) > 1 and len(chapters) >= 0.5 * len(members or found)
    if is_most and (
        members or len(talked_about & headings) >= 0.6 * len(headings) or _are_alike(list(chapters), below)
    ):
        return Outline(chapters, [])
    if several_files:
        titles = {file: _title_of(file, below) for file in files}
        if sum(map(is_specific, titles.values())) > 1 and _keep_to_themselves(titles, body):
            return Outline(titles, [])
    names = find_running_names(facts, body)
    if len(names) > 2 and (not is_most or _share_naming(names, body) >= 0.3):
        return Outline({}, names)
    return Outline(chapters if is_most else {}, [])


def _chapters_under(path: Path, below: Tree) -> Iterator[Path]:
    children = list(below[path])
    for child in children:
        if len(children) == 1 or not (is_specific(child[-1]) or is_plain_name(child[-1])):
            yield from _chapters_under(child, below)
        else:
            yield child


def _members_of_families(chapters: list[Path], below: Tree, facts: Sequence[Fact]) -> list[Path]:
    """Where the chapters only group the subjects, as "Strings" groups "Violins" and "Cellos": those subjects."""
    children = [child for chapter in chapters for child in below[chapter]]
    repeats = Counter(heading_name(child[-1]) for child in children)
    things = [child for child in children if repeats[heading_name(child[-1])] == 1 and _is_one_thing(child[-1])]
    if len(things) < max(3, 0.7 * len(children)):
        return []
    parents = {child[-2] for child in things}
    spoken_parents = _talked_about(list(parents), facts, loosely=False)
    spoken = _talked_about([thing[-1] for thing in things], facts, loosely=True)
    kinds = sum(bool(set(keys_of(thing[-1])) & set(keys_of(thing[-2]))) for thing in things)
    if len(spoken_parents) > 0.6 * len(parents) and max(len(spoken), 2 * kinds) < 0.6 * len(things):
        return []
    return [*things, *(chapter for chapter in chapters if chapter[-1] not in parents and _is_one_thing(chapter[-1]))]


def _is_one_thing(heading: str) -> bool:
    return is_plain_name(heading) and len(spellings_of(heading.split("(")[0])) == 1


def _is_spoken_name(heading: str, talked_about: set[str]) -> bool:
    return heading in talked_about and len(keys_of(heading_name(heading))) == 1 and " " not in heading_name(heading)


def _without_odd_ones(chapters: dict[Path, str], talked_about: set[str]) -> dict[Path, str]:
    """Among names in title case, or that end in the same word, one that differs and is never spoken of is a theme."""
    names = {heading: spellings_of(heading)[0] for heading in chapters.values()}
    forms = {heading: name[-2:] if not name.isascii() else is_title_case(name) for heading, name in names.items()}
    usual, count = next(iter(Counter(forms.values()).most_common(1)), ("", 0))
    if count < max(3, 0.6 * len(names)) or usual is False:
        return chapters
    is_spoken = {
        heading: heading in talked_about and " and " not in name and not name[0].islower()
        for heading, name in names.items()
    }
    return {
        path: name
        for path, name in chapters.items()
        if forms[name] == usual or is_spoken[name] or is_title_case(names[name])
    }


def _share_naming(spellings: list[str], body: Sequence[Fact]) -> float:
    """How much of the prose stands in a paragraph or item that holds one of these names."""
    names: Names[str] = Names()
    for spelling in spellings:
        names.add(spelling, spelling)
    prose = [fact for fact in body if not fact.columns and not fact.statement.text.startswith("::", len(fact.label))]
    naming = {fact.passage for fact in prose if names.find(fact.statement)}
    return sum(fact.passage in naming for fact in prose) / len(prose) if prose else 1


def _are_alike(chapters: list[Path], below: Tree) -> bool:
    """Chapters on subjects of one kind end in the same word, or have the same sub-headings."""
    endings = Counter(keys_of(spellings_of(path[-1])[0])[-1] for path in chapters)
    inner = Counter(heading_name(child[-1]) for path in chapters for child in below[path])
    # Several words in title case, in a document whose other headings are not, make a proper name.
    others = [
        heading_name(path[-1]) for parent in below for path in below[parent] if path not in chapters and len(path) > 2
    ]
    if any(" " in name and name.isascii() and not is_title_case(name) for name in others):
        inner[""] = sum(
            " " in (name := heading_name(path[-1])) and name.isascii() and is_title_case(name) for path in chapters
        )
    return max([*endings.values(), *inner.values()]) >= max(3, 0.6 * len(chapters))


def _talked_about(headings: list[str], facts: Sequence[Fact], *, loosely: bool) -> set[str]:
    """A subject's name turns up in the summary, in tables and at the start of sentences; a theme's hardly does."""
    names: Names[str] = Names()
    for heading in dict.fromkeys(headings):
        for spelling in spellings_of(heading) + _main_words(heading) if loosely else spellings_of(heading)[:1]:
            if is_specific(spelling):
                names.add(spelling, heading)
    found = {
        mention.named
        for columns in {fact.columns for fact in facts}
        for name in columns
        for mention in names.find(read_text(name))
    }
    for fact in facts:
        if len(found) == len(headings):
            break
        is_overview = fact.role != "body" and (fact.statement.language == "en" or fact.role == "summary")
        found.update(mention.named for mention in names.find(fact.statement) if mention.start <= 4 or is_overview)
    return found


def _main_words(heading: str) -> list[str]:
    statement = read_text(next(iter(spellings_of(heading)), heading))
    specific = [word for term in statement.terms if is_specific(word := statement.text[term.start : term.end])]
    is_proper = statement.language == "en" and is_title_case(statement.text)
    return specific[:1] if len(specific) == 1 or is_proper else []


def _title_of(file: Path, below: Tree) -> str:
    tops = list(below[file])
    return tops[0][-1] if len(tops) == 1 else PurePosixPath(file[0]).stem.replace("-", " ").replace("_", " ")


def _keep_to_themselves(titles: dict[Path, str], body: Sequence[Fact]) -> bool:
    names: Names[str] = Names()
    for (file,), title in titles.items():
        for spelling in spellings_of(title):
            names.add(spelling, file)
    at_home = [mention.named == fact.file for fact in body for mention in names.find(fact.statement)]
    return 2 * sum(at_home) >= len(at_home)
