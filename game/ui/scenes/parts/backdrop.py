"""A scenario's own map as scenery: a thumbnail, or a blur behind panels."""

from functools import lru_cache, partial

import pygame

from game.core.setup import Phase
from game.match.presenting import moves_by_itself
from game.storage.problems import FileError
from game.storage.scenario import Scenario
from game.text.translator import Translator
from game.ui.board.camera import USUAL
from game.ui.board.view import BoardView
from game.ui.theme import PANEL
from game.ui.widgets.shapes import Size, blend
from game.view.cast import piece
from game.view.scenery import props
from game.view.stage import Stage

_SQUARES_ACROSS_A_THUMBNAIL = 13
_HAZE_SIZE = (320, 180)


def thumbnail(scenario: Scenario, size: Size, translate: Translator) -> pygame.Surface:
    """Where the players start. An infiltration's guards are left out, and a map that cannot be painted is blank."""
    picture = pygame.Surface(size, depth=32)
    picture.fill(PANEL)
    try:
        board = _board(scenario, translate)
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
    haze = pygame.transform.gaussian_blur(pygame.transform.smoothscale(picture, _HAZE_SIZE), 4)
    edge, middle = (52, 52, 70, 255), (136, 130, 146, 255)
    vignette = blend(haze.size, [[edge] * 3, [edge, middle, edge], [edge, middle, edge], [edge] * 3])
    haze.blit(vignette, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(haze, size)


class Backdrop:
    """A picture that is `blurred` to fill the screen, once for each size of the window."""

    def __init__(self, picture: pygame.Surface) -> None:
        self._at_size = lru_cache(maxsize=1)(partial(blurred, picture))

    @staticmethod
    def of(scenario: Scenario, translate: Translator) -> "Backdrop":
        return Backdrop(thumbnail(scenario, _HAZE_SIZE, translate))

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._at_size(surface.size))


def _board(scenario: Scenario, translate: Translator) -> BoardView:
    state = scenario.start
    with_enemies = state.setup.starts_in is Phase.COMBAT
    board = BoardView(scenario.tiled_map, state.setup.board.rows, translate, still=True)
    figures = (figure for figure in state.standing() if with_enemies or not moves_by_itself(state, figure))
    board.show(Stage(tuple(piece(state, figure) for figure in figures), props(state)))
    return board
