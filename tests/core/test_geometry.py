"""B-1, B-3 and the table of B-6."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.geometry import Facing, Footprint, Metric, Square
from game.core.terrain import Terrain
from tests.support.boards import drawn

footprints = st.builds(Footprint, st.builds(Square, st.integers(0, 9), st.integers(0, 9)), st.integers(1, 3))


def test_a_large_figure_fills_a_block_from_its_north_west_corner():
    assert Footprint(Square(4, 1), 2).squares == ((4, 1), (5, 1), (4, 2), (5, 2))


def test_counted_distance_is_the_larger_offset_and_measured_is_the_straight_line():
    one, other = Footprint(Square(0, 0)), Footprint(Square(4, 3))
    assert (Metric.COUNTED.distance(one, other), Metric.MEASURED.distance(one, other)) == (4, 5)


@given(footprints, footprints)
def test_distance_runs_between_the_nearest_squares(one, other):
    offsets = [(abs(a.x - b.x), abs(a.y - b.y)) for a in one.squares for b in other.squares]
    assert Metric.COUNTED.distance(one, other) == min(map(max, offsets))
    assert Metric.MEASURED.distance(one, other) == min(math.hypot(*offset) for offset in offsets)


@pytest.mark.parametrize("facing", Facing)
def test_a_facing_points_along_its_own_step(facing):
    dx, dy = facing.step
    assert Facing.towards(Square(0, 0), Square(3 * dx, 3 * dy)) is facing
    assert facing.turned(4).step == (-dx, -dy)


@pytest.mark.parametrize(
    ("sign", "qualities"),
    [
        ("#", {"walls"}),
        ("~", set()),
        (".", {"passable"}),
        (":", {"passable", "slow"}),
        ("&", {"passable", "slow", "hiding", "covering"}),
        (",", {"passable", "hiding"}),
        ("=", {"passable", "slow", "covering"}),
        ("^", {"passable", "high"}),
        ("%", {"passable", "noisy"}),
    ],
)
def test_each_terrain_has_its_qualities_and_no_others(sign, qualities):
    board = drawn(sign).setup.board
    known = ("walls", "passable", "slow", "hiding", "covering", "high", "noisy")
    assert {quality for quality in known if getattr(board, quality)} == qualities


@pytest.mark.parametrize("square", [Square(-1, 0), Square(0, -1), Square(1, 0), Square(0, 1)])
def test_outside_the_map_is_wall(square):
    assert drawn(".").setup.board.terrain(square) is Terrain.WALL
