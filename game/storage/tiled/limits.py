"""How large a map may be. Each size is checked before the work that it would cost."""

from pathlib import Path

from game.storage.problems import FileError, Problem
from game.storage.tiled.node import Node
from game.view.message import msg

MOST_MEGABYTES = 64
MOST_SQUARES_A_SIDE = 1024
MOST_CELLS = 4_000_000
MOST_ELEMENTS = 250_000
MOST_LEVELS = 100
MOST_OBJECTS = 50_000
MOST_POINTS = 200_000
MOST_TRACING = 20_000_000
MOST_TILES = 100_000
MOST_PIXELS_A_SIDE = 16_384
MOST_MEGAPIXELS = 64
MOST_MEGAPIXELS_IN_ALL = 256
_MEGAPIXEL = 1024 * 1024


def check_grid(root: Node, width: int, height: int) -> None:
    if max(width, height) > MOST_SQUARES_A_SIDE:
        cause = msg(
            "The map is {width} × {height} squares, over the limit of {most} a side.",
            width=width,
            height=height,
            most=MOST_SQUARES_A_SIDE,
        )
        raise root.error(cause, msg("Crop it, or split it into several maps."))


def check_cells(path: Path, cells: int) -> None:
    if cells > MOST_CELLS:
        cause = msg("The layers together are over the limit of {most} cells.", most=MOST_CELLS)
        raise FileError(Problem(path, None, cause, msg("Merge some layers, or crop the map.")))


def check_elements(path: Path, line: int | None, elements: int) -> None:
    if elements > MOST_ELEMENTS:
        cause = msg("The file is over the limit of {most} elements.", most=MOST_ELEMENTS)
        raise FileError(Problem(path, line, cause, msg("Remove some objects or properties.")))


def check_levels(path: Path, line: int | None, levels: int) -> None:
    if levels > MOST_LEVELS:
        raise too_deep(path, line)


def too_deep(path: Path, line: int | None) -> FileError:
    cause = msg("The file is nested deeper than the limit of {most} levels.", most=MOST_LEVELS)
    return FileError(Problem(path, line, cause, msg("Take some groups out of one another.")))


def check_objects(path: Path, objects: int) -> None:
    if objects > MOST_OBJECTS:
        cause = msg("The map is over the limit of {most} objects.", most=MOST_OBJECTS)
        raise FileError(Problem(path, None, cause, msg("Remove some objects or properties.")))


def check_points(path: Path, points: int) -> None:
    if points > MOST_POINTS:
        cause = msg("The polygons and polylines together are over the limit of {most} points.", most=MOST_POINTS)
        raise FileError(Problem(path, None, cause, msg("Use fewer shapes, or simpler ones.")))


def check_tracing(path: Path, steps: float) -> None:
    if steps > MOST_TRACING:
        cause = msg("The terrain’s shapes together are over the limit of {most} squares.", most=MOST_TRACING)
        raise FileError(Problem(path, None, cause, msg("Use fewer shapes, or simpler ones.")))


def check_tiles(path: Path, tiles: int) -> None:
    if tiles > MOST_TILES:
        cause = msg("The map is over the limit of {most} different tiles.", most=MOST_TILES)
        raise FileError(Problem(path, None, cause, msg("Use larger tiles, or an image layer.")))


def check_all_pictures(path: Path, pixels: int) -> None:
    if pixels > MOST_MEGAPIXELS_IN_ALL * _MEGAPIXEL:
        cause = msg("The map’s pictures together are over the limit of {most} megapixels.", most=MOST_MEGAPIXELS_IN_ALL)
        raise FileError(Problem(path, None, cause, msg("Use fewer pictures, or smaller ones.")))


def check_picture(path: Path, width: int, height: int) -> None:
    if max(width, height) > MOST_PIXELS_A_SIDE or width * height > MOST_MEGAPIXELS * _MEGAPIXEL:
        cause = msg(
            "A picture of {width} × {height} pixels is over the limit of {side} a side and {area} megapixels.",
            width=width,
            height=height,
            side=MOST_PIXELS_A_SIDE,
            area=MOST_MEGAPIXELS,
        )
        raise FileError(Problem(path, None, cause, msg("Make the picture smaller.")))
