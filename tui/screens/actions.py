"""Every action, once: this table feeds the keys, the footer, the help and the command palette."""

from collections.abc import Mapping
from typing import NamedTuple

from checks.model import Refusal
from checks.store.settings import nearest


class Action(NamedTuple):
    """`name` is also the method that does it, and the key in the person's `[keys]`."""

    name: str
    key: str
    in_footer: bool = False


ACTIONS = (
    Action("approve", "a", in_footer=True),
    Action("hold", "x", in_footer=True),
    Action("hold_at_once", "X"),
    Action("next_point", "n", in_footer=True),
    Action("previous_point", "N"),
    Action("next_draft", "j", in_footer=True),
    Action("previous_draft", "k"),
    Action("next_evidence", "g"),
    Action("read_on", "space"),
    Action("copy", "c", in_footer=True),
    Action("copy_whole", "C"),
    Action("posted", "p", in_footer=True),
    Action("override", "o", in_footer=True),
    Action("edit", "e", in_footer=True),
    Action("undo", "z", in_footer=True),
    Action("search", "/", in_footer=True),
    Action("filter", "F"),
    Action("archive", "A"),
    Action("variant", "v"),
    Action("stages", "t"),
    Action("report", "r"),
    Action("fetch", "f"),
    Action("opinion", "m"),
    Action("opinion_on_checklist", "M"),
    Action("help", "?"),
    Action("quit", "q"),
)


def keymap(chosen: Mapping[str, str]) -> dict[str, str]:
    """Action -> key, with the person's choices applied."""
    keys = {action.name: action.key for action in ACTIONS}
    for name in chosen.keys() - keys.keys():
        raise Refusal("settings.unknown", file="config.toml", key=f"keys.{name}", nearest=f"keys.{nearest(name, keys)}")
    keys |= chosen
    for name, key in chosen.items():
        if other := next((other for other in keys if other != name and keys[other] == key), None):
            raise Refusal("settings.key-taken", key=key, first=name, second=other)
    return keys
