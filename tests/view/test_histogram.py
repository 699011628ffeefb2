import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.view.histogram import bins_for


@given(st.dictionaries(st.integers(0, 200), st.integers(1, 10_000), min_size=1), st.integers(4, 16))
def test_the_bars_fit_and_lose_no_chance(weights, most):
    chances = {value: weight / sum(weights.values()) for value, weight in weights.items()}
    bins = bins_for([chances], most)
    assert len(bins) <= most
    assert sum(it.exactly(chances) for it in bins) == pytest.approx(1)


def test_a_rare_tail_shares_the_last_bar():
    chances = {0: 0.5, 1: 0.3, 2: 0.199} | dict.fromkeys(range(3, 13), 0.0001)
    assert [it.label for it in bins_for([chances], 6)] == ["0", "1", "2+"]
