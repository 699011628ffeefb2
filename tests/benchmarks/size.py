"""Memory, and what a map of 100×100 squares with 150 figures costs beside the bundled one that it is tiled from."""

import gc
import multiprocessing
import random
import tempfile
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from itertools import product
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import yaml

from game.storage.shelf import find_scenario, load_shelf, path_of
from tests.benchmarks.figures import Figure, cpu_seconds, megabytes
from tests.benchmarks.frames import measure, open_board, running_app

SIDE, FIGURES = 100, 150
MODELS = ("reliquary", "crossroads")
"""An infiltration and a combat."""
REPEATED = ("light", "shadow")
FRAMES, MEMORY_FRAMES = 600, 120
MOST_SLOWDOWN, MOST_MEGABYTES = 1.5, 400


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    blits: float
    longest: float


def tile_map(source, target):
    tree = ElementTree.parse(source)
    root = tree.getroot()
    width, height, tile = (int(root.get(name)) for name in ("width", "height", "tilewidth"))
    for element in root, *root.iter("layer"):
        element.attrib.update(width=str(SIDE), height=str(SIDE))
    for tileset in root.iter("tileset"):
        tileset.set("source", str(source.parent / tileset.get("source")))
    for data in root.iter("data"):
        cells = np.array(data.text.split(","), np.int64).reshape(height, width)
        data.text = ",".join(map(str, np.pad(cells, ((0, SIDE - height), (0, SIDE - width)), "wrap").flat))
    corners = list(product(range(0, SIDE, width), range(0, SIDE, height)))[1:]
    for group in root.iter("objectgroup"):
        for thing, (left, top) in product([it for it in group if it.get("type") in REPEATED], corners):
            x, y = float(thing.get("x")) + left * tile, float(thing.get("y")) + top * tile
            if max(x + float(thing.get("width", 0)), y + float(thing.get("height", 0))) < SIDE * tile:
                group.append(twin := deepcopy(thing))
                number = int(root.get("nextobjectid"))
                root.set("nextobjectid", str(number + 1))
                twin.attrib.update(id=str(number), name=f"copy_{number}", x=str(x), y=str(y))
    tree.write(target)


def enlarged(name, folder):
    """The path of a scenario that is this one in its north-west corner, and has guards strewn over the rest."""
    source, path = path_of(name), folder / f"vast-{name}.yaml"
    document, model = yaml.safe_load(source.read_text()), find_scenario(name).start
    tile_map(source.parent / document["map"], path.with_suffix(".tmx"))
    document["map"] = path.with_suffix(".tmx").name
    path.write_text(yaml.safe_dump(document, sort_keys=False))
    free = find_scenario(str(path)).start.setup.board.passable - model.setup.board.passable
    squares = random.Random(0).sample(sorted(free), FIGURES - len(model.figures))
    *_, guards = document["sides"].values()
    guards["figures"] += [{"profile": "guard", "at": list(square)} for square in squares]
    path.write_text(yaml.safe_dump(document, sort_keys=False))
    return path


def cost_of(name):
    with running_app() as app:
        before = megabytes("VmRSS")
        hand, seconds = cpu_seconds(lambda: open_board(app, find_scenario(name)))
        watch = measure(hand, FRAMES)
        return Cost(seconds, megabytes("VmHWM") - before, watch.high_in_blits, max(watch.all))


def afresh(work, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(work, *arguments).result()


def growth(_options):
    for name in MODELS:
        with tempfile.TemporaryDirectory() as folder:
            usual, vast = afresh(cost_of, name), afresh(cost_of, str(enlarged(name, Path(folder))))
        board = find_scenario(name).start.setup.board
        area = round(SIDE**2 / (board.width * board.height))
        yield Figure(f"{name}: 95th percentile of frames", vast.blits / usual.blits, "times", MOST_SLOWDOWN)
        yield Figure(f"{name}: longest frame", vast.longest, "ms")
        yield Figure(f"{name}: load time, {vast.seconds:.1f} s", vast.seconds / usual.seconds, "times", area)
        yield Figure(f"{name}: memory, {vast.megabytes:.0f} MB", vast.megabytes / usual.megabytes, "times", area)


def memory(_options):
    """One process plays them all in turn, so whatever one game leaves behind counts against the next."""
    with running_app() as app:
        for scenario in (it for it in load_shelf()[0] if it.system.has_rules):
            hand = open_board(app, scenario)
            gc.collect()  # As `App.run` does.
            measure(hand, MEMORY_FRAMES)
        game, bots = megabytes("VmHWM"), sum(megabytes("VmHWM", it.pid) for it in multiprocessing.active_children())
    yield Figure(f"the peak, of which {bots:.0f} MB are the bots' process", game + bots, "MB", MOST_MEGABYTES)
