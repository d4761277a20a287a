"""Changing one frontmatter key, and no other byte."""

import re
from collections.abc import Mapping

import yaml
lazy from frontmatter.default_handlers import YAMLHandler  # only writers pay for the import

from checks.drafts.frontmatter import find_block, read_frontmatter
from checks.model import Refusal
from checks.text.plain import LINE_END


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _one_line(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    """Line breaks are escaped, so that no text can pass for a fence or a key."""
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=None if text.isprintable() else '"')


_Dumper.add_representer(str, _one_line)


def with_key(text: str, key: str, value: object) -> str:
    """`text` with the lines of `key` replaced or added. Refuses unless all else reads back the same."""
    before = read_frontmatter(text)
    line_end = (LINE_END.search(text) or ["\n"])[0]
    lines = _lines_of({key: value})
    if before.block is None:
        return line_end.join(["---", *lines, "---", text])
    first = next(iter(before.entries.values()), None)
    indent = " " * text.count(" ", _line_start(text, first.start), first.start) if first else ""
    start = end = before.block.end
    if entry := before.entries.get(key):
        start = _line_start(text, entry.start)
        rest = LINE_END.search(text, entry.end - (text[entry.end - 1] in "\r\n"))
        end = rest.end() if rest else entry.end
    changed = text[:start] + "".join(indent + line + line_end for line in lines) + text[end:]
    try:
        is_faithful = key in read_frontmatter(changed).fields and _others(changed, key) == _others(text, key)
    except Refusal, yaml.YAMLError:
        is_faithful = False
    if not is_faithful:
        raise Refusal("write.would-change")
    return changed


def _line_start(text: str, offset: int) -> int:
    return max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)) + 1


def _lines_of(mapping: Mapping[str, object]) -> list[str]:
    ((key, value),) = mapping.items()
    plain = yaml.dump(
        mapping, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 30, default_flow_style=None
    )
    # A mapping of scalars alone comes out in braces, which would not be one key among others.
    if plain.startswith("{"):
        plain = yaml.dump({key: value}, Dumper=_Dumper, allow_unicode=True, width=1 << 30)
    return plain.rstrip("\n").split("\n")


def _others(text: str, key: str) -> tuple[dict[str, object], str]:
    """The other keys and the body, as a second reader sees them."""
    block, body_start = find_block(text)
    fields = YAMLHandler().load(text[block.start : block.end] if block else "", Loader=yaml.CBaseLoader) or {}
    ours = re.compile(key.replace("_", "[-_ ]"), re.IGNORECASE)
    return {name: value for name, value in fields.items() if not ours.fullmatch(name)}, text[body_start:]
