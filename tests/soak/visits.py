"""One app, and the visits that are paid to it. A visit depends on nothing but the seed and its own inputs' numbers."""

import shutil
from collections import Counter, deque
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import NamedTuple

import pygame

from game.paths import MAPS, SCENARIOS, user_folder
from game.storage.saves.autosave import flush
from game.storage.settings import Settings, Speed
from game.ui.booth.host_menu import HostMenu
from game.ui.booth.menus import BreakScene
from game.ui.collector import young_passes_only
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.saves.load import LoadScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.table.menu import TableMenu
from game.ui.scenes.title import TitleScene
from tests.soak.exits import DEVICES, reach_a_board_or_the_title, reach_the_title
from tests.soak.monkey import USUAL_SIZE, Monkey
from tests.soak.places import MENUS, places
from tests.soak.thrift import FrugalApp, economies

_INPUTS_A_FRAME = (1, 2, 3, 5, 8, 13, 21, 34)
_STEPS = (1 / 60, 0.05, 0.1)
_SPEEDS = (Speed.INSTANT, Speed.INSTANT, Speed.INSTANT, Speed.FAST)
# Shares of the frames.
_DRAWN, _PROVED, _LEFT_IDLE = 0.06, 0.01, 0.001
_IDLE_FRAMES = 80
_DOORWAYS = PauseScene | TableMenu | BreakScene | HostMenu | SettingsScene | RulebookScene | LoadScene
_INPUTS_A_BOARD = 400
"""Menus that build boards are dear. A visit that has built too many turns back at doorways, or starts a new game."""


class Visit(NamedTuple):
    place: str
    inputs: range


class SoakError(Exception):
    """Says where the soak stopped. Its cause is what went wrong."""


def itinerary(inputs, length):
    """Every place in turn, again and again. Menus soon lead to a board, so their visits are shorter."""
    done = 0
    for place in cycle(places()):
        if done >= inputs:
            return
        last = min(inputs, done + (length // 4 if place in MENUS else length))
        yield Visit(place, range(done + 1, last + 1))
        done = last


class Soak:
    """`screens` counts the inputs that each kind of scene has had, and `proofs` the ways out that were found."""

    def __init__(self, seed):
        self.app = FrugalApp(size=USUAL_SIZE)
        self.screens, self.proofs = Counter(), 0
        self._seed, self._places = seed, places()
        self._input, self._trail = 0, deque(maxlen=12)

    def pay(self, visit):
        """Open the place with none of the user's files, give it its inputs, and go back to the title."""
        random = Random(f"{self._seed} {visit.inputs.start}")
        self._input = visit.inputs.start - 1
        self._trail.clear()
        try:
            with economies() as tally, young_passes_only():
                self._start_afresh(random)
                self._shake(visit, random, tally)
                self._prove(random)
                reach_the_title(self.app)
        except Exception as error:
            where = f"Seed {self._seed}, input {self._input}, on a visit to {visit.place}. The last inputs:"
            raise SoakError("\n  ".join((where, *self._trail))) from error
        finally:
            flush()

    def _start_afresh(self, random):
        app = self.app
        shutil.rmtree(user_folder(), ignore_errors=True)
        app.warden = app.after_frame = None
        app._scenes, app._minimised = [], False
        app.wants_picture = lambda: random.random() < _DRAWN
        app.adopt(**Settings(language=random.choice(("en", "fr")), speed=random.choice(_SPEEDS)).model_dump())
        app.window.native.size = USUAL_SIZE
        app._restyle(replace(app.style, size=USUAL_SIZE))
        pygame.event.clear()

    def _shake(self, visit, random, tally):
        inputs, monkey = visit.inputs, Monkey(self.app, random, _files_to_drop)
        self._places[visit.place](self.app, random)
        while left := inputs[-1] - self._input:
            for _ in range(min(random.choice(_INPUTS_A_FRAME), left)):
                self._post(*monkey.gesture())
            for _ in range(_IDLE_FRAMES if random.random() < _LEFT_IDLE else 1):
                self._frame(random.choice(_STEPS))
            is_spendthrift = tally.boards > 1 + (self._input - inputs.start) // _INPUTS_A_BOARD
            if random.random() < _PROVED or (is_spendthrift and isinstance(self.app.scene, _DOORWAYS)):
                self._prove(random)
            if is_spendthrift and visit.place not in MENUS and isinstance(self.app.scene, TitleScene | ResultScene):
                self._places[visit.place](self.app, random)

    def _post(self, name, events):
        screen = type(self.app.scene).__name__
        self._input += 1
        self.screens[screen] += 1
        self._trail.append(f"{self._input} {screen}: {name} {events[-1].dict if events else ''}")
        for event in events:
            pygame.event.post(event)

    def _frame(self, seconds):
        self.app.frame(seconds)
        self.app._collect_left_scenes()
        flush()  # Or the disk's speed would decide which autosaves exist.

    def _prove(self, random):
        reach_a_board_or_the_title(self.app, random.choice(DEVICES))
        self.proofs += 1


def _files_to_drop():
    """Every kind that the game reads, the visit's own files, and some that are nothing to it."""
    bundled = [*SCENARIOS.rglob("*.yaml"), *MAPS.glob("*.tmx")]
    strays = [MAPS, MAPS / "missing.yaml", MAPS / "tilesets/dungeon.tsx", SCENARIOS / "schemas/duel.json"]
    return sorted(bundled) + 3 * strays + 4 * sorted(user_folder().glob("*/*"))
