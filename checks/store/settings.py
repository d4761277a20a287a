"""Reading `lastlook.toml` and the person's own `config.toml`. An unknown key is an error, never ignored."""

import os
import tomllib
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, Literal, TypeAliasType, get_args, get_origin, get_type_hints
lazy import ipaddress
lazy from difflib import get_close_matches

lazy import regex

from checks.config import Config, Personal
from checks.drafts.frontmatter import plain_key
from checks.model import Refusal
from checks.store.files import read_text
from checks.store.folders import config_folder
from checks.text.dates import read_date

FILE = "lastlook.toml"
_NOT_IN_A_PROFILE = ("outbox", "references", "plans", "pipeline_log", "bookkeeping", "profiles")
_ENVIRONMENT = {"url": "LASTLOOK_OPINION_URL", "model": "LASTLOOK_OPINION_MODEL", "key": "LASTLOOK_OPINION_KEY"}


def find_root(near: Path | None = None) -> Path:
    """The folder of the nearest `lastlook.toml` upward. With none, this folder, or the one that holds `near`."""
    here = Path.cwd()
    near = Path(os.path.abspath(near or here))  # noqa: PTH100
    around = [here, *here.parents] if near.is_relative_to(here) else []
    for folder in (*around, near, *near.parents):
        if (folder / FILE).is_file():
            return folder
    if near.is_relative_to(here) and (near == here or (here / "reference.md").exists()):
        return here
    beside = next((folder for folder in near.parents if (folder / "reference.md").exists()), None)
    return beside or (here if near.is_relative_to(here) else near.parent)


def load_config(root: Path, checks: Collection[str]) -> Config:
    table = _read(root / FILE, FILE)
    profiles = table.pop("profiles", {})
    config = _checked(_build(Config(), table, FILE, ""), checks)
    if not isinstance(profiles, dict):
        raise Refusal("settings.type", file=FILE, key="profiles", expected="[profiles.NAME]")
    built = {}
    for name, overrides in profiles.items():
        for key in overrides.keys() & _NOT_IN_A_PROFILE if isinstance(overrides, dict) else ():
            raise Refusal("settings.not-in-profile", file=FILE, key=key)
        profile = _checked(_build(config, overrides, FILE, f"profiles.{name}."), checks)
        # A profile adds to the house's phrases and levels; it does not lift them by being silent.
        phrases = tuple(dict.fromkeys((*config.phrases, *profile.phrases)))
        built[name.lower()] = profile._replace(
            profile=name.lower(), phrases=phrases, levels={**config.levels, **profile.levels}
        )
    return config._replace(profiles=built)


def load_personal() -> Personal:
    path = config_folder() / "config.toml"
    personal = _build(Personal(), _read(path, str(path)), str(path), "")
    for entry in personal.allow_addresses:
        try:
            ipaddress.ip_network(entry, strict=False)
        except ValueError:
            raise Refusal(
                "settings.type", file=str(path), key="allow_addresses", expected="127.0.0.1, 10.0.0.0/8"
            ) from None
    given: dict[str, Any] = {field: os.environ[name] for field, name in _ENVIRONMENT.items() if os.environ.get(name)}
    return personal._replace(second_opinion=personal.second_opinion._replace(**given))


def nearest(word: str, known: Collection[str]) -> str:
    return get_close_matches(word.lower(), known, n=1, cutoff=0)[0]


def _read(path: Path, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path, name)) if os.path.lexists(path) else {}
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refusal("settings.broken", file=name, cause=str(error)) from None


def _build[Settings](defaults: Settings, table: object, file: str, prefix: str) -> Settings:
    """`defaults` is a NamedTuple, whose annotations say what each key may hold."""
    if not isinstance(table, dict):
        raise Refusal("settings.type", file=file, key=prefix.rstrip("."), expected="[table]")
    hints = {key: hint for key, hint in get_type_hints(type(defaults)).items() if key != "profile"} if table else {}
    values = {}
    for key, value in table.items():
        if key not in hints:
            raise Refusal("settings.unknown", file=file, key=prefix + key, nearest=prefix + nearest(key, hints))
        values[key] = _convert(value, hints[key], getattr(defaults, key), file, prefix + key)
    return defaults._replace(**values)  # type: ignore[attr-defined, no-any-return]


def _convert(value: Any, hint: Any, default: Any, file: str, key: str) -> Any:
    hint = hint.__value__ if isinstance(hint, TypeAliasType) else hint
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is tuple:
        return tuple(
            _convert(item, arguments[0], None, file, key) for item in (value if isinstance(value, list) else [value])
        )
    if origin is Mapping and isinstance(value, dict):
        return {name: _convert(item, arguments[1], None, file, f"{key}.{name}") for name, item in value.items()}
    if origin is Literal:
        if isinstance(value, str) and value.lower() in arguments:
            return value.lower()
        raise Refusal("settings.type", file=file, key=key, expected=" | ".join(filter(None, arguments)))
    if hasattr(hint, "_fields"):
        return _build(default or hint(), value, file, f"{key}.")
    with suppress(Refusal):
        if hint is date and (day := read_date(str(value))):
            return day
    if type(value) is hint and not (hint is int and value < 0):
        return value
    expected = {str: '"text"', int: "0, 1, 2…", bool: "true | false", date: "2026-07-10"}.get(hint, "[table]")
    raise Refusal("settings.type", file=file, key=key, expected=expected)


def _checked(config: Config, checks: Collection[str]) -> Config:
    for name, level in config.levels.items():
        if name not in checks:
            raise Refusal(
                "settings.unknown", file=FILE, key=f"levels.{name}", nearest=f"levels.{nearest(name, checks)}"
            )
        if name == "file" and level != "hold":  # an unreadable draft must never look clear
            raise Refusal("settings.type", file=FILE, key="levels.file", expected="hold")
    for phrase in config.phrases:
        if bool(phrase.text.strip()) == bool(phrase.pattern):
            raise Refusal("settings.phrase", file=FILE)
        if phrase.pattern:
            try:
                regex.compile(phrase.pattern)
            except regex.error as error:
                raise Refusal("settings.pattern", file=FILE, pattern=phrase.pattern, cause=str(error)) from None
    return config._replace(
        stages=tuple(dict.fromkeys(stage.strip() for stage in config.stages if stage.strip())),
        bookkeeping=tuple(map(plain_key, config.bookkeeping)),
        saved_values=tuple(map(plain_key, config.saved_values)),
    )
