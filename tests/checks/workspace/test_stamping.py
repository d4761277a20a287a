import hashlib

import pytest
import yaml

from checks.workspace.decisions import record_edit
from tests.support.samples import CLEAN, WRONG
from tests.support.site import DRAFT


@pytest.fixture(autouse=True)
def unflagged(site):
    site.draft(compliance=None, compliance_log=None)


def stamp(site, stage, result, *options):
    ran = site.run("stamp", DRAFT, "--stage", stage, "--result", result, *options)
    assert ran.code == 0, ran.err
    return yaml.safe_load(site.read().split("---\n")[1])["review_stamps"][-1]


def test_complete_stamps_stand_in_for_the_flag_and_its_log(site):
    stamp(site, "scan", "borderline")
    assert site.codes() == ["stages.missing"]
    made = stamp(site, "judge", "allowed", "--by", "judge-agent")
    assert (made["stage"], made["result"], made["by"]) == ("judge", "allowed", "judge-agent")
    assert site.check()["gate"] == "clear"
    assert site.status()["state"] == "pending"


def test_a_clean_scan_needs_no_judge(site):
    stamp(site, "scan", "clean")
    assert site.codes() == []


def test_a_stamp_leaves_the_earlier_ones_as_they_were(site):
    stamp(site, "scan", "borderline", "--by", "no", "--read", site.write("excerpt.txt", CLEAN[:9]))
    before = site.read().splitlines()
    stamp(site, "judge", "allowed")
    assert [line for line in site.read().splitlines() if line in before] == before


@pytest.mark.parametrize("flag", ["failed", "❌ Failed (banned phrase)", "不合格"])
def test_a_failed_flag_beats_the_stamps(site, flag):
    site.draft(compliance=flag)
    stamp(site, "scan", "clean")
    assert site.codes() == ["stages.failed"]


def test_a_rewrite_after_the_last_stamp_needs_a_new_round(site):
    stamp(site, "scan", "clean")
    site.edit(DRAFT, "about", "around")
    assert site.codes() == ["stages.rewritten"]
    stamp(site, "scan", "clean")
    assert site.codes() == []


def test_scanning_the_same_text_again_does_not_lift_a_rejection(site):
    for stage, result in (("scan", "borderline"), ("judge", "rejected"), ("scan", "clean")):
        stamp(site, stage, result)
    assert site.codes() == ["stages.rejected"]
    site.edit(DRAFT, "about", "around")
    stamp(site, "scan", "clean")
    assert site.codes() == []


def test_the_persons_own_edit_needs_no_new_round_even_on_another_machine(site, home):
    stamp(site, "scan", "clean")
    before = site.item().draft
    site.edit(DRAFT, "about", "around")
    record_edit(site.workspace(), before, site.item().draft)
    assert site.codes() == []
    site.decide()
    next(home.rglob("journal.jsonl")).unlink()
    assert site.status()["state"] == "ready"


def test_a_stamp_measures_what_the_stage_was_handed(site):
    read = stamp(site, "scan", "clean", "--read", site.write("excerpt.txt", CLEAN))["read"]
    digest = hashlib.sha256(CLEAN.encode()).hexdigest()
    assert read == {"sha256": f"sha256:{digest}", "excerptChars": len(CLEAN), "fullChars": len(CLEAN)}
    assert site.codes() == []


@pytest.mark.parametrize("excerpt", [CLEAN[:20], "", f"{WRONG} {WRONG}"])
def test_a_stage_that_was_handed_less_or_other_text_is_flagged(site, excerpt):
    stamp(site, "scan", "clean", "--read", site.write("excerpt.txt", excerpt))
    assert site.codes() == ["stages.partial"]
    assert site.run("audit", "--format", "json").json["partly_read"] == [DRAFT]


@pytest.mark.parametrize(
    ("report", "verdict"),
    [
        ("Verdict: fix\nLater:\n**Verdict: allowed**\nThanks.\n", "**Verdict: allowed**"),
        ("判定：許容\r\n以上\r\n", "判定：許容"),
        ("Read it.\nAll fine.\n\n", "All fine."),
    ],
)
def test_a_stamp_quotes_the_verdict_line(site, report, verdict):
    made = stamp(site, "scan", "clean", "--report", site.write("reviews/a.md", report))
    assert (made["report"], made["verdict"]) == ("reviews/a.md", verdict)


@pytest.mark.parametrize(
    ("report", "codes"),
    [
        ('Remove "kills them all".', ["stages.invented-objection"]),
        ("「必ず全滅」は削除してください。", ["stages.invented-objection"]),
        ('Borderline: "about 40 days" is allowed.', []),
        (f'Suggested rewrite: "{WRONG}"', ["stages.bad-proposal"]),
        (f'Suggested rewrite: "{CLEAN}"', []),
    ],
)
def test_a_report_is_checked_too(site, report, codes):
    stamp(site, "scan", "clean", "--report", site.write("reviews/a.md", report))
    assert site.codes() == codes


def test_a_report_that_has_gone_is_noticed(site):
    stamp(site, "scan", "clean", "--report", site.write("reviews/a.md", "Fine."))
    (site.root / "reviews/a.md").unlink()
    assert site.codes() == ["stages.report-missing"]


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        ("", (), "empty"),
        ("---\na: [\n---\nHello.", (), "not valid YAML"),
        ("Hello.", ("--stage", "jugde"), "scan, judge"),
        ("Hello.", ("--read", "nowhere.txt"), "does not exist"),
        ("Hello.", ("--report", "../report.md"), "outside the workspace"),
    ],
)
def test_a_refused_stamp_writes_nothing(site, text, options, said):
    site.write(DRAFT, text)
    ran = site.run("stamp", DRAFT, "--stage", "scan", "--result", "clean", *options)
    assert (ran.code, site.read()) == (2, text)
    assert said in ran.err
