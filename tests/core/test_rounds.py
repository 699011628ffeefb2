"""B-20."""

from game.core.events import Fell, Placed
from game.core.figures import Status
from game.core.geometry import Square
from game.core.rounds import begin_round, bring_reinforcements
from tests.support.boards import drawn
from tests.support.tables import scripted


def expecting(picture, arrival=1, **details):
    return scripted(drawn(picture, changes={"b": {"status": Status.WAITING, "arrival": arrival}}, **details))


def next_round(table):
    """Where the reinforcement then stands, if it has come."""
    begin_round(table)
    bring_reinforcements(table)
    figure = table.state.figures["b"]
    return figure.square if figure.standing else None


def test_a_reinforcement_counts_its_rounds_from_the_start_of_the_combat():
    table = expecting("A.b", arrival=2)
    table.state.round = table.state.rounds_before_combat = 5
    assert [next_round(table), next_round(table)] == [None, (2, 0)]


def test_it_takes_the_nearest_free_square():
    table = expecting("A..b")
    table.emit(Placed("A", Square(3, 0)))
    assert next_round(table) == (2, 0)


def test_it_does_not_stand_in_a_closed_door():
    assert next_round(expecting("A..b", under={"b": "+"})) == (2, 0)


def test_with_no_room_it_waits_for_a_later_round():
    table = expecting("A#b")
    table.emit(Placed("A", Square(2, 0)))
    assert next_round(table) is None
    table.emit(Fell("A"))
    assert next_round(table) == (2, 0)


def test_it_comes_only_once():
    table = expecting("A.b")
    next_round(table)
    table.emit(Fell("b"))
    assert next_round(table) is None
