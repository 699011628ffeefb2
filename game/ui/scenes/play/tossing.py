"""The pad of real dice, over a board that can still be looked at."""

from collections.abc import Callable
from functools import partial

import pygame

from game.core.tape import Faces, Toss
from game.match.calls import call_for
from game.ui.hud.regions import regions
from game.ui.input import Clicked, Command, Dragged, Input, LongPressed, Panned, PointerMoved, PointerPressed, Wheel
from game.ui.scenes.dialogues import Answer
from game.ui.scenes.dice import DiceScene
from game.ui.scenes.dice.pad import PadScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.play.director import Director
from game.ui.sound import Ambience
from game.ui.widgets import Box
from game.view.message import msg

_DEAF_SECONDS = 0.25
"""A press meant to skip the last animation must not give a face."""
_ZOOMS = (Command.ZOOM_IN, Command.ZOOM_OUT, Command.ZOOM_CYCLE)


class TossScene(PadScene):
    overlay = False
    pause_goes_back = True

    def __init__(self, director: Director, navigator: Navigator, toss: Toss) -> None:
        app, session = director.app, director.session
        others = (
            Answer("dice", msg("Earlier rolls"), partial(app.push, DiceScene(app, navigator, session))),
            Answer("seed", msg("Leave to chance"), partial(self._close_then, partial(director.answer, ()))),
        )
        super().__init__(app, call_for(toss), self._give, others)
        self._director, self._navigator, self._toss = director, navigator, toss
        self._game = app.scene
        self._seconds = 0.0

    @property
    def ambience(self) -> Ambience | None:
        return self._game.ambience

    def place(self, width: float, height: float) -> Box:
        return Box(0, 0, width, height).move_to(midbottom=regions(self.style.screen).middle.midbottom)

    def back(self) -> None:
        self._navigator.pause(self._director.session)

    def handle(self, action: Input) -> None:
        if self._seconds < _DEAF_SECONDS and (isinstance(action, Clicked) or action is Command.CONFIRM):
            return
        if self._is_for_the_game(action):
            self._game.handle(action)
        if self.app.scene is self:
            super().handle(action)

    def update(self, seconds: float) -> None:
        if self._director.session.match.toss is not self._toss:  # The pause menu has ended the wait.
            self.app.pop()
            return
        super().update(seconds)
        self._seconds += seconds
        self._director.theatre.board.update(seconds, self.app.motion)
        self._director.theatre.hud.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._game.draw(surface)
        super().draw(surface)

    def _is_for_the_game(self, action: Input) -> bool:
        match action:
            case PointerMoved(at) | PointerPressed(at) | Clicked(at) | LongPressed(at) | Wheel(at) | Dragged(origin=at):
                return not self.widgets.covers(at)
        return isinstance(action, Panned) or action in _ZOOMS

    def _give(self, faces: Faces) -> None:
        self._close_then(partial(self._director.give, faces))

    def _close_then(self, act: Callable[[], None]) -> None:
        self.app.pop()
        act()
