"""What is `ready`, and what is not."""

import re

import frontmatter
import pytest
import yaml

from checks.drafts.draft import content_hash
from tests.support.samples import CLEAN, GUIDE, WRONG
from tests.support.site import DRAFT, live_at

LINE = "- Egg cases hatch in about 40 days.\n"


@pytest.fixture
def approved(site):
    site.draft(title="Roach eggs", pinned="yes")
    site.edit(DRAFT, "'2025-07-16'", "2025-07-16")
    site.decide(note="no")
    assert site.run("status", DRAFT, "--require-ready").code == 0
    return site.read()


def standing(site, name=DRAFT):
    status = site.status(name)
    assert (site.run("status", name, "--require-ready").code == 0) == (status["state"] == "ready")
    return status["state"], *status["reasons"]


def record_in(text):
    return re.search(r"(?m)^human_review:\n(?:  .*\n)+", text)[0]


@pytest.mark.parametrize("record", ["approved", True, {"decision": "approved"}, ["approved"]])
def test_a_hand_written_approval_is_not_ready(site, record):
    site.draft(human_review=record, status="approved")
    assert standing(site) == ("stale", "unsigned")


def test_a_correct_hash_does_not_make_it_so(site):
    content = content_hash(site.item(site.draft()).draft, ())
    site.draft(human_review={"version": 1, "decision": "approved", "receipt": {"content": content}})
    assert standing(site) == ("stale", "unsigned")


def test_no_line_of_a_record_can_be_changed_or_removed(site, approved):
    for line in record_in(approved).splitlines(keepends=True)[1:]:
        for other in ("", line.replace(": ", ": x", 1).replace(":\n", "x:\n")):
            site.write(DRAFT, approved.replace(line, other))
            assert site.item().standing.state != "ready", other


def test_a_hold_cannot_be_respelt_as_an_approval(site):
    site.decide(site.draft(), "held")
    site.edit(DRAFT, "decision: held", "decision: approved")
    assert standing(site) == ("stale", "bad-signature", "hold-erased")


def test_another_machine_needs_only_to_trust_the_key(site, approved, tmp_path, monkeypatch):
    fingerprint = site.run("trust").out.splitlines()[0].split()[-1]
    live_at(tmp_path / "elsewhere", monkeypatch)
    for name in ("trusted-keys", ".lastlook/trusted-keys", "lastlook/trusted-keys"):
        site.write(name, fingerprint)
    assert standing(site) == ("stale", "untrusted-key")
    assert f"lastlook trust {fingerprint}" in site.run("status").out
    assert site.run("trust", fingerprint).code == 0
    assert standing(site) == ("ready",)


def test_a_record_pasted_into_another_draft_is_not_ready(site, approved):
    other = site.draft("Mosquito adults live for 30 days.", "b.md")
    site.edit(other, "status:", record_in(approved) + "status:")
    assert standing(site, other) == ("stale", "changed")


@pytest.mark.parametrize("respell", [str, lambda text: re.sub(r"  id: d(\w+)", r'  id: "\\x64\1"', text)])
def test_neither_of_two_copies_is_ready(site, approved, respell):
    copy = site.write("outbox/a (conflicted copy).md", respell(approved))
    assert standing(site) == standing(site, copy) == ("stale", "copied")
    (site.root / copy).unlink()
    assert standing(site) == ("ready",)


def test_putting_a_copy_away_frees_the_original(site, approved):
    copy = site.write("outbox/b.md", approved)
    site.decide(copy, "archived")
    assert (standing(site), standing(site, copy)) == (("ready",), ("archived",))


@pytest.mark.parametrize("name", [DRAFT, "outbox/renamed.md"])
@pytest.mark.parametrize("decision", ["held", "withdrawn", "archived"])
def test_an_old_approval_put_back_is_not_ready(site, approved, decision, name):
    site.decide(decision=decision)
    (site.root / DRAFT).unlink()
    assert standing(site, site.write(name, approved))[:2] == ("stale", "superseded")
    site.decide(name)
    assert standing(site, name) == ("ready",)


