"""Writes the tile sheets, their Tiled tilesets and the prop sprites."""

import subprocess
from pathlib import Path
from xml.etree import ElementTree as Xml

import numpy as np
import pygame
from numpy.typing import NDArray

from . import catalogue
from .canvas import Canvas
from .catalogue import COLUMNS, Stamp, layout
from .city import catalogue as city
from .city import props as modern
from .fields import TILE
from .hellas import catalogue as hellas
from .inferno import catalogue as inferno
from .inferno import standard
from .props import PROPS
from .regions import Joins

ROOT = Path(__file__).resolve().parents[3]
SHEETS = ROOT / "maps" / "tilesets"
SPRITES = ROOT / "assets" / "art" / "props"
# What the templates of maps/templates/ look like in Tiled. The game draws these objects itself.
PIECES = (
    Stamp("door", PROPS["door_across_closed"], "door"),
    Stamp("chest", PROPS["chest_closed"], "chest"),
    Stamp("lever", PROPS["lever_up"], "lever"),
    Stamp("objective", PROPS["objective"], "objective"),
)
CATALOGUES = {
    "dungeon": catalogue.STAMPS,
    "inferno": inferno.STAMPS,
    "city": city.STAMPS,
    "hellas": hellas.STAMPS,
    "pieces": PIECES,
}
PROP_SETS = {SPRITES: PROPS, SPRITES / "modern": modern.PROPS, SPRITES / "banner": standard.PROPS}
HEAVIEST_SHEET = 2_500_000  # bytes
WANG_COLOURS = {
    "walls": "#d04040",
    "shade": "#8060c0",
    "water": "#40a0e0",
    "cliffs": "#506080",
    "lava": "#ff8020",
    "ash": "#c0c0b0",
    "cinders": "#805040",
    "brick_walls": "#a05030",
    "meadow": "#70a040",
    "earth": "#a07048",
    "sand": "#e8d8a0",
    "marsh": "#407060",
}


def save(pixels: NDArray[np.uint8], path: Path) -> None:
    height, width, _ = pixels.shape
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.image.frombytes(pixels.tobytes(), (width, height), "RGBA"), path)


def lighten(sheet: Path) -> None:
    """Reduce a heavy sheet to a palette, which its grain hides."""
    if sheet.stat().st_size > HEAVIEST_SHEET:
        subprocess.run(["pngquant", "--force", "--strip", "--speed=1", "--floyd=0.5", "--ext=.png", sheet], check=True)


def paint_sheet(stamps: dict[int, Stamp], rows: int) -> NDArray[np.uint8]:
    sheet = np.zeros((rows * TILE, COLUMNS * TILE, 4), np.uint8)
    for first, stamp in stamps.items():
        canvas = Canvas(f"{stamp.name} {first}", stamp.columns, stamp.rows)
        stamp.paint(canvas)
        top, left = first // COLUMNS * TILE, first % COLUMNS * TILE
        sheet[top : top + canvas.height, left : left + canvas.width] = canvas.pixels()
    return sheet


def describe(name: str, stamps: dict[int, Stamp], rows: int) -> Xml.Element:
    """The tileset as Tiled reads it."""
    size, count, columns = str(TILE), str(rows * COLUMNS), str(COLUMNS)
    tileset = Xml.Element(
        "tileset", version="1.8", name=name, tilewidth=size, tileheight=size, tilecount=count, columns=columns
    )
    Xml.SubElement(tileset, "image", source=f"{name}.png", width=str(COLUMNS * TILE), height=str(rows * TILE))
    terrain = {tile: stamp.terrain for first, stamp in stamps.items() if stamp.terrain for tile in stamp.tiles(first)}
    for tile in sorted(terrain):
        Xml.SubElement(tileset, "tile", id=str(tile), type=terrain[tile])
    regions = dict.fromkeys(stamp.name for stamp in stamps.values() if stamp.joins)
    Xml.SubElement(tileset, "wangsets").extend(wang_set(region, stamps) for region in regions)
    Xml.indent(tileset, " ")
    return tileset


def wang_set(name: str, stamps: dict[int, Stamp]) -> Xml.Element:
    element = Xml.Element("wangset", name=name, type="mixed", tile="-1")
    Xml.SubElement(element, "wangcolor", name=name, color=WANG_COLOURS[name], tile="-1", probability="1")
    for tile, stamp in stamps.items():
        if stamp.name == name and stamp.joins:
            wang_id = ",".join(str(int(side in stamp.joins)) for side in Joins)
            Xml.SubElement(element, "wangtile", tileid=str(tile), wangid=wang_id)
    return element


def bake(name: str) -> None:
    stamps = dict(layout(CATALOGUES[name]))
    rows = max(first // COLUMNS + stamp.rows for first, stamp in stamps.items())
    save(paint_sheet(stamps, rows), SHEETS / f"{name}.png")
    lighten(SHEETS / f"{name}.png")
    document = Xml.tostring(describe(name, stamps, rows), "UTF-8", xml_declaration=True)
    (SHEETS / f"{name}.tsx").write_bytes(document + b"\n")


def bake_props() -> None:
    for folder, props in PROP_SETS.items():
        for name, paint in props.items():
            canvas = Canvas(name)
            paint(canvas)
            save(canvas.pixels(), folder / f"{name}.png")


def main() -> None:
    for name in CATALOGUES:
        bake(name)
    bake_props()


if __name__ == "__main__":
    main()
