import numpy as np
import pytest

from game.ui.dice import die_picture
from game.ui.dice.solid import CUBE, DODECAHEDRON, ICOSAHEDRON, OCTAHEDRON, TRAPEZOHEDRON, solid_with
from game.ui.dice.sprites import Die, resting
from game.ui.dice.tumble import TUMBLES, tumbles_of
from game.view.dice import DieLook, FaceLook
from tests.ui.dice.throws import D10, D12, RED


def marked_on(marked, sides=6):
    return DieLook("#ffffff", tuple(FaceLook(pips=int(side == marked)) for side in range(sides)))


def shows_a_pip_on_top(die):
    picture = resting(die, 60)
    # The viewer leans back, so the middle of the top face is a little above the middle of the picture.
    return picture.get_at((picture.width // 2, picture.height // 2 - 5)).r < 100


@pytest.mark.parametrize("tumble", TUMBLES)
def test_every_face_can_end_on_top(tumble):
    faces = list(range(len(tumble.solid.frames)))
    assert [Die(marked_on(0, len(faces)), face, tumble).top_face for face in faces] == faces


@pytest.mark.parametrize("sides", [2, 4, 6, 7, 8, 10, 12])
def test_the_picture_shows_the_rolled_face_and_no_other(sides):
    tumbles = tumbles_of(solid_with(sides), leftwards=False)
    for rolled in range(sides):
        dice = [Die(marked_on(marked, sides), rolled, tumbles[rolled % len(tumbles)]) for marked in range(sides)]
        assert [shows_a_pip_on_top(die) for die in dice] == [marked == rolled for marked in range(sides)]


@pytest.mark.parametrize("tumble", TUMBLES)
def test_a_tumble_ends_flat_on_the_table(tumble):
    assert np.allclose(tumble.pose(1)[2], (0, 0, 1), atol=1e-5)


@pytest.mark.parametrize("solid", [CUBE, OCTAHEDRON, TRAPEZOHEDRON, DODECAHEDRON, ICOSAHEDRON])
def test_a_solid_keeps_its_shape_and_its_opposite_faces_whatever_is_rolled(solid):
    sides = len(solid.frames)
    for face in range(sides):
        arrivals = [arrival for arrival, _ in solid.relabelled(face)]
        assert np.allclose(solid.normals[arrivals] @ solid.symmetry(face).T, solid.normals, atol=1e-5)
        opposites = [arrivals[solid.face_towards(-normal)] for normal in solid.normals]
        assert np.add(arrivals, opposites).tolist() == [sides - 1] * sides


@pytest.mark.parametrize("look", [RED, D10, D12])
@pytest.mark.parametrize("size", [1, 2, 3, 17, 40])
def test_a_still_has_the_size_asked_for(look, size):
    assert die_picture(look, size).size == (size, size)


@pytest.mark.parametrize("sides", [6, 8, 10, 12, 20])
def test_the_felt_does_not_show_through_the_edges(sides):
    still = die_picture(marked_on(0, sides), 96)
    assert all(still.get_at((x, y)).a > 240 for x in range(34, 62) for y in range(34, 62))
