"""Random inputs, which must raise nothing: `python -m tests.ui.scenes.table.monkey [SEED] [INPUTS]`."""

import os
import random
import sys
from tempfile import TemporaryDirectory

import pygame

from game.storage.shelf import find_scenario
from game.ui.input import Command
from game.ui.scenes.table import TableScene
from game.view.cast import on_board
from tests.ui.scenes.table.croupier import Croupier

_SCENARIOS = ("last-lantern", "crossroads", "ash-gate", "docks", "lerna", "crypt", "reliquary")
_COMMANDS = [it for it in Command if it.direction or it.name in ("CONFIRM", "CANCEL", "NEXT", "PANELS", "UNDO")]
_LEADS_AWAY = ("title", "settings", "load", "rules", "start", "picture", "save")


def fiddle(hands, chance):
    scene = hands.scene
    keys = scene.hud._widgets().keys if hasattr(scene, "hud") else scene.widgets.keys
    keys = [key for key in keys if key not in _LEADS_AWAY and not key.startswith(("card:row", "goal", "stat", "log"))]
    figures = on_board(scene.desk.state) if isinstance(scene, TableScene) else ()
    roll = chance.random()
    if figures and roll < 0.5:
        here, there = (chance.choice(figures).square for _ in range(2))
        near = there.moved(chance.randint(-1, 1), chance.randint(-1, 1))
        gestures = [hands.click, hands.click, hands.touch, lambda it: hands.click(it, pygame.BUTTON_RIGHT)]
        chance.choice([*gestures, lambda it: hands.drag(it, near)])(chance.choice([here, here, near]))
    elif keys and roll < 0.8:
        chance.choice([hands.click, hands.touch])(chance.choice(keys))
    else:
        chance.choice([hands.keyboard, hands.gamepad])(chance.choice(_COMMANDS))


def main(seed=0, inputs=400):
    hands, chance = Croupier(), random.Random(seed)
    for name in _SCENARIOS:
        print(name, flush=True)
        hands.open(find_scenario(name))
        table = hands.table
        for _ in range(inputs):
            fiddle(hands, chance)
            if not any(it is table or hasattr(it, "skirmish") for it in hands.app.scenes):
                hands.app.reset(table)
        print(" ", len(table.session.match.history), "edits")


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["TOCSIN_HOME"]:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TOCSIN_DEBUG="1")
        main(*map(int, sys.argv[1:]))
