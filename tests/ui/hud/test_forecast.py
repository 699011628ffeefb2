import pytest

from game.ui.hud.forecast import bars_of
from game.view.panels import Forecast


@pytest.mark.parametrize(
    ("values", "lethal", "labels", "standing_out"),
    [
        (3, None, "0 1 2", 0),
        (6, 9, "0 1 2 3 4 5", 0),
        (9, 3, "0 1 2 3 4 5+", 3),
        (12, 8, "0 1–2 3 4–5 6–7 8+", 1),
    ],
)
def test_bars_lose_no_chance_and_never_straddle_the_lethal_value(values, lethal, labels, standing_out):
    bars = bars_of(Forecast("Damage", (1 / values,) * values, lethal))
    assert [bar.label for bar in bars] == labels.split()
    assert sum(bar.lethal for bar in bars) == standing_out
    assert sum(bar.chance for bar in bars) == pytest.approx(1)


def test_the_bars_of_a_plain_test_bear_its_words():
    bars = bars_of(Forecast("Chances", (0.3, 0.7), names=("Failure", "Success")))
    assert [(bar.label, bar.chance) for bar in bars] == [("Failure", 0.3), ("Success", 0.7)]
