"""Writes a scenario, its library and its map on the spot, with a designer's edits."""

from tests.storage.tiled.maps import element, layer, properties, tileset, write_map


def thing(kind, name, x, y, *children, **values):
    place = {"x": x * 16 + 8, "y": y * 16 + 8}
    return element("object", *children, properties(**values), id=y * 20 + x, name=name, type=kind, **place) + "\n"


def write_draft(folder, plan, objects, texts, edits):
    """`texts` are by file name. Each edit is a text and its replacement, in the first of them or the map to hold it."""
    floor = layer(*(1 for row in plan for _ in row), name="ground")
    walls = layer(*(2 * (square == "#") for row in plan for square in row), name="walls")
    things = element("objectgroup", "\n", *objects, name="things")
    tiled = write_map(folder, tileset(), floor, walls, things, width=len(plan[0]), height=len(plan))
    texts = {**texts, tiled.name: tiled.read_text(encoding="utf-8")}
    for old, new in edits:
        name = next(name for name, text in texts.items() if old in text)
        texts[name] = texts[name].replace(old, new, 1)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
