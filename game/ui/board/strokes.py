"""Smooth thin lines of any length. They are drawn afresh, as a sprite of one would be mostly empty."""

from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from game.ui.theme import NIGHT, Colour


def line_width(side: int) -> float:
    """That of a bright outline, in pixels. It grows more slowly than the squares."""
    return max(1.2, side**0.5 / 3.6)


def stroke(surface: Surface, colour: Colour, points: Sequence[Vector2], width: float, *, closed: bool = False) -> None:
    """A path between smooth edges. It needs two points to show."""
    if len(points) < 2:
        return
    if width > 2.5:
        pygame.draw.lines(surface, colour, closed, points, int(width - 0.5))
    half = (width - 1) / 2
    for dx, dy in (half, 0), (0, half), (-half, 0), (0, -half):
        pygame.draw.aalines(surface, colour, closed, [(x + dx, y + dy) for x, y in points])


def edged(surface: Surface, colour: Colour, paths: Sequence[Sequence[Vector2]], width: float) -> None:
    """Strokes over a dark edge that parts them from any floor."""
    for paint, breadth in (NIGHT, width + 2), (colour, width):
        for path in paths:
            stroke(surface, paint, path, breadth)


def dashed(path: Sequence[Vector2], length: float) -> list[list[Vector2]]:
    """The path cut into dashes so long, with gaps as long between them."""
    pieces, left = [[path[0]]], length
    for corner in path[1:]:
        while (distance := pieces[-1][-1].distance_to(corner)) > left:
            cut = pieces[-1][-1].lerp(corner, left / distance)
            pieces[-1].append(cut)
            pieces.append([cut])
            left = length
        pieces[-1].append(corner)
        left -= distance
    return pieces[::2]


def circle(radius: float, corners: int) -> list[Vector2]:
    return [Vector2(radius, 0).rotate(360 * corner / corners) for corner in range(corners)]
