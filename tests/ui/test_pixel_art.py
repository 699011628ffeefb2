import pygame

from game.ui.pixel_art import crisp


def test_an_edge_between_two_pixels_stays_sharp_at_an_odd_size():
    picture = pygame.Surface((2, 1), depth=32)
    picture.set_at((1, 0), "white")
    row = pygame.surfarray.array_red(crisp(picture, (23, 9)))[:, 4]
    assert sum(10 < red < 245 for red in row) <= 1
