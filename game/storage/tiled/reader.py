"""From a file to a `TiledMap`, in the order that refuses a wrong map soonest."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from pathlib import Path
from types import MappingProxyType

from game.core.geometry import Square
from game.storage.tiled import limits
from game.storage.tiled.cells import read_cells
from game.storage.tiled.decorations import object_layer
from game.storage.tiled.documents import read_document
from game.storage.tiled.grid import read_grid
from game.storage.tiled.layers import flatten
from game.storage.tiled.model import Box, ImageLayer, Layer, MapObject, ObjectLayer, TiledMap, TileLayer
from game.storage.tiled.node import Node
from game.storage.tiled.objects import Instance, ObjectReader, instance_of
from game.storage.tiled.properties import properties_of
from game.storage.tiled.tiles import laid_tile, used_tiles
from game.storage.tiled.tilesets import Library, Numbering
from game.view.message import msg

_CHUNK_SIDE = 16
_OTHER_ORIENTATIONS = {
    "isometric": msg("This map is isometric."),
    "staggered": msg("This map is staggered isometric."),
    "hexagonal": msg("This map is hexagonal."),
}


def read(path: Path) -> TiledMap:
    root = read_document(path, "map")
    _check_orientation(root)
    square_size = root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
    limits.check_picture(path, *square_size)
    layers = list(flatten(root))
    tile_layers = [node for node, _ in layers if node.tag == "layer"]
    box, cells = read_cells(root, tile_layers)
    first_square = Square(*box[:2])

    library = Library()
    numbering = Numbering(root, library)
    used = used_tiles(tile_layers, cells, numbering, first_square)
    instances = _instances(root, [node for node, _ in layers if node.tag == "objectgroup"], library, numbering)
    grid = read_grid(cells, used)
    tiles = {key: laid_tile(stamp, *used[stamp.global_id], square_size) for key, stamp in grid.stamps.items()}

    rows = iter(grid.layers)
    reader = ObjectReader(box, square_size)
    drawn: list[TileLayer | ImageLayer | ObjectLayer] = []
    objects: list[MapObject] = []
    for node, layer in layers:
        if node.tag == "layer":
            drawn.append(TileLayer(layer, next(rows)))
        elif node.tag == "objectgroup":
            placed = [(instance, reader.read(instance, layer)) for instance in next(instances)]
            objects += (thing for _, thing in placed)
            drawn.append(object_layer(node, layer, placed, square_size))
        elif image := _image_layer(node, layer, library, (box[0] * square_size[0], box[1] * square_size[1])):
            drawn.append(image)
    render_order = root.get("renderorder")
    return TiledMap(
        path=path,
        width=box[2],
        height=box[3],
        tile_size=square_size,
        properties=properties_of(root),
        tiles=MappingProxyType(tiles),
        layers=tuple(drawn),
        objects=tuple(objects),
        first_square=first_square,
        canvas=_canvas(box, square_size, [layer for _, layer in layers], infinite=root.flag("infinite")),
        draws_leftwards=render_order.startswith("left"),
        draws_upwards=render_order.endswith("up"),
        background=root.colour("backgroundcolor"),
    )


def _check_orientation(root: Node) -> None:
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        cause = _OTHER_ORIENTATIONS.get(orientation) or msg("This map’s orientation is “{name}”.", name=orientation)
        raise root.error(cause, msg("Use an orthogonal map: the game is played on squares."))


def _instances(root: Node, layers: Sequence[Node], library: Library, numbering: Numbering) -> Iterator[list[Instance]]:
    """The objects of each layer in turn, once they are known to be within the limits."""
    limits.check_objects(root.path, sum(1 for layer in layers for _ in layer.all("object")))
    instances = [[instance_of(node, library, numbering) for node in layer.all("object")] for layer in layers]
    for points in accumulate(instance.points for instance in chain(*instances)):
        limits.check_points(root.path, points)
    return iter(instances)


def _image_layer(node: Node, layer: Layer, library: Library, grid_corner: tuple[int, int]) -> ImageLayer | None:
    """None for a layer that has no image."""
    image = node.first("image")
    if image is None or not (image.get("source") or image.children):
        return None
    # Before it had offsets, Tiled placed an image with `x` and `y`.
    x, y = (0, 0) if "offsetx" in node.attributes else (node.number("x", 0), node.number("y", 0))
    position = x - grid_corner[0], y - grid_corner[1]
    return ImageLayer(layer, library.images.picture(image), position, (node.flag("repeatx"), node.flag("repeaty")))


def _canvas(grid: Box, square_size: tuple[int, int], layers: Sequence[Layer], *, infinite: bool) -> Box:
    """The grid, out to whole chunks if the map is infinite, with room for every layer's offset."""
    step = _CHUNK_SIDE if infinite else 1
    starts, lengths = [], []
    for axis in (0, 1):
        first, count = grid[axis], grid[axis + 2]
        offsets = [0, *(layer.offset[axis] for layer in layers)]
        start = -(first % step) * square_size[axis] + math.floor(min(offsets))
        end = (count + -(first + count) % step) * square_size[axis] + math.ceil(max(offsets))
        starts.append(start)
        lengths.append(end - start)
    return starts[0], starts[1], lengths[0], lengths[1]
