"""Finding what a reference is about: its chapters, or else the names that run through its themes."""

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from checks.model import Fact
from checks.sources.chapters import Path, Tree, find_chapters, tree_of
from checks.sources.headings import is_specific, name_in, spellings_of
from checks.sources.running_names import find_running_names, names_with_short_forms
from checks.text.names import Names

LEAST_SHARE = 0.3  # of the prose, for names to run through it
CLEAR_LEAD = 1.6


class Outline(NamedTuple):
    """One of the two is empty."""

    chapters: dict[Path, str]  # the file and headings of a chapter -> its subject's name
    names: list[str]


def find_outline(facts: Sequence[Fact], *, several_files: bool) -> Outline:
    body = [fact for fact in facts if fact.role == "body"]
    below = tree_of(body)
    chapters, standing = find_chapters(below, facts)
    summary = [fact for fact in facts if fact.role == "summary"]
    if standing == "sure" or (
        standing == "likely" and _openings(chapters.values(), summary) >= max(3, 0.6 * len(summary))
    ):
        return Outline(chapters, [])
    if several_files and standing != "likely":
        titles = {file: name_in(_title_of(file, below)) for file in below[()]}
        if sum(map(is_specific, titles.values())) > 1 and _keep_to_themselves(titles, body):
            return Outline(titles, [])
    names = find_running_names(facts, body)
    if len(names) > 2 and (not chapters or _share_naming(names, body) >= LEAST_SHARE):
        of_chapters = _finder(chapters.values())
        others = [name for name in names if not of_chapters.find_in(name)]
        if standing != "likely" or _outweigh(others, list(chapters.values()), facts, summary):
            return Outline({}, names)
    return Outline(chapters, [])


def _outweigh(names: list[str], chapters: list[str], facts: Sequence[Fact], summary: Sequence[Fact]) -> bool:
    """Words that merely open many sentences of a chapter do not open the summary's."""
    is_summed_up = _openings(names, summary) >= _openings(chapters, summary)
    return is_summed_up and _openings(names, facts) > CLEAR_LEAD * _openings(chapters, facts)


def _finder(names: Iterable[str]) -> Names[str]:
    return names_with_short_forms({spelling: name for name in names for spelling in spellings_of(name)})


def _openings(names: Iterable[str], facts: Sequence[Fact]) -> int:
    """How many sentences and rows open with one of these names."""
    finder = _finder(names)
    return sum(any(mention.start <= 4 for mention in finder.find(fact.statement)) for fact in facts)


def _share_naming(names: list[str], body: Sequence[Fact]) -> float:
    """How much of the prose stands in a paragraph or item that holds one of these names."""
    finder = _finder(names)
    prose = [fact for fact in body if not fact.columns and not fact.statement.text.startswith("::", len(fact.label))]
    naming = {fact.passage for fact in prose if finder.find(fact.statement)}
    return sum(fact.passage in naming for fact in prose) / len(prose) if prose else 1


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