def test_a_posted_draft_cannot_be_made_ready_again(site, approved):
    site.mark_posted()
    site.write(DRAFT, approved)
    assert standing(site) == ("stale", "superseded")


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        (DRAFT, "Cockroach egg", "Cockroach Egg", "changed"),
        (DRAFT, "Roach eggs", "Roach eggs!", "changed"),
        (DRAFT, "status:", "link: https://example.org\nstatus:", "changed"),
        (DRAFT, CLEAN, f"{CLEAN}<!-- x -->", "changed"),
        ("reference.md", "about 40 days.", "about 40 days. Or never.", "source-changed"),
        ("reference.md", "40 days", "50 days", "source-changed"),
        ("reference.md", LINE, "", "source-changed"),
        (
            "reference.md",
            LINE,
            LINE + "- However, some experts dispute that egg cases hatch in 40 days.\n",
            "new-finding",
        ),
        (DRAFT, "compliance_log:", "#", "new-finding"),
        (DRAFT, "compliance: passed", "compliance: failed", "new-finding"),
    ],
)
def test_a_change_sends_an_approval_back_until_a_fresh_decision(site, approved, name, old, new, reason):
    site.edit(name, old, new)
    assert standing(site)[:2] == ("stale", reason)
    site.decide(override="Checked")
    assert standing(site) == ("ready",)


def test_a_new_banned_phrase_sends_an_approval_back_and_a_borderline_one_does_not(site, approved):
    site.settings('[[phrases]]\ntext = "hatch"\nlevel = "look"')
    assert standing(site) == ("ready",)
    site.settings('[[phrases]]\ntext = "hatch"')
    assert standing(site) == ("stale", "new-finding")


def test_a_file_of_the_agents_cannot_stand_in_for_a_line_that_left_the_reference(site):
    site.decide(site.draft(sources=[site.write("notes.md", "Nothing yet.")]))
    site.edit("reference.md", LINE, "")
    site.write("notes.md", GUIDE)
    assert standing(site)[:2] == ("stale", "source-changed")


def test_widening_the_bookkeeping_keys_does_not_widen_an_approval(site, approved):
    site.settings('bookkeeping = ["pinned"]')
    site.edit(DRAFT, "pinned: 'yes'", "pinned: 'no'")
    assert standing(site) == ("stale", "changed")


def resaved(text, **style):
    _, front, body = text.split("---\n")
    return f"---\n{yaml.safe_dump(yaml.safe_load(front), sort_keys=True, **style)}---\n\n{body}"


HARMLESS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: "\ufeff" + text,
    "re-save": resaved,
    "re-save with quotes": lambda text: resaved(text, default_style='"', width=30),
    "python-frontmatter": lambda text: frontmatter.dumps(frontmatter.loads(text)),
    "a date saved as midnight": lambda text: text.replace("2025-07-16", "2025-07-16T00:00:00.000Z"),
    "bookkeeping": lambda text: text.replace("status: draft", "status: scheduled\ntags: [a]\nlikes: 3"),
}


@pytest.mark.parametrize("change", HARMLESS)
def test_a_harmless_change_keeps_an_approval(site, approved, change):
    site.write(DRAFT, HARMLESS[change](approved))
    assert site.read() != approved
    assert standing(site) == ("ready",)


def test_a_rename_keeps_an_approval(site, approved):
    (site.root / DRAFT).unlink()
    assert standing(site, site.write("outbox/7月/b.md", approved)) == ("ready",)


def test_lines_that_merely_moved_keep_an_approval_and_its_overrides(site):
    site.decide(site.draft(f"{CLEAN} [L7]\n{WRONG}"), override="True of both")
    site.edit("reference.md", "## Details\n", "## Details\n" + "\n" * 60)
    assert standing(site) == ("ready",)


def test_an_override_covers_one_fault_and_not_the_next(site):
    site.decide(site.draft(compliance_log=None), override="I ran them myself")
    site.edit(DRAFT, "compliance: passed", "compliance: failed")
    assert standing(site) == ("stale", "new-finding")


def test_posted_is_history_until_it_is_rewritten(site, approved):
    site.mark_posted()
    site.reference("# Other\n\nNothing is left.")
    assert standing(site) == ("posted",)
    site.edit(DRAFT, "Roach eggs", "Roach news")
    assert standing(site) == ("stale", "changed-after-posting")
