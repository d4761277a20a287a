"""Other names that a reference gives its subjects: "known as the Slope", 通称, initials."""

import re
from collections.abc import Iterator

from checks.model import Fact
from checks.sources.headings import may_name_a_thing
from checks.sources.subject import Subject
from checks.text.cues import has_cue
from checks.text.names import Mention
from checks.text.patterns import lazy

_WORD = "[ァ-ヶー一-鿿A-Za-z]{2,16}"
_ALIAS = {
    "en": lazy(
        r"""["“]([^"”,.]{2,24})[,.]?["”]"""
        r"|(?:\bas|called|calls? it|nicknamed) (?:the |an? )?([A-Z][\w'-]+(?: [A-Z][\w'-]+){0,2}|[a-z]{4,}(?=[.,;)]))"
    ),
    "ja": lazy(
        r"「([^」]{2,12})」"
        rf"|(?:通称|愛称|略称|別名|和名|略して|以下|いわゆる)[は:、 ]?({_WORD}|[ぁ-ん]{{3,8}}(?=[)。]))"
        rf"|({_WORD})(?:とも?呼[ばぶびん]|ともい[ういわ]|の名で)"
    ),
}
_IN_BRACKETS = lazy(rf"\(({_WORD})\)")


def aliases_in(fact: Fact, named: list[Mention[Subject]], home: Subject | None) -> Iterator[tuple[str, Subject]]:
    """Each belongs to the subject named just before it, else to the chapter's."""
    statement = fact.statement
    for _, end, subject in named if statement.language == "ja" and not (fact.columns or home) else ():
        if bracket := _IN_BRACKETS.match(statement.text, end):
            yield bracket[1], subject
    for found in _ALIAS[statement.language].finditer(statement.text) if has_cue(statement, "naming") else ():
        alias = found[found.lastindex or 0]
        owner = next((m.named for m in reversed(named) if m.end <= found.start()), home)
        if owner and may_name_a_thing(alias) and alias.count(" ") < 3:
            yield alias, owner


def initials_of(name: str) -> list[str]:
    letters = "".join(re.findall(r"(?<![\w'-])[A-Z]", name.removeprefix("The ")))
    return [letters] if len(letters) > 2 else []
