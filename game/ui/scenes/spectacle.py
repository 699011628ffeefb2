"""The title's scenery: bots fight on a board, without dice, panels or sound."""

import math
from collections import deque
from dataclasses import replace

import pygame

from game.bots.players import Player, decide
from game.core.state import State
from game.match import presenting
from game.match.match import Match, Snapshot
from game.storage.scenario import Scenario
from game.ui.board.camera import middle
from game.ui.board.view import BoardView
from game.ui.scenes.play.script import Beat, Moment, Script, Walk
from game.ui.theme import NIGHT, scale_for
from game.ui.widgets import Style
from game.ui.widgets.shapes import blend
from game.view.cues import Meanwhile
from game.view.stage import Effect

_ZOOM = 1.5
_SLACK = 1.5
"""The squares by which the fight may stray before the view follows. A view at rest costs far less to draw."""
_FOLLOW_RATE = 1.6
_CURTAIN_UP, _CURTAIN_CALL = 0.5, 3.0
"""The seconds before a fight, and after it."""


class Spectacle:
    """Fills the screen, with the fight towards the right and the left in shadow. A new one follows each."""

    def __init__(self, scenario: Scenario, style: Style) -> None:
        self._scenario, self._style = scenario, style
        self._board = self._new_board()
        self._shade = pygame.Surface((0, 0))
        self._aim = pygame.Vector2(math.inf)
        self._wait = 0.0
        self._start(seed=0)

    def place(self, style: Style) -> None:
        before, self._style = self._style, style
        if style.translate is not before.translate:
            self._board = self._new_board()
            self._show(0.0)
        screen = pygame.Rect((0, 0), style.size)
        self._board.place(screen, screen.move(screen.width // 6, 0), _ZOOM * scale_for(style.size))
        self._board.camera.frame((), at_once=True)
        self._follow(1.0)
        fading = [[(*NIGHT, alpha)] for alpha in (240, 238, 232, 222, 196, 120, 40, 0)]
        self._shade = blend((round(screen.width * 0.56), screen.height), fading)

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0:
            self._wait = self._play_on()
        self._follow(1 - math.exp(-_FOLLOW_RATE * seconds))
        self._board.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._board.draw(surface)
        surface.blit(self._shade)

    def _new_board(self) -> BoardView:
        return BoardView(self._scenario.tiled_map, self._scenario.start.setup.board.rows, self._style.translate)

    def _start(self, seed: int) -> None:
        start = self._scenario.start
        self._match, self._script = Match(Snapshot(start, seed)), Script(start)
        self._moments: deque[Moment] = deque()
        self.state: State = start.copy()
        self._wait = _CURTAIN_UP
        self._show(_CURTAIN_UP if seed else 0.0)

    def _play_on(self) -> float:
        """Start the next thing that takes time, and return its seconds. The rules play one action a frame at most."""
        while self._moments or self._script:
            if seconds := self._step() if self._moments else self._play(self._script.take(more_coming=False)):
                return seconds
        match, request = self._match, self._match.request
        if match.over:
            self._start(match.seed + 1)
            return _CURTAIN_UP
        self._script.add(match.advance(*(decide(Player.SIMPLE, match, request) if request else ())))
        return 0.0

    def _play(self, beat: Beat | None) -> float:
        match beat:
            case Walk(moments):
                self._moments.extend(moments)
            case Meanwhile(effect):
                self._board.play(effect)
            case _ if isinstance(beat, Effect):
                return self._board.play(beat)
        return 0.0

    def _step(self) -> float:
        moment = self._moments.popleft()
        for event in moment.events:
            event.apply(self.state)
        self._show(moment.seconds)
        return _CURTAIN_CALL if self.state.outcome else moment.seconds

    def _show(self, seconds: float) -> None:
        self._board.show(replace(presenting.stage(self.state), marks=()), seconds)

    def _follow(self, share: float) -> None:
        """Move the view that share of the way to the middle of the crowd."""
        view, crowd = self._board.camera.viewport, self.state.standing()
        centre = sum((middle(figure.square) for figure in crowd), pygame.Vector2()) / max(1, len(crowd))
        if self._aim.distance_to(centre) > _SLACK:
            self._aim = centre
        self._board.camera.pan(*(pygame.Vector2(view.focus.center) - view.pixel(self._aim)) * share)
