"""The sentences of a draft, each with the subjects that it is about."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checks.drafts.draft import Draft
from checks.drafts.frontmatter import strings_in
from checks.model import Mapped, Span, Statement
from checks.sources.subjects import Subject, Subjects
from checks.text.links import blank_out
from checks.text.plain import strip_markup
from checks.text.sentences import split_sentences
from checks.text.statements import read_statement, read_text

# List bullets, heading marks, thread numbers, trailing tags and fence lines are not wording.
_FURNITURE = re.compile(
    r"^ *(?:#{1,6} |[-+•・>] ?(?!\d)|\d{1,2}[.)] |[(\[]?\d{1,2}/\d{0,2}[)\].:]? (?!cups?\b|t[bs]|of\b|inch))|[(\[ ]\d{1,2}/\d{1,2}[)\]]? *(?:🧵 *)?$"
    r"|(?:(?<![\w/&=])#(?!\d{3})\w{1,60} *)+$|(?<![\w.])@[A-Za-z0-9_.]{1,40}",
    re.MULTILINE,
)
_TAG = re.compile(r"(?<![\w/&=])#(\w{1,60})")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


class Sentence(NamedTuple):
    statement: Statement
    variant: int  # -1 in a title
    position: int  # within its variant


class Topics(NamedTuple):
    """Who each sentence is about, in one library's terms."""

    carried: list[frozenset[Subject]]  # from outside the sentence
    everywhere: frozenset[str]  # every root that the draft names


def read_sentences(draft: Draft) -> list[Sentence]:
    sentences = [Sentence(statement, -1, 0) for title in draft.titles for statement in statements_in(title)]
    for number, variant in enumerate(draft.variants):
        statements = (statement for part in variant.parts for statement in statements_in(part))
        sentences += [Sentence(statement, number, position) for position, statement in enumerate(statements)]
    return sentences


def statements_in(part: Mapped) -> Iterator[Statement]:
    plain = strip_markup(part.text, 0, part, keep_lines=True).plain
    plain = plain._replace(
        text=blank_out(plain.text, [Span(*found.span()) for found in _FURNITURE.finditer(plain.text)])
    )
    return (read_statement(plain, span) for span in split_sentences(plain.text))


def find_topics(draft: Draft, sentences: Sequence[Sentence], subjects: Subjects) -> Topics:
    """Earlier sentences come first, then the title and `topic`, then hashtags, then later sentences."""
    if not subjects.roots:
        return Topics([frozenset()] * len(sentences), frozenset())

    def named_in(texts: list[str]) -> frozenset[Subject]:
        return frozenset(mention.named for text in texts for mention in subjects.mentions(read_text(text)))

    named = [frozenset(mention.named for mention in subjects.mentions(s.statement)) for s in sentences]
    titled = named_in(strings_in(draft.fields.get("topic"))).union(
        *(n for n, s in zip(named, sentences, strict=True) if s.variant < 0)
    )
    tagged = named_in([_CAMEL_HUMP.sub(" ", tag) for tag in _TAG.findall(draft.post.replace("＃", "#"))])
    first = next((found for found in named if roots_only(found)), frozenset())
    carried, current = [], titled
    for sentence, own in zip(sentences, named, strict=True):
        current = titled if sentence.position == 0 else current
        carried.append(
            current if roots_only(current) else current | (roots_only(tagged) or roots_only(first) or tagged)
        )
        current = own if roots_only(own) else current | own
    return Topics(carried, frozenset(subject.root for subject in titled.union(tagged, *named)))


def roots_only(subjects: frozenset[Subject]) -> frozenset[Subject]:
    return frozenset(subject for subject in subjects if not subject.part_of)
