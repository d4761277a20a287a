"""The pane that shows a fact in its place, or what changed in a draft."""

from collections.abc import Sequence

from rich.cells import cell_len

from checks.claims.grounds import Grounds
from checks.model import Fact, Span
from checks.sources.source import Source
from tui.messages import heading_path, t
from tui.widgets.file_pane import NO_FILE, FilePane, Shown

_JOINT = " › "
_CLOSE_BY = 20  # lines


class SourcePane(FilePane):
    _heading: tuple[Source | None, str] | None = None

    def on_resize(self) -> None:
        if self._heading:
            self._entitle(*self._heading)

    def show_fact(self, fact: Fact, grounds: Grounds, agreeing: Sequence[Span] = (), also: Sequence[Fact] = ()) -> None:
        """Those of `also` that lie close by are marked, and brought into view with it if they fit."""
        source, span = grounds.source_of(fact), fact.statement.span
        near = [other for other in also if other.file == fact.file and abs(other.line - fact.line) < _CLOSE_BY]
        spans = [span, *(other.statement.span for other in near)]
        styles = [*((each, "claim") for each in spans), *((each, "agree") for each in agreeing)]
        self.show(_shown(source), styles, range(fact.line, fact.end_line + 1))
        self.reveal(Span(min(spans).start, max(spans).end), context=0.3)
        self.reveal(span)
        self._entitle(source, heading_path(fact, _JOINT))

    def show_source(self, source: Source | None) -> None:
        self.show(_shown(source) if source else NO_FILE)
        self._entitle(source, "")

    def show_difference(self, shown: Shown, changes: Sequence[tuple[Span, str]]) -> None:
        self.show(shown, changes)
        self.reveal(changes[0][0], context=0.1)
        self._heading = None
        self.set_title(t("pane.difference"))

    def _entitle(self, source: Source | None, path: str) -> None:
        self._heading = source, path
        while cell_len(path) > max(20, self.size.width - 4) and _JOINT in path[4:]:  # the end says the most
            path = f"…{_JOINT}{path.removeprefix(f'…{_JOINT}').partition(_JOINT)[2]}"
        supplied = t("pane.supplied", file=source.file) if source and source.supplied else ""
        self.set_title(" · ".join(filter(None, [supplied, path])) or (source.file if source else t("pane.source")))


def _shown(source: Source) -> Shown:
    return Shown(source.file, source.lines, source.starts)
