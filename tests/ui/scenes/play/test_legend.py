import pygame
import pytest

from game.text.translator import translator
from game.ui.scenes.play.legend import clearest_corner
from game.ui.widgets import Style

BOARD = pygame.Rect(250, 80, 780, 480)
LEFT, RIGHT = (300, 480), (980, 480)


@pytest.mark.parametrize(
    ("pointer", "pieces", "covered"),
    [((500, 200), [], RIGHT), ((800, 200), [], LEFT), ((500, 200), [RIGHT], LEFT), (LEFT, [RIGHT, RIGHT], RIGHT)],
)
def test_the_boards_tooltip_keeps_off_the_pointer_and_then_off_the_pieces(pointer, pieces, covered):
    assert clearest_corner(Style((1280, 720), translator("en")), BOARD, pointer, pieces).collidepoint(covered)


@pytest.mark.parametrize(("way", "covered"), [([RIGHT], LEFT), ([LEFT, RIGHT], (300, 120))])
def test_it_spares_the_way_of_the_acting_figure_before_any_other_piece(way, covered):
    corner = clearest_corner(Style((1280, 720), translator("en")), BOARD, (600, 300), [LEFT, LEFT], way)
    assert corner.collidepoint(covered)
