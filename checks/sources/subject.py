"""Something that a reference is about."""

from typing import NamedTuple

NAMED_IN = "named in "  # opens the `peers` of a proper name in running text
NO_CHAPTER = "-"  # the root of a row that stands outside every chapter


class Subject(NamedTuple):
    """`part_of` is set for a subject below chapter level. Those that are set apart in the same way are `peers`."""

    name: str
    part_of: str = ""
    peers: str = ""

    @property
    def root(self) -> str:
        return self.part_of or self.name


def roots_only(subjects: frozenset[Subject]) -> frozenset[Subject]:
    return frozenset(subject for subject in subjects if not subject.part_of)
