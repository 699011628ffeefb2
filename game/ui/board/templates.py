"""Cones and blasts: a bright thin outline over a fill that deepens towards the rim."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2

from game.ui.board.camera import Viewport
from game.ui.board.sprites import Sprite, blank, distances, outlined, painted, sketch
from game.ui.board.strokes import circle, dashed, edged, line_width, stroke
from game.ui.theme import Colour
from game.view.overlays import Shape, Template

_LINES: dict[Shape, Colour] = {Shape.CONE: (255, 232, 150), Shape.BLAST: (255, 204, 150)}
_EMBERS: Colour = (132, 48, 16)
"""Round the outline, to part it from a bright floor."""
_FILLS: dict[Shape, Colour] = {Shape.CONE: (255, 176, 48), Shape.BLAST: (255, 104, 40)}
_OPACITIES = {Shape.CONE: (120, 50, 58, 104), Shape.BLAST: (34, 40, 62, 124)}
_OPACITY_STOPS = (0, 0.55, 0.85, 1)
"""Where each of those applies, from the origin to the rim."""
_ILLEGAL_LINE: Colour = (214, 214, 226)
_ILLEGAL_FILL = (20, 22, 34, 84)
_HATCHING = (190, 190, 206, 96)
_BARRED = outlined('path d="M-19 -19L19 19M19 -19L-19 19"', (255, 110, 92), 9)
_HUB = outlined('path d="M-13 0H13M0 -13V13"', _LINES[Shape.BLAST], 3.5)
_TICKS = 48
_BORDER = 6
_ON_THE_RIM = 0.02


def draw_template(surface: Surface, view: Viewport, template: Template) -> None:
    origin = Vector2(template.origin)
    if len(template.outline) > 2 and view.shows(origin, template.radius):
        _picture(_at_zero(template), view.side).stamp(surface, view.pixel(origin))


def draw_refusal(surface: Surface, view: Viewport, template: Template) -> None:
    """The cross on an illegal template, which goes over the pieces."""
    centre = Vector2(template.origin)
    if template.shape is Shape.CONE and template.outline:
        centre = centre.lerp(template.outline[len(template.outline) // 2], 0.66)
    sketch(_BARRED, view.side).stamp(surface, view.pixel(centre))


def in_flight(template: Template, origin: Vector2) -> Template:
    """The template moved to `origin`. A blast is whole again, as the walls that cut it are left behind."""
    shape = circle(template.radius, 96) if template.shape is Shape.BLAST else _at_zero(template).outline
    outline = tuple((origin.x + x, origin.y + y) for x, y in shape)
    return replace(template, origin=(origin.x, origin.y), outline=outline)


def _at_zero(template: Template) -> Template:
    """Rounded, so that all the blasts that no wall cuts share one picture."""
    left, top = template.origin
    outline = tuple((round(x - left, 3), round(y - top, 3)) for x, y in template.outline)
    return replace(template, origin=(0, 0), outline=outline)


@lru_cache(maxsize=4)
def _picture(template: Template, side: int) -> Sprite:
    corners = [Vector2(point) * side for point in template.outline]
    box = FRect().unionall([FRect(corner, (0, 0)) for corner in corners]).inflate(2 * _BORDER, 2 * _BORDER)
    anchor = (round(-box.left), round(-box.top))
    picture, path = blank(round(box.width), round(box.height)), [corner + anchor for corner in (*corners, corners[0])]
    pygame.draw.polygon(picture, "white", path)
    wash = _wash(template.shape, math.ceil(template.radius * side) + 1, side if not template.legal else None)
    picture.blit(wash, wash.get_rect(center=anchor), special_flags=pygame.BLEND_RGBA_MIN)
    if not template.legal:
        edged(picture, _ILLEGAL_LINE, dashed(path, side / 5), line_width(side))
        return Sprite(picture, anchor)
    stroke(picture, _EMBERS, path, line_width(side) + 2.6)
    stroke(picture, _LINES[template.shape], path, line_width(side) + 0.3)
    if template.shape is Shape.BLAST:
        for tick in _ticks(template):
            stroke(picture, _LINES[Shape.BLAST], [end * side + anchor for end in tick], 0.7 * line_width(side))
        sketch(_HUB, side, reach=0.2).stamp(picture, anchor)
    return Sprite(picture, anchor)


def _ticks(blast: Template) -> list[tuple[Vector2, Vector2]]:
    """Like a dial's, longer at each hour, and only where no wall has cut the rim."""
    rim = [Vector2(point) for point in blast.outline if math.hypot(*point) > blast.radius - _ON_THE_RIM]
    hours = {
        round(place) % _TICKS
        for point in rim
        if abs((place := point.as_polar()[1] / 360 * _TICKS) - round(place)) < 0.3
    }
    ways = {tick: Vector2(1, 0).rotate(360 * tick / _TICKS) for tick in hours}
    return [
        (way * (blast.radius - 0.08), way * (blast.radius - (0.17 if tick % 4 else 0.3))) for tick, way in ways.items()
    ]


@lru_cache(maxsize=4)
def _wash(shape: Shape, radius: int, hatched_side: int | None) -> Surface:
    """What fills a template that no wall cuts. With the side of a square, it is the hatching of an illegal one."""
    if hatched_side is None:
        return pygame.transform.smoothscale(_small_wash(shape), (2 * radius, 2 * radius))
    wash = blank(2 * radius, 2 * radius)
    wash.fill(_ILLEGAL_FILL)
    for x in range(0, 4 * radius, max(4, hatched_side // 3)):
        pygame.draw.line(wash, _HATCHING, (x, 0), (x - 2 * radius, 2 * radius), max(1, hatched_side // 30))
    return wash


@lru_cache(maxsize=len(Shape))
def _small_wash(shape: Shape) -> Surface:
    opacity = np.interp(distances(96), _OPACITY_STOPS, _OPACITIES[shape])
    return painted(np.dstack([*(np.full_like(opacity, level) for level in _FILLS[shape]), opacity]))
