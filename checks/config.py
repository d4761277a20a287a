"""Settings as frozen values, and the limits on input."""

from collections.abc import Mapping
from datetime import date
from typing import Literal, NamedTuple

from checks.model import Level

MAX_DRAFT_BYTES = 256 * 1024
MAX_SOURCE_BYTES = 8 * 1024 * 1024
MAX_SOURCE_SENTENCES = 200_000  # counting line ends too
MAX_SOURCES_OF_A_DRAFT = 50
MAX_CITATIONS = 500
MAX_NESTING = 40

BOOKKEEPING = (
    *("status", "tags", "updated", "modified", "aliases", "cssclasses", "posted_at", "posted_url", "published_at"),
    *("metrics", "impressions", "views", "likes", "reposts", "retweets", "replies", "bookmarks", "clicks"),
)


class Phrase(NamedTuple):
    text: str = ""
    pattern: str = ""
    level: Level = "hold"
    where: Literal["anywhere", "hook"] = "anywhere"
    why: str = ""


class Contract(NamedTuple):
    fields: tuple[str, ...] = ()
    text: tuple[str, ...] = ()
    primary_sources: tuple[str, ...] = ()
    primary_citations: int = 0
    level: Level = "hold"


class Config(NamedTuple):
    """`lastlook.toml`. Agents can write to it, so nothing here grants trust or reaches the network."""

    outbox: str = "outbox"
    references: tuple[str, ...] = ("reference.md",)
    plans: tuple[str, ...] = ()
    setup_days: tuple[date, ...] = ()
    stages: tuple[str, ...] = ("scan", "judge")
    max_rounds: int = 5
    pipeline_log: str = ""
    require_citations: bool = False
    allow_links: tuple[str, ...] = ()
    saved_values: tuple[str, ...] = ()
    stale_days: int = 30
    max_length: int = 0
    checklist: tuple[str, ...] = ()
    bookkeeping: tuple[str, ...] = BOOKKEEPING
    default_phrases: bool = True
    levels: Mapping[str, Literal["hold", "look", "off"]] = frozendict()
    phrases: tuple[Phrase, ...] = ()
    contract: Contract = Contract()
    profile: str = ""  # the name that these settings stand under, if they are a profile's
    profiles: Mapping[str, Config] = frozendict()


class Endpoint(NamedTuple):
    url: str = ""
    model: str = ""
    key: str = ""
    timeout: int = 60


class Personal(NamedTuple):
    """`config.toml` in the person's own config folder."""

    name: str = ""
    language: Literal["", "en", "ja"] = ""
    theme: str = ""
    keys: Mapping[str, str] = frozendict()
    allow_addresses: tuple[str, ...] = ()
    second_opinion: Endpoint = Endpoint()
