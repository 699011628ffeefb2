"""Memory, and what a map of 100×100 squares with 150 figures costs beside the bundled one that it is tiled from."""

import gc
import multiprocessing
import random
import tempfile
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from itertools import product
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import yaml

from game.storage.shelf import find_scenario, path_of
from game.ui.dice.tumble import bake_all
from game.ui.flow import Flow
from tests.benchmarks.bots import playable
from tests.benchmarks.figures import Figure, cpu_seconds, megabytes
from tests.benchmarks.frames import measure, open_board, running_app

SIDE, FIGURES = 100, 150
MODELS = ("reliquary", "crossroads")
"""An infiltration and a combat."""
REPEATED = ("light", "shadow")
FRAMES, MEMORY_FRAMES = 600, 250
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


def peak_of(name):
    """In megabytes, for the game and then for the bots' process. It comes by the title and the choice."""
    with running_app() as app:
        flow = Flow(app)
        for show in flow.show_title, flow.show_scenarios:
            show()
            app.frame(0)
            gc.collect()  # As `App.run` does.
        hand = open_board(app, find_scenario(name))
        gc.collect()
        deque(bake_all(), 0)  # A longer game would get to the end of this.
        measure(hand, MEMORY_FRAMES, blit_size=(1, 1))
        return megabytes("VmHWM"), sum(megabytes("VmHWM", it.pid) for it in multiprocessing.active_children())


def memory(_options):
    for name in playable():
        game, bots = afresh(peak_of, name)
        label = f"{name}, with {bots:.0f} MB in the bots' process" if bots else name
        yield Figure(label, game + bots, "MB", MOST_MEGABYTES)
