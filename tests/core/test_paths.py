"""B-2, and the costs of B-3 and B-6."""

import math
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.geometry import Footprint, Metric, Square
from game.core.paths import Walker, stops, walks
from game.core.state import filled_by
from tests.core.maps import bases_on, pictures, squares_of
from tests.support.boards import drawn


def cost_to_exit(picture, **manner):
    state = drawn(picture.replace("|", "\n"))
    figure, (goal,) = state.figures["A"], state.setup.exits
    walker = Walker(figure.size, blocked=filled_by(state.enemies_of(figure)), **manner)
    return walks(state.ground, (figure.square,), walker).costs.get(goal)


def test_a_diagonal_step_counts_one_and_measures_one_and_a_half():
    assert cost_to_exit("A..|...|..>") == 2
    assert cost_to_exit("A..|...|..>", metric=Metric.MEASURED) == 3


@pytest.mark.parametrize("corner", "#~+")
def test_a_diagonal_step_cuts_no_corner(corner):
    assert cost_to_exit(f"A{corner}|.>") == 2


def test_a_diagonal_step_slips_between_two_enemies():
    assert cost_to_exit("Ab|c>") == 1


@pytest.mark.parametrize(
    ("between", "cost"), [*product("#~+b", [None]), *product(":&=", [3]), *product("./,^%B$!*", [2])]
)
def test_what_a_square_costs_to_cross(between, cost):
    assert cost_to_exit(f"A{between}>") == cost


def test_a_walker_who_opens_doors_pays_for_each():
    assert cost_to_exit("A+.+>", door_cost=1) == 6


def test_a_large_figure_needs_a_gap_as_wide_as_itself():
    assert cost_to_exit("AA.>.|AA#..") is None
    assert cost_to_exit("AA.>.|AA...") == 3


def test_a_large_figure_pays_double_only_as_it_enters_slow_ground():
    assert cost_to_exit("AA.>.|AA:..") == 4


def test_nobody_stops_with_any_square_on_another_figure():
    row = [Square(x, 0) for x in range(4)]
    assert stops(row, 1, frozenset({Square(2, 0)})) == [(0, 0), (1, 0), (3, 0)]
    assert stops(row, 2, frozenset({Square(2, 1)})) == [(0, 0), (3, 0)]


def test_of_two_equal_walks_the_straighter_is_taken():
    found = walks(drawn("...\n...\n...").ground, (Square(0, 1),), Walker())
    assert found.path_to(Square(2, 1)) == ((1, 1), (2, 1))


def test_with_several_starts_each_square_is_reached_from_the_nearest():
    found = walks(drawn(".....").ground, (Square(0, 0), Square(4, 0)), Walker())
    assert (found.start_of(Square(3, 0)), found.costs[Square(3, 0)]) == ((4, 0), 1)


def step_cost(ground, walker, start, end):
    """B-2 and B-6, word for word."""

    def filled(x, y):
        return set(Footprint(Square(x, y), walker.size).squares)

    if max(abs(start.x - end.x), abs(start.y - end.y)) != 1 or filled(*end) & walker.blocked:
        return math.inf
    if not filled(*end) | filled(start.x, end.y) | filled(end.x, start.y) <= ground.board.passable - ground.closed:
        return math.inf
    length = 1.5 if walker.metric is Metric.MEASURED and start.x != end.x and start.y != end.y else 1
    return length * (2 if (filled(*end) - filled(*start)) & ground.board.slow else 1)


@pytest.mark.parametrize("size", [1, 2, 3])
@given(picture=pictures("..............::#~+/", 4), metric=st.sampled_from(Metric), data=st.data())
def test_walks_are_legal_the_cheapest_and_miss_nothing(size, picture, metric, data):
    ground = drawn(picture).ground
    enemies = frozenset(data.draw(st.lists(st.sampled_from(squares_of(ground.board)), max_size=2)))
    free = ground.board.passable - ground.closed - enemies
    if not (corners := [base.corner for base in bases_on(ground.board, size) if free.issuperset(base.squares)]):
        return
    start, budget = data.draw(st.sampled_from(corners)), data.draw(st.sampled_from([2, 4.5, 99]))
    walker = Walker(size, metric, enemies)
    found = walks(ground, (start,), walker, budget)
    for square, cost in found.costs.items():
        path = (start, *found.path_to(square))
        assert sum(step_cost(ground, walker, *step) for step in pairwise(path)) == cost <= budget
        for dx, dy in product((-1, 0, 1), repeat=2):
            onward = cost + step_cost(ground, walker, square, square.moved(dx, dy))
            assert onward > budget or found.costs[square.moved(dx, dy)] <= onward
