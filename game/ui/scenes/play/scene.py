"""The game screen: puts its parts together, and gives each its share of a frame."""

from copy import copy
from itertools import chain

import pygame

from game.core.geometry import Square
from game.core.paths import survey
from game.core.setup import Phase
from game.core.state import Ending
from game.match.deployment.plan import secret_keeper
from game.match.presenting import moves_by_itself
from game.ui.app import App
from game.ui.board.view import BoardView
from game.ui.dice import DiceTray
from game.ui.hud import Hud
from game.ui.input import Input
from game.ui.pacing import Stir
from game.ui.scene import Scene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.play.chronicle import opening_log
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.curtain import CurtainScene, next_viewer
from game.ui.scenes.play.director import Director
from game.ui.scenes.play.display import Display
from game.ui.scenes.play.playback import Theatre, tray_for
from game.ui.scenes.play.reception import Reception
from game.ui.session import Session
from game.ui.sound import Ambience
from game.ui.widgets import Widget
from game.view.cues import Log

_OPENING_ACTIONS = 3
"""Played before the first picture, so that the board comes up with its panels and does not stall on them."""


class PlayScene(Scene):
    holds_a_game = True

    def __init__(self, app: App, navigator: Navigator, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self._navigator = navigator
        self._language = app.translate.language
        self.hud = Hud(app.style, lambda key: self._reception.press(key), app.sounds.play)
        self.theatre = Theatre(*self._new_board_and_tray(), self.hud, app.sounds)
        self._director = self._new_director()
        self._reception: Reception = Reception(self._director, navigator)
        self._display = Display(self._director)
        self.playback, self.recap, self.legend = self._director.playback, self._director.recap, self._display.legend
        self.playback.lines = opening_log(session)
        start = session.match.checkpoint
        sizes = {1, *(figure.size for figure in start.figures.values())}
        self.theatre.chores = chain(survey(start.setup.board, sizes), self.theatre.chores)
        self._framed = self._has_begun = False
        self._secret_of: str | None = None

    @property
    def director(self) -> Director:
        return self._director

    @property
    def controls(self) -> Controls | None:
        return self._director.controls

    @property
    def cursor(self) -> Square | None:
        return self._display.cursor

    @property
    def ambience(self) -> Ambience:
        fighting = self.playback.stage.alarm or self.playback.state.phase is Phase.COMBAT
        return Ambience.COMBAT if fighting else Ambience.INFILTRATION

    @property
    def stir(self) -> Stir:
        return Stir.ACTION if self.playback.busy or self.hud.announcing else Stir.FLICKER

    def layout(self) -> None:
        theatre, style = self.theatre, self.app.style
        if self._language != self.app.translate.language:
            self._language, camera = self.app.translate.language, theatre.board.camera
            theatre.board, theatre.tray = self._new_board_and_tray()
            theatre.board.camera = camera
            theatre.board.show(self.playback.stage)
        self.hud.layout(style)
        theatre.place(style)
        if not self._framed:
            self._framed, state = True, self.playback.state
            keeper = secret_keeper(state)
            own = state.standing(keeper) if keeper else [f for f in state.standing() if not moves_by_itself(state, f)]
            theatre.board.camera.frame((figure.square for figure in own), at_once=True)
        theatre.board.settle()
        self._display.refresh()

    def find(self, key: str) -> Widget | None:
        return self.hud.find(key)

    def settle(self) -> None:
        """Play up to the first question at once, as for a screenshot."""
        self._director.settle()
        self._display.refresh()
        self.hud.update(1.0)
        self.theatre.board.settle()

    def reload(self, line: Log) -> None:
        """The session has a new scenario, and its match a new position. The camera stays."""
        theatre, director, tiled_map = self.theatre, self._director, self.session.scenario.tiled_map
        camera, was_asking = theatre.board.camera, self.controls is not None
        camera.cover(tiled_map.width, tiled_map.height)
        theatre.board, theatre.tray = self._new_board_and_tray()
        theatre.board.camera = copy(camera)  # The question, asked again, would draw the real one to its figure.
        if director.pointer.is_on_arrows:
            director.pointer.forget()
        director.restart(line)
        self.recap.forget()
        theatre.tray.place(self.hud.tray_rect, self.app.style.scale)
        if was_asking:
            director.settle()
        theatre.board.camera = camera
        self.layout()

    def handle(self, action: Input) -> None:
        self._reception.handle(action)

    def update(self, seconds: float) -> None:
        match, theatre = self.session.match, self.theatre
        outcome = match.checkpoint.outcome
        if outcome and (outcome.ending is Ending.CONCEDED or not self.playback.busy):
            self._navigator.show_result(self.session)
            return
        self._reception.update(seconds)
        is_opening, self._has_begun = not self._has_begun, True
        for _ in range(_OPENING_ACTIONS if is_opening else 1):
            self._director.run_rules()
        motion = self.app.motion
        self.playback.update(seconds * motion.pace, more_coming=not self._director.is_waiting)
        if secret_keeper(self.playback.state) != self._secret_of:
            self._change_hands()
            return
        if match.request and not self.playback.busy and self.controls is None:
            self._director.hand_over()
        theatre.board.update(seconds, motion)
        theatre.tray.update(seconds * motion.pace)
        self.hud.update(seconds)
        self.legend.update(seconds)
        self._display.refresh()
        if is_opening:
            self.hud.paint_ahead()

    def work_ahead(self) -> None:
        self.theatre.work_ahead()

    def draw(self, surface: pygame.Surface) -> None:
        self.theatre.board.draw(surface)
        self.hud.draw(surface)
        self.theatre.tray.draw(surface)
        self.theatre.tray.draw_flying(surface)
        if square := self._director.pointer.square:
            self.legend.draw(surface, self.app.style, self.hud.board_focus, self.theatre.board.camera, square)
        self.hud.draw_above(surface)

    def _new_director(self) -> Director:
        return Director(self.app, self.session, self.theatre)

    def _new_board_and_tray(self) -> tuple[BoardView, DiceTray]:
        scenario, app = self.session.scenario, self.app
        board = BoardView(scenario.tiled_map, scenario.start.setup.board.rows, app.translate)
        return board, tray_for(app)

    def _change_hands(self) -> None:
        """A secret begins or ends. Nothing of the last view is left, not even where the camera was."""
        state, session = self.playback.state, self.session
        self._secret_of, side = secret_keeper(state), next_viewer(state)
        self.theatre.board, self.theatre.tray = self._new_board_and_tray()
        self.theatre.board.show(self.playback.stage)
        self._director.dashboard.turn_to(side)
        self.recap.forget()
        self._director.pointer.forget()
        self._framed, self._director.pinned = False, None
        self.layout()
        if len(session.seating.human_sides) > 1:
            self.app.push(CurtainScene(self.app, self._navigator, session, side, secret=self._secret_of is not None))
