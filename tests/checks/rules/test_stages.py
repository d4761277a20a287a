"""Stage logs, the pipeline log and setup days."""

import pytest

from tests.support.samples import CLEAN_JA, GUIDE_JA

FOUND = "scan 2025-07-17 ⚠️ 1 borderline item"
FOUND_JA = "scan 2025-07-17 ⚠️ 要確認1件"
ALLOWED = "judge 2025-07-17 ✅ allowed"


@pytest.mark.parametrize(
    "log",
    [
        f"{FOUND} → {ALLOWED}",
        f"{FOUND_JA} → judge 2025-07-17 ✅ 許容",
        "scan 2025-07-17 ✅ 0 banned / 0 borderline / judge不要",
        "scan 2025-07-17 ✅ 禁止0・要確認0 → judge 不要",
        "scan 2025-07-17 ✅ 禁止語なし・要確認なし（judge省略）",
        "scan 2025-07-17 banned 0 borderline 0, judge not needed",
        "scan 2025-07-17 clean, no banned or borderline phrases; no judge needed",
        "scan 2025-07-17 ✅ 0 errors, no failures / judge not required",
        "scan 2025-07-17 ⚠️ 要確認5件 → judge 2025-07-17 2件許容・3件修正指示"
        " → 修正 2025-07-18（2件は理由を付けて見送り） → 再scan 2025-07-18 ✅ 禁止0・要確認0",
        f"{FOUND} -> judge 2025-07-17 3 fixes requested -> revised 2025-07-18 -> rescan 2025-07-18 clean",
        f"{FOUND} → judge 2025-07-17 ❌ rejected → rewritten 2025-07-18 → rescan 2025-07-18 ✅ 0 banned",
        f"{FOUND} → judge 2025-07-17 ❌ rejected → scan 2025-07-18 1 borderline → judge 2025-07-18 allowed",
        f"{FOUND}, judge 2025-07-17 ✅ 1 allowed, 0 rejected, no changes requested",
        f"{FOUND_JA} → judge 2025-07-17 ✅ 許容（修正不要）",
        "2025-07-17 Scan: 1 borderline; 2025-07-18 Judge: allowed",
        "2025-07-17 scan 1 borderline, 2025-07-18 judge allowed",
    ],
)
def test_a_complete_log_passes(site, log):
    assert site.codes(site.draft(compliance_log=log)) == []


@pytest.mark.parametrize(
    ("log", "code"),
    [
        (None, "no-log"),
        ("all good", "unreadable-log"),
        (FOUND, "missing"),
        ("scan 2025-07-17 ⚠️ 禁止0・要確認2", "missing"),
        ("scan 2025-07-17 ✅ 0 banned / 0 borderline", "missing"),
        (ALLOWED, "missing"),
        (f"{FOUND} → {ALLOWED} → scan 2025-07-18 ⚠️ 1 borderline", "missing"),
        (f"{FOUND} → judge 2025-07-17 ❌ rejected → rescan 2025-07-18 clean", "missing"),
        (f"{FOUND} → judge 2025-07-16 ✅ allowed", "order"),
        (f"{FOUND_JA} → judge 2025-07-16 ✅ 許容", "order"),
        (f"{ALLOWED} → scan 2025-07-17 clean", "order"),
        (f"{FOUND} / judge not needed", "waived"),
        (f"{FOUND_JA} / judge不要", "waived"),
        ("scan 2025-07-17 ✅ 0 banned / 2 borderline / judge不要", "waived"),
        ("scan 2025-07-17 ✅ banned 0 borderline 2 / judge不要", "waived"),
        ("scan 2025-07-17 ✅ 禁止0 要確認2 / judge不要", "waived"),
        ("scan 2025-07-17 ✅ 禁止0・要確認あり / judge不要", "waived"),
        ("scan 2025-07-17 ✅ 0 banned; 2 borderline; judge not needed", "waived"),
        ("scan 2025-07-17 ✅ passed with 2 warnings / judge not needed", "waived"),
        (f"{FOUND} → judge ✅ allowed", "undated"),
        (f"scan 2025-07-01 1 borderline → {ALLOWED}", "before-created"),
        (f"{FOUND} → judge 2999-01-01 allowed", "future"),
        (f"{FOUND} → judge 2025-07-17 ❌ 却下", "rejected"),
        (f"{FOUND} → {ALLOWED} → judge 2025-07-18 rejected", "rejected"),
        (f"{FOUND} → judge 2025-07-17 1 allowed; 1 rejected", "rejected"),
        (f"{FOUND} → judge 2025-07-17 2件許容・3件修正指示", "unfinished"),
        (f"{FOUND} → {ALLOWED} → 修正 2025-07-18", "unfinished"),
        (f"{FOUND} → judge 2025-07-17 hmm", "unreadable"),
    ],
)
def test_a_flag_without_its_evidence_is_held_with_the_reason(site, log, code):
    (finding,) = site.findings(site.draft(compliance_log=log))
    assert (finding.check, finding.level, finding.message.code) == ("stages", "hold", f"stages.{code}")


