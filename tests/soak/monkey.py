"""Random inputs. One input is a whole gesture, such as a click or a drag, and is made of real events."""

from collections import Counter

import pygame

from game.core.geometry import Square
from game.ui.input.keymap import FIXED, SCANCODES
from game.ui.scenes.play.tossing import TossScene
from game.ui.scenes.typing import TypingScene
from tests.ui.hands import clicking, key_down, key_up, moving, touching

USUAL_SIZE = (1280, 720)
_OTHER_SIZES = ((1281, 721), (1366, 768), (1280, 1024), (1920, 1080), (2560, 720))
_SLOT_KEYS = range(pygame.KSCAN_1, pygame.KSCAN_0 + 1)
_GAME_KEYS = (*FIXED, *_SLOT_KEYS, *(SCANCODES[name] for name in (*"TQEZRGWASD", "SPACE", "TAB")))
_MODIFIERS = (0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI)
_HOST_KEYS = (*(SCANCODES[name] for name in "HHHTABR"), pygame.KSCAN_1)
_TEXTS = (
    "a",
    "Z",
    "7",
    "0",
    "-3",
    "999999",
    "2d6",
    " ",
    "é",
    "’",
    "{x}",
    "%s",
    "/",
    ".",
    ":",
    "#",
    "🎲",
    "ع",
    "W" * 30,
)
_WINDOW_EVENTS = ("WINDOWFOCUSLOST", "WINDOWFOCUSGAINED", "WINDOWLEAVE", "WINDOWRESTORED", "KEYMAPCHANGED")
_PADS, _PAD_BUTTONS, _PAD_AXES = 3, 21, 6


def widgets_of(scene):
    """Those that can be pointed at, the panels' included."""
    hud = getattr(scene._game if isinstance(scene, TossScene) else scene, "hud", None)
    groups = [scene.widgets, *([hud._widgets()] if hud else [])]
    return [group.find(key) for group in groups for key in group.keys]


def pressing_key(scancode, mod=0):
    return [key_down(scancode, mod), key_up(scancode)]


def pressing_button(button, pad=0):
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [pygame.Event(kind, instance_id=pad, button=button) for kind in kinds]


