"""The length of a post as each platform counts it."""

import re
import unicodedata

lazy import regex

from checks.model import Span
from checks.text.links import find_urls
from checks.text.patterns import lazy

LIMITS: dict[str, int] = {"x": 280, "bluesky": 300, "mastodon": 500, "threads": 500}

_NAMES = {
    **{name: name for name in LIMITS},
    **dict.fromkeys(("twitter", "tweet", "x.com", "twitter.com", "ツイッター", "エックス", "旧twitter"), "x"),
    **dict.fromkeys(("bsky", "bsky.app", "bsky.social", "ブルースカイ"), "bluesky"),
    **dict.fromkeys(("toot", "mastodon.social", "マストドン"), "mastodon"),
    **dict.fromkeys(("threads.net", "threads.com", "スレッズ"), "threads"),
}
_LINK = 23  # X and Mastodon count every link as this long
_LIGHT = lazy("[\x00-\u10ff\u2000-\u200d\u2010-\u201f\u2032-\u2037]+")  # X counts these once, the rest twice
# Text without any of these has one grapheme to a code point, and needs no Unicode tables.
_MAY_CLUSTER = lazy("[^\x00-\u02ff\u2010-\u2027℃\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uff01-\uff9d]")
_EMOJI = r"[0-9#*]\ufe0f?\u20e3|\p{RI}{2}|%(one)s(?:\u200d%(one)s)*" % {  # noqa: UP031
    "one": r"(?:(?![©®](?!\ufe0f))\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}\U000e0020-\U000e007f]{0,8})"
}
_REMOTE_MENTION = lazy(r"(?<![\w/])(@\w+)@[\w-]+(?:\.[\w-]+)+")

_HOST = lazy(r"(?:https?://)?([^/?#:]*)")
_INTERNATIONAL_HOST = lazy(r"(?<=://)(?:[\w-]{1,63}\.){1,8}[A-Za-z]{2,12}(?![A-Za-z0-9-])")
_BARE_DOMAIN = lazy(r"(?<![A-Za-z0-9@＠$#＃_./-])(?:[A-Za-z0-9-]{1,63}\.){1,8}([A-Za-z]{2,12})(?![A-Za-z0-9@+-])")
# X links a bare domain under any delegated ending. These are the countries and the common generic ones.
_ENDINGS = frozenset(
    """com org net edu gov mil int info biz name pro app dev blog shop store site online tech xyz news page link cloud
    social tokyo osaka life work live club wiki art design email media studio space world today team tools help
    ac ad ae af ag ai al am ao aq ar as at au aw ax az ba bb bd be bf bg bh bi bj bm bn bo br bs bt bw by bz ca cc cd
    cf cg ch ci ck cl cm cn co cr cu cv cw cx cy cz de dj dk dm do dz ec ee eg er es et eu fi fj fk fm fo fr ga gd ge
    gf gg gh gi gl gm gn gp gq gr gs gt gu gw gy hk hm hn hr ht hu id ie il im in io iq ir is it je jm jo jp ke kg kh
    ki km kn kp kr kw ky kz la lb lc li lk lr ls lt lu lv ly ma mc md me mg mh mk ml mm mn mo mp mq mr ms mt mu mv mw
    mx my mz na nc ne nf ng ni nl no np nr nu nz om pa pe pf pg ph pk pl pm pn pr ps pt pw py qa re ro rs ru rw sa sb
    sc sd se sg sh si sk sl sm sn so sr ss st su sv sx sy sz tc td tf tg th tj tk tl tm tn to tr tt tv tw tz ua ug uk
    us uy uz va vc ve vg vi vn vu wf ws ye yt za zm zw""".split()
)


def platform_named(name: str) -> str | None:
    """The key of `LIMITS` that a draft's `platform` means: `Twitter`, `Ｘ`, `X (旧Twitter)`, `x/twitter`."""
    words = re.split(r"[(/]", unicodedata.normalize("NFKC", name).casefold())
    platforms = {_NAMES.get(word.replace(" ", "").rstrip(")")) for word in words} - {None}
    return platforms.pop() if len(platforms) == 1 else None


def length_of(text: str, platform: str) -> int:
    text = text.replace("\r\n", "\n")
    if platform == "x":
        text = unicodedata.normalize("NFC", text)
        return _weighted(_shortened(text, _links_on_x(text)))
    if platform == "mastodon":
        links = [span for span in find_urls(text) if text.startswith("http", span.start)]
        return _graphemes(_REMOTE_MENTION.sub(r"\1", _shortened(text, links)))
    if platform == "bluesky":
        return _graphemes(text)
    if platform == "threads":  # its API counts an emoji as its UTF-8 bytes
        return len(text) + sum(len(emoji.encode()) - len(emoji) for emoji in _emoji(text))
    return len(text)


def _weighted(text: str) -> int:
    return _weight(text) - sum(_weight(emoji) - 2 for emoji in _emoji(text))


def _weight(text: str) -> int:
    return len(text) + len(_LIGHT.sub("", text))


def _emoji(text: str) -> list[str]:
    if not _MAY_CLUSTER.search(text):
        return []
    return regex.findall(_EMOJI, text)


def _graphemes(text: str) -> int:
    if not _MAY_CLUSTER.search(text):
        return len(text)
    # Flags are paired off first, because \X takes quadratic time on a run of them.
    return len(regex.findall(r"\X", regex.sub(r"\p{RI}{1,2}", "F", text)))


def _shortened(text: str, links: list[Span]) -> str:
    pieces, position = [], 0
    for start, end in links:
        pieces += [text[position:start], "-" * _LINK]
        position = end
    return "".join([*pieces, text[position:]])


def _links_on_x(text: str) -> list[Span]:
    text = _INTERNATIONAL_HOST.sub(_in_ascii, text)
    links, position = [], 0
    for url in [*find_urls(text), Span(len(text), len(text))]:
        links += _bare_links(text[position : url.start], position)
        if _is_linked(text[url.start : url.end]):
            links.append(url)
        position = url.end
    return links


def _in_ascii(host: re.Match[str]) -> str:
    """A stand-in of the same length for a host such as `日本語.jp`, where `find_urls` would stop short."""
    if host[0].isascii() or "." in re.split("[^\x00-\x7f]", host[0])[0].removeprefix("www."):
        return host[0]  # Japanese prose that follows a plain host is not part of it
    try:
        host[0].encode("idna")
    except UnicodeError:
        return host[0]
    return re.sub("[^.]", "a", host[0])


def _bare_links(prose: str, offset: int) -> list[Span]:
    links, position = [], 0
    while found := _BARE_DOMAIN.search(prose, position):
        position = found.end()
        if found[1].lower() in _ENDINGS:
            if prose.startswith(("/", "?"), position):
                url = find_urls("http://" + prose[found.start() : found.start() + 4096].split(None, 1)[0])[0]
                position = found.start() + url.end - len("http://")
            links.append(Span(offset + found.start(), offset + position))
    return links


def _is_linked(url: str) -> bool:
    """X leaves as text what could not be a real address."""
    host = _HOST.match(url)
    labels = host[1].split(".") if host else []
    return len(url) <= 4096 and len(labels) > 1 and all(0 < len(label) <= 63 for label in labels)
