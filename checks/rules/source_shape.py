"""The wrong kind of source, or the wrong author. Needs a source whose frontmatter gives `kind` or `author`."""

from collections.abc import Iterator

from checks.model import Statement, say
from checks.rules.base import Case, Objection, Outcome
from checks.sources.source import Source
from checks.text.patterns import lazy

_CALLED = lazy(
    r"(?:\byour (?:\w+ )??|(?:あなた|さん|様)の|ご投稿の)"
    r"((?:show|ask|launch|tell) hn|comment|reply|blog post|article|essay|story|コメント|記事)(?! ?(?:thread|スレッド))"
)
_SPEAKER = lazy(
    r"\b(?P<name>[A-Z][\w-]{1,40}|(?=\w{1,40}[_\d])\w{2,40}) (?:wrote|writes|said|says|commented|posted|put it|noted)\b"
    r"|(?P<called>[A-Za-z0-9_ァ-ヶー一-鿿]{2,20})(?:さん|氏)(?=の(?:コメント|投稿|記事)|[がは].{0,200}(?:書|述べ|コメント|投稿))"
)
_PRONOUNS = ("you", "he", "she", "they", "it", "we", "someone", "one", "author")


def run(case: Case) -> Outcome:
    sources = [source for source in case.grounds.own.sources.values() if source.about.keys() & {"kind", "author"}]
    statements = [sentence.statement for sentence in case.sentences] if sources else []
    return Outcome(
        len(statements),
        [found for s in statements for found in (*_wrong_kind(s, sources), *_wrong_author(s, sources, case))],
    )


def _wrong_kind(statement: Statement, sources: list[Source]) -> Iterator[Objection]:
    known = [source for source in sources if source.about.get("kind")]
    for called in _CALLED.finditer(statement.lower) if known else ():
        if not any(_may_be_called(called[1], source) for source in known):
            about = known[0].about
            code = "source-shape.thread" if about.get("thread") else "source-shape.kind"
            message = say(
                code, called=statement.text[slice(*called.span(1))], kind=about["kind"], thread=about.get("thread", "")
            )
            yield Objection(message, statement.locate(*called.span(1)), tuple(known[0].facts[:1]))


def _may_be_called(name: str, source: Source) -> bool:
    kind = source.about["kind"].lower()
    is_comment = kind in ("comment", "reply", "コメント")
    if name in ("comment", "reply", "コメント"):
        return is_comment or kind in ("page", "pdf")
    return not is_comment and (not name.endswith(" hn") or name in f"{kind} {source.about.get('title', '').lower()}")


def _wrong_author(statement: Statement, sources: list[Source], case: Case) -> Iterator[Objection]:
    for speaker in _SPEAKER.finditer(statement.text):
        name = speaker["name"] or speaker["called"]
        facts = [claim.fact for claim in case.claims_in(statement) if claim.fact]
        for source in sources:
            fact = next((fact for fact in facts if fact.file == source.file), None)
            if (
                fact
                and source.about.get("author")
                and name.lower() not in _PRONOUNS
                and name.lower() not in source.text.lower()
            ):
                message = say("source-shape.author", who=name, author=source.about["author"])
                yield Objection(message, statement.locate(speaker.start(), speaker.start() + len(name)), (fact,))
