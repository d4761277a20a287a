import pytest
import yaml

from tests.support.desk import reading
from tests.support.samples import CLEAN, CLEAN_JA, GUIDE, GUIDE_JA, WRONG


def record(site, name="outbox/a.md"):
    return yaml.safe_load(site.read(name).split("---\n")[1]).get("human_review")


@pytest.mark.parametrize(("guide", "post"), [(GUIDE, CLEAN), (GUIDE_JA, CLEAN_JA)])
async def test_a_clean_short_post_costs_one_key(site, guide, post):
    site.reference(guide)
    site.draft(post)
    async with reading(site.workspace()) as reader:
        await reader.press("a")
        await reader.sees("Approved a.md", post)
    receipt = record(site)["receipt"]
    assert site.status()["state"] == "ready"
    assert receipt["chars_shown"] == receipt["chars"] == len(post)
    assert [(source["line"], source["shown"]) for source in receipt["sources"]] == [(7, True)]


async def test_a_long_post_is_approved_only_once_all_of_it_has_been_painted(site):
    site.draft("\n\n".join(f"Hello there, {word}!" for word in ["you"] * 40 + ["last"]))
    async with reading(site.workspace(), size=(80, 24)) as reader:
        presses = 0
        while not record(site):
            seen_the_end = "Hello there, last!" in reader.text
            await reader.press("a")
            presses += 1
    assert seen_the_end
    assert presses > 5


async def test_a_source_line_that_was_never_on_screen_is_recorded_as_not_shown(site):
    site.reference(GUIDE.replace("### 2.", "- Filler.\n" * 80 + "\n### 2."))
    site.draft(f"{CLEAN} Mosquito larvae grow in still water in plant saucers.")
    async with reading(site.workspace()) as reader:
        await reader.press("a")
    assert [source["shown"] for source in record(site)["receipt"]["sources"]] == [True, False]


async def test_approving_goes_to_unseen_evidence_first(site):
    site.reference(GUIDE.replace("### 2.", "- Filler.\n" * 80 + "\n### 2."))
    site.draft(f"{WRONG} Cockroach egg cases hatch in about 90 days.")
    async with reading(site.workspace()) as reader:
        assert "about 40 days" not in reader.pane("source")
        await reader.press("a")
        assert "about 40 days" in reader.pane("source")
        assert reader.app.screen is reader.desk
    assert not record(site)


async def test_a_hold_finding_needs_a_reason(site):
    site.draft(WRONG)
    async with reading(site.workspace()) as reader:
        await reader.press("a", "enter")
        assert not record(site)
        await reader.press("a", *"mine", "enter")
    (overridden,) = record(site)["receipt"]["overridden"]
    assert (overridden["check"], overridden["reason"]) == ("wrong-subject", "mine")
    assert site.status()["state"] == "ready"


async def test_a_hold_keeps_its_note_and_moves_on_and_undoing_it_gives_pending(site):
    site.draft(WRONG)
    site.draft(name="b.md")
    async with reading(site.workspace()) as reader:
        await reader.press("x", *"redo", "enter")
        assert reader.desk.current == "outbox/b.md"
        assert (site.status()["state"], site.status()["note"]) == ("held", "redo")
        await reader.press("z")
        await reader.sees("Withdrew")
        assert reader.desk.current == "outbox/a.md"
    assert site.status()["state"] == "pending"


async def test_keys_in_the_first_moment_of_a_draft_do_not_decide_it(site, monkeypatch):
    monkeypatch.setattr("tui.reading.sitting.GUARD_SECONDS", 3600)
    site.draft()
    async with reading(site.workspace()) as reader:
        await reader.press("a")
        await reader.sees("decided nothing")
    assert not record(site)


async def test_nothing_is_written_if_the_file_changed_behind_a_dialog(site):
    site.draft(WRONG)
    async with reading(site.workspace()) as reader:
        await reader.press("a", "1")
        site.draft("Something else altogether!")
        await reader.press("enter")
        await reader.until(lambda: "Something else" in reader.pane("draft"))
    assert not record(site)


async def test_an_unreadable_draft_is_listed_apart_and_cannot_be_approved(site):
    site.write("outbox/a.md", "---\nstatus：draft\n---\nStill shown.\n")
    async with reading(site.workspace()) as reader:
        await reader.press("a")
        await reader.sees("Unreadable", "Still shown.", "cannot be approved")
    assert "human_review" not in site.read()


async def test_the_checklist_is_shown_before_approval_and_recorded(site):
    site.settings('checklist = ["Is it kind?"]')
    site.draft()
    async with reading(site.workspace()) as reader:
        await reader.press("a")
        await reader.sees("Is it kind?")
        assert not record(site)
        await reader.press("enter")
    assert record(site)["receipt"]["checklist"] == ["Is it kind?"]


async def test_one_variant_is_approved_whatever_is_wrong_with_the_other(site):
    site.draft(f"## Option 1\n\n{WRONG}\n\n## Option 2\n\n{CLEAN}")
    async with reading(site.workspace()) as reader:
        await reader.press("v", "a")
    assert (site.status()["state"], site.status()["variant"]) == ("ready", "Option 2")


async def test_marking_posted_asks_first_unless_the_draft_is_ready(site):
    site.draft()
    async with reading(site.workspace()) as reader:
        await reader.press("p", "escape")
        assert not record(site)
        await reader.press("a", "p")
    assert (site.status()["state"], record(site)["decision"]) == ("posted", "approved")


async def test_a_filtered_backlog_is_archived_in_bulk_and_never_approved(site):
    for name in ("old-1.md", "old-2.md", "new.md"):
        site.draft(f"{name}!", name=name)
    async with reading(site.workspace()) as reader:
        await reader.press("F", *"old-", "enter", "A", "1")
        await reader.sees("Archived 2 drafts")
    states = [site.status(f"outbox/{name}.md")["state"] for name in ("old-1", "old-2", "new")]
    assert states == ["archived", "archived", "pending"]


async def test_keys_can_be_remapped(site):
    site.draft()
    async with reading(site.workspace(), keys={"approve": "y"}) as reader:
        await reader.press("a")
        assert not record(site)
        await reader.sees("y approve")
        await reader.press("y")
    assert record(site)["decision"] == "approved"


async def test_one_key_holds_with_no_note_and_still_sends_the_finding_back(site):
    site.draft(WRONG)
    async with reading(site.workspace()) as reader:
        await reader.press("X")
        await reader.sees("Held a.md")
    status = site.status()
    assert (status["state"], [finding["check"] for finding in status["agreed"]]) == ("held", ["wrong-subject"])


async def test_a_long_post_stays_read_once_our_record_has_moved_it_down_the_file(site):
    site.draft("\n\n".join(f"Hello there, {word}!" for word in ["you"] * 10 + ["last"]))
    async with reading(site.workspace(), size=(80, 24)) as reader:
        while not record(site):
            await reader.press("a")
        await reader.sees("Approved a.md", "read 100%")


async def test_a_rewrite_that_takes_an_approval_with_it_shows_what_changed(site):
    site.draft()
    site.decide()
    site.draft(CLEAN.replace("about", "roughly"))
    async with reading(site.workspace()) as reader:
        await reader.sees("Rewritten since", "[-about", "{+roughly")
