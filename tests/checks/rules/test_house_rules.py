"""Phrases, the contract, profiles, hidden text, length and levels."""

import pytest

from checks.text import phrases
from tests.support.samples import CLEAN, WRONG


def words_found(site, body, check, **fields):
    return [finding.about for finding in site.findings(site.draft(body, **fields), check)]


@pytest.mark.parametrize(
    ("rule", "body", "found"),
    [
        ('text = "wipe out"', "It WIPES out pests.", ["WIPES out"]),
        ('text = "wipe out"', "It ｗｉｐｅｄ **out** pests.", ["ｗｉｐｅｄ **out"]),
        ('text = "cure"', "Keep it secure.", []),
        ('text = "cure"', "See https://example.org/cure today.<!-- cure -->", []),
        ('text = "よく効く"', "これはよく効きます。", ["よく効き"]),
        ('text = "イチコロ"', "ｲﾁｺﾛです。", ["ｲﾁｺﾛ"]),
        ('text = "最強"', "最も強い薬です。", []),
        ("pattern = '\\d+ plans retired'", "We had 12 Plans retired.", ["12 Plans retired"]),
        ("pattern = '\\d+ plans retired'", "Our plans retired.", []),
        ("pattern = '必ず！'", "必ず！", ["必ず！"]),
        ('text = "secret"\nwhere = "hook"', f"Our secret!\n{CLEAN}", ["secret"]),
        ('text = "secret"\nwhere = "hook"', f"{CLEAN}\nThat is no secret.", []),
        ('text = "wipe out"', "We wipe\nout pests.", ["wipe out"]),
    ],
)
def test_a_phrase_is_found_through_width_case_and_inflection_in_prose_only(site, rule, body, found):
    site.settings(f"[[phrases]]\n{rule}")
    assert words_found(site, body, "phrases") == found


def test_a_phrase_in_the_title_is_in_the_hook_and_says_why(site):
    site.settings('[[phrases]]\ntext = "secret"\nwhere = "hook"\nlevel = "look"\nwhy = "No bait."')
    (finding,) = site.check(site.draft(title="A secret"))["findings"]
    assert finding["level"] == "look"
    assert finding["message"].endswith("No bait.")


def test_required_text_never_trips_a_phrase(site):
    site.settings('[contract]\ntext = ["Results are not guaranteed."]\n[[phrases]]\ntext = "guaranteed"')
    assert words_found(site, f"{CLEAN}\nResults are not guaranteed.", "phrases") == []
    assert words_found(site, "Guaranteed.\nResults are not guaranteed.", "phrases") == ["Guaranteed"]


def test_a_pattern_that_runs_out_of_time_holds_the_draft(site, monkeypatch):
    monkeypatch.setattr(phrases, "PATTERN_SECONDS", 0.01)
    site.settings("[[phrases]]\npattern = '(a|aa)+$'")
    assert site.codes(site.draft("a" * 80 + "!"), "phrases") == ["check.crashed"]


@pytest.mark.parametrize(
    ("body", "words"), [("Our spray is guaranteed.", "guaranteed"), ("この薬は必ず効く。", "必ず効く")]
)
def test_a_guarantee_is_worth_a_look_unless_the_reference_gives_it(site, body, words):
    assert [(f.about, f.level) for f in site.findings(site.draft(body), "phrases")] == [(words, "look")]
    site.settings("default_phrases = false")
    assert words_found(site, body, "phrases") == []
    site.settings("")
    site.reference(f"# Guide\n\n{body}")
    assert words_found(site, body, "phrases") == []


def test_required_fields_and_text(site):
    site.settings('[contract]\nfields = ["Send-To"]\ntext = ["Unsubscribe"]')
    assert site.codes(site.draft(send_to="")) == ["contract.field", "contract.text"]
    assert site.codes(site.draft(f"{CLEAN}\n<!-- Unsubscribe -->", send_to="Ann")) == ["contract.text"]
    assert site.codes(site.draft(f"{CLEAN}\n\n**Unsubscribe**", send_to="Ann")) == []


