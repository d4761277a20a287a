import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from checks.text.comparing import compare
from checks.text.statements import read_text


def agreement(claimed, stated):
    return compare(read_text(claimed).quantities[0], read_text(stated).quantities[0])


@pytest.mark.parametrize(
    ("claimed", "stated"),
    [
        ("1,200 eggs", "1200 eggs"),
        ("a fortnight", "14 days"),
        ("an hour and a half", "90 minutes"),
        ("77°F", "25°C"),
        ("62,000 miles", "100,000 km"),
        ("one in five", "20%"),
        ("3.9m", "3.9 million"),
        ("between 7am and 9pm", "7 a.m. to 9 p.m."),
        ("三割", "30%"),
        ("二万円", "20,000円"),
        ("２〜３か月", "2~3ヶ月"),
        ("半年", "6か月"),
    ],
)
def test_two_spellings_of_one_figure_agree(claimed, stated):
    assert agreement(claimed, stated) == "same"


@pytest.mark.parametrize(
    ("claimed", "stated", "expected"),
    [
        ("41 days", "40 days", "differs"),
        ("30 minutes", "30 seconds", "differs"),
        ("5 to 9 mm", "5 to 8 mm", "differs"),
        ("at least 5 kg", "up to 5 kg", "bound"),
        ("25℃以下", "25℃以上", "bound"),
        ("6 mm", "5 to 8 mm", "part"),
        ("5 kg", "5 km", "unrelated"),
    ],
)
def test_near_figures_do_not(claimed, stated, expected):
    assert agreement(claimed, stated) == expected


def test_a_change_is_two_figures_and_a_range_is_one():
    assert [len(read_text(text).quantities) for text in ("It rose from $30 to $34.", "It costs from $30 to $34.")] == [
        2,
        1,
    ]


@given(
    st.lists(
        st.sampled_from([*"0159,.~-/:%千二十割月日時¥²½ ", "°F", " to ", "half", "分の", "9" * 400]), max_size=12
    ).map("".join)
)
@example("千²8°F~09二¥十" + "9" * 400 + "½")
def test_any_run_of_figures_is_read_within_its_own_bounds(text):
    statement = read_text(text)
    assert all(0 <= each.start < each.end <= len(statement.text) for each in (*statement.quantities, *statement.terms))
    assert all(compare(quantity, quantity) == "same" for quantity in statement.quantities)
