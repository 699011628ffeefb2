"""Reads every device from events alone, so that a test which posts events is a real player."""

from collections.abc import Callable, Iterable, Iterator

import pygame

from game.ui.input.gamepad import Gamepad, Ports
from game.ui.input.inputs import Input, Panned, Pixel, PointerLeft
from game.ui.input.keyboard import Keyboard
from game.ui.input.keymap import Keymap, printed_labels
from game.ui.input.mouse import Mouse
from game.ui.input.prompts import Device, Prompts
from game.ui.input.repeater import Repeater


class InputReader:
    """`to_pixel` turns a position in the window into a pixel of the surface drawn on."""

    def __init__(self, to_pixel: Callable[[Pixel], Pixel], ports: Ports) -> None:
        self._repeater = Repeater()
        self._mouse = Mouse(to_pixel)
        self._keyboard = Keyboard(self._repeater)
        self._gamepad = Gamepad(self._repeater, ports)
        self._device = Device.MOUSE
        self._printed = printed_labels()

    @property
    def prompts(self) -> Prompts:
        """Those of the device that gave the last input."""
        return Prompts(self._device, self._keyboard.keymap, self._printed)

    def bind(self, keymap: Keymap) -> None:
        self._keyboard.keymap = keymap

    def read(self, events: Iterable[pygame.Event], seconds: float, *, raw_keys: bool = False) -> Iterator[Input]:
        """One frame's inputs: those of its events, then those of whatever is held."""
        for event in events:
            self._follow_system(event)
            pointer = Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE
            yield from self._from(pointer, self._mouse.read(event, self._keyboard.shift))
            yield from self._from(Device.KEYBOARD, self._keyboard.read(event, raw=raw_keys))
            yield from self._from(Device.GAMEPAD, self._gamepad.read(event))
        yield from self._repeater.tick(seconds)
        yield from self._mouse.tick(seconds)
        if push := self._keyboard.pan + self._gamepad.pan:
            yield Panned(*(push.clamp_magnitude(1) * seconds))

    def _follow_system(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:
            # Their releases will go to another window.
            for device in (self._repeater, self._mouse, self._keyboard, self._gamepad):
                device.let_go()
        elif event.type == pygame.KEYMAPCHANGED:
            self._printed = printed_labels()
        elif event.type == pygame.CONTROLLERDEVICEREMOVED and self._device is Device.GAMEPAD:
            self._device = Device.KEYBOARD

    def _from(self, device: Device, actions: Iterable[Input]) -> Iterator[Input]:
        for action in actions:
            if not isinstance(action, PointerLeft):
                self._device = device
            yield action
