"""Damages one file of a map at random, then reads and paints the map. Only a `FileError` may come of it.

python -m tests.storage.tiled.fuzz [TRIALS] [FIRST_SEED]
"""

import contextlib
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from pygame import Rect

from game.storage.problems import FileError
from game.storage.tiled import read_map, terrain_of
from game.ui.board.tiles import MapPainter
from tests.support.mutation import faults, mutated

SAMPLES = Path(__file__).with_name("samples")
MAPS = ("everything.tmx", "everything.tmj", "infinite.tmx")
SHARED = ("sheet.tsx", "things.tsj", "crate.tx", "round.tj", "sheet.png")


def use(path):
    tiled_map = read_map(path)
    terrain_of(tiled_map)
    assert all(thing.square in thing.squares for thing in tiled_map.objects)
    painter, area = MapPainter(tiled_map), Rect(-8, -8, 80, 80)
    painter.paint(area, 150)
    painter.rhythms(area)


def _trial(folder, dice):
    name = dice.choice(MAPS)
    victim = folder / dice.choice((name, dice.choice(SHARED)))
    content = victim.read_bytes()
    victim.write_bytes(mutated(content, dice))
    try:
        with contextlib.suppress(FileError):
            use(folder / name)
    finally:
        victim.write_bytes(content)


def fuzz(seeds):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(SAMPLES, folder, dirs_exist_ok=True)
        return faults(partial(_trial, Path(folder)), seeds)


def main(trials=20_000, first=0):
    found = fuzz(range(first, first + trials))
    print(*found.values(), f"{len(found)} faults in {trials} trials", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
