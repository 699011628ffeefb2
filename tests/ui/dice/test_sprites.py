import numpy as np
import pytest

from game.ui.dice import die_picture
from game.ui.dice.solid import CUBE
from game.ui.dice.sprites import Die, resting
from game.ui.dice.tumble import LEFTWARDS, RIGHTWARDS
from game.view.dice import DieLook, FaceLook
from tests.ui.dice.throws import PIPS, RED

TUMBLES = RIGHTWARDS + LEFTWARDS


def marked_on(marked, sides=6):
    return DieLook("#ffffff", tuple(FaceLook(pips=int(side == marked)) for side in range(sides)))


def shows_a_pip_on_top(die):
    picture = resting(die, 60)
    # The viewer leans back, so the middle of the top face is a little above the middle of the picture.
    return picture.get_at((picture.width // 2, picture.height // 2 - 8)).r < 100


@pytest.mark.parametrize("tumble", TUMBLES)
def test_every_face_can_end_on_top(tumble):
    assert [Die(PIPS, face, tumble).top_face for face in range(6)] == list(range(6))


@pytest.mark.parametrize("sides", [2, 6, 8])
def test_the_picture_shows_the_rolled_face_and_no_other(sides):
    for rolled in range(sides):
        dice = [Die(marked_on(marked, sides), rolled, TUMBLES[rolled]) for marked in range(sides)]
        assert [shows_a_pip_on_top(die) for die in dice] == [marked == rolled for marked in range(sides)]


@pytest.mark.parametrize("tumble", TUMBLES)
def test_a_tumble_ends_flat_on_the_table(tumble):
    assert np.allclose(tumble.pose(1)[2], (0, 0, 1), atol=1e-5)


@pytest.mark.parametrize("face", range(6))
def test_opposite_faces_add_up_to_seven_whatever_is_rolled(face):
    pips = [arrival + 1 for arrival, _ in CUBE.relabelled(face)]
    assert [pips[place] + pips[CUBE.face_towards(-CUBE.normals[place])] for place in range(6)] == [7] * 6


@pytest.mark.parametrize("size", [1, 2, 3, 17, 40])
def test_a_still_has_the_size_asked_for(size):
    assert die_picture(RED, size).size == (size, size)
