from game.core.geometry import Square
from game.view.offers import reach_area
from tests.systems.malhya.skirmish import skirmish


def test_the_outline_of_a_reach_has_no_hole_for_a_figure_or_a_crowd():
    state = skirmish("""
        A......
        ..b....
        .cde...
        ..f...g
        .......
    """)
    field = {Square(x, y) for x in range(5) for y in range(5)}
    free = field - {figure.square for figure in state.standing()}
    assert reach_area(state, state.figures["A"], free).squares == field
