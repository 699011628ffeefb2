"""Proves that a screen has a way out, with one device alone."""

from collections import Counter

import pygame

from game.storage.settings import Speed
from game.ui.booth.attract import AttractScene
from game.ui.booth.choice import OfferScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.tossing import TossScene
from game.ui.scenes.saves.opening import OpeningScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene
from tests.soak.monkey import pressing_button, pressing_key, widgets_of
from tests.ui.hands import clicking, moving

DEVICES = ("keyboard", "gamepad", "mouse")
_HOMES = TitleScene | AttractScene | OfferScene
_BACK = {"keyboard": pressing_key(pygame.KSCAN_ESCAPE), "gamepad": pressing_button(pygame.CONTROLLER_BUTTON_B)}
_CONFIRM = {"keyboard": pressing_key(pygame.KSCAN_RETURN), "gamepad": pressing_button(pygame.CONTROLLER_BUTTON_A)}
_WAYS_BACK = ("cancel", "close", "back", "done", "resume", "reveal", "stay", "title", "finish")
_WAYS_HOME = ("title", "finish", "confirm", "pause", "menu", *_WAYS_BACK)
_GOING_ROUND = 3
_MOST_PRESSES, _MOST_FRAMES, _STEP = 16, 400, 0.1


class TrappedError(Exception):
    """A screen has no way out."""


def reach_a_board_or_the_title(app, device):
    """By Escape or B, and Enter or A where those lead nowhere; or by the buttons that lead back."""
    speed = app.settings.speed
    app.adopt(speed=Speed.INSTANT)
    _post(app, [pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWRESTORED)])
    met = Counter()
    for _ in range(_MOST_PRESSES):
        if _comes_to_rest(app):
            app.adopt(speed=speed)
            return
        scene = app.scene
        met[scene] += 1
        # From behind the curtain, going back opens the menu, and going back from that leads to the curtain.
        keys = _CONFIRM if met[scene] == _GOING_ROUND else _BACK
        _post(app, _click_on(scene, _WAYS_BACK) if device == "mouse" else keys[device])
        if app.scene is scene and device != "mouse":
            _post(app, _BACK[device])
            _post(app, _CONFIRM[device] if app.scene is scene else [])
    raise TrappedError(f"the {device} finds no way out of {type(app.scene).__name__}")


def reach_the_title(app):
    """From a board, by the buttons alone."""
    app.adopt(speed=Speed.INSTANT)
    for _ in range(_MOST_PRESSES):
        if _comes_to_rest(app) and isinstance(app.scene, _HOMES):
            return
        _post(app, _click_on(app.scene, _WAYS_HOME))
    raise TrappedError(f"no button leads from {type(app.scene).__name__} to the title")


def _comes_to_rest(app):
    """Whether it is at the title, or at a board that takes orders or plays on. It waits for a board that is busy."""
    actions = {}
    for _ in range(_MOST_FRAMES):
        scene = app.scene
        if not isinstance(scene, PlayScene | OpeningScene):
            return isinstance(scene, _HOMES | TableScene | TossScene)
        if isinstance(scene, PlayScene):
            played = len(scene.session.match.history)
            if scene.controls or scene.widgets.keys or played > actions.setdefault(scene, played):
                return True
        app.frame(_STEP)
    raise TrappedError(f"{type(app.scene).__name__} neither asks anything nor plays on")


def _click_on(scene, keys):
    """The first of these buttons that is there. Buttons are told by the last part of their key."""
    widgets = {widget.key.rpartition(":")[2]: widget for widget in widgets_of(scene) if widget.refusal is None}
    widget = next((widgets[key] for key in keys if key in widgets), None)
    return [moving(widget.rect.center), *clicking(widget.rect.center)] if widget else []


def _post(app, events):
    for event in events:
        pygame.event.post(event)
    app.frame(_STEP)
