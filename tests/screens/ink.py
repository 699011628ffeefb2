"""Follows every piece of text from its font to the screen, through each picture that it is copied onto."""

import math
import sys
from dataclasses import dataclass, replace

import pygame
from pygame import Rect

from game.ui.collector import forget_pictures

_Surface, _Font, _smoothscale = pygame.Surface, pygame.font.Font, pygame.transform.smoothscale
_SLACK = 2
"""In pixels: a soft edge may be lost, or touch the next line."""
_SOLID = 200
_SHADOW = 6
"""The same text again within so many pixels is its shadow or its outline."""


@dataclass(frozen=True)
class Ink:
    text: str
    rect: Rect
    faults: tuple[str, ...] = ()

    def shadows(self, other):
        return self.text == other.text and math.dist(self.rect.center, other.rect.center) <= _SHADOW


class Paper(_Surface):
    """A surface that knows the `inks` on it. One that is cut by an edge, or lands on another, gains a fault."""

    inks: tuple[Ink, ...] = ()

    def blit(self, source, dest=(0, 0), area=None, special_flags=0):
        if not special_flags:
            self._take(source, dest, area)
        return super().blit(source, dest, area, special_flags)

    def fblits(self, pairs, special_flags=0):
        for source, dest in pairs:
            self.blit(source, dest, special_flags=special_flags)

    def fill(self, color, rect=None, special_flags=0):
        if rect is None and not special_flags:
            self.inks = ()
        return super().fill(color, rect, special_flags)

    def copy(self):
        twin = super().copy()
        twin.inks = self.inks
        return twin

    def _take(self, source, dest, area):
        if not (arriving := getattr(source, "inks", ())):
            return
        window = source.get_rect() if area is None else Rect(area)
        shift = int(dest[0]) - window.x, int(dest[1]) - window.y
        shown = window.move(shift).clip(self.get_clip())
        moved = (replace(ink, rect=ink.rect.move(shift)) for ink in arriving)
        self.inks += tuple(self._landed(ink, shown, source, shift) for ink in moved)

    def _landed(self, ink, shown, source, shift):
        faults = [] if shown.inflate(2 * _SLACK, 2 * _SLACK).contains(ink.rect) else ["is clipped"]
        for other in self.inks:
            shared = ink.rect.clip(other.rect).clip(shown)
            if min(shared.size) > _SLACK and not ink.shadows(other) and not _is_solid(source, shared, shift):
                faults.append(f"overlaps {other.text!r}")
        return replace(ink, faults=(*ink.faults, *faults))


def _is_solid(source, rect, shift):
    """Whether the text brings its own ground, as a tooltip does, and so hides what lies beneath."""
    return pygame.surfarray.array_alpha(_Surface.subsurface(source, rect.move(-shift[0], -shift[1]))).min() >= _SOLID


class Pen(_Font):
    def render(self, text, *look):
        letters = super().render(text, *look)
        rect = letters.get_bounding_rect(128)
        return _paper(letters, [Ink(text, rect)] if rect else [])


def _paper(picture, inks):
    paper = Paper(picture.size, picture.get_flags(), picture)
    _Surface.blit(paper, picture, special_flags=pygame.BLEND_RGBA_MAX)
    paper.inks = tuple(inks)
    return paper


def _scaled(source, size, *destination):
    picture = _smoothscale(source, size, *destination)
    inks = getattr(source, "inks", ())
    if not inks:
        return picture if isinstance(picture, Paper) or destination else _paper(picture, ())
    x, y = picture.width / source.width, picture.height / source.height
    rects = (Rect(ink.rect.x * x, ink.rect.y * y, ink.rect.width * x, ink.rect.height * y) for ink in inks)
    return _paper(picture, (replace(ink, rect=rect) for ink, rect in zip(inks, rects, strict=True)))


def follow_ink(monkeypatch):
    """From now on the interface draws on `Paper`."""
    monkeypatch.setattr(pygame, "Surface", Paper)
    monkeypatch.setattr(pygame.font, "Font", Pen)
    monkeypatch.setattr(pygame.transform, "smoothscale", _scaled)
    for module in _interface():
        if getattr(module, "Surface", None) is _Surface:
            monkeypatch.setattr(module, "Surface", Paper)
    forget_pictures()


def _interface():
    return [module for name, module in sys.modules.items() if name.startswith("game.ui")]
