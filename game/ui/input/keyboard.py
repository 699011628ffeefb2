"""Keys are read by their place, so WASD and the digits work on an AZERTY keyboard too."""

from collections.abc import Iterator

import pygame

from game.ui.input.inputs import Command, Input, KeyPressed, SlotKey, Typed
from game.ui.input.keymap import Keymap, Pan
from game.ui.input.repeater import Repeater

_SLOTS = {first + index: SlotKey(index) for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for index in range(10)}
_SHIFTS = {pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT}
_SHIFTED = {Command.NEXT: Command.PREVIOUS, Command.NEXT_TARGET: Command.PREVIOUS_TARGET}
_DESKTOP_MODIFIERS = pygame.KMOD_ALT | pygame.KMOD_GUI


class Keyboard:
    def __init__(self, repeater: Repeater) -> None:
        self.keymap = Keymap()
        self._repeater = repeater
        self._held: set[int] = set()

    @property
    def shift(self) -> bool:
        return not self._held.isdisjoint(_SHIFTS)

    @property
    def pan(self) -> pygame.Vector2:
        uses = map(self.keymap.use_of, self._held)
        return sum((pygame.Vector2(use.value) for use in uses if isinstance(use, Pan)), pygame.Vector2())

    def read(self, event: pygame.Event, *, raw: bool) -> Iterator[Input]:
        if event.type == pygame.KEYUP:
            self._held.discard(event.scancode)
            self._repeater.release(event.scancode)
        elif event.type == pygame.TEXTINPUT and raw:
            yield Typed(event.text)
        elif event.type == pygame.KEYDOWN and not event.mod & _DESKTOP_MODIFIERS:
            self._held.add(event.scancode)
            if raw:
                if event.scancode == pygame.KSCAN_BACKSPACE:
                    self._repeater.hold(event.scancode, Command.UNDO, repeats=True)
                yield KeyPressed(event.scancode)
            elif isinstance(use := self.keymap.use_of(event.scancode), Command):
                command = _SHIFTED.get(use, use) if event.mod & pygame.KMOD_SHIFT else use
                yield self._repeater.hold(event.scancode, command)
            elif slot := _SLOTS.get(event.scancode):
                yield slot

    def let_go(self) -> None:
        self._held.clear()
