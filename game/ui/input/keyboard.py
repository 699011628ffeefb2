"""Keys are read by their place, so WASD and the digits work on an AZERTY keyboard too."""

from collections.abc import Iterator

import pygame

from game.ui.input.inputs import Command, Input, SlotKey
from game.ui.input.repeater import Repeater

KEYS = {
    pygame.KSCAN_UP: Command.UP,
    pygame.KSCAN_DOWN: Command.DOWN,
    pygame.KSCAN_LEFT: Command.LEFT,
    pygame.KSCAN_RIGHT: Command.RIGHT,
    pygame.KSCAN_RETURN: Command.CONFIRM,
    pygame.KSCAN_KP_ENTER: Command.CONFIRM,
    pygame.KSCAN_SPACE: Command.CONFIRM,
    pygame.KSCAN_ESCAPE: Command.CANCEL,
    pygame.KSCAN_P: Command.PAUSE,
    pygame.KSCAN_TAB: Command.NEXT,
    pygame.KSCAN_E: Command.END_TURN,
    pygame.KSCAN_Q: Command.PANELS,
    pygame.KSCAN_BACKSPACE: Command.UNDO,
    pygame.KSCAN_Z: Command.UNDO,
    pygame.KSCAN_G: Command.GROUP,
    pygame.KSCAN_EQUALS: Command.ZOOM_IN,
    pygame.KSCAN_KP_PLUS: Command.ZOOM_IN,
    pygame.KSCAN_MINUS: Command.ZOOM_OUT,
    pygame.KSCAN_KP_MINUS: Command.ZOOM_OUT,
    pygame.KSCAN_F11: Command.FULLSCREEN,
}
_SLOTS = {first + index: SlotKey(index) for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for index in range(9)}
_SHIFTS = {pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT}
_DESKTOP_MODIFIERS = pygame.KMOD_ALT | pygame.KMOD_GUI


class Keyboard:
    def __init__(self, repeater: Repeater) -> None:
        self._repeater = repeater
        self._held: set[int] = set()

    @property
    def shift(self) -> bool:
        return not self._held.isdisjoint(_SHIFTS)

    @property
    def pan(self) -> tuple[int, int]:
        held = self._held
        return (pygame.KSCAN_D in held) - (pygame.KSCAN_A in held), (pygame.KSCAN_S in held) - (pygame.KSCAN_W in held)

    def read(self, event: pygame.Event) -> Iterator[Input]:
        if event.type == pygame.KEYUP:
            self._held.discard(event.scancode)
            self._repeater.release(event.scancode)
        elif event.type == pygame.KEYDOWN and not event.mod & _DESKTOP_MODIFIERS:
            self._held.add(event.scancode)
            if command := KEYS.get(event.scancode):
                backwards = command is Command.NEXT and event.mod & pygame.KMOD_SHIFT
                yield self._repeater.hold(event.scancode, Command.PREVIOUS if backwards else command)
            elif slot := _SLOTS.get(event.scancode):
                yield slot

    def let_go(self) -> None:
        self._held.clear()
