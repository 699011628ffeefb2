"""Tells clicks from drags and long presses. SDL reports a finger as a mouse, with `touch` set."""

import math
from collections.abc import Callable, Iterator

import pygame

from game.ui.input.inputs import (
    Clicked,
    Dragged,
    Input,
    LongPressed,
    Pixel,
    PointerLeft,
    PointerMoved,
    PointerPressed,
    SecondaryClicked,
    Wheel,
)

_SLIP, _FINGER_SLIP = 8, 18
"""How far a hand may slip during a click, in the window's units."""
_LONG_PRESS_SECONDS = 0.5
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Mouse:
    def __init__(self, to_pixel: Callable[[Pixel], Pixel]) -> None:
        self._to_pixel = to_pixel
        self.pixel: Pixel | None = None
        self._button: int | None = None
        self._origin: Pixel = (0, 0)
        self._dragged_to: Pixel | None = None
        self._held_for = 0.0
        self._is_finger = False

    def read(self, event: pygame.Event, shift: bool) -> Iterator[Input]:
        self._is_finger = getattr(event, "touch", self._is_finger)
        match event.type:
            case pygame.MOUSEMOTION:
                yield self._move(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                yield from self._press(event.button, event.pos)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                yield from self._release(self._to_pixel(event.pos), shift)
            case pygame.MOUSEWHEEL if self.pixel is not None:
                yield Wheel(self.pixel, getattr(event, "precise_y", event.y))
            case pygame.WINDOWLEAVE if not self._is_finger:  # What a tap has shown stays when the finger lifts.
                self.pixel = None
                yield PointerLeft()

    def tick(self, seconds: float) -> Iterator[Input]:
        was_long = self._is_long
        self._held_for += seconds
        if self._is_finger and self._button and self._dragged_to is None and self._is_long and not was_long:
            yield LongPressed(self._to_pixel(self._origin))

    def let_go(self) -> None:
        self._button = self._dragged_to = None

    @property
    def _is_long(self) -> bool:
        return self._held_for >= _LONG_PRESS_SECONDS

    def _move(self, position: Pixel) -> Input:
        x, y = self.pixel = self._to_pixel(position)
        slip = _FINGER_SLIP if self._is_finger else _SLIP
        if self._button is None or (self._dragged_to is None and math.dist(position, self._origin) <= slip):
            return PointerMoved(self.pixel)
        origin = self._to_pixel(self._origin)
        last_x, last_y = self._dragged_to or origin
        self._dragged_to = self.pixel
        return Dragged(self.pixel, (x - last_x, y - last_y), origin)

    def _press(self, button: int, position: Pixel) -> Iterator[Input]:
        self._button, self._origin, self._dragged_to, self._held_for = button, position, None, 0.0
        # A touch screen presses without having moved there.
        if (pixel := self._to_pixel(position)) != self.pixel or self._is_finger:
            self.pixel = pixel
            yield PointerMoved(pixel)
        if button == pygame.BUTTON_LEFT:
            yield PointerPressed(pixel)

    def _release(self, pixel: Pixel, shift: bool) -> Iterator[Input]:
        button, dragged = self._button, self._dragged_to is not None
        self.let_go()
        if dragged or (self._is_finger and self._is_long):
            yield PointerMoved(pixel)
        elif button == pygame.BUTTON_LEFT:
            yield Clicked(pixel, shift or self._is_long)
        elif button == pygame.BUTTON_RIGHT:
            yield SecondaryClicked(pixel, shift)
