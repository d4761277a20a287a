"""A source file, read."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from checks.model import Fact
from checks.sources.blocks import find_blocks
from checks.sources.facts import FactReader
from checks.sources.results import SUFFIXES, read_result
from checks.text.plain import fold

_HEADER = re.compile(r"---[ \t]*\r?\n((?:.*\n){0,200}?)---")
_PROPERTY = re.compile(r"^(\w+) *: *(.+)$", re.MULTILINE)


class Document(NamedTuple):
    """A source before it is read. A saved page has the `url` that it came from."""

    file: str
    text: str
    supplied: bool = False
    url: str = ""


class Source(NamedTuple):
    file: str
    text: str
    facts: tuple[Fact, ...]
    notes: Mapping[str, Fact]
    about: Mapping[str, str]  # from its frontmatter: title, author, date, kind, url
    rows: tuple[int, ...]
    supplied: bool


def read_source(document: Document, first_id: int = 0) -> Source:
    file, text = document.file, document.text
    if file.lower().endswith(SUFFIXES) and not document.url:
        text, prose, blocks, rows = read_result(file, text)
    else:
        prose, blocks, rows = text, list(find_blocks(text, file)), ()
    reader = FactReader(file, prose, first_id, supplied=document.supplied)
    reader.read(blocks)
    header = _HEADER.match(text)
    about = {key.lower(): value.strip(" \r\"'") for key, value in _PROPERTY.findall(fold(header[1]) if header else "")}
    if document.url:
        about["url"] = document.url
    return Source(file, text, tuple(reader.facts), reader.notes, about, rows, document.supplied)
