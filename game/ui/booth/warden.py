"""Keeps the window from visitors, hears the host's keys, and counts the time since anybody did anything."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.storage.booth.setup import Combination
from game.ui.app import App
from game.ui.input import Command
from game.ui.input.keymap import key_at
from game.ui.theme import GOLD, IVORY, NIGHT, Typeface
from game.ui.widgets import Sheet, Style
from game.ui.widgets.shapes import rounded
from game.view.message import Text, msg

_MASKS = {"ctrl": pygame.KMOD_CTRL, "alt": pygame.KMOD_ALT, "shift": pygame.KMOD_SHIFT}
_SHOULDERS = frozenset((pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER))
_SIGNS_OF_LIFE = (
    pygame.KEYDOWN,
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.CONTROLLERBUTTONDOWN,
)
_DRIFT = 12_000
"""A worn stick leans this far by itself."""
_NOTICE_SECONDS = 3.0


@dataclass(frozen=True, slots=True)
class Calls:
    host_key: Callable[[str], bool]
    """Is given the label of a key pressed with the host's modifiers, and says whether it took it."""
    host_is_in: Callable[[], bool]
    time_passes: Callable[[float], object]


class BoothWarden:
    """`idle` is in seconds, and stays at 0 while the timer is `suspended`."""

    def __init__(self, app: App, combination: Combination, calls: Calls) -> None:
        self._app, self._combination, self._calls = app, combination, calls
        self.idle = 0.0
        self.suspended = False
        self._held: set[int] = set()
        self.notice: Text | None = None
        self._notice_left = 0.0

    def tell(self, notice: Text) -> None:
        """Show a line for a moment, over whatever is on screen."""
        self.notice, self._notice_left = notice, _NOTICE_SECONDS

    def admit(self, events: list[pygame.Event], seconds: float) -> list[pygame.Event]:
        self.idle = 0.0 if self.suspended or any(map(_is_a_sign_of_life, events)) else self.idle + seconds
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = None
        self._calls.time_passes(seconds)
        return [event for event in events if not self._is_for_the_host(event) and self._is_allowed(event)]

    def draw(self, surface: pygame.Surface) -> None:
        style = self._app.style
        if self.notice:
            picture = _label(style, self.notice, 24)
            surface.blit(picture, picture.get_rect(midtop=(surface.width // 2, style.px(14))))
        elif self.suspended:
            picture = _label(style, msg("Idle timer suspended"), 13)
            surface.blit(picture, picture.get_rect(bottomleft=(0, surface.height)))

    def _is_for_the_host(self, event: pygame.Event) -> bool:
        """Acts on it if so."""
        match event.type:
            case pygame.KEYDOWN if all(event.mod & _MASKS[name] for name in self._combination.modifiers):
                return self._calls.host_key(self._label_of(event.scancode))
            case pygame.CONTROLLERBUTTONDOWN if event.button == pygame.CONTROLLER_BUTTON_START:
                return self._held >= _SHOULDERS and self._calls.host_key(self._combination.key)
            case pygame.CONTROLLERBUTTONDOWN:
                self._held.add(event.button)
            case pygame.CONTROLLERBUTTONUP:
                self._held.discard(event.button)
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return False

    def _is_allowed(self, event: pygame.Event) -> bool:
        keymap = self._app.prompts.keymap
        resizes = event.type == pygame.KEYDOWN and keymap.use_of(event.scancode) is Command.FULLSCREEN
        if not (resizes or event.type in (pygame.QUIT, pygame.WINDOWCLOSE, pygame.DROPFILE)):
            return True
        if not self._calls.host_is_in():
            self.tell(msg("Only the host of the booth can do that."))
        return self._calls.host_is_in()

    def _label_of(self, scancode: int) -> str:
        """A letter goes by what its key bears, and a digit by its place, as on an AZERTY keyboard it needs Shift."""
        if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_9:
            return str(scancode - pygame.KSCAN_1 + 1)
        key = key_at(scancode)
        return self._app.translate(self._app.prompts.printed[key]) if key else ""


def _is_a_sign_of_life(event: pygame.Event) -> bool:
    return event.type in _SIGNS_OF_LIFE or (event.type == pygame.CONTROLLERAXISMOTION and abs(event.value) > _DRIFT)


@lru_cache(maxsize=2)
def _label(style: Style, text: Text, size: float) -> pygame.Surface:
    words = style.label(text, Typeface.BOLD, size, IVORY, style.screen.width - 80)
    sheet = Sheet(style, (style.measure(words).x + 1.6 * size, 1.8 * size))
    sheet.back(rounded(sheet.size_px, sheet.size_px[1] / 2, NIGHT, GOLD, style.scale))
    sheet.back(words)
    return sheet.surface
