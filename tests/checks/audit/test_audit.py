import shutil
from pathlib import Path

import pytest

import tui
from checks.audit.defects import PLANTERS
from checks.rules import registry
from checks.rules.base import Outcome
from tests.support.samples import WRONG
from tests.support.site import DRAFT

LISTS = {
    "en": "\n## Tools\n\nEvery inspection kit holds three basic tools:\n\n- A torch\n- A mirror\n- A scraper\n",
    "ja": "\n## 道具\n\n点検の道具箱に入れる基本の道具は次の3つである。\n\n- 懐中電灯\n- 鏡\n- へら\n",
}


def audit(site, *options):
    ran = site.run("audit", "--format", "json", *options)
    assert ran.code == (0 if ran.json["ok"] else 1)
    return ran.json


def mismatches(site):
    return [each["code"] for each in audit(site)["mismatches"]]


def probed(site):
    return {each["check"]: each["result"] for each in audit(site, "--probe")["probe"]}


def use_demo(site, language):
    shutil.copytree(Path(tui.__file__).parent / "demo" / language, site.root, dirs_exist_ok=True)


def test_sound_records_pass_and_are_counted(site):
    site.decide(site.draft())
    site.decide(site.draft(WRONG, "b.md"), override="True of both")
    site.decide(site.draft(WRONG, "c.md", title="Held"), "held")
    result = audit(site)
    assert (result["ok"], result["states"], result["review_seconds"]) == (True, {"ready": 2, "held": 1}, [12] * 3)
    rates = {rate["check"]: (rate["fired"], rate["overridden"], rate["remark"]) for rate in result["checks"]}
    assert (rates["wrong-subject"], rates["misquote"], rates["length"]) == ((2, 1, ""), (0, 0, "never"), (0, 0, "off"))
    assert "median 12 s" in site.run("audit").out


def test_a_check_that_nearly_always_fires_is_named(site):
    for number in range(5):
        site.draft(WRONG, f"{number}.md")
    assert "nearly always fires" in site.run("audit").out


@pytest.mark.parametrize("status", ["draft", "posted"])
def test_a_record_with_no_hash_is_a_failure_and_never_skipped(site, status):
    site.draft(human_review={"decision": "approved"}, status=status)
    assert mismatches(site) == ["audit.no-hash", "unsigned"]


@pytest.mark.parametrize(
    ("name", "old", "new", "code"),
    [
        (DRAFT, "by: Reviewer", "by: Other", "bad-signature"),
        (DRAFT, "Cockroach egg", "Roach egg", "changed"),
        ("reference.md", "40 days", "41 days", "source-changed"),
        ("report.md", "clean", "rejected", "audit.verdict"),
    ],
)
def test_what_no_longer_adds_up_is_a_mismatch(site, name, old, new, code):
    site.run(
        "stamp", site.draft(), "--stage=scan", "--result=clean", "--report", site.write("report.md", "It is clean.")
    )
    site.decide()
    assert mismatches(site) == []
    site.edit(name, old, new)
    assert mismatches(site)[0] == code


def test_a_pass_without_evidence_fails_until_a_person_has_dealt_with_it(site):
    site.draft(compliance_log=None)
    assert mismatches(site) == ["stages.no-log"]
    site.decide(decision="held")
    assert mismatches(site) == []


def test_a_stamp_without_a_hash_is_a_failure(site):
    site.draft(review_stamps=[{"stage": "scan", "result": "clean", "at": "2025-07-17"}])
    assert "audit.stamp-without-hash" in mismatches(site)


def test_an_empty_file_fails_until_it_is_put_away(site):
    site.write(DRAFT, "")
    assert mismatches(site) == ["file.empty"]
    site.decide(decision="archived")
    assert mismatches(site) == []


def test_a_new_rule_is_tried_on_past_drafts(site):
    site.draft(status="posted")
    site.draft("Hello!", "b.md", status="posted")
    site.settings('[[phrases]]\ntext = "hatch"\n[[phrases]]\ntext = "cheap"')
    assert (audit(site)["phrases"], audit(site)["past_drafts"]) == ({"hatch": 1, "cheap": 0}, 2)


def test_every_check_has_a_defect_to_plant():
    assert set(PLANTERS) == {rule.name for rule in registry.RULES}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_probe_is_caught_by_every_check_and_changes_no_file(site, language):
    use_demo(site, language)
    site.reference(site.read("reference.md") + LISTS[language])
    before = {path: path.read_bytes() for path in site.root.rglob("*.*")}
    assert {check: result for check, result in probed(site).items() if result != "caught"} == {}
    assert {path: path.read_bytes() for path in site.root.rglob("*.*")} == before


@pytest.mark.parametrize("broken", [lambda _: Outcome(1), lambda _: None, lambda _: 1 / 0, None])
@pytest.mark.parametrize("check", ["wrong-number", "stages"])
def test_the_probe_reports_a_check_that_is_blind_idle_crashing_or_gone(site, monkeypatch, check, broken):
    site.draft()
    assert audit(site, "--probe")["ok"]
    rules = [rule._replace(run=broken) if rule.name == check else rule for rule in registry.RULES]
    monkeypatch.setattr(registry, "RULES", [rule for rule in rules if rule.run])
    assert [name for name, result in probed(site).items() if result == "missed"] == [check]
    assert site.run("audit", "--probe").code == 1


def test_the_probe_plants_no_hearsay_as_a_settled_claim(site):
    disputed = "Acme claims that its spray cuts larvae by 90%.\n- However, experts dispute that the spray cuts larvae."
    site.reference(f"{site.read('reference.md')}- {disputed}\n")
    assert site.workspace().shelf.reference.disputes.target_of(site.workspace().shelf.reference.facts[-1])
    assert probed(site)["caveat"] == "nothing-to-examine"


def test_the_probe_tells_off_and_nothing_to_examine_from_caught(site):
    site.settings('stages = []\n[levels]\nmisquote = "off"\nwrong-number = "off"')
    results = probed(site)
    assert (results["stages"], results["wrong-number"], results["caveat"]) == ("off", "off", "nothing-to-examine")
