"""The designer's name over the booth, and words in each of its languages."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import pygame

from game.storage.booth.setup import SetupFile
from game.storage.problems import FileError
from game.text.translator import translator
from game.ui.board.tile_art import load_image
from game.ui.scenes.parts.emblem import Bell, inscription
from game.ui.scenes.parts.page import placed
from game.ui.widgets import Box, Style, Widget
from game.ui.widgets.style import LEFT
from game.view.message import Text

_WIDEST_LOGO = 2.5
"""In heights."""


def sign(style: Style, box: Box, setup: SetupFile, clock: float = 0.0) -> Iterator[Widget]:
    """The logo, or else the bell, and then the title, from the left of the box."""
    logo = _logo(setup.logo, style.px(box.height)) if setup.logo else None
    emblem = placed(style, logo, box.midleft, LEFT) if logo else Bell(style, box.move_to(width=box.height), clock)
    yield emblem
    left = emblem.box.right + 8
    if setup.title:
        yield placed(
            style, inscription(style, setup.title, box.height * 0.8, box.right - left), (left, box.centery), LEFT
        )


def in_each(style: Style, text: Text, languages: Sequence[str]) -> list[Style]:
    """A style for each language in which the text reads differently."""
    styles: dict[str, Style] = {}
    for language in languages:
        styles.setdefault(translator(language)(text), replace(style, translate=translator(language)))
    return list(styles.values())


@lru_cache(maxsize=2)
def _logo(path: str, height: int) -> pygame.Surface | None:
    with suppress(FileError):
        image = load_image(Path(path))
        size = image.get_rect().fit((0, 0, height * _WIDEST_LOGO, height)).size
        return pygame.transform.smoothscale(image, [max(1, side) for side in size])
    return None