@pytest.mark.parametrize(
    "result",
    [
        *("not yet approved", "cannot be allowed", "isn't ok", "never passed", "to be approved", "would be allowed"),
        *("allowed?", "✅ timed out", "未承認", "許容範囲外", "合格せず", "許容とは言えない", "✅ 判定NG", "承認待ち"),
    ],
)
def test_a_judge_that_did_not_plainly_allow_has_not_allowed(site, result):
    assert site.check(site.draft(compliance_log=f"{FOUND} → judge 2025-07-17 {result}"))["gate"] == "hold"


@pytest.mark.parametrize(
    ("flag", "code"), [(None, "unmarked"), ("pending", "not-passed"), ("not passed", "failed"), ("NG", "failed")]
)
def test_a_log_without_the_flag_is_held(site, flag, code):
    assert site.codes(site.draft(compliance=flag)) == [f"stages.{code}"]


def test_stages_can_be_renamed(site):
    site.settings('stages = ["校正", "Legal"]')
    assert site.codes(site.draft(compliance_log="校正 2025-07-17 ✅ → legal 2025-07-17 approved")) == []
    assert site.codes(site.draft(compliance_log="校正 2025-07-17 ✅")) == ["stages.missing"]
    assert site.codes(site.draft()) == ["stages.unreadable-log"]


def test_with_no_stages_the_check_says_that_it_is_not_configured(site):
    site.settings("stages = []")
    report = site.check(site.draft(compliance=None, compliance_log=None))
    assert report["gate"] == "clear"
    assert {"check": "stages", "state": "not-configured", "examined": 0} in report["checks"]


def test_too_many_rounds_are_worth_a_look(site):
    site.settings("max_rounds = 2")
    assert site.codes(site.draft(compliance_log=" → ".join([FOUND, ALLOWED] * 2))) == []
    (finding,) = site.findings(site.draft(compliance_log=" → ".join([FOUND, ALLOWED] * 3)))
    assert (finding.message.code, finding.level) == ("stages.rounds", "look")


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        ("- 2025-07-17 outbox/2025-07-16-tip.md: not reviewed", True),
        ("| 2025-07-16-tip | 未審査 |", True),
        ("- 2025-07-16 2025-07-16-tip.md: not reviewed", False),
        ("- 2025-07-17 2025-07-16-tip-2.md: not reviewed", False),
        ("- 2025-07-17 2025-07-16-tip.md: reviewed", False),
    ],
)
def test_the_pipeline_log_holds_a_draft_that_it_says_was_not_reviewed(site, line, holds):
    site.settings('pipeline_log = "log.md"')
    site.write("log.md", line)
    assert site.codes(site.draft(name="2025-07-16-tip.md")) == ["stages.pipeline-log"] * holds


def test_the_pipeline_log_never_clears_a_draft(site):
    site.settings('pipeline_log = "log.md"')
    site.write("log.md", f"a.md: {FOUND} → {ALLOWED}")
    assert site.codes(site.draft(compliance_log=None)) == ["stages.no-log"]


def test_a_pipeline_log_that_has_gone_is_a_fault(site):
    site.settings('pipeline_log = "log.md"')
    assert site.codes(site.draft()) == ["file.missing"]


@pytest.mark.parametrize(
    ("created", "log", "codes"),
    [
        ("2025-07-17", f"{FOUND} → {ALLOWED}", ["dry-run.setup-day"]),
        ("2025年7月17日", f"{FOUND_JA} → judge 2025-07-18 ✅ 許容", ["dry-run.setup-day"]),
        ("2025-07-17", f"{FOUND} → {ALLOWED} → 再scan 2025-07-18 ✅ 禁止0・要確認0 / judge不要", []),
        ("2025-07-17", "scan 2025-07-18 1 borderline → judge 2025-07-18 allowed", []),
        ("2025-07-16", f"{FOUND} → {ALLOWED}", []),
    ],
)
def test_a_draft_from_a_setup_day_needs_a_later_round(site, created, log, codes):
    site.reference(GUIDE_JA)
    site.settings("setup_days = [2025-07-17]")
    assert site.codes(site.draft(CLEAN_JA, created=created, compliance_log=log)) == codes


@pytest.mark.parametrize(("value", "holds"), [(True, True), ("Yes", True), (False, False), ("", False)])
def test_a_draft_marked_as_a_dry_run_is_held(site, value, holds):
    assert site.codes(site.draft(dry_run=value)) == ["dry-run.marked"] * holds
