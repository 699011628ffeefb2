"""Draws the sprite layer in three passes: on the floor, on the bases, and above everything."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pygame import Rect, Surface, Vector2

from game.core.geometry import Footprint
from game.text.translator import Translator
from game.ui.board import heat, piece_art, ranges, tags
from game.ui.board.camera import Viewport, middle
from game.ui.board.marks import bearing, draw_cover, draw_token
from game.ui.board.pieces import STANDING
from game.ui.board.sprites import INK, outlined, paler, reduced, shine, sketch, web
from game.ui.board.strokes import edged
from game.ui.board.templates import draw_refusal, draw_template
from game.ui.theme import IVORY, TONES, Colour
from game.view.message import Tone
from game.view.overlays import AimPoint, Arrow, Covered, HeatMap, Link, Meter, Ranges, Template, Token
from game.view.stage import Ghost, Line, Mark

_AIM = outlined('circle r="17"', IVORY, 4) + outlined('path d="M-29 0H-9M9 0H29M0 -29V-9M0 9V29"', IVORY, 4)
_WARNING_SIGN = (
    f'<path d="M0 -21L22 17H-22Z" fill="{web(TONES[Tone.WARNING])}" stroke="{INK}" stroke-width="4"/>'
    f'<path d="M0 -7V3M0 10V10.5" stroke="{INK}" stroke-width="5"/>'
)
_BURNING: Colour = (255, 108, 60)
_HEAD_LENGTH = 0.2
_GHOST_OPACITY = 0.62
_EMPTY_NOTCH: Colour = (104, 100, 112)
_BESIDE_THE_LIFE_BAR = Vector2(0.5, 0)


def draw_on_floor(surface: Surface, view: Viewport, marks: Iterable[Mark]) -> None:
    for mark in marks:
        match mark:
            case Token():
                draw_token(surface, view, mark)
            case Template():
                draw_template(surface, view, mark)
            case Ranges():
                ranges.draw_limits(surface, view, mark)
            case Covered(base):
                shine(surface, view.pixel(middle(*base)), _tint(mark), round((base.size + 1.1) * view.side), 0.9)
            case Ghost(portrait, square, size):
                body = reduced(piece_art.body(portrait, size, hiding=False), view.side)
                body.stamp(surface, view.pixel(middle(square, size) + STANDING), _GHOST_OPACITY)


def draw_on_bases(surface: Surface, view: Viewport, marks: Iterable[Mark]) -> None:
    """Over the pieces' bodies, and under the signs that they wear."""
    for mark in marks:
        match mark:
            case Covered(base):
                halo = outlined(f'circle r="{50 * base.size - 1}"', _tint(mark), 6)
                sketch(halo, view.side, reach=base.size / 2 + 0.1).stamp(surface, view.pixel(middle(*base) + STANDING))
            case Meter(base, filled, notches):
                dial = sketch(_notches(base.size, filled, notches), view.side, reach=base.size / 2 + 0.1)
                dial.stamp(surface, view.pixel(middle(*base) + STANDING))
            case Link(one, other, tone):
                centre, way = _contact(one, other)
                half = max(0, round(50 * (way.length() - (one.size + other.size) / 2))) + 11
                clasp = sketch(_clasp(half, TONES[tone]), view.side, bearing(way) % 180, half / 100 + 0.15)
                clasp.stamp(surface, view.pixel(centre))


def draw_above(surface: Surface, view: Viewport, marks: Iterable[Mark]) -> None:
    for mark in marks:
        match mark:
            case Template(legal=False):
                draw_refusal(surface, view, mark)
            case Covered(base, ally=True):
                corner = middle(*base) + Vector2(1, -1) * (0.36 * base.size + 0.02)
                sketch(_WARNING_SIGN, view.side).stamp(surface, view.pixel(corner))
            case HeatMap():
                heat.draw_spots(surface, view, mark)
            case AimPoint(point):
                draw_aim(surface, view, Vector2(point))
            case Arrow(start, end, tone):
                draw_arrow(surface, view, Vector2(start), Vector2(end), TONES[tone])
            case Line(cover=squares):
                for square in squares:
                    draw_cover(surface, view, square)


