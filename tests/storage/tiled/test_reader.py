import base64
import gzip
import json
import struct
import subprocess
import sys
import zlib

import pygame
import pytest

from game.core.geometry import Square
from game.storage.tiled import Shape, read_map
from game.storage.tiled.cells import zstd
from tests.storage.tiled.maps import chunked, element, layer, load, properties, tileset, write_map, write_sheet

CELLS = struct.pack("<4I", 1, 0, 3, 4)
CORNERS = [[(0, 0), None], [(0, 16), (16, 16)]]


def corners(tiled_map):
    """Where in its sheet each tile of the first layer starts."""
    return [[tiled_map.tiles[key].picture.area[:2] if key else None for key in row] for row in tiled_map.layers[0].rows]


def packed(content, **values):
    return element("data", base64.b64encode(content).decode(), encoding="base64", **values)


@pytest.mark.parametrize(
    "data",
    [
        element("data", "\n1,0,\n3,4\n", encoding="csv"),
        element("data", '<tile gid="1"/>\n<tile/>\n<tile gid="3"/>\n<tile gid="4"/>\n'),
        packed(CELLS),
        packed(zlib.compress(CELLS), compression="zlib"),
        packed(gzip.compress(CELLS, mtime=0), compression="gzip"),
        packed(zstd.compress(CELLS), compression="zstd"),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "zstd"],
)
def test_every_encoding_gives_the_same_grid(tmp_path, data):
    assert corners(load(tmp_path, tileset(), element("layer", data))) == CORNERS


def test_a_json_map_reads_like_its_xml_twin(tmp_path):
    write_sheet(tmp_path / "sheet.png")
    tiles = [{"id": 0, "type": "Wall", "properties": [{"name": "noisy", "type": "bool", "value": True}]}]
    sheet = {"type": "tileset", "image": "sheet.png", "tilewidth": 16, "tileheight": 16, "tiles": tiles}
    (tmp_path / "sheet.tsj").write_text(json.dumps(sheet))
    patrol = {"id": 7, "type": "patrol", "x": 8, "y": 8, "polyline": [{"x": 0, "y": 0}, {"x": 16, "y": 0}]}
    inner = [{"type": "tilelayer", "data": [1, 0, 3, 4]}, {"type": "objectgroup", "objects": [patrol]}]
    record = {
        "width": 2,
        "height": 2,
        "tilewidth": 16,
        "tileheight": 16,
        "tilesets": [{"firstgid": 1, "source": "sheet.tsj"}],
        "layers": [{"type": "group", "visible": False, "layers": inner}],
        "properties": [{"name": "Loot", "type": "class", "value": {"gold": 3}}],
    }
    (tmp_path / "map.tmj").write_text(json.dumps(record), encoding="utf-8-sig")

    tiled_map = read_map(tmp_path / "map.tmj")

    assert corners(tiled_map) == CORNERS
    assert tiled_map.properties == {"loot.gold": "3"}
    assert (tiled_map.layers[0].layer.kind, tiled_map.layers[0].layer.visible) == ("", False)
    first = tiled_map.tiles[tiled_map.layers[0].rows[0][0]]
    assert (first.kind, first.properties) == ("wall", {"noisy": "true"})
    (shape,) = tiled_map.objects
    assert (shape.id, shape.kind, shape.shape, shape.points) == (7, "patrol", Shape.POLYLINE, ((0, 0), (1, 0)))


def test_an_infinite_map_starts_at_its_first_tile(tmp_path):
    spawn = element("objectgroup", element("object", x=-24, y=-8))
    tiled_map = load(tmp_path, tileset(), chunked((-3, -1, [0, 1]), (-2, 0, [3, 4, 0])), spawn, infinite=1)
    assert corners(tiled_map) == CORNERS
    assert tiled_map.first_square == Square(-2, -1)
    assert tiled_map.objects[0].square == Square(0, 0)


def test_paths_written_on_windows_are_found(tmp_path):
    (tmp_path / "Art").mkdir()
    (tmp_path / "Art" / "Dungeon.tsx").write_text(tileset().replace("sheet.png", "..\\SHEET.PNG"))
    assert corners(load(tmp_path, '<tileset firstgid="1" source="art\\dungeon.TSX"/>', layer(1, 0, 3, 4))) == CORNERS


