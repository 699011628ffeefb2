import pygame
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect, Surface

from game.ui.board.atmosphere import Wash
from game.ui.board.backcloth import Backcloth
from game.ui.board.camera import Viewport, cells_of
from game.ui.board.rock import BLOCK

SCREEN = Rect(7, 5, 90, 60)
CHANGES = st.sampled_from(["rest", "rest", "pan", "zoom", "block", "alarm"])


def block(shade):
    picture = Surface((8 * BLOCK, 8 * BLOCK), depth=32)
    picture.fill((shade % 256, 7 * shade % 256, 200))
    return picture


def drawn(backcloth, view, blocks, wash):
    surface = Surface((110, 70), depth=32)
    surface.set_clip(SCREEN)
    backcloth.draw(surface, view, {cell: blocks[cell] for cell in cells_of(view.cells(BLOCK))}, wash)
    return pygame.image.tobytes(surface, "RGB")


@given(st.lists(CHANGES, max_size=12))
def test_what_is_kept_is_what_would_be_drawn_afresh(changes):
    blocks = {cell: block(9 * index) for index, cell in enumerate(cells_of(Rect(-1, -1, 9, 9)))}
    backcloth, origin, side, alarmed = Backcloth(), 0, 8, False
    for step, change in enumerate(changes):
        origin -= 5 * (change == "pan")
        side += change == "zoom"
        alarmed ^= change == "alarm"
        if change == "block":
            blocks[1, 1] = block(step)
        scene = Viewport((origin, origin), side, SCREEN, SCREEN, 1.0), blocks, Wash(0.6, alarmed)
        assert drawn(backcloth, *scene) == drawn(Backcloth(), *scene)
