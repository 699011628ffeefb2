"""A map's properties choose its props' pictures, its daylight and what lies round it."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pygame import Rect

from game.core.geometry import Square
from game.storage.tiled import read_map
from game.ui.board.light import Lighting
from game.ui.board.props import Looks
from game.ui.board.rock import DARK_ROCK

RAID = read_map(Path(__file__).parents[3] / "maps" / "night-raid.tmx")
STANDARD = next(thing.square for thing in RAID.objects if thing.name == "standard")


def lighting(**properties):
    return Lighting(replace(RAID, properties=properties, objects=()), np.zeros((RAID.height, RAID.width), bool))


@pytest.mark.parametrize(
    ("props", "sprite", "square", "folder"),
    [
        ("modern", "objective", STANDARD, "banner"),
        ("modern", "objective", Square(0, 0), "modern"),
        ("modern", "lever_up", STANDARD, "modern"),
        ("modern", "bundle", STANDARD, "props"),
        ("baroque", "lever_up", STANDARD, "props"),
        ("../props/modern", "lever_up", STANDARD, "props"),
    ],
)
def test_a_sprite_comes_from_the_nearest_set_that_has_it(props, sprite, square, folder):
    file = Looks(replace(RAID, properties={"props": props})).file(sprite, square)
    assert file.is_file()
    assert file.parent.name == folder


def test_a_sunlit_map_is_brighter_than_any_ambient_colour_makes_it():
    square = Rect(1, 1, 1, 1)
    assert lighting(sunlit="true").over(square).mean() > lighting(ambient="#ffffff").over(square).mean()


def test_a_surround_that_is_no_colour_is_dark_rock():
    assert lighting(surround="#102030").surround == (16, 32, 48)
    assert lighting(surround="the sea").surround == DARK_ROCK
