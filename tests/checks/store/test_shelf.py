import os

import pytest

from checks.config import MAX_SOURCE_BYTES, MAX_SOURCES_OF_A_DRAFT
from checks.store import shelf
from tests.support.samples import CLEAN, GUIDE


@pytest.mark.parametrize("name", ["../private.md", "{outside}", "link.md", "up/private.md", "deep/../link.md"])
def test_a_drafts_sources_cannot_leave_the_workspace(site, name):
    outside = site.root.parent / "private.md"
    outside.write_text("The vault holds 77 coins.")
    (site.root / "link.md").symlink_to(outside)
    (site.root / "up").symlink_to(outside.parent)
    (site.root / "a/b").mkdir(parents=True)
    (site.root / "deep").symlink_to("a/b")
    site.draft("The vault holds 78 coins.", sources=[name.format(outside=outside)])
    assert site.codes(check="file") == ["source.outside"]
    assert "77 coins" not in site.run("check").out


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("nowhere.md", "file.missing"),
        ("outbox", "file.not-a-file"),
        ("pipe.md", "file.not-a-file"),
        ("loop.md", "file.unreadable"),
        ("x" * 300, "file.unreadable"),
        ("a\0b", "source.outside"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_source_that_cannot_be_read_holds_its_draft(site, name, code):
    os.mkfifo(site.root / "pipe.md")
    (site.root / "loop.md").symlink_to("loop.md")
    assert site.codes(site.draft(sources=[name])) == [code]


def test_a_source_that_crashes_its_reader_holds_the_draft(site, monkeypatch):
    monkeypatch.setattr(shelf, "Library", lambda _: 1 / 0)
    assert site.codes(site.draft(), "file") == ["source.malformed"]


@pytest.mark.parametrize(("text", "code"), [("", "file.no-source"), (b"\xff", "file.not-utf8"), (None, "file.missing")])
def test_without_a_reference_every_draft_is_held(site, text, code):
    (site.root / "reference.md").unlink() if text is None else site.reference(text)
    assert site.codes(site.draft("Hello!")) == [code]


def test_a_draft_with_its_own_source_needs_no_reference(site):
    (site.root / "reference.md").unlink()
    assert site.check(site.draft(sources=[site.write("own.md", GUIDE)]))["gate"] == "clear"


@pytest.mark.parametrize("references", ['"docs"', '["docs/**/*.md"]', '["docs/pests/guide.md"]', '["**/g*.md"]'])
def test_references_are_files_folders_or_globs(site, references):
    site.settings(f"references = {references}")
    site.write("docs/pests/guide.md", GUIDE)
    assert site.check(site.draft())["claims"][0]["matches"][0]["file"] == "docs/pests/guide.md"


def test_a_glob_never_makes_the_drafts_their_own_reference(site):
    site.settings('references = ["**/*.md"]')
    assert site.check(site.draft("Pirates buried 77 chests."))["findings"][0]["check"] == "unsourced-number"


def test_a_glob_that_matches_nothing_is_a_fault(site):
    site.settings('references = ["reference.md", "docs/*.md"]')
    assert site.codes(site.draft()) == ["file.missing"]


def test_limits_are_refusals(site):
    names = [f"{number}.md" for number in range(MAX_SOURCES_OF_A_DRAFT + 1)]
    assert site.codes(site.draft(CLEAN, sources=names)) == ["source.too-many"]
    site.reference("a" * (MAX_SOURCE_BYTES + 1))
    assert site.codes(site.draft(), "file") == ["file.too-large"]
