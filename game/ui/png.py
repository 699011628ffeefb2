"""Saving a picture."""

from io import BytesIO
from pathlib import Path

import pygame

from game.storage.files import write_bytes


def save_png(picture: pygame.Surface, path: Path) -> None:
    """Raises `FileError` if the file cannot be written, and then leaves any earlier one as it was."""
    write_bytes(path, encoded(picture, "png"))


def encoded(picture: pygame.Surface, suffix: str) -> bytes:
    with BytesIO() as content:  # pygame keeps a reference to the file for ever, so only closing it frees its bytes.
        pygame.image.save(picture, content, f"picture.{suffix}")
        return content.getvalue()
