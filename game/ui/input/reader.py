"""Reads every device from events alone, so that a test which posts events is a real player."""

from collections.abc import Callable, Iterable, Iterator

import pygame

from game.ui.input.gamepad import Gamepad, Ports
from game.ui.input.inputs import Input, Panned, Pixel
from game.ui.input.keyboard import Keyboard
from game.ui.input.mouse import Mouse
from game.ui.input.repeater import Repeater


class InputReader:
    """`to_pixel` turns a position in the window into a pixel of the surface drawn on."""

    def __init__(self, to_pixel: Callable[[Pixel], Pixel], ports: Ports) -> None:
        self._repeater = Repeater()
        self._mouse = Mouse(to_pixel)
        self._keyboard = Keyboard(self._repeater)
        self._gamepad = Gamepad(self._repeater, ports)

    def read(self, events: Iterable[pygame.Event], seconds: float) -> Iterator[Input]:
        """One frame's inputs: those of its events, then those of whatever is held."""
        for event in events:
            if event.type == pygame.WINDOWFOCUSLOST:
                # Their releases will go to another window.
                for device in (self._repeater, self._mouse, self._keyboard, self._gamepad):
                    device.let_go()
            yield from self._mouse.read(event, self._keyboard.shift)
            yield from self._keyboard.read(event)
            yield from self._gamepad.read(event)
        yield from self._repeater.tick(seconds)
        if push := pygame.Vector2(self._keyboard.pan) + self._gamepad.pan:
            yield Panned(*(push.clamp_magnitude(1) * seconds))
