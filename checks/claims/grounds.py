"""What a draft is checked against."""

from typing import NamedTuple

from checks.model import Message
from checks.sources.library import Library

NOTHING = Library()


class Grounds(NamedTuple):
    reference: Library = NOTHING
    own: Library = NOTHING  # the files and saved pages that the draft names
    plans: Library = NOTHING  # planning notes, other drafts and the page being published: never support
    unsaved: tuple[str, ...] = ()  # cited pages that have not been fetched
    faults: tuple[Message, ...] = ()  # sources that could not be read

    @property
    def libraries(self) -> list[Library]:
        return [library for library in (self.reference, self.own) if library.facts]
