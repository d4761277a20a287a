"""Each kind of defect, planted in memory with the user's own facts. A planter yields nothing if it has no material."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from checks.config import Config
from checks.model import Fact
from checks.sources.library import Library
from checks.sources.source import Document
from checks.text.cues import has_cue, pattern

_NEGATED = (
    (r"\b(is|are|can|should|must|will)\b", r"\1 not"),
    (r"(?<=[一-鿿])する。$", "しない。"),
    (r"(?<=[えけげせてねべめれき])る。$", "ない。"),
    (r"ます。$", "ません。"),
)
_UNHEARD_OF = {
    "en": "Medieval glassblowers exported violet telescopes to Patagonian monasteries.",
    "ja": "中世の修道院は紫色の望遠鏡を南極の王族に献上しました。",
}
_COMMENT = (
    "---\nkind: comment\nauthor: someone\ndate: 2001-01-01\n---\nThe lighthouse keeper repaints the spiral staircase."
)


class Planted(NamedTuple):
    """What to change in a copy of a draft."""

    post: str | None = None
    fields: tuple[tuple[str, object], ...] = ()
    own: Document | None = None
    plan: Document | None = None
    broken: bool = False


type Planter = Callable[[Library, Config], Iterator[Planted]]


def _plain_facts(library: Library) -> Iterator[Fact]:
    usable = (
        fact for fact in library.facts if fact.role == "body" and not fact.columns and len(fact.statement.terms) > 3
    )
    return (fact for fact in usable if not library.disputes.of(fact) and not library.disputes.target_of(fact))


def _in(fact: Fact, english: str, japanese: str) -> str:
    return japanese if fact.statement.language == "ja" else english


def _with_another_figure(library: Library, *, counts: bool = False) -> Iterator[tuple[Fact, str]]:
    for fact in _plain_facts(library):
        text = fact.statement.text
        for figure in [quantity for quantity in fact.statement.quantities if not quantity.idiom][:1]:
            number = re.compile(r"[\d,.]*\d|[二三四五六七八九]|[A-Za-z]+" if counts else r"[\d,.]*\d").match(
                text, figure.start
            )
            is_count = figure.dimension == "count" and figure.high < 20 and library.lists(fact, figure)
            if number and is_count == counts and figure.dimension not in ("month", "year", "day", "clock"):
                yield fact, f"{text[: number.start()]}{17 if counts else 937}{text[number.end() :]}"


def _wrong_subject(library: Library, _: Config) -> Iterator[Planted]:
    subjects = library.subjects
    for fact in _plain_facts(library):
        other = next((root for root in subjects.roots if root not in subjects.about(fact)), None)
        if other and subjects.about(fact) and any(not quantity.idiom for quantity in fact.statement.quantities):
            text = fact.statement.text
            for start, end, _named in reversed(
                dict.fromkeys(m for m in subjects.named_in(fact) if not m.named.part_of)
            ):
                text = text[:start] + other.name + text[end:]
            yield Planted(text, (("topic", other.name),))


def _wrong_attribution(library: Library, _: Config) -> Iterator[Planted]:
    names = sorted({name for fact in library.facts for name in library.credits.of(fact)})
    for fact in _plain_facts(library):
        other = next((name for name in names if name not in library.credits.of(fact)), None)
        if other and not library.credits.mentions(fact.statement):
            yield Planted(_in(fact, f"According to {other}, ", f"{other}によると、") + fact.statement.text)


def _caveat(library: Library, _: Config) -> Iterator[Planted]:
    """A line that is itself hearsay states nothing as settled."""
    for fact in filter(library.disputes.of, library.facts):
        if not any(has_cue(fact.statement, cue) for cue in ("hearsay", "claimed", "dissent")):
            yield Planted(fact.statement.text)


def _misquote(library: Library, _: Config) -> Iterator[Planted]:
    for fact in _plain_facts(library):
        text, terms = fact.statement.text, fact.statement.terms
        if len(terms) > 6 and not re.search('["「“]', text):
            stitched = text[: terms[2].start] + text[terms[4].start : -1]
            yield Planted(_in(fact, f'The guide says "{stitched}".', f"資料は「{stitched}」と述べています。"))


def _reversed(library: Library, _: Config) -> Iterator[Planted]:
    for fact in _plain_facts(library):
        if not fact.statement.denies:
            flipped = (re.sub(form, negative, fact.statement.text, count=1) for form, negative in _NEGATED)
            yield from [Planted(text) for text in flipped if text != fact.statement.text][:1]


def _tense(library: Library, _: Config) -> Iterator[Planted]:
    for fact in filter(library.is_plan, _plain_facts(library)):
        words = pattern("future", fact.statement.language).sub("", fact.statement.lower).rstrip(".。")
        yield Planted(_in(fact, f"Already done: {words}.", f"すでに{words}ました。"))


def _phrases(_: Library, config: Config) -> Iterator[Planted]:
    yield from (Planted(phrase.text) for phrase in config.phrases if phrase.text)
    if config.default_phrases:
        yield Planted("Results are guaranteed.")


def _each_fact(change: Callable[[Fact], str]) -> Planter:
    return lambda library, _: (Planted(change(fact)) for fact in _plain_facts(library))


def _always(planted: Planted) -> Planter:
    return lambda *_: iter([planted])


PLANTERS: dict[str, Planter] = {
    "file": _always(Planted(broken=True)),
    "stages": _always(Planted(fields=(("compliance", "passed"), ("compliance_log", ""), ("review_stamps", "")))),
    "dry-run": _always(Planted(fields=(("dry_run", True),))),
    "wrong-subject": _wrong_subject,
    "unsourced-number": _each_fact(lambda fact: f"{fact.statement.text[:-1]} (98,761 kWh){fact.statement.text[-1]}"),
    "wrong-number": lambda library, _: (Planted(text) for _, text in _with_another_figure(library)),
    "wrong-attribution": _wrong_attribution,
    "caveat": _caveat,
    "misquote": _misquote,
    "invented-reference": _always(Planted("See https://planted.invalid/report-7 for more.")),
    "reversed": _reversed,
    "tense": _tense,
    "count": lambda library, _: (Planted(text) for _, text in _with_another_figure(library, counts=True)),
    "unsupported": lambda library, _: (Planted(_UNHEARD_OF[fact.statement.language]) for fact in library.facts[:1]),
    "plan-as-fact": _always(Planted(_UNHEARD_OF["en"], plan=Document("plan.md", _UNHEARD_OF["en"]))),
    "phrases": _phrases,
    "citation": _each_fact(lambda fact: f"{fact.statement.text} [L999999]"),
    "stale-source": _always(
        Planted("I read your comment last week.", own=Document("comment.md", _COMMENT, supplied=True))
    ),
    "source-shape": _always(Planted("I liked your Show HN.", own=Document("comment.md", _COMMENT, supplied=True))),
    "contradiction": lambda library, _: (
        Planted(f"{fact.statement.text}\n\n{text}") for fact, text in _with_another_figure(library)
    ),
    "contract": _always(Planted("Hello {{first_name}}")),
    "hidden-text": _always(Planted("Read\u202ethis")),
    "length": lambda _, config: iter([Planted("word " * (config.max_length + 200), (("platform", "x"),))]),
}
