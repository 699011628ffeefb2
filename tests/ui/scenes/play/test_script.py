import pytest

from game.core.events import Stepped
from game.storage.shelf import find_scenario
from game.ui.scenes.play.script import LONGEST_WALK, Script


@pytest.fixture(scope="module")
def state():
    return find_scenario("crossroads").start


def steps(state, figure, count):
    return [Stepped(figure, state.figures[figure].square.moved(step % 2, 0)) for step in range(1, count + 1)]


def test_figures_walk_side_by_side_each_in_its_own_order(state):
    first, second = steps(state, "guard_1", 3), steps(state, "guard_2", 2)
    script = Script(state)
    script.add(first + second)
    walk = script.take(more_coming=False)
    assert [moment.events for moment in walk.moments] == [(first[0], second[0]), (first[1], second[1]), (first[2],)]
    assert walk.events == (*first, *second)


def test_a_walk_waits_for_the_moves_that_could_join_it(state):
    script = Script(state)
    script.add(steps(state, "guard_1", 3))
    assert script.take(more_coming=True) is None
    assert script


def test_a_long_walk_is_hastened(state):
    script = Script(state)
    script.add(steps(state, "guard_1", 60))
    assert sum(moment.seconds for moment in script.take(more_coming=False).moments) == pytest.approx(LONGEST_WALK)
