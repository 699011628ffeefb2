"""Saving a picture."""

from io import BytesIO
from pathlib import Path

import pygame

from game.storage.files import write_bytes


def save_png(picture: pygame.Surface, path: Path) -> None:
    """Raises `FileError` if the file cannot be written, and then leaves any earlier one as it was."""
    content = BytesIO()
    pygame.image.save(picture, content, "picture.png")
    write_bytes(path, content.getvalue())
