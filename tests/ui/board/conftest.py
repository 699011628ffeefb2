import pygame
import pytest
from pygame import Surface

from game.core.geometry import Square
from game.core.terrain import Terrain
from game.storage.tiled import Layer, MapObject, Picture, Shape, Tile, TiledMap, TileLayer
from game.text.translator import translator
from game.ui.board.view import BoardView
from game.view.stage import Stage
from tests.ui.board.views import FOCUS, SCREEN, WALL_COLUMN


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    """Makes views of a plain grey floor, cut in two by a wall."""
    path = tmp_path_factory.mktemp("board") / "grey.png"
    grey = Surface((16, 16))
    grey.fill((130, 130, 130))
    pygame.image.save(grey, path)
    tile = Tile("", {}, Picture(path, (0, 0, 16, 16), None), (16, 16), (0, 0), False, False, False)

    def make(first=None, *, size=(13, 8), light=None, ambient=None):
        width, height = size
        lights = [MapObject(1, "lamp", "light", Shape.POINT, None, light, Layer(), ((4.5, 4.5),), size)]
        tiled_map = TiledMap(
            path=path,
            width=width,
            height=height,
            tile_size=(16, 16),
            properties={} if ambient is None else {"ambient": ambient},
            tiles={1: tile},
            layers=(TileLayer(Layer(), ((1,) * width,) * height),),
            objects=() if light is None else tuple(lights),
            first_square=Square(0, 0),
            canvas=(0, 0, 16 * width, 16 * height),
            draws_leftwards=False,
            draws_upwards=False,
        )
        row = tuple(Terrain.WALL if x == WALL_COLUMN else Terrain.FLOOR for x in range(width))
        view = BoardView(tiled_map, (row,) * height, translator("en"))
        view.place(SCREEN, FOCUS, 0.5)
        view.camera.frame([], at_once=True)
        view.show(first or Stage())
        return view

    return make