class Monkey:
    """It reads the screen only to aim, and prefers the widgets that it has tried least."""

    def __init__(self, app, random, files):
        self._app, self._random, self._files = app, random, files
        self._tried = Counter()
        self._releases = []
        weights = {
            self.click_a_widget: 170,
            self.click_a_square: 190,
            self.click_anywhere: 50,
            self.point: 160,
            self.touch: 60,
            self.drag: 35,
            self.turn_the_wheel: 20,
            self.press_a_game_key: 130,
            self.press_any_key: 25,
            self.press_a_host_key: 5,
            self.type: 15,
            self.press_a_pad_button: 90,
            self.tilt_a_stick: 40,
            self.hold: 15,
            self.let_go: 30,
            self.plug_or_unplug: 8,
            self.change_the_focus: 10,
            self.minimise: 1,
            self.resize: 0.25,
            self.drop_a_file: 0.5,
            self.close_the_window: 0.5,
        }
        self._gestures, self._weights = list(weights), list(weights.values())

    def gesture(self):
        """Its name and its events."""
        (make,) = self._random.choices(self._gestures, self._weights)
        if isinstance(self._app.scene, TypingScene) and self._random.random() < 0.3:
            make = self.type
        elif self._app.window.native.size != USUAL_SIZE and self._random.random() < 0.01:
            make = self.resize
        return make.__name__, make()

    def click_a_widget(self):
        pixel = self._widget_pixel()
        return [moving(pixel), *clicking(pixel)]

    def click_a_square(self):
        pixel = self._square_pixel()
        return [moving(pixel), *clicking(pixel)]

    def click_anywhere(self):
        return clicking(self._target(), self._random.randint(1, 7))

    def point(self):
        return [moving(self._target())]

    def touch(self):
        return touching(self._target()) * self._random.randint(1, 2)

    def drag(self):
        start, end, touch = self._target(), self._target(), self._random.random() < 0.3
        button = pygame.BUTTON_LEFT if touch else self._random.choice((1, 1, 1, 2, 3))
        return [
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button, touch=touch),
            *(pygame.Event(pygame.MOUSEMOTION, pos=pixel, touch=touch) for pixel in (self._any_pixel(), end)),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=button, touch=touch),
        ]

    def turn_the_wheel(self):
        steps = self._random.choice((-1, -1, 1, 1, -3, 3, 0, 0.2, -40, 40))
        return [moving(self._target()), pygame.Event(pygame.MOUSEWHEEL, y=int(steps), precise_y=steps)]

    def press_a_game_key(self):
        return pressing_key(self._random.choice(_GAME_KEYS))

    def press_any_key(self):
        return pressing_key(self._random.randrange(pygame.KSCAN_RGUI + 1), self._random.choice(_MODIFIERS))

    def press_a_host_key(self):
        return pressing_key(self._random.choice(_HOST_KEYS), pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)

    def type(self):
        return [pygame.Event(pygame.TEXTINPUT, text=self._random.choice(_TEXTS))]

    def press_a_pad_button(self):
        return pressing_button(self._random.randrange(_PAD_BUTTONS), self._random.randrange(_PADS))

    def tilt_a_stick(self):
        pad, axis = self._random.randrange(_PADS), self._random.randrange(_PAD_AXES)
        tilt, rest = (
            pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)
            for value in (self._random.choice((-32768, 32767, self._random.randint(-32768, 32767))), 0)
        )
        self._releases.append(rest)
        return [tilt]

    def hold(self):
        """Anything may happen before it is released."""
        pixel, key = self._target(), self._random.choice((*_GAME_KEYS, pygame.KSCAN_LSHIFT))
        down, up = self._random.choice((clicking(pixel), touching(pixel), pressing_key(key), self.press_a_pad_button()))
        self._releases.append(up)
        return [down]

    def let_go(self):
        releases, self._releases = self._releases, []
        return releases or self.point()

    def plug_or_unplug(self):
        kind = self._random.choice((pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED))
        pad = self._random.randrange(_PADS)
        return [pygame.Event(kind, device_index=pad, instance_id=pad)]

    def change_the_focus(self):
        return [pygame.Event(getattr(pygame, self._random.choice(_WINDOW_EVENTS)))]

    def minimise(self):
        self._releases.append(pygame.Event(pygame.WINDOWRESTORED))
        return [pygame.Event(pygame.WINDOWMINIMIZED)]

    def resize(self):
        """SDL posts the events."""
        native = self._app.window.native
        native.size = self._random.choice(_OTHER_SIZES) if native.size == USUAL_SIZE else USUAL_SIZE
        return []

    def drop_a_file(self):
        return [pygame.Event(pygame.DROPFILE, file=str(self._random.choice(self._files())))]

    def close_the_window(self):
        return [pygame.Event(pygame.QUIT)]

    def _target(self):
        return self._random.choice((self._widget_pixel, self._square_pixel, self._any_pixel))()

    def _any_pixel(self):
        """A drag can leave the window."""
        return tuple(self._random.randint(-20, side + 20) for side in self._app.window.native.size)

    def _widget_pixel(self):
        scene = self._app.scene
        if not (widgets := widgets_of(scene)):
            return self._any_pixel()
        pair = self._random.choices(widgets, k=2)
        widget = min(pair, key=lambda it: self._tried[type(scene), it.key])
        self._tried[type(scene), widget.key] += 1
        x, y, width, height = widget.rect
        return x + int(width * self._random.random()), y + int(height * self._random.random())

    def _square_pixel(self):
        """On or near a figure, where a click is likely to mean something."""
        scene = self._app.scene
        if not (hasattr(scene, "theatre") and (figures := scene.theatre.board._stage.pieces)):
            return self._widget_pixel()
        squares = [figure.square for figure in figures]
        controls = getattr(scene, "controls", None)
        if controls and controls.menu.figure and self._random.random() < 0.5:
            squares = [controls.request.state.figures[controls.menu.figure].square]
        reach = self._random.choice((0, 0, 1, 3))
        square = Square(*(at + self._random.randint(-reach, reach) for at in self._random.choice(squares)))
        return scene.theatre.board.camera.centre_of(square)
