"""Seeded properties of the parsers that we wrote."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from checks.drafts.draft import content_hash, read_draft
from checks.drafts.frontmatter import read_frontmatter
from checks.drafts.results import RESULTS
from checks.drafts.splice import with_key
from checks.drafts.stages import read_log
from checks.model import Refusal
from tests.support.site import DRAFT

ENTRIES = (
    *("status: draft", "# 梅雨用", "post_at: 12:30  # noon", "on: no", "2026: 'it''s'", "", "empty:"),
    *("tags: [a,\n  b]", "list:\n- a\n- b: 😀\n# after", "note: |+\n  one\n\n  ---\n", "folded: >-\n  one\n  two"),
)
LINES = ("Hello.", "蚊の話。", "---", "## Post", "```", "", "<!-- x -->", "human_review: no", "1/2", "  indented")
SCRAPS = (
    *("---\n", "...\n", "\n", "\r\n", "\r", "\x85", "\u2028", "\ufeff", "\uffff", "\0", " ", "\t", "a", "蚊", "😀"),
    *(": ", "- ", "? ", "[", "]", "{", "}", '"', "'", "|", ">", "#", "&a ", "*a", "!!x ", "%", "\\", "text: "),
    *("human_review:", "thread:", "## Post\n", "## 案1\n", "```\n", "<!--", "-->", "[L1]", "1/2 "),
)
WORDS = (
    *("scan", "judge", "再", "修正", "fix", "不要", " not needed", "no ", " → ", " / ", "\n", " ", "✅", "⚠️", "❌"),
    *("2025-07-17", "2025-02-30", "03/04/2025", "0", "２", "件", "禁止", " borderline", "allowed", "İ"),
)


def soup(scraps):
    return st.lists(st.sampled_from(scraps) | st.text(max_size=2), max_size=20).map("".join)


@st.composite
def drafts(draw):
    entries = draw(st.none() | st.lists(st.sampled_from(ENTRIES), unique=True))
    front = [] if entries is None else ["---", *entries, draw(st.sampled_from(["---", "--- ", "..."]))]
    text = "\n".join([*front, "Hello.", *draw(st.lists(st.sampled_from(LINES), max_size=6))])
    return draw(st.sampled_from(["", "\ufeff"])) + text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))


@settings(max_examples=60)
@given(text=drafts(), notes=st.lists(st.text() | soup(SCRAPS), min_size=1, max_size=2))
def test_deciding_then_removing_our_lines_gives_back_the_original_bytes(site, text, notes):
    site.write(DRAFT, text)
    for note in notes:
        site.decide(decision="held", note=note)
        assert site.item().standing[:3] == ("held", (), note.strip())
    restored = re.sub(r"(?m)^human_review:\r?\n(?:  .*\n)+", "", site.read(), count=1)
    if not text.lstrip("\ufeff").startswith("---"):
        restored = re.sub(r"---\r?\n---\r?\n", "", restored, count=1)
    assert restored == text


@settings(max_examples=300)
@given(front=soup(SCRAPS), body=soup(SCRAPS))
def test_any_text_is_read_and_is_either_spliced_or_refused(front, body):
    draft = read_draft("a.md", f"---\n{front}\n---\n{body}".encode())
    assert draft.problem or draft.post.strip()
    assert all(0 <= part.span.start <= part.span.end <= len(draft.text) for part in draft.parts)
    try:
        changed = with_key(draft.text, "human_review", {"note": body})
    except Refusal:
        return
    assert read_frontmatter(changed).fields["human_review"] == {"note": body}
    assert content_hash(read_draft("a.md", changed.encode()), ()) == content_hash(draft, ())


@given(st.binary())
def test_any_bytes_are_a_draft_or_a_problem(data):
    draft = read_draft("a.md", data)
    assert draft.problem or draft.post.strip()


@settings(max_examples=300)
@given(soup(WORDS))
def test_any_log_is_read_into_known_stages(log):
    for step in read_log(log, ("scan", "judge")):
        assert step.stage in ("scan", "judge", "fix")
        assert step.result in (None, *RESULTS)
