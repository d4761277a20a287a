from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from tui.widgets.wrapping import wrap


def rows(text, width):
    wrapped = wrap(text, width)
    return [wrapped.shown.text[start:end] for start, end in wrapped.rows]


def test_a_row_never_opens_with_a_full_stop_or_ends_with_an_opening_bracket():
    assert rows("あいうえお。かきく「け」", 10) == ["あいうえ", "お。かきく", "「け」"]


def test_a_figure_is_never_split():
    assert rows("合計で約1,200円", 10) == ["合計で約", "1,200円"]


def test_a_variation_selector_is_dropped_and_an_emoji_sequence_stays_whole():
    assert rows("⚠️ 👩‍👩‍👧", 40) == ["⚠ 👩‍👩‍👧"]


@given(st.text("ab 。「」あ漢,1\t\u200b😀", max_size=80), st.integers(4, 30))
def test_every_character_is_on_some_row_and_every_row_fits(text, width):
    assert "".join(rows(text, width)) == text.replace("\t", " ").replace("\u200b", "‹U+200B›")
    assert all(cell_len(row.rstrip(" ")) <= width for row in rows(text, width))
