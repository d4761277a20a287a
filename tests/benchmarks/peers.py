"""What lastlook is measured against. Run as `python peers.py NAME`; cite-right and Frogmouth have their own venvs."""

import sys
from pathlib import Path


def empty_app():
    from textual.app import App
    from textual.widgets import Static

    class Empty(App):
        def compose(self):
            yield Static("painted")

    Empty().run()


def line_viewer():
    from rich.segment import Segment
    from textual.app import App
    from textual.geometry import Size
    from textual.scroll_view import ScrollView
    from textual.strip import Strip

    lines = Path("reference.md").read_text(encoding="utf-8").split("\n")

    class Viewer(ScrollView, can_focus=True):
        def on_mount(self):
            self.virtual_size = Size(120, len(lines))

        def render_line(self, y):
            at = y + self.scroll_offset.y
            return Strip([Segment(f"line {at} {lines[at]}" if at < len(lines) else "")])

        def key_j(self):
            self.scroll_relative(y=1, animate=False, immediate=True)

    class Viewing(App):
        def compose(self):
            yield Viewer()

    Viewing().run()


def cite_right():
    from cite_right import PreparedCitationCorpus

    corpus = PreparedCitationCorpus.from_sources([Path("reference.md").read_text(encoding="utf-8")])
    for draft in sorted(Path("outbox").glob("*.md")):
        print(len(corpus.align(draft.read_text(encoding="utf-8").split("---\n")[-1])))


if __name__ == "__main__":
    globals()[sys.argv[1]]()
