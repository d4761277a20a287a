import shutil

import pytest

from checks.rules import registry
from checks.workspace.workspace import Workspace
from tests.support.desk import reading
from tests.support.samples import CLEAN, GUIDE, GUIDE_JA, WRONG, WRONG_JA
from tui.commands.demo import SAMPLES
from tui.messages import speak


def underlined(pane):
    strips = (pane.render_line(y) for y in range(pane.size.height))
    return [segment.text for strip in strips for segment in strip if segment.style and segment.style.underline]


@pytest.mark.parametrize("size", [(80, 24), (130, 36)], ids=["80x24", "130x36"])
@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_demo_looks_as_it_did(language, size, tmp_path, snapshot):
    speak(language)
    async with reading(Workspace(shutil.copytree(SAMPLES / language, tmp_path / "demo")), size) as reader:
        await reader.sees("read 100%" if language == "en" else "既読 100%")
        screens = [reader.text]
        await reader.press("j", "j", "j")
        await reader.sees("04-disputed-hook.md", "100%")
        screens.append(reader.text)
        await reader.press("?")
        await reader.sees("Esc")
        assert "\n\n".join([*screens, reader.text]) == snapshot


@pytest.mark.parametrize(("guide", "post", "word"), [(GUIDE, WRONG, "Breeding"), (GUIDE_JA, WRONG_JA, "繁殖")])
async def test_agreeing_words_light_up_on_both_sides_and_the_right_chapter_is_one_key_away(site, guide, post, word):
    site.reference(guide)
    site.draft(post)
    async with reading(site.workspace()) as reader:
        assert word in underlined(reader.desk.reader.source)
        assert word.lower() in underlined(reader.desk.reader.draft)
        assert "› 2. " in reader.text
        await reader.press("g")
        assert "› 1. " in reader.text


async def test_files_come_change_and_go_without_moving_the_reader(site):
    site.draft(name="m.md")
    async with reading(site.workspace()) as reader:
        site.draft(WRONG, name="outbox/sub folder/新しい.md")
        site.draft(name="b.md")
        await reader.sees("3 to review", "新しい")
        (site.root / "outbox/b.md").unlink()
        await reader.sees("2 to review")
        assert reader.desk.current == "outbox/m.md"
        site.write("outbox/.next", site.read("outbox/m.md").replace("40", "45"))
        (site.root / "outbox/.next").replace(site.root / "outbox/m.md")
        await reader.sees("wrong-number")
        site.reference(GUIDE.replace("40", "45"))
        await reader.until(lambda: "wrong-number" not in reader.text)


async def test_a_burst_of_files_and_a_half_written_one_end_up_right(site):
    async with reading(site.workspace()) as reader:
        await reader.sees("No drafts in outbox/ yet")
        site.write("outbox/a.md", "---\nstatus: dra")
        await reader.sees("1 unreadable")
        for number in range(500):
            site.draft(name=f"{number}.md")
        site.draft()
        await reader.until(lambda: [row.gate for row in reader.desk.queue.rows] == ["clear"] * 501)


async def test_an_outbox_that_vanishes_is_a_fault_and_not_a_set_of_deletions(site):
    site.draft()
    async with reading(site.workspace()) as reader:
        (site.root / "outbox").rename(site.root / "away")
        await reader.sees("cannot be read")
        assert [row.name for row in reader.desk.queue.rows] == ["outbox/a.md"]
        shutil.copytree(site.root / "away", site.root / "outbox")
        site.draft(name="b.md")
        await reader.sees("2 to review")


async def test_a_copy_of_an_approved_draft_is_never_a_second_ready(site):
    site.draft()
    site.decide()
    async with reading(site.workspace()) as reader:
        await reader.sees("1 ready")
        site.write("outbox/a (conflicted copy).md", site.read())
        await reader.sees("2 to review", "copy).md carries")
        (site.root / "outbox/a (conflicted copy).md").unlink()
        await reader.sees("1 ready")


