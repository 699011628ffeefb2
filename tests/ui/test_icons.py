import pygame

from game.ui.icons import icon
from game.ui.widgets.shapes import glow


def test_vector_art_has_the_order_of_channels_that_pygame_blends_fast():
    usual = pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
    assert icon("owl", 24).get_masks() == glow(24, (255, 0, 0)).get_masks() == usual
