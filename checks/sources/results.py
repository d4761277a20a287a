"""Tool results as sources: JSON, JSON Lines, CSV and plain text."""

import csv
import json
import re
from typing import NamedTuple

from checks.model import Refusal, Span
from checks.sources.blocks import Block
from checks.text.patterns import lazy
from checks.text.plain import LINE_END, line_starts

SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".log")

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_RECORD_OR_LINE = lazy(rf"\{{(?:{_STRING}|[^{{}}\"])*+\}}|(?:{_STRING}|[^{{\n\"])++")
_JSON_MARKS = lazy(r'\\[nrt"]|["{}\[\]]|(?<=[a-z])_(?=[a-z]+":)')


class Result(NamedTuple):
    """`prose` is `shown` at the same length, with the format's punctuation out of the way."""

    shown: str
    prose: str
    blocks: list[Block]
    rows: tuple[int, ...]  # the length of each list of records


def read_result(file: str, text: str) -> Result:
    name = file.lower()
    try:
        if name.endswith((".csv", ".tsv")):
            return _table(text, "\t" if name.endswith(".tsv") else max(",;\t", key=text.partition("\n")[0].count))
        if name.endswith(".log"):
            return Result(text, text, [Block("quote", span) for span in _lines(text)], ())
        return _json(text, by_line=not name.endswith(".json"))
    except (ValueError, RecursionError, csv.Error) as error:
        raise Refusal("source.malformed", file=file, cause=str(error)) from None


def _lines(text: str) -> list[Span]:
    lines = zip(line_starts(text), LINE_END.split(text), strict=True)
    return [Span(start, start + len(line)) for start, line in lines if line.strip()]


def _json(text: str, *, by_line: bool) -> Result:
    values = [json.loads(text[start:end]) for start, end in _lines(text)] if by_line else [json.loads(text)]
    if "\\u" in text or "\\/" in text or (not by_line and "\n" not in text.strip()):
        text = "\n".join(json.dumps(value, ensure_ascii=False, indent=None if by_line else 2) for value in values)
    prose = _JSON_MARKS.sub(lambda found: " " * len(found[0]), text)
    blocks = [
        Block("quote", Span(*found.span()))
        for found in _RECORD_OR_LINE.finditer(text)
        if prose[found.start() : found.end()].strip(" ,\r\n")
    ]
    return Result(text, prose, blocks, (len(values),) if by_line else _list_lengths(values[0]))


def _list_lengths(value: object) -> tuple[int, ...]:
    if isinstance(value, dict):
        return tuple(length for inner in value.values() for length in _list_lengths(inner))
    return (len(value),) if isinstance(value, list) else ()


def _table(text: str, delimiter: str) -> Result:
    lines, starts = LINE_END.split(text), line_starts(text)
    reader = csv.reader(lines, delimiter=delimiter)
    rows, first = [], 0
    for cells in reader:
        if any(cell.strip() for cell in cells):
            rows.append(
                (len(cells), Span(starts[first], starts[reader.line_num - 1] + len(lines[reader.line_num - 1])))
            )
        first = reader.line_num
    header = next((at for at, (width, _) in enumerate(rows) if width > 1), 0)  # a title may stand above it
    blocks = [
        Block("quote" if at < header else "header" if at == header else "row", s) for at, (_, s) in enumerate(rows)
    ]
    prose = re.sub(f'"([^"]*)"|{delimiter}', lambda found: "|" if found[1] is None else f" {found[1]} ", text)
    return Result(text, prose, blocks, (max(0, len(rows) - header - 1),))
