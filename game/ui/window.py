"""The desktop window, and the surface that scenes draw on."""

import math
import os

import pygame

from game.ui.icons import embossed
from game.ui.input import Pixel
from game.ui.theme import DESIGN_SIZE, GOLD, scale_for

_BLIND_DRIVERS = ("offscreen", "dummy")
_LARGEST_SCALE = 2
_DESKTOP_SHARE = 0.85


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class Window:
    """Above 1440p the `canvas` is a half or a third of the window, and is enlarged when shown."""

    def __init__(self, native: pygame.Window) -> None:
        self.native = native
        self.fullscreen = False
        self._reduced = pygame.Surface((0, 0))

    @property
    def canvas(self) -> pygame.Surface:
        surface = self.native.get_surface()
        reduction = math.ceil(scale_for(surface.size) / _LARGEST_SCALE)
        if reduction <= 1:
            return surface
        size = surface.width // reduction, surface.height // reduction
        if self._reduced.size != size:
            self._reduced = pygame.Surface(size, 0, surface)
        return self._reduced

    def to_pixel(self, position: Pixel) -> Pixel:
        """The canvas's pixel under a mouse position. The two differ on a dense or a very large screen."""
        (x, y), (width, height), canvas = position, self.native.size, self.canvas
        return int(x * canvas.width / width), int(y * canvas.height / height)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
        self.fullscreen = fullscreen

    def show(self, canvas: pygame.Surface) -> None:
        surface = self.native.get_surface()
        if canvas is self._reduced:
            pygame.transform.scale(canvas, surface.size, surface)
        self.native.flip()

    def close(self) -> None:
        self.native.destroy()


def open_window(size: tuple[int, int] | None = None, *, fullscreen: bool = False) -> Window:
    """With no `size`, the window takes most of the desktop. It is never smaller than 1280×720."""
    try:
        pygame.display.init()
        # With no screen, SDL succeeds on a driver that shows nothing.
        if pygame.display.get_driver() in _BLIND_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError
        width, height = size or _comfortable_size()
        size = max(width, DESIGN_SIZE[0]), max(height, DESIGN_SIZE[1])
        native = pygame.Window("Tocsin", size, resizable=True, allow_high_dpi=True)
        native.get_surface()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from error
    native.minimum_size = DESIGN_SIZE
    native.set_icon(embossed("ringing-bell", 64, GOLD))
    window = Window(native)
    if fullscreen:
        window.set_fullscreen(True)
    return window


def _comfortable_size() -> tuple[int, int]:
    scale = scale_for(pygame.display.get_desktop_sizes()[0]) * _DESKTOP_SHARE
    return round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale)
