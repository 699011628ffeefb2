"""The base of every menu screen, and the arithmetic of its layout."""

from collections.abc import Iterable

import pygame

from game.ui.app import App
from game.ui.input import Command, Input
from game.ui.scene import Scene
from game.ui.theme import DESIGN_SIZE, GOLD, Colour, Typeface
from game.ui.widgets import Box, Picture, Style, Widget
from game.ui.widgets.style import CENTRE, Point
from game.view.message import Text


class Page(Scene):
    """A screen of widgets, laid out on 1280×720 in the middle of the window. Cancel goes `back`."""

    first_focus = ""
    pause_goes_back = False
    """For a page that the pause button opens, or whose way back is the pause menu."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.style = app.style

    def compose(self) -> Iterable[Widget]:
        raise NotImplementedError

    def back(self) -> None:
        self.app.pop()

    def box(self, x: float, y: float, width: float, height: float) -> Box:
        margin = (pygame.Vector2(self.style.screen.size) - DESIGN_SIZE) / 2
        return Box(x, y, width, height).move(margin)

    def centred(self, width: float, height: float) -> Box:
        return Box(0, 0, width, height).move_to(center=self.style.screen.center)

    def layout(self) -> None:
        self.style = self.app.style
        self.widgets.arrange(self.compose(), self.first_focus)

    def handle(self, action: Input) -> None:
        if action is Command.CANCEL or (action is Command.PAUSE and self.pause_goes_back):
            self.back()
        else:
            super().handle(action)


def columns(box: Box, count: int, gap: float = 0, widest: float = 2000) -> list[Box]:
    """Equal boxes side by side, centred in `box` when they do not fill it."""
    width = min(widest, (box.width + gap) / max(1, count) - gap)
    left = box.centerx - (count * (width + gap) - gap) / 2
    return [Box(left + index * (width + gap), box.y, width, box.height) for index in range(count)]


def rows(box: Box, count: int, gap: float = 0, tallest: float = 2000) -> list[Box]:
    """Equal boxes one under the other, from the top of `box`."""
    height = min(tallest, (box.height + gap) / max(1, count) - gap)
    return [Box(box.x, box.y + index * (height + gap), box.width, height) for index in range(count)]


def band(box: Box, top: float, height: float) -> Box:
    """A slice across `box`, measured from its top."""
    return Box(box.x, box.y + top, box.width, height)


def placed(style: Style, picture: pygame.Surface, at: Point, anchor: Point = CENTRE) -> Picture:
    size = style.measure(picture)
    return Picture(style, Box((at[0] - anchor[0] * size.x, at[1] - anchor[1] * size.y), size), picture)


def caption(style: Style, box: Box, text: Text, size: float = 15, colour: Colour = GOLD, align: float = 0) -> Picture:
    """One line of capitals. `align` runs from 0, at the left of `box`, to 1 at its right."""
    words = style.label(text, Typeface.TITLE, size, colour, box.width)
    return placed(style, words, (box.x + align * box.width, box.centery), (align, 0.5))
