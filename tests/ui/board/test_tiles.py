import pygame
import pytest
from pygame import Rect

from game.storage.problems import FileError
from game.ui.board.tiles import MapPainter, plain_picture
from tests.storage.tiled.maps import (
    BLUE,
    CLEAR,
    GREEN,
    MIRROR_X,
    MIRROR_Y,
    RED,
    TRANSPOSE,
    WHITE,
    chunked,
    element,
    layer,
    load,
    tileset,
)

WHOLE_SHEET = tileset(tilewidth=32, tileheight=32)
IMAGE = element("image", source="sheet.png")


def quarters(tiled_map):
    """The colours in the middle of the first 2 × 2 squares."""
    surface = MapPainter(tiled_map).paint(Rect(0, 0, 32, 32))
    return [tuple(surface.get_at((x, y))) for y in (8, 24) for x in (8, 24)]


def test_tiles_are_drawn_on_a_transparent_ground(tmp_path):
    assert quarters(load(tmp_path, tileset(), layer(4, 0, 2, 1))) == [WHITE, CLEAR, GREEN, RED]


@pytest.mark.parametrize(
    ("flips", "colours"),
    [
        (0, [RED, GREEN, BLUE, WHITE]),
        (MIRROR_X, [GREEN, RED, WHITE, BLUE]),
        (MIRROR_Y, [BLUE, WHITE, RED, GREEN]),
        (TRANSPOSE, [RED, BLUE, GREEN, WHITE]),
        (TRANSPOSE | MIRROR_X, [BLUE, RED, WHITE, GREEN]),
        (1 << 28, [RED, GREEN, BLUE, WHITE]),
    ],
)
@pytest.mark.parametrize("tiles", [WHOLE_SHEET, element("tileset", element("tile", IMAGE, id=0), firstgid=1)])
def test_a_large_tile_rises_from_its_square_and_flips(tmp_path, tiles, flips, colours):
    assert quarters(load(tmp_path, tiles, layer(0, 0, 1 | flips, 0))) == colours


def test_a_tile_can_be_a_part_of_an_image_scaled_to_the_grid(tmp_path):
    tile = element("tile", IMAGE, id=0, x=16, y=0, width=4, height=4)
    tiles = element("tileset", tile, firstgid=1, tilerendersize="grid")
    assert quarters(load(tmp_path, tiles, layer(1, 0, 0, 0))) == [GREEN, CLEAR, CLEAR, CLEAR]


def test_an_animated_tile_shows_its_first_frame(tmp_path):
    animated = element("tile", element("animation", element("frame", tileid=2), element("frame", tileid=3)), id=0)
    assert quarters(load(tmp_path, tileset(animated), layer(1, 0, 0, 0)))[0] == BLUE


def test_the_render_order_decides_which_large_tile_is_on_top(tmp_path):
    parts = WHOLE_SHEET, layer(0, 0, 1, 1)
    assert quarters(load(tmp_path, *parts))[1] == RED
    assert quarters(load(tmp_path, *parts, renderorder="left-down"))[1] == GREEN


def test_a_group_hands_down_its_effects(tmp_path):
    shown = element("group", layer(4, 0, 0, 0, opacity=0.5), offsetx=16, tintcolor="#ff00ff00")
    hidden = element("group", layer(1, 1, 1, 1), visible=0)
    assert quarters(load(tmp_path, tileset(), shown, hidden)) == [CLEAR, (0, 255, 0, 128), CLEAR, CLEAR]


def test_a_tint_shows_through_translucent_pixels(tmp_path):
    tiled_map = load(tmp_path, tileset(), layer(1, 0, 0, 0, tintcolor="#00ff00"))
    smoke = pygame.Surface((32, 32), pygame.SRCALPHA)
    smoke.fill((0, 0, 0, 128))
    pygame.image.save(smoke, tmp_path / "sheet.png")
    assert quarters(tiled_map)[0] == pytest.approx((0, 127, 0, 128), abs=2)


def test_translucent_layers_blend_with_one_another(tmp_path):
    tiled_map = load(tmp_path, tileset(), layer(1, 0, 0, 0, opacity=0.5), layer(3, 0, 0, 0, opacity=0.5))
    assert quarters(tiled_map)[0] == pytest.approx((85, 0, 170, 191), abs=2)


def test_an_image_layer_repeats_and_has_a_transparent_colour(tmp_path):
    image = element("image", source="sheet.png", trans="#ff0000")
    tiled_map = load(tmp_path, element("imagelayer", image, offsetx=48, repeatx=1))
    assert quarters(tiled_map) == [GREEN, CLEAR, WHITE, BLUE]


def test_chunks_join_into_the_whole_picture(tmp_path):
    tiles = tileset(element("tileoffset", x=-5, y=3), tilewidth=32, tileheight=32)
    backdrop = element("imagelayer", IMAGE, repeatx=1, repeaty=1, offsety=5)
    painter = MapPainter(load(tmp_path, tiles, backdrop, layer(1, 0, 1 | MIRROR_Y, 1, offsetx=2.6)))
    whole = painter.paint(Rect(-20, -20, 80, 80))
    for x in range(0, 80, 10):
        for y in range(0, 80, 10):
            chunk = painter.paint(Rect(x - 20, y - 20, 10, 10))
            assert pygame.image.tobytes(chunk, "RGBA") == pygame.image.tobytes(whole.subsurface(x, y, 10, 10), "RGBA")


def test_the_plain_picture_has_room_for_every_offset(tmp_path):
    picture, origin = plain_picture(load(tmp_path, tileset(), layer(1, 2, 3, 4, offsetx=7.5, offsety=-4)))
    assert (picture.size, origin) == ((40, 36), (0, 4))


def test_the_plain_picture_of_an_infinite_map_keeps_tileds_origin(tmp_path):
    picture, (x, y) = plain_picture(load(tmp_path, tileset(), chunked((-1, 0, [1, 2])), infinite=1))
    assert (picture.size, x, y) == ((512, 256), 256, 0)
    assert [picture.get_at((x - 1, y)), picture.get_at((x, y))] == [RED, GREEN]


def test_a_plain_picture_over_the_limit_is_refused(tmp_path):
    with pytest.raises(FileError):
        plain_picture(load(tmp_path, width=1000, height=1000))


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_bytes(path.read_bytes()[:40])])
def test_a_missing_or_damaged_image_is_named(tmp_path, spoil):
    tiled_map = load(tmp_path, tileset(), layer(1, 2, 3, 4))
    spoil(tmp_path / "sheet.png")
    with pytest.raises(FileError) as caught:
        MapPainter(tiled_map)
    assert caught.value.problems[0].path == tmp_path / "sheet.png"


def test_a_sheet_is_decoded_again_only_when_it_has_changed(tmp_path, monkeypatch):
    tiled_map = load(tmp_path, tileset(), layer(1, 2, 3, 4))
    before = quarters(tiled_map)
    with monkeypatch.context() as patch:
        patch.delattr("pygame.image.load")
        assert quarters(tiled_map) == before
    (sheet := pygame.Surface((32, 32))).fill(BLUE)
    pygame.image.save(sheet, tmp_path / "sheet.png")
    assert quarters(tiled_map) == [BLUE] * 4
