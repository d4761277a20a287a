"""Which side of a comparison comes off better."""

from checks.model import Statement
from checks.text.patterns import lazy

_LOSER = {
    "en": lazy(r"\b(?:than|(?:prefers?|chooses?|favou?rs?) [\w -]{1,30}? (?:to|over)) ([^,;.]{1,30})"),
    "ja": lazy(r"([^、はがもでに]{1,12})(?:より|に比べ|と比べ)"),
}
_WINNER = lazy(r"([^、はがもでり]{1,16})の?(?:ほう|方)が")


def has_swapped_sides(claim: Statement, stated: Statement) -> bool:
    """What one puts on the losing side of a comparison, the other puts on the winning side."""
    (my_winner, my_loser), (their_winner, their_loser) = sides_of(claim), sides_of(stated)
    mine, theirs = ([term.key for term in side.terms] for side in (claim, stated))
    if _is_among(my_loser, theirs) and _is_among(their_loser, mine) and set(my_loser).isdisjoint(their_loser):
        return True
    crossed = ((my_loser, their_winner, their_loser), (their_loser, my_winner, my_loser))
    return any(_is_among(loser, winner) and not _is_among(loser, other) for loser, winner, other in crossed)


def _is_among(side: list[str], other: list[str]) -> bool:
    return bool(side) and 2 * sum(word in other for word in side) > len(side)


def sides_of(statement: Statement) -> tuple[list[str], list[str]]:
    """The words for what comes off better and worse, if the statement is a comparison."""

    def keys_between(start: int, end: int) -> list[str]:
        return [term.key for term in statement.terms if start <= term.start < end and term.key]

    loser = _LOSER[statement.language].search(statement.lower)
    winner = _WINNER.search(statement.lower) if statement.language == "ja" else None
    opening = keys_between(0, min(loser.start(), 14)) if loser else []
    if loser and not loser[0].startswith("than") and statement.language == "en":
        opening = keys_between(statement.lower.index(" ", loser.start()), loser.start(1))
    return keys_between(*winner.span(1)) if winner else opening, keys_between(*loser.span(1)) if loser else []
