"""Routes, lines, rings and the other signs that are drawn on the floor."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.core.geometry import Square
from game.ui.board.camera import Viewport, middle
from game.ui.board.sprites import (
    INK,
    MASTER,
    Sprite,
    blank,
    centred,
    outlined,
    paler,
    reduced,
    shine,
    sketch,
    spun,
    web,
)
from game.ui.icons import embossed
from game.ui.theme import IVORY, TONES, Colour
from game.view.overlays import Token
from game.view.stage import Line, Ring, Route

DASH_SPACING = 1 / 3
DASH_SPEED = 0.45
"""Squares a second."""
RING_DEGREES_A_SECOND = 40
FOOTSTEP_SECONDS = 1.4

_HEARD: Colour = (255, 168, 140)
_BRASS: Colour = (255, 214, 130)
_CHEVRON = 'path d="M24 -13L38 0L24 13"'
_CORNERS = 'path d="M-46 -24V-46H-24M24 -46H46V-24M46 24V46H24M-24 46H-46V24"'
_SHELTER: Colour = (164, 222, 255)
_SHIELD = (
    f'<path d="M0 -20L17 -14Q18 11 0 21Q-18 11 -17 -14Z" fill="{web(_SHELTER)}" stroke="{INK}" stroke-width="4"/>'
    '<path d="M0 -14L12 -10Q12 7 0 15Z" fill="#2864c4"/>'
)


def bearing(way: Vector2) -> int:
    """Degrees clockwise from east, coarse enough that turned sprites can be cached."""
    return 3 * round(math.degrees(math.atan2(way.y, way.x)) / 3)


def draw_route(surface: Surface, view: Viewport, route: Route, clock: float) -> None:
    points, colour = [middle(square, route.size) for square in route.squares], TONES[route.tone]
    if not points:
        return
    pale = paler(colour)
    if route.size > 1 and len(points) > 1:
        room = outlined(f'circle r="{50 * route.size - 8}"', pale, 3, 0.8)
        sketch(room, view.side, reach=route.size / 2).stamp(surface, view.pixel(points[-1]))
    if route.intended:
        for start, end in pairwise(points):
            _dashes(surface, view, start, end, outlined('path d="M-7 0H7"', pale, 5, 0.8), clock)
        if len(points) > 1:
            sketch(outlined('circle r="11"', pale, 4, 0.85), view.side).stamp(surface, view.pixel(points[-1]))
    elif len(points) > 1:
        _arrow(surface, view, points, colour)
    if route.facing:
        chevron = sketch(outlined(_CHEVRON, pale, 6), view.side, bearing(Vector2(route.facing.step)))
        rim = Vector2(route.facing.step).normalize() * (route.size - 1) / 2
        chevron.stamp(surface, view.pixel(points[-1] + rim))


def draw_line(surface: Surface, view: Viewport, line: Line, clock: float) -> None:
    start, end, colour = middle(line.start, line.sizes[0]), middle(line.end, line.sizes[1]), TONES[line.tone]
    _dashes(surface, view, start, end, outlined('path d="M-8 0H8"', paler(colour), 7), 2 * clock)
    sketch(outlined('circle r="4"', colour, 8), view.side).stamp(surface, view.pixel(end))


def draw_cover(surface: Surface, view: Viewport, square: Square) -> None:
    """Brackets round a square that shelters a target, and a shield on its corner, where it hides no piece."""
    sketch(outlined(_CORNERS, _SHELTER, 5), view.side).stamp(surface, view.pixel(middle(square)))
    sketch(_SHIELD, view.side).stamp(surface, view.pixel(middle(square) + Vector2(-0.36, -0.34)))


def draw_ring(surface: Surface, view: Viewport, ring: Ring, centre: Vector2, clock: float) -> None:
    colour, at = TONES[ring.tone], view.pixel(centre)
    shine(surface, at, colour, round(2.2 * view.side * ring.size), 0.6)
    degrees = 2 * round(clock * RING_DEGREES_A_SECOND / 2) % 60
    spun(_arcs(ring.size, colour), view.side, degrees, ring.size / 2 + 0.15).stamp(surface, at)


def draw_token(surface: Surface, view: Viewport, token: Token) -> None:
    at = view.pixel(middle(token.square))
    reduced(_counter(token.icon, _BRASS), view.side).stamp(surface, at)
    sketch(outlined('circle r="34"', _BRASS, 5), view.side).stamp(surface, at)


def draw_cursor(surface: Surface, view: Viewport, square: Square) -> None:
    frame = f'<rect x="-46" y="-46" width="92" height="92" fill="{web(IVORY)}" fill-opacity="0.1"/>'
    sketch(frame + outlined(_CORNERS, IVORY, 8), view.side).stamp(surface, view.pixel(middle(square)))


def draw_footsteps(surface: Surface, view: Viewport, square: Square, clock: float) -> None:
    at, phase = view.pixel(middle(square)), clock / FOOTSTEP_SECONDS % 1
    wave = f'<circle r="{30 + round(phase * 24)}" stroke="{web(_HEARD)}" stroke-width="4"/>'
    sketch(wave, view.side).stamp(surface, at, 1 - phase)
    reduced(_counter("boot-prints", _HEARD), view.side).stamp(surface, at, 1 - 0.35 * phase)


@lru_cache(maxsize=8)
def _counter(icon: str, colour: Colour) -> Sprite:
    picture = blank(MASTER, MASTER)
    centre = picture.get_rect().center
    pygame.draw.circle(picture, (30, 12, 14, 190), centre, 0.32 * MASTER)
    centred(embossed(icon, MASTER // 2, colour)).stamp(picture, centre)
    return centred(picture)


@lru_cache(maxsize=32)
def _arcs(size: int, colour: Colour) -> str:
    radius = 50 * size + 5
    ends = [(Vector2(radius, 0).rotate(start), Vector2(radius, 0).rotate(start + 40)) for start in range(0, 360, 60)]
    path = "".join(f"M{a.x:.2f} {a.y:.2f}A{radius} {radius} 0 0 1 {b.x:.2f} {b.y:.2f}" for a, b in ends)
    return outlined(f'path d="{path}"', colour, 5)


def _dashes(surface: Surface, view: Viewport, start: Vector2, end: Vector2, dash: str, clock: float) -> None:
    """Dashes that creep towards `end`. A whole number fits, so that they flow from one step into the next."""
    count = round(start.distance_to(end) / DASH_SPACING)
    sprite = sketch(dash, view.side, bearing(end - start), 0.16)
    offset = clock * DASH_SPEED / DASH_SPACING % 1
    (x, y), (dx, dy) = Vector2(view.pixel(start)) - sprite.anchor, (end - start) * view.side / max(1, count)
    surface.fblits([(sprite.picture, (x + (i + offset) * dx, y + (i + offset) * dy)) for i in range(count)])


def _arrow(surface: Surface, view: Viewport, points: list[Vector2], colour: Colour) -> None:
    """The dark edge of every step goes down before any colour, so that the joints do not show."""
    for paint, width in (INK, 13), (web(colour), 8):
        pen = f'stroke="{paint}" stroke-width="{width}"'
        for start, end in pairwise(points):
            half = round(50 * start.distance_to(end))
            step = sketch(f'<path d="M{-half} 0H{half}" {pen}/>', view.side, bearing(end - start), half / 100 + 0.1)
            step.stamp(surface, view.pixel((start + end) / 2))
        head = f'<path d="M-12 -14L14 0L-12 14L-7 0Z" fill="{paint}" {pen}/>'
        sketch(head, view.side, bearing(points[-1] - points[-2])).stamp(surface, view.pixel(points[-1]))
