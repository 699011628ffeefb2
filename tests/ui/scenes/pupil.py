"""A player who does only what the coach's prompts say, with real events."""

from functools import cache

import pygame

from game.core.geometry import Square
from game.storage.settings import Settings, Speed
from game.storage.shelf import find_scenario, lesson_paths
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.input import Command, Device
from game.ui.scenes.lessons import start_lesson
from game.ui.scenes.lessons.cues import NEXT
from game.ui.widgets.focus import neighbour
from tests.ui.hands import Hands

LESSONS = [path.stem for path in lesson_paths()]
_ARROWS = (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)
_MOST_FRAMES = 200

lesson = cache(find_scenario)


class Pupil(Hands):
    """It draws no frame. With no `name`, it starts no lesson."""

    def __init__(self, name, device=Device.MOUSE, *, language="en", size=(1280, 720)):
        settings = Settings(speed=Speed.INSTANT, reduced_motion=True)
        super().__init__(App(language, size=size, settings=settings))
        self.app._draw = lambda: None
        self.device, self.flow = device, Flow(self.app, seed=7)
        if name:
            start_lesson(self.flow, lesson(name))
            self.await_cue()

    @property
    def scene(self):
        return self.app.scene

    @property
    def match(self):
        return self.scene.session.match

    def await_cue(self):
        """`None` once the steps have ended."""
        for _ in range(_MOST_FRAMES):
            self.app.frame(0.1)
            if self.scene.tutor.step is None or (self.scene.cue and not self.scene.theatre.board.camera.moving):
                return self.scene.cue
        raise AssertionError("the coach never asked anything")

    def take_a_step(self, before_each_gesture=lambda: None):
        index = self.scene.tutor.index
        for _ in range(40):
            before_each_gesture()
            self.obey(self.scene.cue.target)
            self.await_cue()
            if self.scene.tutor.index != index:
                return
        raise AssertionError(f"the prompts of step {index + 1} lead nowhere")

    def take_steps(self, count):
        for _ in range(count):
            self.take_a_step()

    def obey(self, target):
        if self.device.points:
            place = self.scene.place_of(target)
            assert place, f"{target} is hidden"
            (self.click if self.device is Device.MOUSE else self.touch)(place.center)
        else:
            (self.keyboard if self.device is Device.KEYBOARD else self.gamepad)(self._command_for(target))

    def _command_for(self, target):
        scene, hud = self.scene, self.scene.hud
        if target == NEXT:
            return Command.CONFIRM
        if isinstance(target, Square):
            return Command.PANELS if hud.focused else _towards(scene.cursor, target)
        if (main := scene.controls.menu.main) and main.slot.key == target:
            return Command.END_TURN
        return _among_buttons(hud, scene.controls.menu, target) if hud.focused else Command.PANELS


def _towards(cursor, square):
    if cursor == square:
        return Command.CONFIRM
    here = pygame.Vector2(cursor or square)
    return min(_ARROWS, key=lambda arrow: (here + arrow.direction).distance_to(square))


def _among_buttons(hud, menu, key):
    """The first arrow of a shortest way."""
    group = hud._widgets()
    widgets, first_moves = [hud.find(tool.slot.key) for tool in menu.tools], {group.focused.key: Command.CONFIRM}
    for start in (queue := [group.focused]):
        for arrow in _ARROWS:
            if (found := neighbour(start, arrow.direction, widgets)) and found.key not in first_moves:
                first_moves[found.key] = arrow if start is group.focused else first_moves[start.key]
                queue.append(found)
    return first_moves[key]
