"""`check`, `status` and `locate`."""

import pytest

from tests.support.samples import CLEAN, GUIDE, GUIDE_JA, WRONG, WRONG_JA
from tests.support.site import DRAFT

UNKNOWN = "Medieval glassblowers exported violet telescopes to remote monasteries."


@pytest.mark.parametrize(("body", "strict", "lenient"), [(CLEAN, 0, 0), (UNKNOWN, 1, 0), (WRONG, 1, 1)])
def test_the_exit_code_follows_the_worst_gate(site, body, strict, lenient):
    site.draft(name="b.md")
    site.draft(body)
    assert (site.run("check").code, site.run("check", "--fail-on", "hold").code) == (strict, lenient)


@pytest.mark.parametrize(
    "argv",
    [
        ["check"],
        ["check", "nowhere.md"],
        ["check", "--format", "xml"],
        ["status", "--require-ready"],
        ["status", "nowhere.md", "--require-ready"],
        ["locate", "egg", "--reference", "nowhere.md"],
        ["locate", "egg", "--subject", "whales"],
    ],
)
def test_finding_nothing_to_work_on_is_never_a_pass(site, argv):
    ran = site.run(*argv)
    assert (ran.code, ran.out) == (2, "")
    assert ran.err
    assert "crashed" not in ran.err


def test_the_gate_ignores_decisions_and_ready_needs_every_draft(site):
    site.decide(site.draft(WRONG), override="True of both")
    assert (site.run("check").code, site.run("status", "--require-ready").code) == (1, 0)
    site.draft(name="b.md")
    assert (site.run("status").code, site.run("status", "--require-ready").code) == (0, 1)


def test_the_json_keeps_to_its_contract(site):
    text = site.read(site.draft(WRONG, compliance_log=None))
    document = site.run("check", "--format", "json").json
    (report,) = document["drafts"]
    assert (document["version"], report["path"], report["gate"]) == (1, DRAFT, "hold")
    match = {"file": "reference.md", "line": 13, "end_line": 13, "path": ["Guide", "Details", "2. Mosquitoes"]}
    (claim,) = report["claims"]
    assert (text[claim["start"] : claim["end"]], claim["status"], claim["matches"][0]) == (WRONG, "problem", match)
    stages, subject = report["findings"]
    assert (stages["check"], stages["start"], stages["end"], stages["evidence"]) == ("stages", None, None, [])
    assert "25°C" in text[subject["start"] : subject["end"]]
    assert subject["evidence"][0] == {"file": "reference.md", "line": 13}
    assert {"check": "misquote", "state": "ran", "examined": 0} in report["checks"]
    assert site.status().keys() >= {"path", "state", "gate", "reasons", "note"}


def test_the_text_shows_each_finding_with_its_line_and_says_when_there_is_nothing_to_check(site):
    site.draft(WRONG)
    site.draft("Good morning!", "b.md")
    out = site.run("check").out
    assert "reference.md:13 Guide > Details > 2. Mosquitoes: Breeding picks up above 25°C." in out
    assert "clear outbox/b.md  (nothing to check)" in out
    assert "2 checked: 1 hold, 0 look, 1 clear" in out


def test_an_agent_gets_the_point_first_then_its_words_and_the_evidence(site):
    site.draft(WRONG)
    heading, point, words, evidence, *_ = site.run("check", "--format", "agent").out.splitlines()
    assert heading == f"# {DRAFT}: hold"
    assert point.startswith("- HOLD wrong-subject:")
    assert "Drop it" in point[:200]
    assert WRONG in words
    assert "reference.md:13" in evidence


def test_a_reference_on_the_command_line_beats_the_settings(site):
    site.reference("")
    site.draft()
    assert site.run("check", "--reference", site.write("other.md", GUIDE)).code == 0


def test_the_language_is_the_persons_or_else_the_locales(site, monkeypatch):
    site.reference(GUIDE_JA)
    site.draft(WRONG_JA)
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert "蚊の話です" in site.run("check").out
    site.personal('language = "en"')
    assert "is about 蚊" in site.run("check").out


@pytest.mark.parametrize(
    ("argv", "code", "out"),
    [
        (["25°C"], 0, "OK L13 Guide > Details > 2. Mosquitoes"),
        (["25℃", "--subject", "mosquito"], 0, "OK L13 Guide > Details > 2. Mosquitoes"),
        (["25°C", "--subject", "cockroach"], 1, "MISATTRIBUTED L13 Guide > Details > 2. Mosquitoes"),
        (["plant saucer"], 0, "OK L14 Guide > Details > 2. Mosquitoes"),
        (["5°C"], 1, "NOT FOUND"),
        (["0 days"], 1, "NOT FOUND"),
        ([""], 1, "NOT FOUND"),
        (["drain hose"], 1, "CAVEAT L19 Guide > Caveats"),
        (["dry kitchen"], 1, "SUMMARY L23 Guide > Summary"),
    ],
)
def test_locate_labels_each_hit(site, argv, code, out):
    site.reference(
        f"{GUIDE}\n## Caveats\n\n- Entry by the drain hose is disputed.\n\n## Summary\n\nKeep a dry kitchen."
    )
    assert site.run("locate", *argv)[:2] == (code, f"{out}\n")


def test_locate_reads_japanese(site):
    site.reference(GUIDE_JA)
    assert site.run("locate", "２５度", "--subject", "ゴキブリ").out == "MISATTRIBUTED L13 害虫ガイド > 詳細 > 2. 蚊\n"
