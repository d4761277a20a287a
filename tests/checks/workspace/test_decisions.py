"""Deciding, holds, and what the journal and the key add."""

import pytest

from checks.model import Refusal
from checks.record.receipt import Seen
from checks.rules import registry
from checks.store.folders import config_folder, state_folder
from checks.workspace.decisions import decide
from tests.support.samples import CLEAN, WRONG
from tests.support.site import DRAFT


def standing(site, name=DRAFT):
    status = site.status(name)
    return status["state"], status["reasons"], status["note"]


def test_the_receipt_says_what_was_on_screen(site):
    site.settings('checklist = ["Is it kind?"]')
    site.decide(site.draft(WRONG), override="True of both")
    receipt = site.item().standing.record.receipt
    assert receipt["chars"] == receipt["chars_shown"] == str(len(WRONG))
    assert [(quoted["line"], quoted["shown"]) for quoted in receipt["sources"]] == [("13", "true")]
    assert [(each["check"], each["reason"]) for each in receipt["overridden"]] == [("wrong-subject", "True of both")]
    assert receipt["checklist"] == ["Is it kind?"]
    assert (site.status()["state"], site.status()["gate"]) == ("ready", "hold")


@pytest.mark.parametrize(
    ("body", "shown", "code"),
    [(WRONG, len(WRONG), "approve.held"), (CLEAN, 10, "approve.unseen"), ("", 0, "approve.unreadable")],
)
def test_an_approval_is_refused(site, body, shown, code):
    before = site.read(site.draft(body))
    with pytest.raises(Refusal, match=code):
        decide(site.workspace(), site.item(), "approved", "Reviewer", Seen(shown))
    assert site.read() == before


@pytest.mark.parametrize("decision", ["approved", "held"])
def test_nothing_is_written_if_the_file_changed_after_it_was_shown(site, decision):
    shown = site.item(site.draft())
    rewritten = site.read(site.draft(WRONG))
    with pytest.raises(Refusal, match=r"write\.changed"):
        decide(site.workspace(), shown, decision, "Reviewer", Seen(len(CLEAN)))
    assert (site.read(), site.status()["state"]) == (rewritten, "pending")


def test_a_crashing_check_holds_the_draft_and_the_others_still_run(site, monkeypatch):
    site.decide(site.draft())
    broken = [rule._replace(run=lambda _: 1 / 0) if rule.name == "count" else rule for rule in registry.RULES]
    monkeypatch.setattr(registry, "RULES", broken)
    report = site.check()
    assert report["gate"] == "hold"
    assert "ZeroDivisionError" in report["findings"][0]["message"]
    assert [run["check"] for run in report["checks"] if run["state"] == "failed"] == ["count"]
    assert site.status()["state"] == "stale"
    with pytest.raises(Refusal, match=r"approve\.unreadable"):
        site.decide(override="Never mind")


def test_only_a_person_holds_and_their_note_goes_back_to_the_agent(site):
    site.draft(WRONG)
    assert standing(site) == ("pending", [], None)
    site.decide(decision="held", note="Use the egg fact")
    assert standing(site) == ("held", [], "Use the egg fact")
    assert [finding["check"] for finding in site.status()["agreed"]] == ["wrong-subject"]
    assert "Use the egg fact" in site.run("check", "--format", "agent").out
    site.edit(DRAFT, f"\n{WRONG}", f"\n{CLEAN}")
    assert standing(site) == ("stale", ["changed"], "Use the egg fact")


def test_undoing_a_hold_gives_pending_and_never_the_old_approval(site):
    site.draft()
    for decision in ("approved", "held", "withdrawn"):
        site.decide(decision=decision)
    assert standing(site) == ("pending", [], None)
    assert [line.split()[1] for line in site.item().standing.record.earlier] == ["approved", "held"]


@pytest.mark.parametrize(("body", "name"), [(CLEAN, DRAFT), (WRONG, DRAFT), (WRONG, "outbox/b.md")])
def test_a_hold_erased_by_a_rewrite_is_noticed_with_its_note_and_text(site, body, name):
    site.decide(site.draft(WRONG), "held", note="Wrong insect")
    (site.root / DRAFT).unlink()
    site.draft(body, name)
    assert standing(site, name) == ("stale", ["hold-erased"], "Wrong insect")
    assert WRONG in site.workspace().journal.text_of(site.item(name).standing.decided)
    site.decide(name, override="Checked")
    assert standing(site, name) == ("ready", [], None)


@pytest.mark.parametrize("decision", ["held", "archived", "withdrawn"])
def test_posting_despite_a_hold_is_shown_until_the_next_decision(site, decision):
    site.decide(site.draft(), "held")
    site.edit(DRAFT, "status: draft", "status: posted")
    assert standing(site)[:2] == ("stale", ["posted-despite-hold"])
    site.decide(decision=decision)
    assert standing(site)[0] == "posted"


def test_marking_an_unapproved_draft_posted_approves_nothing(site):
    site.mark_posted(site.draft(WRONG))
    assert (site.status()["state"], site.item().standing.record.decision) == ("posted", "archived")


def test_the_journal_keeps_a_hold_that_the_file_cannot_take_but_never_an_approval(site):
    (site.root / site.draft()).chmod(0o444)
    with pytest.raises(Refusal, match=r"write\.failed"):
        site.decide()
    assert [warning.code for warning in site.decide(decision="held", note="Later")] == ["write.journal-only"]
    assert standing(site) == ("held", ["hold-not-written"], "Later")
    site.decide(decision="withdrawn")
    assert standing(site) == ("pending", [], None)


def test_holding_one_unreadable_file_holds_no_other(site):
    site.write(DRAFT, b"\xff one")
    other = site.write("outbox/b.md", b"\xff two")
    site.decide(decision="held")
    assert (site.status()["state"], site.status(other)["state"]) == ("held", "pending")


@pytest.mark.parametrize("remains", [None, b"", b'{"id": "d1', b"\xff\n[1]\n7"])
def test_a_lost_journal_is_said_plainly_and_blocks_nothing(site, remains):
    site.decide(site.draft())
    journal = state_folder() / "journal.jsonl"
    journal.unlink() if remains is None else journal.write_bytes(remains)
    ran = site.run("status", "--require-ready")
    assert ran.code == 0
    assert "journal is missing or damaged" in ran.err
    site.decide(decision="held")
    site.draft()
    assert site.status()["reasons"] == ["hold-erased"]


def test_a_lost_key_is_said_plainly_and_earlier_decisions_still_count(site):
    site.decide(site.draft())
    (config_folder() / "signing-key").unlink()
    assert "signing key is gone" in site.run("status").err
    assert [warning.code for warning in site.decide(site.draft(name="b.md", title="Eggs"))] == ["key.lost"]
    assert site.run("status", "--require-ready")[::2] == (0, "")


def test_a_damaged_list_of_keys_blocks_nothing(site):
    site.decide(site.draft())
    (config_folder() / "trusted-keys").write_bytes(b"\xff\xfe")
    assert site.status()["state"] == "ready"


def test_the_key_is_private_and_outside_the_workspace(site):
    site.decide(site.draft())
    assert (config_folder() / "signing-key").stat().st_mode & 0o077 == 0
    assert {path.name for path in site.root.rglob("*")} == {"outbox", "a.md", "reference.md"}
