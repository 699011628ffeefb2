"""A booth and the hands at it. Its clock is that of the frames."""

from functools import cache

import pygame

from game.core.difficulty import Difficulty
from game.storage.booth.figures import days, games_of
from game.storage.booth.loading import Booth
from game.storage.booth.setup import SetupFile
from game.storage.shelf import find_scenario
from game.ui.app import App
from game.ui.booth.flow import BoothFlow
from game.ui.input import Command
from game.ui.theme import DESIGN_SIZE
from tests.ui.hands import Hands, key_down, key_up

HOST = pygame.KMOD_LCTRL | pygame.KMOD_RSHIFT


@cache
def easy(name):
    return find_scenario(name, difficulty=Difficulty.EASY)


class Stall(Hands):
    def __init__(self, *scenarios, positions=(), **keys):
        super().__init__(App("en", size=DESIGN_SIZE))
        offered = tuple(easy(it) if isinstance(it, str) else it for it in scenarios or ("heist",))
        self.flow = BoothFlow(self.app, Booth(SetupFile(**keys), offered, positions), seed=1)
        self.flow.show_title()

    @property
    def scene(self):
        return self.app.scene

    @property
    def match(self):
        return self.flow.visit.session.match

    @property
    def played(self):
        return [game for day in days() for game in games_of(day)]

    def wait(self, seconds, step=None):
        """In one long frame, unless a step is given."""
        super().wait(seconds, step or seconds)

    def wake(self):
        self.keyboard(Command.CONFIRM)
        self.wait(0.5)

    def play(self, name="heist"):
        self.wake()
        self.click(f"scenario:{name}")
        self.scene.settle()
        return self.scene

    def host(self, key="H", modifiers=HOST):
        scancode = getattr(pygame, f"KSCAN_{key}")
        self.post(key_down(scancode, modifiers), key_up(scancode))

    def until(self, done, most_frames=200):
        """Animations are skipped."""
        for _ in range(most_frames):
            if done():
                return
            self.scene.playback.skip()
            self.scene.update(0.1)
        raise AssertionError("it never happened")
