"""A player's hands: real events, posted to a real app."""

import pygame

from game.ui.input.gamepad import BUTTONS
from game.ui.input.keymap import FIXED, SCANCODES

FRAME = 1 / 60


def moving(position):
    return pygame.Event(pygame.MOUSEMOTION, pos=position)


def clicking(position, button=pygame.BUTTON_LEFT):
    return [pygame.Event(kind, pos=position, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


def touching(position):
    """A finger going down, and coming up."""
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT, touch=True) for kind in kinds]


def key_down(scancode, mod=0):
    return pygame.Event(pygame.KEYDOWN, scancode=scancode, mod=mod)


def key_up(scancode):
    return pygame.Event(pygame.KEYUP, scancode=scancode, mod=0)


class Hands:
    """Each gesture runs one frame."""

    def __init__(self, app):
        self.app = app
        pygame.event.clear()

    def post(self, *events):
        for event in events:
            pygame.event.post(event)
        self.app.frame(FRAME)

    def wait(self, seconds, step=0.1):
        for _ in range(round(seconds / step)):
            self.app.frame(step)

    def point(self, target):
        """Move to a pixel, or to the widget that has this key."""
        self.post(moving(self._pixel(target)))

    def click(self, target, button=pygame.BUTTON_LEFT):
        pixel = self._pixel(target)
        self.post(moving(pixel), *clicking(pixel, button))

    def touch(self, target, seconds=0):
        down, up = touching(self._pixel(target))
        if seconds:
            self.post(down)
            self.wait(seconds)
            self.post(up)
        else:
            self.post(down, up)

    def swipe(self, *pixels):
        slides = (pygame.Event(pygame.MOUSEMOTION, pos=pixel, touch=True) for pixel in pixels[1:])
        self.post(touching(pixels[0])[0], *slides, touching(pixels[-1])[1])

    def pull(self, trigger):
        self.post(
            *(pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=trigger, value=v) for v in (32767, 0))
        )

    def scroll(self, target, steps):
        self.post(moving(self._pixel(target)), pygame.Event(pygame.MOUSEWHEEL, y=steps))

    def tap(self, scancode):
        self.post(key_down(scancode), key_up(scancode))

    def keyboard(self, *commands):
        for command in commands:
            keymap = self.app.prompts.keymap
            self.tap(next(code for code in (*FIXED, *SCANCODES.values()) if keymap.use_of(code) is command))

    def gamepad(self, *commands):
        for command in commands:
            button = next(button for button, meaning in BUTTONS.items() if meaning is command)
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            self.post(*(pygame.Event(kind, instance_id=0, button=button) for kind in kinds))

    def resize(self, size):
        self.app.window.native.size = size
        self.post()

    def _pixel(self, target):
        if not isinstance(target, str):
            return target
        widget = self.app.scene.find(target)
        assert widget, f"no widget has the key {target!r}"
        return widget.rect.center
