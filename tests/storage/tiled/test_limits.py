"""Each limit, tried in a process of its own under a cap on time and memory."""

import base64
import gzip
import json
import struct
import sys
import zlib

import pytest

from game.storage.tiled import read_map, terrain_of
from game.storage.tiled.cells import zstd
from game.ui.board.tiles import MapPainter, plain_picture
from tests.storage.tiled.maps import chunked, element, layer, tileset, write_map
from tests.support.capped import capped

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux reports and caps a process's memory.")

MEGABYTE = 1024 * 1024
VAST = {"width": 1000, "height": 1000}


def use(path):
    tiled_map = read_map(path)
    terrain_of(tiled_map)
    MapPainter(tiled_map)
    plain_picture(tiled_map)


def packed(content, compression, **values):
    data = element("data", base64.b64encode(content).decode(), encoding="base64", compression=compression)
    return element("layer", data, **values)


def zlib_bomb(header):
    """A gigabyte of zeros: after a full flush, a block can be repeated as it is."""
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    return header + (packer.compress(bytes(MEGABYTE)) + packer.flush(zlib.Z_FULL_FLUSH)) * 1024


def zstd_bomb():
    """A frame of blocks that each say “128 kB of zeros”, a gigabyte in all."""
    block = (128 * 1024 << 3 | 2).to_bytes(3, "little") + b"\0"
    bomb = b"\x28\xb5\x2f\xfd\x00\x58" + block * 8192
    assert zstd.ZstdDecompressor().decompress(bomb, MEGABYTE) == bytes(MEGABYTE)
    return bomb


def png_header(width, height):
    return b"\x89PNG\r\n\x1a\n" + bytes(8) + struct.pack(">II", width, height)


def raw(folder, content):
    (folder / "map.tmx").write_text(content)
    return folder / "map.tmx"


def oversized_file(folder):
    with (folder / "map.tmx").open("wb") as file:
        file.truncate(4096 * MEGABYTE)
    return folder / "map.tmx"


def entities(folder):
    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    return raw(folder, f'<!DOCTYPE map [<!ENTITY e0 "ha">{nested}]><map class="&e12;"/>')


def images(folder, *sizes):
    for number, size in enumerate(sizes):
        (folder / f"{number}.png").write_bytes(png_header(*size))
    return write_map(folder, *(element("imagelayer", element("image", source=f"{n}.png")) for n in range(len(sizes))))


def embedded_image(folder):
    data = element("data", base64.b64encode(png_header(60_000, 60_000)).decode(), encoding="base64")
    return write_map(folder, element("imagelayer", element("image", data, format="png")))


def objects(folder, one, count, **values):
    return write_map(folder, tileset(), element("objectgroup", one * count), **values)


def repeated_polygon(folder):
    (folder / "a.tx").write_text(element("template", element("object", element("polygon", points="1,1 " * 100_000))))
    return objects(folder, '<object template="a.tx"/>', 5000)


def every_tile_different(folder):
    cells = struct.pack("<250000I", *range(1, 250_001))
    return write_map(folder, tileset(), packed(zlib.compress(cells, 1), "zlib"), width=500, height=500)


def json_map(folder, **values):
    return raw(folder, json.dumps({"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": []} | values))


CASES = {
    "file": (oversized_file, "64 MB"),
    "side": (lambda folder: write_map(folder, layer(), width=2**31, height=2**31), "1024 a side"),
    "cells": (
        lambda folder: write_map(folder, *[packed(zlib.compress(bytes(4_000_000)), "zlib")] * 5, **VAST),
        "cells",
    ),
    "xml cells": (lambda folder: write_map(folder, f"<layer><data>{'<tile/>' * 4_000_001}</data></layer>"), "cells"),
    "json cells": (lambda folder: raw(folder, f'{{"layers": [{{"data": [{"0," * 5_000_000}0]}}]}}'), "cells"),
    "zlib bomb": (lambda folder: write_map(folder, packed(zlib_bomb(b"x\x9c"), "zlib"), **VAST), "1000 × 1000"),
    "gzip bomb": (lambda folder: write_map(folder, packed(zlib_bomb(gzip.compress(b"")[:10]), "gzip")), "2 × 2"),
    "zstd bomb": (lambda folder: write_map(folder, packed(zstd_bomb(), "zstd"), **VAST), "1000 × 1000"),
    "far chunks": (
        lambda folder: write_map(folder, chunked((-(2**30), 0, [1]), (2**30, 2**30, [1])), infinite=1),
        "1024 a side",
    ),
    "vast chunk": (
        lambda folder: json_map(
            folder, infinite=True, layers=[{"type": "tilelayer", "chunks": [{"width": 2**30, "height": 2**30}]}]
        ),
        "cells",
    ),
    "entities": (entities, "entities"),
    "xml nesting": (lambda folder: write_map(folder, "<group>" * 500_000), "100 levels"),
    "json nesting": (lambda folder: raw(folder, '{"layers": ' + "[" * 200_000), "100 levels"),
    "elements": (lambda folder: write_map(folder, "<a/>" * 1_000_000), "250000 elements"),
    "objects": (lambda folder: objects(folder, "<object/>", 50_001), "50000 objects"),
    "points": (repeated_polygon, "200000 points"),
    "shapes": (
        lambda folder: objects(folder, '<object type="wall" width="16000" height="16000"/>', 500, **VAST),
        "squares",
    ),
    "tiles": (every_tile_different, "100000 different tiles"),
    "image side": (lambda folder: images(folder, (100_000, 1)), "16384 a side"),
    "image area": (lambda folder: images(folder, (16_000, 16_000)), "64 megapixels"),
    "embedded image": (embedded_image, "16384 a side"),
    "all images": (lambda folder: images(folder, *[(8000, 8000)] * 5), "256 megapixels"),
    "stretched object": (
        lambda folder: objects(folder, '<object gid="1" width="1e6" height="1e6"/>', 1),
        "16384 a side",
    ),
    "turned object": (
        lambda folder: objects(folder, '<object gid="1" width="16000" height="4000" rotation="45"/>', 1),
        "64 megapixels",
    ),
    "rendering": (lambda folder: write_map(folder, layer(0, 0, 0, 0, offsetx=10**9)), "16384 a side"),
}


def test_each_limit_is_named_soon_and_cheaply(tmp_path):
    paths = []
    for name, (write, _) in CASES.items():
        (tmp_path / name).mkdir()
        paths.append(write(tmp_path / name))
    outcomes = dict(zip(CASES, capped(use, *paths), strict=True))
    said = {name: outcome.refusal.partition(": ")[2] for name, outcome in outcomes.items()}
    assert {name: words for name, words in said.items() if CASES[name][1] not in words} == {}
    assert {name: outcome for name, outcome in outcomes.items() if not outcome.is_within_caps} == {}
