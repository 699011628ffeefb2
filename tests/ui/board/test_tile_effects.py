"""What the painter draws beyond still tiles: tile objects, animations, blend modes and embedded images."""

import base64

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from game.core.terrain import Terrain
from game.storage.problems import FileError
from game.storage.tiled import Blend, read_map
from game.text.translator import translator
from game.ui.board.tiles import MapPainter, plain_picture
from game.ui.board.view import BoardView
from game.ui.motion import LIVELY
from game.view.stage import Stage
from tests.storage.tiled.fuzz import SAMPLES
from tests.storage.tiled.maps import (
    BLUE,
    CLEAR,
    GREEN,
    MIRROR_X,
    RED,
    WHITE,
    element,
    layer,
    load,
    tileset,
    write_sheet,
)
from tests.ui.board.test_tiles import IMAGE, WHOLE_SHEET, quarters

NOTHING = [CLEAR] * 4


def objects(*each, **values):
    return element("objectgroup", *(element("object", **one) for one in each), **values)


def animated(*frames):
    """The first tile, showing each (tile, milliseconds) in turn."""
    return element("tile", element("animation", *(element("frame", tileid=n, duration=ms) for n, ms in frames)), id=0)


@pytest.mark.parametrize(
    ("values", "colours"),
    [
        ({"gid": 1, "y": 32}, [RED, GREEN, BLUE, WHITE]),
        ({"gid": 1 | MIRROR_X, "y": 32}, [GREEN, RED, WHITE, BLUE]),
        ({"gid": 1, "rotation": 90}, [BLUE, RED, WHITE, GREEN]),
        ({"gid": 1, "y": 64, "width": 64, "height": 64}, [RED] * 4),
        ({"gid": 1, "y": 32, "type": "light"}, [RED, GREEN, BLUE, WHITE]),
        ({"gid": 1, "y": 32, "type": "door"}, NOTHING),
        ({"gid": 1, "y": 32, "visible": 0}, NOTHING),
        ({"gid": 9, "y": 32}, NOTHING),
        ({"gid": 1, "x": 4e9}, NOTHING),
    ],
)
def test_a_tile_object_is_painted_as_tiled_shows_it(tmp_path, values, colours):
    assert quarters(load(tmp_path, WHOLE_SHEET, objects(values))) == colours


def test_a_tile_object_takes_its_layers_effects_and_its_own_opacity(tmp_path):
    things = objects({"gid": 4, "y": 16, "opacity": 0.5}, offsetx=16, tintcolor="#00ff00")
    assert quarters(load(tmp_path, tileset(), things)) == [CLEAR, (0, 255, 0, 128), CLEAR, CLEAR]


@pytest.mark.parametrize(("order", "top"), [("topdown", RED), ("index", GREEN)])
def test_the_draw_order_decides_which_object_is_on_top(tmp_path, order, top):
    things = objects({"gid": 1, "y": 17}, {"gid": 2, "y": 16}, draworder=order)
    assert quarters(load(tmp_path, tileset(), things))[0] == top


def test_objects_lie_between_the_layers_around_them(tmp_path):
    things = objects({"gid": 2, "y": 16, "width": 32, "height": 16})
    assert quarters(load(tmp_path, tileset(), layer(1, 1, 1, 1), things, layer(3, 0, 0, 0))) == [BLUE, GREEN, RED, RED]


def test_an_objects_missing_image_stops_the_game_but_not_the_plain_picture(tmp_path):
    tiles = element("tileset", element("tile", element("image", source="gone.png"), id=0), firstgid=1)
    tiled_map = load(tmp_path, tiles, objects({"gid": 1, "width": 16, "height": 16}))
    assert plain_picture(tiled_map)[0].get_bounding_rect().size == (0, 0)
    with pytest.raises(FileError):
        MapPainter(tiled_map)


