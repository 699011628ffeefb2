"""What all widgets share: a place, a key, a tooltip, and a picture kept for each state."""

from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, NamedTuple

import pygame

from game.ui.input import Dragged, Pixel
from game.ui.widgets.style import Box, Style
from game.view.message import Text


class State(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False

    @property
    def lit(self) -> bool:
        return self.hovered or self.focused


@dataclass(frozen=True, slots=True)
class Tip:
    """What a tooltip says."""

    title: Text = ""
    lines: tuple[Text, ...] = ()


@dataclass(eq=False)
class Widget:
    """To make a new kind, write `paint`; for one that acts, set `pressable` and write `press`."""

    style: Style
    box: Box
    _: KW_ONLY
    key: str = ""
    """A name that outlives a new layout. Only a widget with a key takes the hover and the focus."""
    tip: Tip | None = None
    tip_floor: float | None = None
    """The y that its tooltip stands on, when its own top would hide something."""
    refusal: Text | None = None
    """Why it cannot be pressed now."""

    pressable: ClassVar[bool] = False

    def __post_init__(self) -> None:
        self._pictures: dict[State, pygame.Surface] = {}

    @property
    def rect(self) -> pygame.Rect:
        return self.style.rect(self.box)

    def paint(self, state: State) -> pygame.Surface:
        """The widget's picture. It is centred on `rect`, and may overhang it."""
        raise NotImplementedError

    def repaint(self) -> None:
        """Forget the pictures, after a change of value."""
        self._pictures.clear()

    def press(self, pixel: Pixel | None) -> None:
        """Act on a click, or with no `pixel` on a key."""

    def drag(self, drag: Dragged) -> None:
        """Follow a drag that began on it."""

    def nudge(self, step: int) -> bool:
        """Take a left (−1) or right (1) arrow, or return False to let it move the focus."""
        return False

    def draw(self, surface: pygame.Surface, state: State) -> None:
        if state not in self._pictures:
            self._pictures[state] = self.paint(state)
        picture = self._pictures[state]
        surface.blit(picture, picture.get_rect(center=self.rect.center))
