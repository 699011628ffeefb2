import base64
import contextlib
import json
import re
import struct
import zlib

import pytest

from game.storage.problems import FileError
from game.storage.tiled import read_map, terrain_of
from tests.storage.tiled.maps import cause, chunked, element, layer, refusal, tileset, write_map


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal", "oblique"])
def test_other_orientations_are_refused_by_name(tmp_path, orientation):
    assert orientation in cause(refusal(write_map(tmp_path, orientation=orientation)))


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ('<tileset firstgid="9" source="gone.tsx"/>', "gone.tsx"),
        ('<objectgroup><object template="gone.tx"/></objectgroup>', "gone.tx"),
        ('<imagelayer><image source="gone.png"/></imagelayer>', "gone.png"),
        ('<imagelayer><image format="png"><data/></image></imagelayer>', "embedded"),
        ('<objectgroup><object x="left"/></objectgroup>', "“left” is not a possible “x”"),
        ('<objectgroup><object x="nan"/></objectgroup>', "“nan”"),
        ("<tileset/>", "no “firstgid”"),
        ("<layer></group>", "XML is broken"),
        (layer(1, 2, 3, name="Floor"), "“Floor” is damaged"),
        (layer(1, 2, 3, -4), "damaged"),
        (layer(1, 2, 9, 4), "at (0, 1) a tile that is in no tileset"),
        ('<layer><data encoding="base64" compression="rar">AAAA</data></layer>', "“rar”"),
        ('<layer><data encoding="base64" compression="zstd">AAAAAAAA</data></layer>', "damaged"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, fault, words):
    path = write_map(tmp_path, tileset(), fault)
    problem = refusal(path)
    assert (problem.path, problem.line) == (path, 3)
    assert words in cause(problem)


def test_a_fault_in_a_tileset_names_that_file(tmp_path):
    (tmp_path / "sheet.tsx").write_text("\n" + tileset(tilewidth=0))
    problem = refusal(write_map(tmp_path, '<tileset firstgid="1" source="sheet.tsx"/>', layer(1, 1, 1, 1)))
    assert (problem.path.name, problem.line) == ("sheet.tsx", 2)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not a Tiled map"),
        (b"\x89PNG", "not a Tiled map"),
        (b"<tileset/>", "not a Tiled map"),
        (b'{"name": "a save"}', "not a Tiled map"),
        (b'{"layers": [', "JSON is broken"),
        (b'{"layers": 3}', "“layers”"),
        (b'<?xml version="1.0" encoding="runes"?><map/>', "XML is broken"),
        (b'<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
    ],
)
def test_a_file_that_is_no_map_is_refused(tmp_path, content, words):
    (tmp_path / "map.tmx").write_bytes(content)
    assert words in cause(refusal(tmp_path / "map.tmx"))


def test_a_missing_map_is_refused(tmp_path):
    assert "no such file" in cause(refusal(tmp_path / "map.tmx"))


@pytest.mark.parametrize(
    ("children", "values", "limit"),
    [
        ([], {"width": 1025}, "1024 a side"),
        ([chunked((0, 0, [1]), (5000, 0, [1]))], {"infinite": 1}, "1024 a side"),
        ([layer()] * 5, {"width": 1000, "height": 1000}, "4000000 cells"),
        ([chunked((0, 0, [1]), (999, 999, [1]))] * 5, {"infinite": 1}, "4000000 cells"),
        (["<group>" * 200 + "</group>" * 200], {}, "100 levels"),
    ],
)
def test_a_limit_is_named(tmp_path, children, values, limit):
    assert limit in cause(refusal(write_map(tmp_path, tileset(), *children, **values)))


@pytest.mark.parametrize(("size", "words"), [((16385, 1), "16384"), ((9000, 9000), "64 mega"), ((0, 0), "damaged")])
def test_an_image_is_judged_by_its_header(tmp_path, size, words):
    path = write_map(tmp_path, tileset(), layer(1, 1, 1, 1))
    (tmp_path / "sheet.png").write_bytes(b"\x89PNG" + bytes(12) + struct.pack(">II", *size))
    problem = refusal(path)
    assert problem.path.name == "sheet.png"
    assert words in cause(problem)


def test_data_that_inflates_past_its_layer_is_refused(tmp_path):
    text = base64.b64encode(zlib.compress(bytes(1_000_000))).decode()
    data = element("data", text, encoding="base64", compression="zlib")
    assert "damaged" in cause(refusal(write_map(tmp_path, element("layer", data))))


def read_or_refuse(path):
    with contextlib.suppress(FileError):
        tiled_map = read_map(path)
        terrain_of(tiled_map)
        assert all(shape.square in shape.squares for shape in tiled_map.objects)


@pytest.mark.parametrize("value", ["", "x", "-1", "0", "0.5", "1e9", "inf"])
def test_no_xml_attribute_gives_a_traceback(tmp_path, value):
    animated = element("tile", element("animation", element("frame", tileid=1)), id=0)
    shapes = [
        element("object", id=1, gid=2, x=1, y=1, width=16, height=16, rotation=0),
        element("object", element("polygon", points="0,0 9,9 0,9"), type="wall"),
    ]
    path = write_map(
        tmp_path,
        tileset(animated, element("tileoffset", x=1, y=1), margin=0, spacing=0),
        layer(1, 2, 3, 4, width=2, height=2, offsetx=1, opacity=1, tintcolor="#ffffff"),
        element("objectgroup", *shapes),
    )
    text = path.read_text()
    for match in re.finditer(r'(?<==")[^"]*', text):
        path.write_text(text[: match.start()] + value + text[match.end() :])
        read_or_refuse(path)


@pytest.mark.parametrize("value", [None, True, "x", -1, [], [1], [{}], {}, {"a": [None]}])
def test_no_json_value_gives_a_traceback(tmp_path, value):
    shape = {"polygon": [{"x": 0, "y": 0}], "properties": [{"name": "a", "value": [{"value": 1}]}]}
    record = {
        "width": 1,
        "height": 1,
        "tilewidth": 16,
        "tileheight": 16,
        "tilesets": [{"firstgid": 1, "image": "sheet.png", "tilewidth": 16, "tileheight": 16, "tiles": [{"id": 0}]}],
        "layers": [{"type": "tilelayer", "data": [1], "chunks": []}, {"type": "objectgroup", "objects": [shape]}],
    }
    path = write_map(tmp_path)
    for variant in variants(record, value):
        path.write_text(json.dumps(variant))
        read_or_refuse(path)


def variants(tree, value):
    """The tree with each of its parts in turn replaced."""
    yield value
    if isinstance(tree, dict):
        yield from (tree | {key: variant} for key in tree for variant in variants(tree[key], value))
    elif isinstance(tree, list):
        for index, item in enumerate(tree):
            yield from ([*tree[:index], variant, *tree[index + 1 :]] for variant in variants(item, value))
