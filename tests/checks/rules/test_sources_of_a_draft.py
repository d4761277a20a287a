"""Tool results, links and ids, the age and shape of a source, and plans."""

import json
from datetime import date, timedelta

import pytest

from tests.support.samples import CLEAN, WRONG

ROWS = [{"id": f"TR-10{n}", "site": f"yard {chr(97 + n)}", "link": f"https://traps.example/t/{n}"} for n in range(6)]
RESULTS = {
    "out.json": json.dumps({"rows": ROWS}),
    "out.jsonl": "\n".join(map(json.dumps, ROWS)),
    "out.csv": "\n".join(["id,site,link", *(",".join(row.values()) for row in ROWS)]),
    "excel.csv": "\r\n".join(["\ufeffid;site;link", *(";".join(row.values()) for row in ROWS), ";;"]),
}


@pytest.fixture(params=RESULTS)
def result(site, request):
    return [site.write(request.param, RESULTS[request.param])]


def test_ids_and_links_must_be_in_the_result(site, result):
    body = "See TR-103 (https://traps.example/t/3). Also TR-109 and https://traps.example/t/9."
    found = site.findings(site.draft(body, sources=result), "invented-reference")
    assert [finding.about for finding in found] == ["TR-109", "https://traps.example/t/9"]


@pytest.mark.parametrize("body", ["The query returned {} rows.", "検索結果は{}件でした。"])
def test_a_count_of_rows_is_compared_with_the_rows_returned(site, result, body):
    assert site.codes(site.draft(body.format(6), sources=result)) == []
    assert site.codes(site.draft(body.format(7), sources=result)) == ["count.rows"]


def test_saved_values_must_be_in_the_result(site, result):
    site.settings('saved_values = ["trap"]')
    assert site.codes(site.draft(sources=result, trap=["TR-101", "yard b"], other="TR-999")) == []
    assert site.codes(site.draft(sources=result, trap="TR-10")) == ["invented-reference"]


def test_a_result_that_cannot_be_read_holds(site):
    assert site.codes(site.draft(sources=[site.write("out.json", '{"rows": [')])) == ["source.malformed"]


@pytest.mark.parametrize(
    ("text", "invented"),
    [
        ("Read https://docs.example/guide/a.", False),
        ("資料（https://docs.example/guide）を見てね。", False),
        ("CO2 in Q1 is fine.", False),
        ("Read https://docs.example/guidebook", True),
        ("Read https://docs.example/guide/../x", True),
        ("Read [https://docs.example/guide](https://other.test/)", True),
        ("注文番号はＡＢ－２０４です。", True),
        ("Write to help@other.test", True),
    ],
)
def test_a_link_needs_a_source_or_the_allow_list(site, text, invented):
    site.settings('allow_links = ["https://docs.example/guide/"]')
    assert len(site.findings(site.draft(text), "invented-reference")) == invented


def comment(site, age=0):
    day = date.today() - timedelta(days=age)
    front = f"kind: comment\nauthor: mia_k\nthread: 'Ask HN: Pests?'\ndate: {day}"
    return [
        site.write("comment.md", f"---\n{front}\n---\nOur bakery uses sticky traps.\n\n店では粘着シートを使っている。")
    ]


@pytest.mark.parametrize(
    "body",
    [
        "Your bakery currently uses sticky traps.",
        "I read your comment last week.",
        "現在、店では粘着シートを使っています。",
    ],
)
def test_words_of_the_present_need_a_recent_source(site, body):
    assert site.codes(site.draft(body, sources=comment(site, 56)), "stale-source") == ["stale-source"]
    assert site.codes(site.draft(body, sources=comment(site, 3)), "stale-source") == []


def test_an_old_source_is_fine_without_them(site):
    assert site.codes(site.draft("Your bakery uses sticky traps.", sources=comment(site, 56))) == []


@pytest.mark.parametrize(
    ("body", "codes"),
    [
        ("I liked your Show HN.", ["source-shape.thread"]),
        ("あなたの記事を読みました。", ["source-shape.thread"]),
        ("I liked your comment.", []),
        ("あなたのコメントを読みました。", []),
        ("Tom wrote that the bakery uses sticky traps.", ["source-shape.author"]),
        ("mia_k wrote that the bakery uses sticky traps.", []),
    ],
)
def test_a_source_is_called_what_it_is_and_credited_to_its_author(site, body, codes):
    assert site.codes(site.draft(body, sources=comment(site)), "source-shape") == codes


@pytest.mark.parametrize("claim", ["Our newsletter reaches 900 bakeries.", "会報は900軒のパン屋に届いています。"])
def test_a_plan_another_draft_or_the_page_itself_is_no_support(site, claim):
    notes = site.write("notes.md", claim)
    assert site.codes(site.draft(claim, sources=[notes])) == []
    assert site.codes(site.draft(claim, sources=[notes], page=notes)) == ["plan-as-fact"]
    assert site.codes(site.draft(claim, sources=[site.draft(claim, "b.md")])) == ["plan-as-fact"]
    site.settings('plans = ["notes.md"]')
    assert site.codes(site.draft(claim)) == site.codes(site.draft(claim, sources=[notes])) == ["plan-as-fact"]


def test_a_plan_does_not_taint_what_the_reference_says_too(site):
    site.settings('plans = ["notes.md"]')
    site.write("notes.md", CLEAN)
    assert site.codes(site.draft()) == []


def test_a_draft_is_never_its_own_source(site):
    name = site.draft("Our newsletter reaches 900 bakeries.", "elsewhere/a.md", sources=["elsewhere/a.md"])
    assert site.codes(name) == ["plan-as-fact"]


def test_a_supplied_file_never_cancels_a_finding_from_the_reference(site):
    assert site.codes(site.draft(WRONG, sources=[site.write("notes.md", WRONG)])) == ["wrong-subject"]
