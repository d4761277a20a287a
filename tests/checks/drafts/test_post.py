import pytest

from checks.drafts.draft import read_draft
from tests.support.samples import CLEAN, CLEAN_JA, GUIDE_JA, WRONG


def parts_of(body, front="platform: x"):
    draft = read_draft("a.md", f"---\n{front}\n---\n{body}".encode())
    return [[part.text for part in variant.parts] for variant in draft.variants]


@pytest.mark.parametrize(
    "body",
    [
        "## 本文\nHello.\n\n## 文字数\n6",
        "# 7月の投稿\n\n投稿日: 7/17\n\n## 投稿内容\n\n```\nHello.\n```\n\n文字数: 6\n\n## 根拠\n- L7",
        "**本文**\nHello.\n\n**根拠**\nL7",
        "**本文：**\n\nHello.\n\n**文字数**: 6",
        "【本文】\nHello.\n【根拠】\nL7",
        "## Post\n```text\nHello.\n```\nAbout 6 characters.\n## Notes\nSee L7.",
        "## Post\nHello.\n\n---\n\n## Why this angle\nIt is July.",
        "Hello.\n\n## Sources\n- L7",
        "<!-- 99 ideas -->\nHello. [L7]<!-- more -->",
        "Hello.[reference.md:7]\r\n",
    ],
)
def test_only_the_post_is_taken(body):
    assert parts_of(body) == [["Hello."]]


@pytest.mark.parametrize(
    "body",
    [
        "# Ants\n\nOne.\n\n## In the kitchen\n\nTwo.",
        "One.\nNote: two.",
        "1/2 a cup of vinegar will do.",
        "One.\n\nSources:\nhttps://example.org/a",
        "Run this:\n```\nls\n```\nDone.",
        "[PR] One.",
    ],
)
def test_a_post_keeps_what_only_looks_like_a_marker(body):
    assert parts_of(body) == [[body]]


@pytest.mark.parametrize(
    "body",
    [
        "One.\n\n---\n\nTwo.",
        "1/2\nOne.\n\n2/2\nTwo.",
        "**1/**\nOne.\n\n**2/**\nTwo.",
        "### ツイート1\nOne.\n### ツイート2\nTwo.\n### 根拠\nL7",
        "One.\n=== REPLY ===\nTwo.",
        "## Post\n```\nOne.\n```\n```\nTwo.\n```",
    ],
)
def test_a_thread_is_split_into_parts(body):
    assert parts_of(body) == [["One.", "Two."]]


def test_numbers_that_open_a_part_are_published_but_are_no_figures(site):
    body = f"1/2 {CLEAN}\n\n2/2 Mosquito adults live for 30 days."
    assert parts_of(body) == [body.split("\n\n")]
    assert site.findings(site.draft(body, platform="x")) == []


def test_a_rule_in_a_mail_splits_nothing():
    assert parts_of("One.\n\n---\n\nTwo.", "platform: email") == [["One.\n\n---\n\nTwo."]]


def test_notes_are_not_checked_but_their_citations_are(site):
    site.reference(GUIDE_JA)
    body = f"## 本文\n```\n{CLEAN_JA}\n```\n文字数: 19\n投稿日: 8月3日\n## 根拠\n- reference.md L7"
    assert site.check(site.draft(body))["gate"] == "clear"
    assert site.codes(site.draft(body.replace("L7", "L14"))) == ["citation.line"]


@pytest.mark.parametrize(
    ("front", "parts"),
    [
        ("text: One.", ["One."]),
        ('text: "It\'s \\"one\\".\\nTwo."', ['It\'s "one".\nTwo.']),
        ("text: |\n  One.\n  Two.", ["One.\nTwo."]),
        ("thread: [{text: One., media: a.png}, {text: Two.}]", ["One.", "Two."]),
        ("thread:\n- One.\n- Two.", ["One.", "Two."]),
        ("thread:\n- {text: One., alt: Two.}\n- {text: Two.}", ["One.", "Two."]),
    ],
)
def test_with_an_empty_body_the_post_is_in_the_frontmatter(front, parts):
    assert parts_of("", front) == [parts]


def test_a_finding_in_a_frontmatter_post_points_at_its_words(site):
    (finding,) = site.findings(site.draft("", text=WRONG))
    assert "25°C" in site.read()[slice(*finding.span)]


def test_a_mail_on_one_line_is_checked_by_block(site):
    mail = f'<html><body><p style="width:600px">{CLEAN}</p><p>{WRONG}</p></body></html>'
    claims = site.check(site.draft(mail, platform="email"))["claims"]
    assert [(claim["text"], claim["status"]) for claim in claims] == [(CLEAN, "matched"), (WRONG, "problem")]


def test_each_variant_is_checked_and_the_record_names_the_approved_one(site):
    site.draft(f"## 投稿案1\n{WRONG}\n\n## 投稿案2\n{CLEAN}")
    assert site.codes() == ["wrong-subject"]
    site.decide(variant=1)
    assert (site.status()["state"], site.status()["variant"]) == ("ready", "投稿案2")


def test_a_variant_that_is_too_long_does_not_hold_the_other(site):
    site.draft(f"## Option A\n{'Hello! ' * 50}\n\n## Option B\n{CLEAN}", platform="x")
    assert "Option A" in site.check()["findings"][0]["message"]
    site.decide(variant=1)
    assert site.status()["state"] == "ready"


def test_old_drafts_are_history(site):
    site.draft(WRONG, "old.md", status="Posted")
    site.draft(WRONG, "outbox/posted/older.md")
    site.draft(name="new.md")
    assert [draft["path"] for draft in site.run("check", "--format", "json").json["drafts"]] == ["outbox/new.md"]
    assert [site.status(name)["state"] for name in ("outbox/old.md", "outbox/posted/older.md")] == ["posted"] * 2
    assert site.check("outbox/old.md")["gate"] == "hold"


def test_temporary_and_hidden_files_are_ignored_and_subfolders_are_not(site):
    for name in (".a.md", ".#a.md", "a.md~", "~$a.md", ".a.md.swp", "#a.md#", ".trash/a.md", "7月/梅雨 の話.MD"):
        site.draft(name=f"outbox/{name}")
    assert site.workspace().draft_names() == ["outbox/7月/梅雨 の話.MD"]
