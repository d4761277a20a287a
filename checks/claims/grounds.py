"""What a draft is checked against."""

import re
from typing import NamedTuple

from checks.model import Fact, Message
from checks.sources.library import Library
from checks.sources.source import Source
from checks.text.links import canonical, is_url

NOTHING = Library()


class Grounds(NamedTuple):
    reference: Library = NOTHING
    own: Library = NOTHING  # the files and saved pages that the draft names
    plans: Library = NOTHING  # planning notes, other drafts and the page being published: never support
    unsaved: tuple[str, ...] = ()  # cited pages that have not been fetched
    unreachable: tuple[str, ...] = ()  # saved once, but the last fetch failed
    faults: tuple[Message, ...] = ()  # sources that could not be read

    @property
    def libraries(self) -> list[Library]:
        return [library for library in (self.reference, self.own) if library.facts]

    @property
    def sources(self) -> list[Source]:
        return [source for library in self.libraries for source in library.sources.values()]

    def source_of(self, fact: Fact) -> Source:
        return next(
            library.sources[fact.file]
            for library in (self.reference, self.own, self.plans)
            if fact.file in library.sources
        )

    def sources_named(self, name: str) -> list[Source]:
        """By its address, or the end of its path. Every source, if `name` is empty or only a line number."""
        name = name.strip()
        if is_url(name):
            return [source for source in self.sources if canonical(source.about.get("url", "")) == canonical(name)]
        path = re.sub(r"(?:^|[:#])L?\d+(?:-L?\d+)?$", "", name).removeprefix("./")
        return [source for source in self.sources if not path or f"/{source.file}".endswith(f"/{path}")]
