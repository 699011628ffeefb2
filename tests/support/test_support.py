import pytest

from game.core.dice import d6
from game.core.fixtures import Door
from game.core.geometry import Square
from game.core.handling import EndTurn, Leave
from game.core.setup import Phase
from game.core.table import Why
from game.core.terrain import Terrain
from tests.support.boards import drawn
from tests.support.tables import DEFAULT, rolls, scripted

WHY = Why(Phase.COMBAT)


def test_a_drawing_places_figures_objects_and_terrain():
    state = drawn("A+bb\n#>bb", under={"A": ",%"}, changes={"door 1": {"locked": True}})
    assert [(f.id, f.side, f.size) for f in state.standing()] == [("A", "heroes", 1), ("b", "foes", 2)]
    assert state.fixtures == {"door 1": Door("door 1", Square(1, 0), locked=True)}
    assert state.setup.board.terrain(Square(0, 0)) == Terrain.SHADOW | Terrain.NOISY
    assert state.setup.exits == {Square(1, 1)}


def test_a_script_gives_faces_as_printed_and_records_the_questions():
    table = scripted(None, rolls(3, 4), rolls(2), DEFAULT)
    assert table.roll("", WHY, [d6(needs=4)] * 2) == (False, True)
    assert table.draw("", WHY, "abc") == "b"
    assert table.choose("heroes", WHY, [Leave(), EndTurn()], default=EndTurn()) == EndTurn()
    assert [request.seat for request in table.requests] == ["heroes"]


@pytest.mark.parametrize("script", [(), (rolls(1, 2),), (EndTurn(),)])
def test_a_script_that_does_not_fit_fails_the_test(script):
    with pytest.raises(pytest.fail.Exception, match="throws"):
        scripted(None, *script).roll("", WHY, [d6(needs=4)])
