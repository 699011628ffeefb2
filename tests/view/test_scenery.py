import pytest

from game.core.geometry import Square
from game.core.objectives import Hold
from game.text.translator import translator
from game.view.scenery import landmarks
from game.view.stage import Tag
from tests.support.boards import FOES, HEROES, drawn

HALL = {"hall": frozenset({Square(1, 0), Square(2, 0)})}


@pytest.mark.parametrize(
    ("picture", "won", "told"),
    [
        ("A..b", 0, "To hold"),
        (".A.b", 0, f"{HEROES} 0/3"),
        (".Ab.", 0, "Contested"),
        (".Ab.", 2, f"Contested · {FOES} 2/3"),
        (".A.b", 2, f"{HEROES} 0/3 · {FOES} 2/3"),
    ],
)
def test_a_zone_says_who_holds_it_and_how_far_each_side_has_got(picture, won, told):
    state = drawn(picture, objectives={side: [Hold("hall", 3)] for side in (HEROES, FOES)}, zones=HALL)
    state.rounds_held[FOES, "hall"] = won
    assert [translator("en")(mark.text) for mark in landmarks(state) if isinstance(mark, Tag)] == [told]