@pytest.mark.parametrize(
    ("second", "enough"),
    [
        ("https://data.example.gov/b", True),
        ("http://www.example.gov/a/#top", False),
        ("https://example.gov.test/b", False),
        ("https://notexample.gov/b", False),
        ("https://example.gov@other.test/b", False),
    ],
)
def test_primary_citations_are_counted_once_each_by_domain(site, second, enough):
    site.settings('[contract]\nprimary_sources = ["example.gov"]\nprimary_citations = 2')
    codes = site.codes(site.draft(sources=["https://example.gov/a", second]), "contract")
    assert codes == ([] if enough else ["contract.citations"])


@pytest.mark.parametrize(
    ("body", "codes"),
    [
        ("Hi {{first_name}}!", ["contract.placeholder"]),
        ("Read it at [insert link].", ["contract.placeholder"]),
        ("〇〇様、こんにちは。", ["contract.placeholder"]),
        ("Sure! Here is the post.", ["contract.chatter"]),
        ("以下が投稿文です。", ["contract.chatter"]),
        ("[PR] Here is a tip: keep a todo list.", []),
        ("See [your guide](https://example.org).", []),
        ("Stay dry. <link rel='stylesheet' href='a.css'>", []),
    ],
)
def test_placeholders_and_chatter_are_found(site, body, codes):
    assert site.codes(site.draft(body), "contract") == codes


PROFILES = """
[[phrases]]
text = "cheap"
[profiles.email.contract]
text = ["Unsubscribe"]
[[profiles.email.phrases]]
text = "hurry"
"""


@pytest.mark.parametrize(
    ("fields", "codes"),
    [
        ({}, ["phrases"]),
        ({"platform": "forum"}, ["phrases"]),
        ({"platform": "Email"}, ["phrases", "phrases", "contract.text"]),
        ({"profile": "email", "platform": "x"}, ["phrases", "phrases", "contract.text"]),
        ({"profile": "emial"}, ["file.unknown-profile", "phrases"]),
    ],
)
def test_a_profile_adds_to_the_house_rules_and_an_unknown_one_holds(site, fields, codes):
    site.settings(PROFILES)
    assert site.codes(site.draft("Cheap! Hurry!", **fields)) == codes


@pytest.mark.parametrize("hidden", ["\u200b", "\u202e", "\x1b", "\U000e0041", "\u00ad"])
def test_hidden_characters_in_the_post_or_title_hold(site, hidden):
    assert words_found(site, f"Hel{hidden}lo!", "hidden-text", title=f"H{hidden}i") != []
    assert len(site.findings(check="hidden-text")) == 2


def test_emoji_sequences_and_notes_hide_nothing(site):
    assert words_found(site, "👨‍👩‍👧 ⚠️ 1️⃣ 葛\U000e0100\n<!-- \u200b -->", "hidden-text") == []


@pytest.mark.parametrize(
    ("platform", "body", "codes"),
    [
        ("x", "a" * 280 + " [L7]\n## Notes\nMore.", []),
        ("Twitter", "a" * 281, ["length"]),
        ("x", "あ" * 140, []),
        ("x", "あ" * 141, ["length"]),
        ("x", "a" * 280 + "\n\n---\n\n" + "a" * 281, ["length.part"]),
        ("bluesky", "あ" * 300, []),
        ("email", "a" * 900, []),
    ],
    ids=lambda value: str(value)[:8],
)
def test_each_part_must_fit_its_platform(site, platform, body, codes):
    assert site.codes(site.draft(body, platform=platform), "length") == codes


def test_a_limit_can_be_set(site):
    site.settings("[profiles.sms]\nmax_length = 10")
    assert site.codes(site.draft(platform="sms")) == ["length"]


def test_a_check_can_be_lowered_and_one_that_is_off_shows_as_off(site):
    site.draft(WRONG)
    site.settings('[levels]\nwrong-subject = "look"')
    assert site.check()["gate"] == "look"
    site.settings('[levels]\nwrong-subject = "off"')
    assert {"check": "wrong-subject", "state": "off", "examined": 0} in site.check()["checks"]
    assert "Not run: wrong-subject" in site.run("check").out
