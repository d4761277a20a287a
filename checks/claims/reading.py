"""A claim as the checks see it: matched to its facts, with its figures judged."""

from functools import cached_property

from checks.claims.figures import Figure, judge_figures
from checks.claims.matched import Matched
from checks.model import Fact


class Reading(Matched):
    in_hook = False
    planned: Fact | None = None  # a note to self that says it, where no source does

    @cached_property
    def figures(self) -> list[Figure]:
        return judge_figures(self)

    @property
    def counts_rows(self) -> bool:
        return bool(self.library.tables) and any(
            figure.stated and figure.stated.unit == "rows" for figure in self.figures
        )
