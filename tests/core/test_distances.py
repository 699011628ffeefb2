"""The searches by waves give exactly what `walks` gives."""

import math
from itertools import groupby

from hypothesis import given
from hypothesis import strategies as st

from game.core.distances import DistancesFrom, DistancesTo
from game.core.geometry import Metric, Square
from game.core.paths import Walker, walks
from tests.core.maps import pictures, squares_of
from tests.support.boards import drawn


@st.composite
def searches(draw):
    """Starts and goals lie anywhere, even in a wall or with a base that overhangs the edge."""
    ground = drawn(draw(pictures("..............:::#~++/", 3))).ground

    def some(least, most):
        return draw(st.lists(st.sampled_from(squares_of(ground.board)), min_size=least, max_size=most, unique=True))

    walker = Walker(
        draw(st.sampled_from([1, 1, 2, 3])),
        draw(st.sampled_from(Metric)),
        frozenset(some(0, 2)),
        draw(st.sampled_from([None, 0, 1, 2])),
        slowed=draw(st.booleans()),
        burden=draw(st.integers(0, 1)),
        halts=frozenset(some(0, 4)),
    )
    return ground, walker, tuple(some(1, 2)), tuple(some(1, 3))


@given(searches(), st.sampled_from([0, 2.5, math.inf]))
def test_distances_from_the_starts_are_the_costs_of_the_walks(search, budget):
    ground, walker, starts, _ = search
    costs, ways = walks(ground, starts, walker).costs, DistancesFrom(ground, starts, walker)
    within = sorted((it for it in squares_of(ground.board) if it in costs and costs[it] <= budget), key=costs.get)
    assert list(ways.cheapest_first(squares_of(ground.board), budget)) == [
        list(as_cheap) for _, as_cheap in groupby(within, costs.get)
    ]
    assert set(ways.beyond(1, budget)) == {square for square in within if costs[square] > 1}
    assert all(ways.cost(square) == costs.get(square, math.inf) for square in squares_of(ground.board))


@given(searches())
def test_distances_to_the_goals_are_the_costs_of_the_walks_from_each_square(search):
    ground, walker, _, goals = search
    ways = DistancesTo(ground, goals, walker)
    for square in squares_of(ground.board):
        costs = walks(ground, (square,), walker).costs
        assert ways.cost(square) == min(costs.get(goal, math.inf) for goal in goals)


@given(searches())
def test_the_path_to_the_nearest_goal_is_the_one_that_the_whole_search_finds(search):
    ground, walker, starts, goals = search
    whole, ways = walks(ground, starts, walker), DistancesFrom(ground, starts, walker)
    assert ways.path_to_nearest(goals) == next((whole.path_to(it) for it in whole.costs if it in goals), None)
    found = ways.walks_to(*goals)
    assert all((cost, found.path_to(it)) == (whole.costs[it], whole.path_to(it)) for it, cost in found.costs.items())


def test_only_the_squares_of_the_cheapest_walks_are_searched():
    ways = DistancesFrom(drawn(".....\n.....\n.....").ground, (Square(0, 0),), Walker())
    assert set(ways.walks_to(Square(2, 0)).costs) == {(0, 0), (1, 0), (1, 1), (2, 0)}


def test_there_is_no_way_off_the_board():
    ways = DistancesFrom(drawn("..\n..").ground, (Square(0, 0),), Walker())
    assert not any(map(ways.reaches, [Square(-1, 1), Square(2, 0), Square(3, 0), Square(0, 2), Square(-1, -1)]))
