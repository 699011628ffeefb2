"""A designer's own pictures."""

import pygame


def photograph(path: str, size: tuple[int, int]) -> pygame.Surface | None:
    """As much of the picture as fills the size, or None if it cannot be read."""
    try:
        whole = pygame.image.load(path)
    except (pygame.error, OSError, ValueError):
        return None
    kept = pygame.Rect((0, 0), size).fit(whole.get_rect())
    middle = pygame.Surface((max(1, kept.width), max(1, kept.height)), pygame.SRCALPHA)
    middle.blit(whole, (0, 0), kept)
    return pygame.transform.smoothscale(middle, size)
