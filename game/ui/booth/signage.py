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
from game.ui.scenes.parts.page import placed, rows
from game.ui.theme import Typeface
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
    room = Box(emblem.box.right + 8, box.top, box.right - emblem.box.right - 8, box.height)
    lines = _title_lines(style, style.translate(setup.title), room)
    for line, place in zip(lines, rows(room, len(lines)), strict=True):
        yield placed(style, inscription(style, line, place.height * 0.8, place.width), place.midleft, LEFT)


def _title_lines(style: Style, title: str, room: Box) -> list[str]:
    """One, or two as even as they can be if one would be too small."""
    words = title.split()
    if len(words) < 2 or len(style.lines(title, Typeface.TITLE, room.height * 0.45, room.width)) == 1:
        return [title] if words else []
    splits = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(len, lines)))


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
