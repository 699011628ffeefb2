"""Hands that know their way round the free table."""

import pygame

from game.core.geometry import Square
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.scenes.choice.seats import suggested_seating
from game.ui.scenes.table import TableScene
from game.ui.session import Session
from tests.ui.hands import Hands, clicking, moving


class Croupier(Hands):
    def __init__(self, size=(1280, 720), language="en"):
        super().__init__(App(language, size=size))
        self.flow = Flow(self.app, 1)

    @property
    def scene(self):
        return self.app.scene

    @property
    def table(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, TableScene))

    @property
    def state(self):
        return self.table.desk.state

    @property
    def log(self):
        return [self.app.translate(line.text) for line in self.table.player.lines]

    def open(self, scenario):
        self.flow.open_table(Session(scenario, suggested_seating(scenario), 1))

    def use(self, *targets):
        """Click on each in turn: the key of a widget, or a square."""
        for target in targets:
            self.click(target)
            if isinstance(self.scene, TableScene):
                self.scene.settle()

    def drag(self, start, end):
        origin, goal = self._pixel(start), self.table.theatre.board.camera.centre_of(end)
        self.post(moving(origin), clicking(origin)[0], moving(goal))
        self.post(clicking(goal)[1])

    def type(self, text):
        self.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.click("done")

    def see_the_attack_out(self):
        """Every question gets the answer that has the focus."""
        for _ in range(200):
            if isinstance(self.scene, TableScene):
                return
            self.scene.director.settle()
            self.tap(pygame.KSCAN_RETURN)
        raise AssertionError("the attack never ends")

    def _pixel(self, target):
        if not isinstance(target, Square):
            return super()._pixel(target)
        board = self.table.theatre.board
        board.camera.keep_in_view([target, target.moved(0, 3)])
        board.camera.arrive()
        return board.camera.centre_of(target)
