from hypothesis import given
from hypothesis import strategies as st

from checks.model import Span
from tui.reading.coverage import Coverage


@given(st.lists(st.tuples(st.integers(0, 40), st.integers(1, 10))))
def test_the_gaps_are_exactly_what_was_never_painted(paints):
    coverage = Coverage()
    for start, length in paints:
        coverage.add("here", Span(start, start + length))
    coverage.add("elsewhere", Span(0, 50))
    painted = {at for start, length in paints for at in range(start, start + length)}
    assert {at for gap in coverage.gaps("here", Span(5, 35)) for at in range(*gap)} == set(range(5, 35)) - painted