def labels(
    view: Viewport, marks: Iterable[Mark], translate: Translator, bases: list[Rect]
) -> Iterator[tuple[Surface, Rect]]:
    """The words and numbers that belong at one exact place. Tags make way for them."""
    for mark in marks:
        match mark:
            case Ranges():
                yield from ranges.labels(view, mark, translate, bases)
            case HeatMap():
                yield from heat.labels(view, mark, translate, bases)
            case Meter(base, filled, notches, numbered=True):
                pill = tags.small_pill(f"{filled}/{notches}", Tone.WARNING, view.scale)
                yield pill, pill.get_rect(center=view.pixel(middle(*base) + Vector2(0, 0.27 * base.size)))
            case Link(one, other, tone, support) if support:
                centre, way = _contact(one, other)
                if abs(way.x) < abs(way.y) / 2:
                    centre += _BESIDE_THE_LIFE_BAR
                pill = tags.small_pill(f"{support:+}", tone, view.scale)
                yield pill, pill.get_rect(center=view.pixel(centre))


def draw_aim(surface: Surface, view: Viewport, point: Vector2) -> None:
    sketch(_AIM, view.side).stamp(surface, view.pixel(point))


def draw_arrow(surface: Surface, view: Viewport, start: Vector2, end: Vector2, colour: Colour) -> None:
    if start.distance_to(end) < _HEAD_LENGTH:
        return
    shaft = [Vector2(view.pixel(point)) for point in (start, end.move_towards(start, _HEAD_LENGTH))]
    edged(surface, colour, [shaft], max(2, view.side / 13))
    head = f'<path d="M-32 -17L0 0L-32 17L-24 0Z" fill="{web(colour)}" stroke="{INK}" stroke-width="2.5"/>'
    sketch(head, view.side, bearing(end - start)).stamp(surface, view.pixel(end))


def _tint(covered: Covered) -> Colour:
    return TONES[Tone.WARNING] if covered.ally else _BURNING


def _contact(one: Footprint, other: Footprint) -> tuple[Vector2, Vector2]:
    """The point halfway between two rims, and the way from one centre to the other."""
    start, end = middle(*one), middle(*other)
    centre = (start.move_towards(end, one.size / 2) + end.move_towards(start, other.size / 2)) / 2
    return centre + STANDING, end - start


@lru_cache(maxsize=64)
def _notches(size: int, filled: int, count: int) -> str:
    """Clockwise over the top, leaving the foot to the life bar."""
    radius, pitch = 39 * size, 280 / count

    def arcs(notches: range) -> str:
        angles = ((130 + pitch * it + 4 / size + 2, 130 + pitch * (it + 1) - 4 / size - 2) for it in notches)
        ends = ([Vector2(radius, 0).rotate(angle) for angle in pair] for pair in angles)
        path = "".join(f"M{a.x:.1f} {a.y:.1f}A{radius} {radius} 0 0 1 {b.x:.1f} {b.y:.1f}" for a, b in ends)
        return f'path stroke-linecap="butt" d="{path}"'

    lit = min(filled, count)
    return outlined(arcs(range(lit, count)), _EMPTY_NOTCH, 4 + size) + outlined(
        arcs(range(lit)), TONES[Tone.WARNING], 4 + size
    )


@lru_cache(maxsize=32)
def _clasp(half: int, colour: Colour) -> str:
    """A bar riveted to each rim."""
    rivets = "".join(f'<circle cx="{x}" r="6.5"/>' for x in (-half, half))
    return (
        f'<g stroke="{INK}" fill="{INK}"><path d="M{-half} 0H{half}" stroke-width="14"/>'
        f'<g stroke-width="6">{rivets}</g></g>'
        f'<path d="M{-half} 0H{half}" stroke="{web(colour)}" stroke-width="8"/>'
        f'<g fill="{web(paler(colour))}">{rivets}</g>'
    )