@pytest.mark.parametrize("holder", [layer(1, 0, 0, 0), objects({"gid": 1, "y": 16})], ids=["tile", "object"])
def test_an_animation_keeps_each_frame_for_its_own_time_and_loops(tmp_path, holder):
    painter = MapPainter(load(tmp_path, tileset(animated((1, 100), (99, 50), (2, 300))), holder))
    shown = [painter.paint(Rect(0, 0, 1, 1), time).get_at((0, 0)) for time in (0, 99, 100, 399, 400)]
    assert shown == [GREEN, GREEN, BLUE, BLUE, GREEN]
    assert (painter.rhythms(Rect(0, 0, 16, 16)), painter.rhythms(Rect(16, 0, 16, 16))) == (((100, 400),), ())


def test_a_frame_is_scaled_to_the_size_of_its_tile(tmp_path):
    small = element("tile", IMAGE, id=1, x=16, y=0, width=4, height=4)
    large = element("tile", IMAGE, element("animation", element("frame", tileid=1, duration=0)), id=0)
    assert quarters(load(tmp_path, element("tileset", large, small, firstgid=1), layer(0, 0, 1, 0))) == [GREEN] * 4


def test_a_lake_on_the_board_changes_frame_all_at_once(tmp_path):
    tiled_map = load(tmp_path, tileset(animated((0, 100), (2, 100))), layer(*[1] * 144), width=12, height=12)
    view, screen = BoardView(tiled_map, ((Terrain.FLOOR,) * 12,) * 12, translator("en")), Surface((200, 200), depth=32)
    view.place(screen.get_rect(), screen.get_rect(), 0.3)
    view.show(Stage())
    seen = set()
    for _ in range(30):
        view.update(0.02, LIVELY)
        view.draw(screen)
        colours = (screen.get_at((x, y)) for x in (40, 100, 160) for y in (40, 100, 160))
        seen.add("".join("r" if colour.r > colour.b else "b" for colour in colours))
    assert seen == {"r" * 9, "b" * 9}


@pytest.mark.parametrize(
    ("mode", "shade"),
    {
        Blend.NORMAL: 204,
        Blend.ADD: 255,
        Blend.MULTIPLY: 82,
        Blend.SCREEN: 224,
        Blend.OVERLAY: 163,
        Blend.DARKEN: 102,
        Blend.LIGHTEN: 204,
        Blend.COLOUR_DODGE: 255,
        Blend.COLOUR_BURN: 64,
        Blend.HARD_LIGHT: 194,
        Blend.SOFT_LIGHT: 138,
        Blend.DIFFERENCE: 102,
        Blend.EXCLUSION: 143,
    }.items(),
)
def test_a_blend_mode_mixes_only_where_both_layers_have_a_tile(tmp_path, mode, shade):
    under, over = layer(4, 4, 0, 0, tintcolor="#666666"), layer(4, 0, 4, 0, tintcolor="#cccccc", mode=mode.value)
    both, *others = quarters(load(tmp_path, tileset(), under, over))
    assert both == pytest.approx((shade, shade, shade, 255), abs=1)
    assert others == [(102, 102, 102, 255), (204, 204, 204, 255), CLEAR]


@pytest.mark.parametrize(
    "image",
    ['<image format="png"><data encoding="base64">{}</data></image>', '<image source="data:image/png;base64,{}"/>'],
)
def test_an_image_may_be_embedded(tmp_path, image):
    write_sheet(tmp_path / "gone.png")
    image = image.format(base64.b64encode((tmp_path / "gone.png").read_bytes()).decode())
    tiles = element("tileset", image, firstgid=1, tilewidth=16, tileheight=16)
    assert quarters(load(tmp_path, tiles, layer(4, 3, 2, 1))) == [WHITE, BLUE, GREEN, RED]


def test_the_samples_picture_is_the_one_that_tiled_makes():
    """`tmxrasterizer --hide-layer things everything.tmx everything.png` made it."""
    ours, tileds = plain_picture(read_map(SAMPLES / "everything.tmx"))[0], pygame.image.load(SAMPLES / "everything.png")
    assert ours.size == tileds.size
    assert (
        np.abs(np.subtract(*(pygame.surfarray.array3d(it.premul_alpha()) for it in (ours, tileds)), dtype=int)).max()
        <= 8
    )
