import subprocess
import sys
from pathlib import Path

import pytest

from checks.drafts.length import LIMITS, length_of, platform_named

FAMILY = "👩\u200d👩\u200d👦"
LINK = "https://example.org/a/rather/long/path/to/a/page"


@pytest.mark.parametrize(
    ("name", "platform"),
    [
        *((name, "x") for name in ("x", "X", "Ｘ", " Twitter ", "X（旧Twitter）", "x/twitter")),
        ("bsky", "bluesky"),
        ("Blue Sky", "bluesky"),
        ("Mastodon", "mastodon"),
        ("スレッズ", "threads"),
        *((name, None) for name in ("", "email", "xing", "thread", "x/bluesky")),
    ],
)
def test_a_platform_is_known_by_its_usual_names(name, platform):
    assert platform_named(name) == platform
    assert platform is None or platform in LIMITS


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("", 0),
        ("Empty the saucers.", 18),
        ("蚊は25℃で", 10),
        ("ﾀﾞﾆ", 6),
        ("“a” — b…", 9),
        ("cafe\u0301", 4),
        ("a\r\nb", 3),
        (FAMILY, 2),
        ("👍🏽👍", 4),
        ("🇯🇵🇫🇷", 4),
        ("1\ufe0f\u20e3 ⚠\ufe0f", 5),
        ("🫩", 2),
        ("© ©\ufe0f", 4),
        (LINK, 23),
        (f"({LINK}).", 26),
        (f"資料{LINK}です", 31),
        ("https://example.orgとa.b", 28),
        ("https://日本語.jp/a", 23),
        ("see example.com/a/b, or example.jp.", 56),
        ("notes.txt by me@example.com", 27),
        ("http://localhost", 16),
    ],
)
def test_x_weighs_characters_emoji_and_links(text, length):
    assert length_of(text, "x") == length


@pytest.mark.parametrize(
    ("platform", "text", "length"),
    [
        ("bluesky", f"蚊{FAMILY}か\u3099", 3),
        ("bluesky", "🇯🇵🇫🇷🇯", 3),
        ("bluesky", LINK, len(LINK)),
        ("mastodon", f"蚊{FAMILY} {LINK}", 26),
        ("mastodon", "@ann@social.example.org hi", 7),
        ("mastodon", "ann@example.org", 15),
        ("threads", "蚊 a👍", 7),
        ("email", "蚊 a👍", 4),
    ],
)
def test_other_platforms_count_their_own_way(platform, text, length):
    assert length_of(text, platform) == length


def test_plain_text_needs_no_unicode_tables():
    script = (
        "import sys; from checks.drafts.length import LIMITS, length_of\n"
        "[length_of('蚊は25℃で増える。It’s “so”.', platform) for platform in LIMITS]\n"
        "sys.exit('regex' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3]).returncode == 0
