"""What the soak does otherwise than the game, to be cheap and repeatable."""

from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

import pygame

from game.core.difficulty import Difficulty
from game.paths import SCENARIOS
from game.storage.scenario import load_scenario
from game.ui.app import App
from game.ui.board.lit_map import BLOCK, LitMap
from tests.soak.exits import TrappedError

_TIMED_MODULES = ("game.ui.scenes.saves.opening", "game.ui.scenes.calculator.scene", "game.storage.saves.writing")
_BOARDS_FOR_ONE_PAINTED = 8
_bundled_scenario = cache(load_scenario)


class FrugalApp(App):
    """It draws only the frames for which `wants_picture` holds, and cannot be quit."""

    def wants_picture(self):
        return True

    def quit(self):
        if not self.scenes:
            raise TrappedError("the last screen has closed, and taken the window with it")

    def _draw(self):
        if self.wants_picture() or self.window.canvas.size != self.style.size:
            super()._draw()


class _BlankMap(LitMap):
    """Its blocks take as much memory as real ones."""

    def block(self, cell, side, milliseconds):
        picture = pygame.Surface((BLOCK * side, BLOCK * side), depth=32)
        picture.fill("grey")
        return picture


@contextmanager
def economies():
    """Within it, bundled scenarios are read once, most floors stay blank and clocks count calls. It counts `boards`."""
    ticks, tally = count(), SimpleNamespace(boards=0)
    clock = SimpleNamespace(perf_counter=lambda: next(ticks) / 200, time=lambda: 1_700_000_000 + next(ticks))

    def counted_map(*arguments):
        tally.boards += 1
        return (_BlankMap if tally.boards % _BOARDS_FOR_ONE_PAINTED else LitMap)(*arguments)

    stand_ins = {f"{module}.time": clock for module in _TIMED_MODULES} | {
        "game.storage.shelf.load_scenario": _scenario,
        "game.storage.booth.loading.load_scenario": _scenario,
        "game.ui.board.light._TRACED_AT_ONCE": 0,
        "game.ui.board.ground.LitMap": counted_map,
    }
    with ExitStack() as stack:
        # What it holds is no part of the game's memory.
        stack.callback(_bundled_scenario.cache_clear)
        for target, stand_in in stand_ins.items():
            stack.enter_context(patch(target, stand_in))
        yield tally


def _scenario(path, overrides=(), difficulty=Difficulty.NORMAL):
    load = _bundled_scenario if path.is_relative_to(SCENARIOS) and not overrides else load_scenario
    return load(path, tuple(overrides), difficulty)
