"""Which sections of a reference are each about one subject."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from checks.model import Fact
from checks.sources.facts import heading_name
from checks.sources.headings import is_plain_name, is_specific, is_title_case, name_in, spellings_of
from checks.text.cues import text_has_cue
from checks.text.names import Names
from checks.text.statements import keys_of, read_text

type Path = tuple[str, ...]
type Tree = dict[Path, dict[Path, None]]  # each section's sections, in order. The files are under ().
type Standing = Literal["sure", "likely", "doubtful"]


def tree_of(body: Sequence[Fact]) -> Tree:
    below: Tree = defaultdict(dict)
    for section in dict.fromkeys((fact.file, *fact.path) for fact in body):
        for depth in range(len(section)):
            below[section[:depth]][section[: depth + 1]] = None
    return below


def find_chapters(below: Tree, facts: Sequence[Fact]) -> tuple[dict[Path, str], Standing]:
    """Each chapter with its subject's name."""
    tabled = _tabled(below, facts)
    above = {path[:depth] for path in tabled for depth in range(len(path))}
    found = [path for file in list(below[()]) for path in _chapters_under(file, below, tabled, above)]
    members = [] if tabled else _members_of_families(found, below, facts) or _members_of_parts(found, below, facts)
    found = members or found
    spoken = _talked_about(found, facts, loosely=True) | tabled
    chapters = [path for path in found if path in tabled or is_plain_name(path[-1]) or _is_spoken_name(path, spoken)]
    if tabled:
        parents = {path[:-1] for path in tabled}
        chapters = [path for path in chapters if path in spoken or path[:-1] in parents]
    chapters = _without_odd_ones(chapters, spoken)
    chapters += _fellows(chapters, below, facts)
    named = {path: name_in(path[-1]) for path in chapters}
    if len(set(named.values())) < 0.5 * len({path[-1] for path in chapters}):  # "Shop: North", "Shop: South"
        named = {path: heading_name(path[-1]) for path in chapters}
    if tabled:
        return named, "sure"
    if len(set(named.values())) < max(2, 0.5 * len({path[-1] for path in found})):
        return {}, "doubtful"
    if _are_alike(chapters, below):
        return named, "sure"
    return named, "likely" if members or len(spoken.intersection(chapters)) >= 0.6 * len(chapters) else "doubtful"


def _tabled(below: Tree, facts: Sequence[Fact]) -> set[Path]:
    """Sections of one depth that a table sets side by side, as most of its rows or columns."""
    rosters: dict[tuple[Path, object], set[str]] = defaultdict(set)
    for fact in facts:
        if fact.columns:
            rosters[(fact.file, *fact.path), fact.columns].add(fact.label)
            rosters[(fact.file, *fact.path), None].update(fact.columns[1:])
    names = _names_of([path for parent in below if parent and rosters for path in below[parent]], loosely=True)
    tabled: set[Path] = set()
    for (place, _), roster in rosters.items():
        hits = {(name, m.named) for name in roster for m in names.find_in(name) if m.start <= 4}
        hits = {(name, path) for name, path in hits if not _lists_kinds(place, path[:-1], below)}
        for depth in {len(path) for _, path in hits}:
            level = {(name, path) for name, path in hits if len(path) == depth}
            if min(len({name for name, _ in level}), len({path[-1] for _, path in level})) >= max(3, 0.6 * len(roster)):
                tabled.update(path for _, path in level)
    return tabled


def _lists_kinds(table: Path, parent: Path, below: Tree) -> bool:
    """A table inside one subject's chapter lists kinds of that subject."""
    return table[: len(parent)] == parent and len(below[parent[:-1]]) > 1 and is_plain_name(parent[-1])


def _chapters_under(path: Path, below: Tree, tabled: set[Path], above: set[Path]) -> Iterator[Path]:
    children = list(below[path])
    for child in children:
        name = name_in(child[-1])
        if child not in tabled and (
            len(children) == 1 or child in above or not (is_specific(name) or is_plain_name(name))
        ):
            yield from _chapters_under(child, below, tabled, above)
        else:
            yield child


def _members_of_families(chapters: list[Path], below: Tree, facts: Sequence[Fact]) -> list[Path]:
    """Where the chapters only group the subjects, as "Strings" groups "Violins" and "Cellos": those subjects."""
    children = [child for chapter in chapters for child in below[chapter]]
    repeats = Counter(heading_name(child[-1]) for child in children)
    things = [child for child in children if repeats[heading_name(child[-1])] == 1 and _is_one_thing(child[-1])]
    parents = {child[:-1] for child in things}
    if len(things) < max(3, 0.7 * len(children), len(parents) + 1):
        return []
    spoken_parents = _talked_about(parents, facts, loosely=False)
    spoken = _talked_about(things, facts, loosely=True)
    kinds = sum(bool(set(keys_of(thing[-1])) & set(keys_of(thing[-2]))) for thing in things)
    if len(spoken_parents) > 0.6 * len(parents) and max(len(spoken), 2 * kinds) < 0.6 * len(things):
        return []
    return [*things, *(chapter for chapter in chapters if chapter not in parents and _is_one_thing(chapter[-1]))]


