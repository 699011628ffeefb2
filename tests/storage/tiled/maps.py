"""Small Tiled files, written on the spot."""

import pygame
import pytest

from game.storage.problems import FileError
from game.storage.tiled import read_map

RED, GREEN, BLUE, WHITE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 255, 255)
CLEAR = (0, 0, 0, 0)
MIRROR_X, MIRROR_Y, TRANSPOSE = 1 << 31, 1 << 30, 1 << 29


def attributes(**values):
    return " ".join(f'{name.rstrip("_")}="{value}"' for name, value in values.items())


def element(tag, *children, **values):
    return f"<{tag} {attributes(**values)}>{''.join(children)}</{tag}>"


def properties(**values):
    return element("properties", *(element("property", name=name, value=value) for name, value in values.items()))


def tileset(*children, **values):
    """Four tiles of 16 pixels: red, green, blue and white."""
    values = {"firstgid": 1, "tilewidth": 16, "tileheight": 16} | values
    return element("tileset", element("image", source="sheet.png"), *children, **values)


def layer(*cells, inside="", **values):
    return element("layer", inside, element("data", ",".join(map(str, cells)), encoding="csv"), **values)


def chunked(*chunks, **values):
    """Each chunk is its column, its row, and one row of cells."""
    rows = [element("chunk", ",".join(map(str, cells)), x=x, y=y, width=len(cells), height=1) for x, y, cells in chunks]
    return element("layer", element("data", *rows, encoding="csv"), **values)


def write_sheet(path):
    sheet = pygame.Surface((32, 32), pygame.SRCALPHA)
    for index, colour in enumerate((RED, GREEN, BLUE, WHITE)):
        sheet.fill(colour, (index % 2 * 16, index // 2 * 16, 16, 16))
    pygame.image.save(sheet, path)


def write_map(folder, *children, **values):
    """A map of 2 × 2 squares unless told otherwise, whose children are on lines 2, 3 and so on."""
    write_sheet(folder / "sheet.png")
    values = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16} | values
    path = folder / "map.tmx"
    path.write_text(element("map", *(f"\n{child}" for child in children), **values), encoding="utf-8")
    return path


def load(folder, *children, **values):
    return read_map(write_map(folder, *children, **values))


def refusal(path):
    with pytest.raises(FileError) as caught:
        read_map(path)
    (problem,) = caught.value.problems
    return problem


def cause(problem):
    return problem.cause.id.format(**dict(problem.cause.values))
