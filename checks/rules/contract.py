"""Required fields, text and primary citations; placeholders and model chatter left in. Does not read a cited page."""

import re
from collections.abc import Iterator

from checks.drafts.frontmatter import plain_key, strings_in
from checks.model import say
from checks.rules.base import Case, Objection, Outcome
from checks.text.links import canonical, find_urls
from checks.text.patterns import lazy
from checks.text.plain import fold, plain_text
from checks.text.quotes import spoken

_LEFT_IN = lazy(
    r"(?P<placeholder>\{\{[^{}\n]{1,60}\}\}|\{[a-z_]{2,30}\}|\b(?:TODO|TBD|FIXME|XXX+)\b|(?i:lorem ipsum)"
    r"|[〇○◯]{2}(?:様|さん|株式会社)"
    r"|(?i:[\[<【](?:insert|your|add|enter|recipient|company|first name|name|link|url|date|citation needed|placeholder"
    r"|ここに|リンク|名前|会社名|要確認)(?![a-z])[^\]>】=\n]{0,40}[\]>】](?!\()))"
    r"|(?P<chatter>(?i:^(?:sure|certainly|of course)[!,] here|^here(?:'s| is) (?:a|an|the|your) (?:\w+ ){0,2}"
    r"(?:draft|post|tweet|version|e-?mail)\b[^\n]{0,60}:$"
    r"|as an ai\b|let me know if you(?:'d| would) like (?:me to|any changes|a )|would you like me to)"
    r"|^(?:承知(?:いた)?しました|かしこまりました)|以下(?:が|は|に)[^\n。]{0,12}(?:投稿|ツイート)(?:文|案)"
    r"|AIとして|contentReference\[|citeturn\d)",
    re.MULTILINE,
)


def run(case: Case) -> Outcome:
    contract, draft = case.config.contract, case.draft
    if draft.problem:
        return Outcome(0)
    faults = [
        say("contract.field", field=field)
        for field in contract.fields
        if not strings_in(draft.fields.get(plain_key(field)))
    ]
    for text in contract.text:
        wanted = spoken(plain_text(text))
        if not all(wanted in spoken(plain_text(variant.text)) or text in variant.text for variant in draft.variants):
            faults.append(say("contract.text", text=text))
    if contract.primary_citations and (count := len(_primary_citations(case))) < contract.primary_citations:
        domains = ", ".join(contract.primary_sources)
        faults.append(say("contract.citations", count=count, needed=contract.primary_citations, domains=domains))
    objections = [*map(Objection, faults), *_left_in(case)]
    examined = len(contract.fields) + len(contract.text) + bool(contract.primary_citations) + len(draft.parts)
    return Outcome(examined, [objection._replace(level=contract.level) for objection in objections])


def _primary_citations(case: Case) -> set[str]:
    post = fold(case.draft.post)
    urls = {canonical(url) for url in (*case.citations.urls, *(post[start:end] for start, end in find_urls(post)))}
    domains = tuple(
        "." + domain.split("//")[-1].lower().removeprefix("www.").strip("./")
        for domain in case.config.contract.primary_sources
    )
    return {url for url in urls if not domains or f".{_host_of(url)}".endswith(domains)}


def _host_of(address: str) -> str:
    return re.split(r"[/?\\]", address)[0].rpartition("@")[2].partition(":")[0]


def _left_in(case: Case) -> Iterator[Objection]:
    for part in (*case.draft.titles, *case.draft.parts):
        for found in _LEFT_IN.finditer(fold(part.text)):
            yield Objection(say(f"contract.{found.lastgroup}", words=found[0]), part.locate(*found.span()))
