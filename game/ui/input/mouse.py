"""Tells clicks from drags."""

import math
from collections.abc import Callable, Iterator

import pygame

from game.ui.input.inputs import (
    Clicked,
    Dragged,
    Input,
    Pixel,
    PointerLeft,
    PointerMoved,
    PointerPressed,
    SecondaryClicked,
    Wheel,
)

_SLIP = 8
"""How far a hand may slip during a click, in the window's units."""
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Mouse:
    def __init__(self, to_pixel: Callable[[Pixel], Pixel]) -> None:
        self._to_pixel = to_pixel
        self.pixel: Pixel | None = None
        self._button: int | None = None
        self._origin: Pixel = (0, 0)
        self._dragged_to: Pixel | None = None

    def read(self, event: pygame.Event, shift: bool) -> Iterator[Input]:
        match event.type:
            case pygame.MOUSEMOTION:
                yield self._move(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                yield from self._press(event.button, event.pos)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                yield from self._release(self._to_pixel(event.pos), shift)
            case pygame.MOUSEWHEEL if self.pixel is not None:
                yield Wheel(self.pixel, getattr(event, "precise_y", event.y))
            case pygame.WINDOWLEAVE:
                self.pixel = None
                yield PointerLeft()

    def let_go(self) -> None:
        self._button = self._dragged_to = None

    def _move(self, position: Pixel) -> Input:
        x, y = self.pixel = self._to_pixel(position)
        if self._button is None or (self._dragged_to is None and math.dist(position, self._origin) <= _SLIP):
            return PointerMoved(self.pixel)
        origin = self._to_pixel(self._origin)
        last_x, last_y = self._dragged_to or origin
        self._dragged_to = self.pixel
        return Dragged(self.pixel, (x - last_x, y - last_y), origin)

    def _press(self, button: int, position: Pixel) -> Iterator[Input]:
        self._button, self._origin, self._dragged_to = button, position, None
        # A touch screen presses without having moved there.
        if (pixel := self._to_pixel(position)) != self.pixel:
            self.pixel = pixel
            yield PointerMoved(pixel)
        if button == pygame.BUTTON_LEFT:
            yield PointerPressed(pixel)

    def _release(self, pixel: Pixel, shift: bool) -> Iterator[Input]:
        button, dragged = self._button, self._dragged_to is not None
        self.let_go()
        if dragged:
            yield PointerMoved(pixel)
        elif button == pygame.BUTTON_LEFT:
            yield Clicked(pixel, shift)
        elif button == pygame.BUTTON_RIGHT:
            yield SecondaryClicked(pixel, shift)
