"""The demo shows each thing that lastlook is for, in both languages."""

import shutil

import pytest

from tui.commands.demo import SAMPLES

SHOWN = {
    "01-wrong-subject": ["wrong-subject"],
    "02-clean": [],
    "03-wrong-credit": ["wrong-attribution.nobody"],
    "04-disputed-hook": ["caveat.hook"],
    "05-disputed-fairly": [],
    "06-unsourced-month": ["unsourced-number"],
    "07-stitched-quote": ["misquote"],
    "08-no-log": ["stages.no-log"],
    "09-no-judge": ["stages.missing"],
    "10-judge-first": ["stages.order"],
    "11-judge-waived": ["stages.waived"],
    "12-setup-day": ["dry-run.setup-day"],
    "13-thread": [],
    "14-outreach-mail": ["stale-source", "source-shape.thread"],
    "15-tool-answer": ["invented-reference", "count.rows"],
}


@pytest.fixture(params=["en", "ja"])
def language(request, site):
    shutil.copytree(SAMPLES / request.param, site.root, dirs_exist_ok=True)
    return request.param


def test_each_draft_shows_its_own_finding_and_the_good_ones_are_clear(language, site):
    assert {name: site.codes(f"outbox/{name}.md") for name in SHOWN} == SHOWN
    assert {site.check(f"outbox/{name}.md")["gate"] for name, codes in SHOWN.items() if not codes} == {"clear"}


def test_a_wrong_credit_shows_the_fact_and_the_line_that_does_cite_the_maker(language, site):
    (finding,) = site.findings("outbox/03-wrong-credit.md")
    assert [fact.line for fact in finding.evidence] == [65, 62]


def test_a_question_does_not_excuse_a_wrong_subject(language, site):
    site.draft(
        {
            "en": "Did you know cockroaches get active above 25°C?",
            "ja": "ゴキブリは25℃を超えると活発になるって知っていましたか？",
        }[language]
    )
    (finding,) = site.findings()
    assert (finding.check, finding.evidence[0].line) == ("wrong-subject", 89)


def test_locate_says_whose_figure_it_is(language, site):
    subject, path = {
        "en": ("cockroach", "Guide > Details > 3. Mosquitoes"),
        "ja": ("ゴキブリ", "害虫ガイド > Details > 3. 蚊"),
    }[language]
    assert site.run("locate", "25°C", "--subject", subject)[:2] == (1, f"MISATTRIBUTED L89 {path}\n")
