"""One scenario's moments, played on a board that fills the screen and in a tray twice the usual size."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

import pygame

from game.bots.highlights import Feat, Highlight
from game.match.free_table import rolling
from game.match.free_table.tabletop import by_hand
from game.storage.scenario import Scenario
from game.ui.app import App
from game.ui.board.view import BoardView
from game.ui.collector import forget_the_board
from game.ui.hud import Hud
from game.ui.hud.regions import TRAY
from game.ui.scenes.play.playback import Playback, Theatre, tray_for
from game.ui.scenes.table.player import Player
from game.ui.theme import NIGHT
from game.ui.widgets import Box, Frame, State, Style

_TRAY_ZOOM = 1.64
_SMALLEST_SQUARE, _LARGEST_SQUARE = 56, 88
_PACE = 1.3
_FADE_SECONDS = 0.3
_LINGER_SECONDS = 1.5
_LONGEST_SECONDS = 12.0
_TABLE_DICE, _TABLE_ROLLS = 7, 3
_BANNER_HEADROOM = 66
"""Brings the alarm's banner clear of the title."""


class Showing:
    """`moment` is the one on screen. It fades in and out. Raises `FileError` for a map that cannot be painted."""

    def __init__(self, app: App, scenario: Scenario, moments: Sequence[Highlight], seed: int) -> None:
        self._app, self.scenario, self._moments, self._seed = app, scenario, deque(moments), seed
        board = BoardView(scenario.tiled_map, scenario.start.setup.board.rows, app.translate)
        tray = tray_for(app)
        self._theatre = Theatre(board, tray, Hud(app.style, lambda key: None, app.sounds.play), app.sounds)
        self.is_over = False
        self._age = self._left = 0.0
        self._begin()

    def place(self, style: Style) -> None:
        theatre, screen = self._theatre, style.screen
        tray = Box((0, 0), pygame.Vector2(TRAY) * _TRAY_ZOOM).move_to(right=screen.right - 40, top=screen.top + 38)
        self._panel = Frame(style, tray.inflate(32, 32))
        self._veil = pygame.Surface(style.size)
        self._veil.fill(NIGHT)
        theatre.tray.place(style.rect(tray), style.scale * _TRAY_ZOOM)
        theatre.hud.headroom = _BANNER_HEADROOM
        theatre.hud.layout(style)
        width = screen.width if self.moment.feat is Feat.ALARM else tray.left
        top = 330 if self.moment.feat is Feat.ALARM else 150
        focus = style.rect(Box(0, top, width, screen.height - 170 - top))
        theatre.board.place(style.rect(screen), focus, style.scale * 1.3)
        self._frame(focus, style)

    def update(self, seconds: float) -> None:
        theatre = self._theatre
        self._age += seconds
        if self._age > _FADE_SECONDS:
            self._play(seconds * _PACE)
        theatre.board.update(seconds, replace(self._app.motion, pace=_PACE))
        theatre.tray.update(seconds * _PACE)
        theatre.hud.update(seconds * _PACE)
        self._left = min(self._left - seconds, math.inf if self._is_busy else _LINGER_SECONDS)
        if self._left <= 0:
            self.is_over = not self._moments
            if self._moments:
                self._begin()

    def work_ahead(self) -> None:
        if self._age:
            self._theatre.work_ahead()

    def draw_board(self, surface: pygame.Surface) -> None:
        if not self._age:  # A cut takes two frames: one sets the moment up, and the next paints it.
            surface.fill(NIGHT)
            return
        self._theatre.board.draw(surface)
        if (light := min(self._age, self._left) / _FADE_SECONDS) < 1:
            self._veil.set_alpha(round(255 * (1 - max(0, light))))
            surface.blit(self._veil)

    def draw_dice(self, surface: pygame.Surface) -> None:
        """Or the bell, for the alarm."""
        theatre = self._theatre
        if self.moment.feat is Feat.ALARM:
            theatre.hud.draw_above(surface)
        else:
            self._panel.draw(surface, State())
            theatre.tray.draw(surface)
            theatre.tray.draw_flying(surface)

    @property
    def _is_busy(self) -> bool:
        return self._player.busy or self._rolls_left > 0

    def _begin(self) -> None:
        forget_the_board()  # Each moment has a zoom of its own.
        self.moment = moment = self._moments.popleft()
        self._age, self._left, self._rolls_left = 0.0, _LONGEST_SECONDS, 0
        self._theatre.tray.clear()
        self._theatre.hud.dismiss()
        self._theatre.board.mark(())
        self._player: Playback | Player
        if moment.feat is Feat.TABLE:
            self._player, self._rolls_left = Player(self._theatre, moment.before), _TABLE_ROLLS
        else:
            self._player = Playback(self._theatre, moment.before)
            self._player.add(list(moment.events))
        self._theatre.board.skip()
        self.place(self._app.style)

    def _play(self, seconds: float) -> None:
        player = self._player
        if isinstance(player, Playback):
            player.update(seconds, more_coming=False)
        elif player.busy:
            player.update(seconds)
        elif self._rolls_left:
            self._rolls_left -= 1
            own = by_hand(player.state).kit(player.state).dice or rolling.PLAIN_DICE
            change = rolling.roll(player.state, self._seed, list(islice(cycle(own.values()), _TABLE_DICE)))
            player.play(change)

    def _frame(self, focus: pygame.Rect, style: Style) -> None:
        """As close as the action allows, with as little as possible of what lies beyond the map."""
        camera, tiled_map = self._theatre.board.camera, self.scenario.tiled_map
        whole = pygame.FRect(0, 0, tiled_map.width, tiled_map.height)
        first, *others = [pygame.FRect(square, (1, 1)) for square in self.moment.squares] or [whole]
        action = first.unionall([first, *others]).inflate(2, 1)
        side = min(focus.width / action.width, focus.height / action.height)
        side = pygame.math.clamp(side, style.px(_SMALLEST_SQUARE), style.px(_LARGEST_SQUARE))
        camera.zoom(side / camera.viewport.side, focus.center)
        camera.arrive()
        view = pygame.FRect(0, 0, focus.width / side, focus.height / side).move_to(center=action.center).clamp(whole)
        camera.pan(*(pygame.Vector2(focus.center) - camera.viewport.pixel(pygame.Vector2(view.center))))
