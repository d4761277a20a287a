"""The sentences of a draft, each with the subjects that it is about."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checks.drafts.draft import Draft
from checks.drafts.frontmatter import strings_in
from checks.model import Mapped, Span, Statement
from checks.sources.library import Library
from checks.sources.subject import NO_CHAPTER, Subject, roots_only
from checks.text.links import blank_out
from checks.text.names import Mention
from checks.text.patterns import lazy
from checks.text.plain import strip_markup
from checks.text.sentences import split_sentences
from checks.text.statements import read_statement, read_text

# List bullets, heading marks, thread numbers, trailing tags and fence lines are not wording.
_FURNITURE = lazy(
    r"^ *(?:#{1,6} |[-+•・>] ?(?!\d)|\d{1,2}[.)] |[(\[]?\d{1,2}/\d{0,2}[)\].:]? (?!cups?\b|t[bs]|of\b|inch))"
    r"|[(\[ ]\d{1,2}/\d{1,2}[)\]]? *(?:🧵 *)?$"
    r"|(?:(?<![\w/&=])#(?!\d{3})\w{1,60} *)+$|(?<![\w.])@[A-Za-z0-9_.]{1,40}",
    re.MULTILINE,
)
_TAG = lazy(r"(?<![\w/&=])#(\w{1,60})")
_CAMEL_HUMP = lazy(r"(?<=[a-z])(?=[A-Z])|_")


class Sentence(NamedTuple):
    statement: Statement
    variant: int  # -1 in a title
    position: int  # within its variant
    order: int  # within the draft


class Topics(NamedTuple):
    """Who each sentence names and is about, in one library's terms."""

    named: list[list[Mention[Subject]]]
    credited: list[list[Mention[str]]]
    carried: list[frozenset[Subject]]  # from outside the sentence
    everywhere: frozenset[Subject]


def read_sentences(draft: Draft) -> list[Sentence]:
    sentences = [
        Sentence(statement, -1, 0, order)
        for order, statement in enumerate(s for title in draft.titles for s in statements_in(title))
    ]
    for number, variant in enumerate(draft.variants):
        statements = (statement for part in variant.parts for statement in statements_in(part))
        sentences += [
            Sentence(statement, number, position, len(sentences) + position)
            for position, statement in enumerate(statements)
        ]
    return sentences


def statements_in(part: Mapped) -> Iterator[Statement]:
    plain = strip_markup(part.text, 0, part, keep_lines=True).plain
    plain = plain._replace(
        text=blank_out(plain.text, [Span(*found.span()) for found in _FURNITURE.finditer(plain.text)])
    )
    return (read_statement(plain, span) for span in split_sentences(plain.text))


def find_topics(draft: Draft, sentences: Sequence[Sentence], library: Library) -> Topics:
    """Earlier sentences come first, then the title and `topic`, then hashtags, then later sentences."""
    subjects = library.subjects

    def named_in(texts: list[str]) -> frozenset[Subject]:
        return frozenset(mention.named for text in texts for mention in subjects.mentions(read_text(text)))

    credited = [library.credits.mentions(sentence.statement) for sentence in sentences]
    named = [_outside(subjects.mentions(s.statement), credits) for s, credits in zip(sentences, credited, strict=True)]
    for sentence, credits, mentions in zip(sentences, credited, named, strict=True):
        _greet(sentence.statement, credits, mentions, library)
    found = [frozenset(mention.named for mention in mentions) for mentions in named]
    titles = (names for names, sentence in zip(found, sentences, strict=True) if sentence.variant < 0)
    titled = named_in(strings_in(draft.fields.get("topic"))).union(*titles)
    tagged = named_in([_CAMEL_HUMP.sub(" ", tag) for tag in _TAG.findall(draft.post.replace("＃", "#"))])
    first = next(filter(None, map(roots_only, found)), frozenset())
    carried, current = [], titled
    for sentence, mentions in zip(sentences, named, strict=True):
        current = titled if sentence.position == 0 else current
        is_told = roots_only(current) or any(part.peers for part in current)
        carried.append(current if is_told else current | (roots_only(tagged) or (current or first) or tagged))
        current = subjects_of(mentions, current)
    return Topics(named, credited, carried, titled.union(tagged, *found))


def _greet(statement: Statement, credited: list[Mention[str]], named: list[Mention[Subject]], library: Library) -> None:
    """Whom a letter opens with is no credit. If the reference has them under one subject, the letter is about that."""
    greeted = [each for each in credited if not each.start and statement.text.startswith(("様", "さま"), each.end)]
    facts = (library.facts[at] for person in greeted for at in library.credits.facts_of(person.named))
    homes = {home for fact in facts if (home := library.subjects.home_of(fact))}
    credited[:] = [each for each in credited if each not in greeted]
    if len(homes) == 1 and not named:
        named.append(Mention(0, greeted[0].end, homes.pop()))


def subjects_of(named: Sequence[Mention[Subject]], carried: frozenset[Subject]) -> frozenset[Subject]:
    """A chapter's name takes over. A lesser name adds to what is carried, unless it stands out."""
    own = frozenset(mention.named for mention in named)
    if not own or not carried or roots_only(own):
        return own or carried
    homes = {subject.root for subject in carried}
    for start, _, part in named:
        stands_out = (start <= 5 and part.name[0].isupper()) or (part.peers and (part.name.isascii() or not start))
        if stands_out and part.root not in (*homes, NO_CHAPTER):
            return (
                own | carried | {Subject(home) for home in (part.root, *homes)}
                if roots_only(carried) and not part.peers
                else own
            )
    if not roots_only(carried) and named[0].start <= 1 and named[0].named.root != NO_CHAPTER:
        return own
    kept = {subject for subject in carried if not any(subject.peers == part.peers != "" for part in own)}
    return frozenset({part for part in own if part.root in (*homes, NO_CHAPTER)} | kept)


def _outside(named: list[Mention[Subject]], credited: list[Mention[str]]) -> list[Mention[Subject]]:
    """A subject's name inside an organisation's does not change the subject."""
    return [
        m
        for m in named
        if not any(c.start <= m.start and m.end <= c.end and c.end - c.start > m.end - m.start for c in credited)
    ]
