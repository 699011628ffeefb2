from game.core.geometry import Square
from game.systems.malhya.presenter.intents import threats
from tests.systems.malhya.skirmish import skirmish


def test_an_enemy_far_out_of_the_picture_gets_no_tag():
    state = skirmish("A" + "." * 29 + "e" + "." * 9 + "f")
    assert [tag.square for tag in threats(state, state.figures["A"], Square(1, 0))] == [Square(30, 0)]
