"""How the words of a reference are spread over its chapters."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from checks.model import Fact
from checks.sources.subject import Subject
from checks.text.statements import keys_of


class Usage:
    def __init__(self, at_home: Sequence[tuple[Fact, Subject]]) -> None:
        self._homes: dict[str, Counter[Subject]] = defaultdict(Counter)
        pairs = Counter((term.key, home) for fact, home in at_home for term in fact.statement.terms)
        for (key, home), count in pairs.items():
            self._homes[key][home] = count

    def share(self, name: str, subject: Subject) -> float:
        """How much the rarest word of a name keeps to this chapter. The heading counts for two."""
        counts = (self._homes[key] for key in keys_of(name))
        return max(((count[subject] + 2) / (count.total() + 2) for count in counts), default=0)

    def spread(self, key: str) -> int:
        return len(self._homes[key])

    def keeps_to(self, name: str, subject: Subject) -> bool:
        return any(self._homes[key].keys() <= {subject} for key in keys_of(name))
