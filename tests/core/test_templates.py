import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.board import Board, Ground
from game.core.geometry import Footprint, Square
from game.core.sight import sees
from game.core.templates import BEARINGS, Blast, Cone, Point, centre_of, covers, deviated, nearest_bearing, outline
from game.core.terrain import Terrain
from tests.support.boards import drawn

SIDE = 9
HOURS = range(1, 13)
SQUARES = [Square(x, y) for y in range(SIDE) for x in range(SIDE)]
any_walls = st.frozensets(st.sampled_from(SQUARES), max_size=20)
any_base = st.builds(Footprint, st.builds(Square, st.integers(0, 6), st.integers(0, 6)), st.integers(1, 3))
quickly = settings(max_examples=60, deadline=None)


def walled(walls=()):
    rows = (tuple(Terrain.WALL if (x, y) in walls else Terrain.FLOOR for x in range(SIDE)) for y in range(SIDE))
    return Ground(Board(tuple(rows)))


def mirrored(base):
    return Footprint(Square(SIDE - base.corner.x - base.size, base.corner.y), base.size)


def turned(base):
    return Footprint(Square(SIDE - base.corner.y - base.size, base.corner.x), base.size)


def images(walls):
    """Each symmetry: the ground's image, and what it does to a base and to a bearing."""
    for move, turn in ((mirrored, lambda bearing: -bearing % 360), (turned, lambda bearing: (bearing + 90) % 360)):
        yield walled({move(Footprint(wall)).corner for wall in walls}), move, turn


def area(polygon):
    return sum(a.x * b.y - b.x * a.y for a, b in zip(polygon, polygon[1:] + polygon[:1], strict=True)) / 2


@quickly
@given(any_walls, any_base, any_base)
def test_a_cone_covers_the_same_in_a_mirror_and_after_a_quarter_turn(walls, shooter, target):
    walls -= {*shooter.squares, *target.squares}
    ground = walled(walls)
    found = {bearing for bearing in BEARINGS if covers(ground, Cone.from_base(shooter, bearing, 6), target)}
    for image, move, turn in images(walls):
        there = {it for it in BEARINGS if covers(image, Cone.from_base(move(shooter), it, 6), move(target))}
        assert there == set(map(turn, found))


@quickly
@given(any_walls, st.sampled_from(SQUARES), any_base, st.integers(0, 5))
def test_so_does_a_blast_wherever_it_deviates(walls, aim, target, toises):
    walls -= {aim, *target.squares}

    def bearings(ground, square, base):
        landings = {hour * 30 % 360: deviated(ground, Blast.on(square, 3), hour, toises) for hour in HOURS}
        return {bearing for bearing, blast in landings.items() if covers(ground, blast, base)}

    found = bearings(walled(walls), aim, target)
    for image, move, turn in images(walls):
        assert bearings(image, move(Footprint(aim)).corner, move(target)) == set(map(turn, found))


@quickly
@given(any_walls, st.sampled_from(SQUARES))
def test_from_the_centre_of_a_square_a_template_sees_what_that_square_sees(walls, aim):
    ground = walled(walls - {aim})
    for base in (Footprint(square) for square in SQUARES if square not in walls):
        assert covers(ground, Blast.on(aim, 20), base) == sees(ground, Footprint(aim), base)


def test_touching_is_not_enough():
    ground, cone = walled(), Cone.from_base(Footprint(Square(0, 0)), 90, 6)
    assert covers(ground, cone, Footprint(Square(6, 0)))
    assert not covers(ground, cone, Footprint(Square(7, 0)))
    assert covers(ground, Blast.on(Square(0, 0), 3), Footprint(Square(3, 1)))
    assert not covers(ground, Blast(Point(1, 0.5), 3), Footprint(Square(4, 0)))


def test_a_cone_is_45_degrees_wide_and_a_base_is_round():
    ground, cone = walled(), Cone.from_base(Footprint(Square(0, 4)), 90, 6)
    assert [y for y in range(SIDE) if covers(ground, cone, Footprint(Square(5, y)))] == [2, 3, 4, 5, 6]
    assert [y for y in range(SIDE) if covers(ground, cone, Footprint(Square(1, y)))] == [4]
    assert not covers(ground, Blast.on(Square(0, 0), 3), Footprint(Square(3, 2)))


@pytest.mark.parametrize("hour", HOURS)
def test_a_blast_travels_the_exact_distance_towards_its_hour_off_the_map_if_need_be(hour):
    angle = math.radians(90 - 30 * hour)
    for aim in (Square(4, 4), Square(0, 0), Square(8, 8)):
        landed = deviated(walled(), Blast.on(aim, 3), hour, 5).origin
        assert landed == pytest.approx((aim.x + 0.5 + 5 * math.cos(angle), aim.y + 0.5 - 5 * math.sin(angle)))


@quickly
@given(any_walls, st.sampled_from(SQUARES), st.sampled_from(HOURS), st.integers(1, 5))
def test_a_blast_stops_just_short_of_the_first_wall(walls, aim, hour, toises):
    walls -= {aim}
    start = centre_of(Footprint(aim))
    run = math.dist(start, deviated(walled(walls), Blast.on(aim, 3), hour, toises).origin)

    def is_wall(distance):
        return tuple(map(math.floor, start.moved(hour * 30, distance))) in walls

    assert not any(is_wall(run * step / 100) for step in range(101))
    assert run == pytest.approx(toises) or is_wall(run + 0.011)


def test_a_closed_door_stops_a_blast_and_shelters_those_behind_it():
    for door, lands, is_covered in (("+", 2, False), ("/", 4.5, True)):
        state = drawn(f"..{door}a..")
        blast = deviated(state.ground, Blast.on(Square(0, 0), 3), 3, 4)
        assert blast.origin.x == pytest.approx(lands, abs=0.02)
        assert covers(state.ground, blast, state.figures["a"].footprint) is is_covered


def test_a_blast_off_the_map_still_covers_those_at_its_edge():
    blast = deviated(walled(), Blast.on(Square(0, 0), 3), 12, 2)
    assert covers(walled(), blast, Footprint(Square(0, 0)))


def test_an_outline_is_the_whole_shape_less_what_walls_hide():
    blast, cone = Blast.on(Square(4, 4), 3), Cone.from_base(Footprint(Square(0, 4)), 90, 6)
    assert area(outline(walled(), blast)) == pytest.approx(math.pi * 9, rel=0.01)
    assert area(outline(walled(), cone)) == pytest.approx(math.pi * 36 / 8, rel=0.01)
    room = walled({square for square in SQUARES if max(abs(square.x - 4), abs(square.y - 4)) == 2})
    assert area(outline(room, blast)) == pytest.approx(9, rel=0.01)


def test_a_cone_follows_a_point_in_steps_of_five_degrees():
    base = Footprint(Square(4, 4))
    assert [nearest_bearing(base, Point(*at)) for at in ((4.4, 0), (9, 4.9), (0, 9))] == [0, 95, 225]