def _members_of_parts(parts: list[Path], below: Tree, facts: Sequence[Fact]) -> list[Path]:
    """The same, one level further down."""
    families = [child for part in parts for child in below[part] if below[child]]
    is_spoken = families and 2 * len(_talked_about(parts, facts, loosely=False)) > len(parts)
    return [] if is_spoken else _members_of_families(families, below, facts)


def _fellows(chapters: list[Path], below: Tree, facts: Sequence[Fact]) -> list[Path]:
    """A heading that reads like no name, among sections that are otherwise all subjects."""
    chosen = set(chapters)
    layouts = Counter(tuple(child[-1] for child in below[path]) for path in chapters)
    siblings = {path for parent in {path[:-1] for path in chapters} for path in below[parent]} - chosen
    alike = {path for path in siblings if below[path] and layouts[tuple(child[-1] for child in below[path])] > 1}
    groups = (below[parent].keys() for parent in {path[:-1] for path in chapters if len(below[path[:-2]]) > 1})
    others = [path for group in groups if len(group - chosen) == 1 < len(group) for path in group - chosen]
    return sorted(alike | _talked_about(others, facts, loosely=True))


def _is_one_thing(heading: str) -> bool:
    return is_plain_name(heading) and len(spellings_of(name_in(heading).split("(")[0].replace("・", ""))) == 1


def _is_spoken_name(path: Path, spoken: set[Path]) -> bool:
    """An everyday word, or a proper name with a preposition in it, is a subject if the text speaks of it."""
    name = name_in(path[-1])
    is_proper = name.isascii() and is_title_case(name) and not text_has_cue(name, "theme_heading")
    return path in spoken and (
        0 < len(keys_of(name)) <= 3 if is_proper else len(keys_of(name)) == 1 and " " not in name
    )


def _without_odd_ones(chapters: list[Path], spoken: set[Path]) -> list[Path]:
    """Where the rest share a form, one that differs and is never spoken of is a theme."""
    forms = {path: _forms_of(path[-1]) for path in chapters}
    counts = Counter(form for each in forms.values() for form in each)
    usual = {form for form, count in counts.items() if count >= max(3, 0.6 * len(chapters))}

    if not any(" " in name_in(path[-1]) and "#title case" in forms[path] for path in chapters):
        usual.discard("#title case")  # a single word has its capital in any style

    def is_kept(path: Path) -> bool:
        name = spellings_of(name_in(path[-1]))[0]
        is_spoken = path in spoken and " and " not in name and not name[0].islower()
        return is_spoken or all(form in forms[path] or form in name for form in usual)

    return list(filter(is_kept, chapters))


def _forms_of(heading: str) -> set[str]:
    name = name_in(heading)
    whole, *pieces = spellings_of(name.partition("(")[0]) or [name]
    forms = {
        "#title case": whole.isascii() and is_title_case(whole),
        "#tagline": name != heading_name(heading),
        "#number": any(map(str.isdigit, heading.removesuffix(heading_name(heading)))),
        "#one noun": not (whole.isascii() or pieces or "の" in whole),
        whole[-2:]: not whole.isascii(),
    }
    return {form for form, has_it in forms.items() if has_it}


def _are_alike(chapters: list[Path], below: Tree) -> bool:
    """Chapters on subjects of one kind end in the same word, or have the same sub-headings."""
    endings = Counter(keys_of(spellings_of(name_in(path[-1]))[0])[-1] for path in chapters)
    inner = Counter(heading_name(child[-1]) for path in chapters for child in below[path])
    # Several words in title case, in a document whose other headings are not, make a proper name.
    others = [name_in(path[-1]) for parent in below for path in below[parent] if len(path) > 2]
    if any(" " in name and name.isascii() and not is_title_case(name) for name in others):
        inner[""] = sum(
            " " in (name := name_in(path[-1])) and name.isascii() and is_title_case(name) for path in chapters
        )
    return max([*endings.values(), *inner.values()]) >= max(3, 0.6 * len(chapters))


def _talked_about(sections: Iterable[Path], facts: Sequence[Fact], *, loosely: bool) -> set[Path]:
    """A subject's name turns up in the summary, in tables and at the start of sentences; a theme's hardly does."""
    wanted = set(sections)
    names = _names_of(wanted, loosely=loosely)
    found = {m.named for columns in {fact.columns for fact in facts} for name in columns for m in names.find_in(name)}
    for fact in facts:
        if len(found) == len(wanted):
            break
        is_overview = fact.role != "body" and (fact.statement.language == "en" or fact.role == "summary")
        found.update(mention.named for mention in names.find(fact.statement) if mention.start <= 4 or is_overview)
    return found


def _names_of(sections: Iterable[Path], *, loosely: bool) -> Names[Path]:
    names: Names[Path] = Names()
    for path in sections:
        name = name_in(path[-1])
        whole, *pieces = spellings_of(name) or [name]
        for spelling in [whole, *filter(is_specific, [*pieces, *_main_words(whole)] if loosely else ())]:
            names.add(spelling, path)
    return names


def _main_words(name: str) -> list[str]:
    statement = read_text(name)
    specific = [word for term in statement.terms if is_specific(word := statement.text[term.start : term.end])]
    is_proper = statement.language == "en" and is_title_case(statement.text)
    return specific[:1] if len(specific) == 1 or is_proper else []
