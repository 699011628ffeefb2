"""A designer's own pictures."""

import re
from pathlib import Path

import pygame

from game.paths import ASSETS


def load_picture(path: str) -> pygame.Surface | None:
    """`None` if it cannot be read. A save may name bundled art by the folder in which another install had it."""
    bundled = ASSETS / re.split(r"[/\\]assets[/\\]", path)[-1].replace("\\", "/")
    try:
        return next((pygame.image.load(file) for file in (Path(path), bundled) if file.is_file()), None)
    except (pygame.error, OSError, ValueError):
        return None


def photograph(path: str, size: tuple[int, int]) -> pygame.Surface | None:
    """As much of the picture as fills the size, or None if it cannot be read."""
    if (whole := load_picture(path)) is None:
        return None
    kept = pygame.Rect((0, 0), size).fit(whole.get_rect())
    kept.size = max(1, kept.width), max(1, kept.height)
    middle = pygame.Surface(kept.size, pygame.SRCALPHA)
    middle.blit(whole, (0, 0), kept)
    return pygame.transform.smoothscale(middle, size)