def test_a_sheet_is_cut_by_its_true_size(tmp_path):
    stale = tileset().replace('source="sheet.png"', 'source="sheet.png" width="16" height="64"')
    assert corners(load(tmp_path, stale, layer(1, 0, 3, 4))) == CORNERS


def test_a_sheet_that_has_grown_does_not_take_the_next_tilesets_numbers(tmp_path):
    tiled_map = load(tmp_path, tileset(firstgid=3), tileset(), layer(1, 2, 3, 4))
    assert corners(tiled_map) == [[(0, 0), (16, 0)]] * 2


def test_an_unused_tileset_needs_no_image(tmp_path):
    unused = tileset(firstgid=5).replace("sheet.png", "gone.png")
    assert corners(load(tmp_path, tileset(), unused, layer(1, 0, 3, 4))) == CORNERS


@pytest.mark.parametrize("name", ["wide.png", "wide.jpg", "wide.bmp"])
def test_an_images_size_comes_from_its_header(tmp_path, name):
    pygame.image.save(pygame.Surface((40, 24)), tmp_path / name)
    (image,) = load(tmp_path, element("imagelayer", element("image", source=name))).layers
    assert image.picture.area == (0, 0, 40, 24)


def test_a_property_may_have_any_name(tmp_path):
    awkward = {"height": "tall", "type": "x", "name": "y", "id": "z", "source": "river"}
    tile = element("tile", properties(**awkward), id=0)
    tiled_map = load(tmp_path, properties(**awkward), tileset(tile), layer(1, 1, 1, 1))
    assert tiled_map.properties == awkward
    assert [tile.properties for tile in tiled_map.tiles.values()] == [awkward]


def test_properties_become_plain_text(tmp_path):
    written = """<properties>
        <property name=" Colour " type="color" value="#80FF8000"/>
        <property name="opens" type="object" value="12"/>
        <property name="unset" type="object" value="0"/>
        <property name="note">two\nlines</property>
        <property name="keys" type="list"><item value="iron"/><item value="gold"/></property>
    </properties>"""
    expected = {"colour": "#ff8000", "opens": "12", "note": "two\nlines", "keys": "iron, gold"}
    assert load(tmp_path, written).properties == expected


def test_a_doctype_without_entities_is_harmless(tmp_path):
    path = write_map(tmp_path)
    path.write_text('<!DOCTYPE map SYSTEM "map.dtd">' + path.read_text())
    assert read_map(path).width == 2


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, game.storage.tiled; sys.exit(bool({'pygame', 'pytmx', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("source", ["D:/Art/Tiles/sheet.png", "d:\\art\\sheet.png", "file:///D:/sheet.png"])
def test_a_file_from_another_drive_is_sought_beside_the_map(tmp_path, source):
    (picture,) = load(tmp_path, element("imagelayer", element("image", source=source))).layers
    assert picture.picture.path == tmp_path / "sheet.png"


def test_an_accent_is_found_however_it_is_spelt(tmp_path):
    write_sheet(tmp_path / "pave\u0301.png")
    assert load(tmp_path, element("imagelayer", element("image", source="Pav\u00e9.png"))).layers


def test_a_tileset_built_into_tiled_is_passed_over(tmp_path):
    assert load(tmp_path, tileset(), '<tileset firstgid="9" source=":/automap-tiles.tsx"/>', layer(1, 1, 1, 1)).tiles


def test_a_json_map_from_before_tiled_1_2_is_read(tmp_path):
    tiles = {"firstgid": 1, "image": "sheet.png", "tilewidth": 16, "tileheight": 16, "terrains": [{"name": "sand"}]}
    tiles |= {"tiles": {"0": {"terrain": [0, 0, 0, 0]}}, "tileproperties": {"2": {"wall": True}}}
    record = {"version": 1, "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "properties": {"a": "b"}}
    path = write_map(tmp_path)
    path.write_text(json.dumps(record | {"tilesets": [tiles], "layers": [{"type": "tilelayer", "data": [1, 0, 3, 4]}]}))
    tiled_map = read_map(path)
    assert (corners(tiled_map), tiled_map.properties) == (CORNERS, {"a": "b"})
    assert tiled_map.tiles[tiled_map.layers[0].rows[1][0]].properties == {"wall": "true"}
