from game.core.geometry import Square
from game.view import legend
from game.view.offers import reach_area
from game.view.stage import Area, AreaStyle, Stage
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


def test_a_square_within_a_walk_is_not_said_to_need_a_run():
    state, near, far = skirmish("A..b"), Square(1, 0), Square(2, 0)
    marks = Area(frozenset({near, far}), AreaStyle.HASTE), Area(frozenset({near}), AreaStyle.REACH)
    assert not list(legend.of_square(state, Stage(), near, marks))
    assert list(legend.of_square(state, Stage(), far, marks)) == [legend.AREAS[AreaStyle.HASTE]]
