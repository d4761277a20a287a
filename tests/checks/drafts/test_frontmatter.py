import pytest

from checks.config import MAX_DRAFT_BYTES, MAX_NESTING
from checks.drafts.draft import read_draft
from tests.support.samples import CLEAN
from tests.support.site import DRAFT

LOG = "scan 2025-07-17 ⚠️ 1 borderline item → judge 2025-07-17 ✅ allowed"
PLAIN = f"---\ncompliance: passed\ncompliance_log: {LOG}\ncreated: 2025-07-10\n---\n{CLEAN}\n"
SCAN, JUDGE = LOG.split(" → ")


def spelt(old, new):
    assert old in PLAIN
    return PLAIN.replace(old, new)


def with_line(line):
    return spelt("created:", f"{line}\ncreated:")


SPELLINGS = {
    "bom": "\ufeff" + PLAIN,
    "crlf": spelt("\n", "\r\n"),
    "cr": spelt("\n", "\r"),
    "no final newline": PLAIN.rstrip(),
    "blank first line": "\n" + PLAIN,
    "comment": with_line("# 梅雨用"),
    "clock time": with_line("post_at: 12:30"),
    "awkward keys": with_line("content: a\nhandler: b\non: c\n2026: d"),
    "capitals": spelt("compliance: passed", "Compliance: Passed"),
    "flag with a mark": spelt("compliance: passed", "compliance: ✅ passed"),
    "slashes": spelt("2025-07-10", "2025/7/10"),
    "japanese date": spelt("2025-07-10", "2025年7月10日"),
    "full width": spelt("2025-07-1", "２０２５－０７－１"),
    "timestamp": spelt("2025-07-10", "2025-07-10T09:00:00+09:00"),
    "log as a list": spelt(LOG, f"\n  - {SCAN}\n  - {JUDGE}"),
    "log as a block": spelt(LOG, f"|\n  {SCAN}\n  {JUDGE}"),
    "log folded": spelt(LOG, f">\n  {SCAN}\n  {JUDGE}"),
    "log as a mapping": spelt(LOG, "\n  scan: 2025-07-17 1 borderline\n  judge: 2025-07-17 allowed"),
    "log as records": spelt(
        LOG, "\n- {stage: scan, date: 2025-07-17, result: borderline}\n- {stage: judge, date: 2025-07-17, result: ok}"
    ),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_ordinary_spellings_read_as_the_clean_file_and_can_be_approved(site, spelling):
    site.write(DRAFT, SPELLINGS[spelling])
    item = site.item()
    assert (item.draft.post, item.review.findings, item.review.gate) == (CLEAN, (), "clear")
    site.decide()
    assert site.status()["state"] == "ready"


def test_every_scalar_is_read_as_written():
    draft = read_draft("a.md", b"---\npost_at: 12:30\non: no\n2026: 010\n---\nHello.")
    assert draft.fields == {"post_at": "12:30", "on": "no", "2026": "010"}


def test_offsets_count_code_points_without_the_bom_and_with_the_line_ends(site):
    text = spelt("\n", "\r\n")
    (claim,) = site.check(site.write(DRAFT, "\ufeff" + text))["claims"]
    assert text[claim["start"] : claim["end"]] == claim["text"] == CLEAN


def test_a_draft_without_frontmatter_is_reviewed_and_a_decision_adds_a_block(site):
    site.write(DRAFT, CLEAN)
    assert site.codes() == ["stages.unmarked"]
    assert site.check()["claims"][0]["status"] == "matched"
    site.decide(override="Written by me")
    assert site.read().startswith("---\nhuman_review:\n")
    assert site.read().endswith(f"\n---\n{CLEAN}")
    assert site.status()["state"] == "ready"


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (spelt("compliance: passed", "compliance: failed\ncompliance: passed"), "duplicate", 3),
        (spelt("compliance: passed", "compliance: failed\nCompliance: passed"), "duplicate", 3),
        (spelt(LOG, "scan 2025-07-17: ok"), "broken", 3),
        (with_line("title: a\x07b"), "broken", 4),
        (spelt("compliance:", "\ufeffcompliance:"), "broken", 2),
        (spelt("10\n---", "10"), "unclosed", 1),
        (with_line("status:\u00a0draft"), "wide-colon", 4),
        (with_line("status：draft"), "wide-colon", 4),
        (f'+++\nstatus = "draft"\n+++\n{CLEAN}', "not-yaml", 1),
        (f'{{"status": "draft"}}\n{CLEAN}', "not-yaml", 1),
        (f'---\n{{"status": "draft"}}\n---\n{CLEAN}', "not-yaml", 2),
        (f"---\n- a\n---\n{CLEAN}", "not-keys", 2),
        (with_line("a: &a [x]\nb: *a"), "alias", 5),
        (with_line("a: " + "[" * (MAX_NESTING + 1) + "]" * (MAX_NESTING + 1)), "too-deep", 4),
        (with_line("a:\n  " + "- " * 50_000 + "x"), "too-deep", 5),
    ],
    ids=lambda value: str(value)[:12],
)
def test_broken_frontmatter_holds_with_its_line_and_spares_the_other_drafts(site, text, code, line):
    site.write(DRAFT, text)
    site.draft(name="b.md")
    (finding,) = site.findings(check="file")
    assert (finding.message.code, finding.message.values["line"]) == (f"frontmatter.{code}", line)
    assert CLEAN in site.item().draft.post
    assert [draft["gate"] for draft in site.run("check", "--format", "json").json["drafts"]] == ["hold", "clear"]


@pytest.mark.parametrize("settings", ["", "stages = []"])
@pytest.mark.parametrize(
    ("written", "code"),
    [("2026-02-30", "date.impossible"), ("03/04/2026", "date.ambiguous"), ("last week", "date.unreadable")],
)
def test_a_date_that_cannot_be_read_is_named(site, settings, written, code):
    site.settings(settings)
    (finding,) = site.findings(site.draft(created=written))
    assert (finding.message.code, finding.message.values["date"]) == (code, written)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("蚊の話".encode("shift_jis"), "file.not-utf8"),
        (PLAIN.encode("utf-16"), "file.not-utf8"),
        (b"", "file.empty"),
        (b"---\nstatus: draft\n---\n \n", "file.empty"),
        (b"## Notes\nNothing yet.", "file.no-post"),
        (b"a" * (MAX_DRAFT_BYTES + 1), "file.too-large"),
    ],
    ids=lambda value: str(value)[:14],
)
def test_an_unusable_file_is_held_with_the_cause(site, data, code):
    site.write(DRAFT, data)
    assert site.codes() == [code]
    assert site.status()["reasons"] == [code]
