"""B-4, B-5, B-7 and B-19."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.geometry import Footprint, Square
from game.core.sight import field_of_view, has_cover, in_contact, sees
from tests.core.maps import bases_on, pictures, squares_of
from tests.support.boards import drawn

HALF = Fraction(1, 2)
mazes = pictures("....#+", largest=6)


def asked(question, picture, **details):
    state = drawn(picture.replace("|", "\n"), **details)
    return question(state.ground, state.figures["A"].footprint, state.figures["b"].footprint)


@pytest.mark.parametrize("between", "#+")
def test_walls_and_closed_doors_block_sight(between):
    assert not asked(sees, f"A{between}b")


@pytest.mark.parametrize("between", "/~:&,=^%$c")
def test_nothing_else_blocks_sight_not_even_a_figure(between):
    assert asked(sees, f"A{between}b")


def test_a_line_through_a_corner_is_blocked_only_by_both_squares_beside_it():
    assert asked(sees, "A#|.b")
    assert not asked(sees, "A#|#b")
    assert not asked(sees, "A+|#b")


def test_a_large_figure_is_seen_by_any_of_its_squares():
    assert asked(sees, "A..#bb|....bb|......")
    assert not asked(sees, "A..#b.|......|......")


@pytest.mark.parametrize(
    ("picture", "touches"),
    [("Ab", True), ("A.|.b", True), ("A.b", False), ("A#|#b", False), ("AA.|AA.|..b", True), ("AA#|AA#|##b", False)],
)
def test_contact_is_touching_and_seeing(picture, touches):
    assert asked(in_contact, picture) is touches


@pytest.mark.parametrize(
    ("picture", "covered"),
    [
        pytest.param("A..=b", True, id="behind a low wall"),
        pytest.param("A..&b", True, id="behind furniture"),
        pytest.param("A.=.b", False, id="a square away from it"),
        pytest.param("A..b=", False, id="in front of it"),
        pytest.param("A..:b", False, id="behind difficult ground"),
        pytest.param("A.#=b", False, id="out of sight"),
        pytest.param("A..|..=|..b", False, id="past the corner of one square"),
        pytest.param("A..|..=|.=b", True, id="in the angle of two"),
        pytest.param("A..|..#|.=b", True, id="in the angle of one and a wall"),
        pytest.param("A..=bb|...=bb", True, id="large, and wholly behind"),
        pytest.param("A..=bb|....bb", False, id="large, and partly in the open"),
    ],
)
def test_cover_lies_on_the_line_and_next_to_the_target(picture, covered):
    assert asked(has_cover, picture) is covered


def test_standing_on_cover_protects_from_all_but_contact():
    assert asked(has_cover, "A.b", under={"b": "="})
    assert not asked(has_cover, "Ab", under={"b": "="})


def test_the_cover_under_the_front_of_a_large_figure_shelters_its_back():
    ground = drawn("...=.\n...=.").ground
    assert has_cover(ground, Footprint(Square(0, 0)), Footprint(Square(3, 0), 2))


def lines_of_sight(picture):
    state = drawn(picture)
    pairs = product(squares_of(state.setup.board), repeat=2)
    return {(one, other) for one, other in pairs if sees(state.ground, Footprint(one), Footprint(other))}


@given(mazes, st.integers(1, 2), st.integers(1, 2))
def test_sight_is_symmetric(picture, size, other_size):
    ground = drawn(picture).ground
    for one, other in product(bases_on(ground.board, size), bases_on(ground.board, other_size)):
        assert sees(ground, one, other) == sees(ground, other, one)


@given(mazes)
@settings(max_examples=30)
def test_sight_is_unchanged_by_mirroring_or_turning_the_map(picture):
    rows, lines = picture.splitlines(), lines_of_sight(picture)
    mirrored = "\n".join(row[::-1] for row in rows)
    turned = "\n".join(map("".join, zip(*reversed(rows), strict=True)))
    assert lines_of_sight(mirrored) == {tuple((len(rows[0]) - 1 - x, y) for x, y in line) for line in lines}
    assert lines_of_sight(turned) == {tuple((len(rows) - 1 - y, x) for x, y in line) for line in lines}


@cache
def obstacles_to(dx, dy):
    """The groups of offsets that stop a line, found by cutting it wherever it meets the grid."""
    cuts = {(step + HALF) / abs(length) for length in (dx, dy) for step in range(abs(length))}
    times = sorted({0, 1} | cuts)
    middles = [Fraction(times[index] + times[index + 1], 2) for index in range(len(times) - 1)]
    crossed = [(round(dx * time), round(dy * time)) for time in middles]
    groups = [{square} for square in crossed[1:-1]]
    for index in range(len(crossed) - 1):
        (x, y), (next_x, next_y) = crossed[index : index + 2]
        if x != next_x and y != next_y:
            groups.append({(x, next_y), (next_x, y)})
    return groups


@given(pictures("......#+", largest=9))
@settings(max_examples=20)
def test_sight_agrees_with_exact_fractions(picture):
    ground = drawn(picture).ground
    opaque = ground.board.walls | ground.closed
    expected = {
        (one, other)
        for one, other in product(squares_of(ground.board), repeat=2)
        if not any(
            all(one.moved(*offset) in opaque for offset in group)
            for group in obstacles_to(other.x - one.x, other.y - one.y)
        )
    }
    assert lines_of_sight(picture) == expected


@given(mazes, st.integers(0, 4))
@settings(max_examples=30)
def test_the_field_of_view_is_the_squares_seen_within_the_radius(picture, radius):
    ground = drawn(picture).ground
    floor = [Footprint(square) for square in squares_of(ground.board) if square not in ground.board.walls]
    for eye in floor:
        seen = {base.corner for base in floor if max(eye.gap(base)) <= radius and sees(ground, eye, base)}
        assert field_of_view(ground, eye.corner, radius) == seen
