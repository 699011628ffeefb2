import tracemalloc

import pygame
import pytest

from game.ui.png import encoded


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_encoding_a_picture_again_and_again_keeps_none_of_its_bytes(suffix):
    picture = pygame.image.frombytes(bytes(n * n % 251 * n % 256 for n in range(3 * 200 * 200)), (200, 200), "RGB")
    size = len(encoded(picture, suffix))
    tracemalloc.start()
    for _ in range(20):
        encoded(picture, suffix)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 2 * size