async def test_a_rewritten_draft_shows_what_changed_and_puts_the_new_words_first(site):
    site.draft(f"{CLEAN} They hide behind the fridge.")
    site.decide(decision="held", note="say where")
    site.edit("outbox/a.md", "behind the fridge", "in warm gaps")
    async with reading(site.workspace()) as reader:
        await reader.sees("[-behind", "{+in", "say where")
        assert next(point for point in reader.desk.sitting.points if point.claim).text.startswith("They hide")


async def test_posted_drafts_are_history_and_are_checked_only_when_opened(site):
    site.draft(WRONG, name="outbox/posted/old.md")
    site.draft()
    async with reading(site.workspace()) as reader:
        await reader.sees("1 to review", "History")
        assert reader.desk.outbox.rows["outbox/posted/old.md"].item is None
        await reader.press("j")
        await reader.sees("wrong-subject")


@pytest.mark.parametrize("broken", ["a check", "the sources"])
async def test_a_crash_holds_that_draft_and_the_app_goes_on(site, monkeypatch, broken):
    def crash(*_):
        raise ValueError("boom")

    if broken == "a check":
        monkeypatch.setattr(registry, "RULES", (*registry.RULES[:-1], registry.RULES[-1]._replace(run=crash)))
    else:
        monkeypatch.setattr("checks.store.shelf.Shelf.grounds_for", crash)
    site.draft()
    async with reading(site.workspace()) as reader:
        await reader.sees("boom")
        await reader.press("a")
        await reader.sees("cannot be approved")


async def test_changed_settings_are_announced_and_broken_ones_are_shown(site):
    site.draft()
    async with reading(site.workspace()) as reader:
        assert "lastlook.toml" not in reader.text
    site.settings("stages = []")
    async with reading(site.workspace()) as reader:
        await reader.sees("lastlook.toml has changed")
        site.settings("stagse = []")
        await reader.sees("Did you mean stages?")


async def test_search_goes_from_hit_to_hit(site):
    site.draft()
    async with reading(site.workspace()) as reader:
        await reader.press("/", *"days", "enter")
        await reader.sees("L7: hit 1 of 2")
        await reader.press("/", "enter")
        await reader.sees("L15: hit 2 of 2")


async def test_the_timeline_shows_gaps_and_one_key_opens_the_report(site):
    site.draft(compliance=None, compliance_log=None)
    site.write("reviews/a.md", "The writer declined one instruction.\nVerdict: borderline")
    site.run(
        "stamp", "outbox/a.md", "--stage", "scan", "--result", "borderline", "--by", "bot", "--report", "reviews/a.md"
    )
    async with reading(site.workspace()) as reader:
        await reader.sees("bot !", "judge MISSING")
        await reader.press("r")
        await reader.sees("declined one instruction")
        await reader.press("escape", "t")
        await reader.sees("Verdict: borderline", "not configured")


async def test_the_mouse_picks_a_draft_and_the_palette_runs_an_action(site):
    site.draft()
    site.draft(name="b.md")
    async with reading(site.workspace()) as reader:
        await reader.pilot.click("#queue", offset=(5, 2))
        assert reader.desk.current == "outbox/b.md"
        await reader.press("ctrl+p", *"previous draft")
        await reader.sees("Previous draft")
        await reader.press("enter")
        await reader.until(lambda: reader.desk.current == "outbox/a.md")


async def test_markup_and_hidden_characters_stay_text(site):
    post = "[PR] [/保存版] [@click=app.quit]go[/] \x1b[31mred \u202eevil"
    site.draft(post, name="[b]a\x1b.md")
    async with reading(site.workspace(), size=(200, 40)) as reader:
        await reader.sees(
            "[PR] [/保存版] [@click=app.quit]go[/] ‹U+001B›[31mred ‹U+202E›evil", "[b]a‹U+001B›", "hidden-text"
        )
        await reader.press("x", *"[/x]", "enter")
        await reader.sees("Your note: [/x]")
        assert "\x1b" not in reader.text
