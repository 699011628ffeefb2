"""A scenario's own map as scenery: a drifting board, a thumbnail, or a blur behind panels."""

import math

import pygame

from game.core.setup import Phase
from game.match.presenting import moves_by_itself
from game.storage.problems import FileError
from game.storage.scenario import Scenario
from game.text.translator import Translator
from game.ui.board.camera import USUAL
from game.ui.board.view import BoardView
from game.ui.theme import NIGHT, PANEL
from game.ui.widgets import Style
from game.ui.widgets.shapes import Size, blend
from game.view.cast import piece
from game.view.scenery import props
from game.view.stage import Stage

_SQUARES_ACROSS_A_THUMBNAIL = 13
_SQUARES_ACROSS_THE_TITLE = 18
_DRIFT = 46
"""How far the title's board strays, in design units."""


class DriftingBoard:
    """Fills the screen, with the map towards the right and the left in shadow."""

    def __init__(self, scenario: Scenario, translate: Translator) -> None:
        self._board = _board(scenario, translate, with_enemies=True)
        self._shade = pygame.Surface((0, 0))
        self._scale = 1.0
        self._clock = 0.0

    def place(self, style: Style) -> None:
        screen = pygame.Rect((0, 0), style.size)
        self._scale = style.scale
        self._board.place(screen, screen.move(screen.width // 6, 0), screen.width / _SQUARES_ACROSS_THE_TITLE / USUAL)
        self._board.camera.frame((), at_once=True)
        self._board.camera.pan(*self._offset)
        fading = [[(*NIGHT, alpha)] for alpha in (240, 238, 232, 222, 196, 120, 40, 0)]
        self._shade = blend((round(screen.width * 0.56), screen.height), fading)

    def update(self, seconds: float) -> None:
        before = self._offset
        self._clock += seconds
        self._board.camera.pan(*self._offset - before)
        self._board.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        self._board.draw(surface)
        surface.blit(self._shade)

    @property
    def _offset(self) -> pygame.Vector2:
        return pygame.Vector2(math.sin(self._clock / 5), 0.6 * math.sin(self._clock / 7)) * _DRIFT * self._scale


def thumbnail(scenario: Scenario, size: Size, translate: Translator) -> pygame.Surface:
    """Where the players start. An infiltration's guards are left out, and a map that cannot be painted is blank."""
    picture = pygame.Surface(size, depth=32)
    picture.fill(PANEL)
    try:
        board = _board(scenario, translate, with_enemies=scenario.start.setup.starts_in is Phase.COMBAT)
    except FileError:
        return picture
    area = picture.get_rect()
    board.place(area, area, area.width / _SQUARES_ACROSS_A_THUMBNAIL / USUAL)
    heroes = (hero for hero in scenario.start.standing() if not moves_by_itself(scenario.start, hero))
    board.camera.frame((hero.square for hero in heroes), at_once=True)
    board.draw(picture)
    return picture


def blurred(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """Dark and out of focus, to lie behind panels."""
    haze = pygame.transform.gaussian_blur(pygame.transform.smoothscale(picture, (320, 180)), 4)
    edge, middle = (52, 52, 70, 255), (136, 130, 146, 255)
    vignette = blend(haze.size, [[edge] * 3, [edge, middle, edge], [edge, middle, edge], [edge] * 3])
    haze.blit(vignette, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(haze, size)


def _board(scenario: Scenario, translate: Translator, *, with_enemies: bool) -> BoardView:
    state = scenario.start
    board = BoardView(scenario.tiled_map, state.setup.board.rows, translate)
    figures = (figure for figure in state.standing() if with_enemies or not moves_by_itself(state, figure))
    board.show(Stage(tuple(piece(state, figure) for figure in figures), props(state)))
    return board
