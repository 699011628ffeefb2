"""The screens that wait for anybody to do anything."""

import math
from collections.abc import Callable, Iterator

import pygame

from game.ui.app import App
from game.ui.input import Device, Input, KeyPressed, Pixel, PointerLeft, PointerMoved, PointerPressed, Typed
from game.ui.scenes.parts.emblem import inscription
from game.ui.scenes.parts.page import Page, band, columns, placed
from game.ui.widgets import Button, ButtonKind, Frame, Heading, Paragraph, Widget
from game.view.message import msg

_NUDGE = 40
"""How far a mouse must go, in design units, to count as a person and not as a knock on the table."""
_MODIFIER_KEYS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
"""They are left to the host's combination."""


class Dozing(Page):
    """Calls `wake` on any input. It waits for the end of a click, which would otherwise land on the next screen."""

    def __init__(self, app: App, wake: Callable[[], object]) -> None:
        super().__init__(app)
        self.wake = wake
        self._mouse_at: Pixel | None = None

    @property
    def raw_keys(self) -> bool:
        return True

    def handle(self, action: Input) -> None:
        match action:
            case PointerMoved(pixel) if self.app.prompts.device is Device.MOUSE:
                self._mouse_at = self._mouse_at or pixel
                if math.dist(self._mouse_at, pixel) > self.style.px(_NUDGE):
                    self.wake()
            case PointerMoved() | PointerPressed() | PointerLeft() | Typed():
                pass
            case KeyPressed(scancode) if scancode in _MODIFIER_KEYS:
                pass
            case _:
                self.wake()


class CountdownScene(Dozing):
    """Asks whether anybody is still there, and calls `give_up` after `seconds`."""

    overlay = True
    first_focus = "stay"

    def __init__(self, app: App, seconds: float, give_up: Callable[[], object]) -> None:
        super().__init__(app, app.pop)
        self._left, self._give_up = seconds, give_up

    def compose(self) -> Iterator[Widget]:
        style, frame = self.style, self.centred(760, 440)
        inner = frame.inflate(-80, -56)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 62), msg("Are you still there?"), 44)
        number = inscription(style, str(math.ceil(self._left)), 120, inner.width)
        yield placed(style, number, (inner.centerx, inner.y + 150))
        text = msg("Touch anything to go on. Otherwise the game makes way for the next player.")
        yield Paragraph(style, band(inner, 236, 70), text, 26, centred=True)
        (place,) = columns(band(inner, inner.height - 64, 64), 1, widest=360)
        yield Button(style, place, msg("I am still here"), self.wake, kind=ButtonKind.PRIMARY, key="stay")

    def update(self, seconds: float) -> None:
        shown, self._left = math.ceil(self._left), self._left - seconds
        if self._left <= 0:
            self._give_up()
        elif math.ceil(self._left) != shown:
            self.app.sounds.play("click")
            self.layout()
