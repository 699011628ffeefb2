"""Passing effects: blows, missiles, fire, rising words and spreading noise."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.text.translator import Translator
from game.ui.board import fire
from game.ui.board.actors import Cast
from game.ui.board.camera import Viewport, middle
from game.ui.board.marks import bearing
from game.ui.board.sprites import INK, blank, centred, outlined, paler, shine, sketch, web
from game.ui.board.strokes import line_width, stroke
from game.ui.icons import icon
from game.ui.lettering import fitted
from game.ui.theme import IVORY, NIGHT, TONES, Colour, Typeface
from game.view.overlays import Blaze, Shape, Slide
from game.view.stage import Effect, Floater, Lunge, Missile, Recoil, Ripple

WAVE_SECONDS = 0.09
WAVE_LINGERS = 0.55
NOISE: Colour = (206, 190, 255)
_POWDER: Colour = (255, 206, 120)
_STRIKE = 0.45
"""The part of a lunge that has passed when the blow lands."""
_ARROW = (
    outlined('path d="M-34 0H26M-38 -7L-29 0L-38 7M-30 -7L-21 0L-30 7"', (232, 204, 150), 4)
    + f'<path d="M20 -9L42 0L20 9Z" fill="{web(IVORY)}" stroke="{INK}" stroke-width="2"/>'
)
_PEBBLE = f'<path d="M-10 -4L-3 -10L8 -7L11 3L3 10L-8 7Z" fill="#d8d2c4" stroke="{INK}" stroke-width="3"/>'
_DIE = (
    f'<rect x="-19" y="-19" width="38" height="38" rx="8" fill="{web(IVORY)}" stroke="{INK}" stroke-width="4"/>'
    + "".join(f'<circle cx="{x}" cy="{x}" r="4.2" fill="{INK}"/>' for x in (-9, 0, 9))
)
_PEBBLE_SHADOW = '<ellipse rx="10" ry="6" fill="#000" fill-opacity="0.45"/>'


@dataclass(slots=True)
class _Playing:
    effect: Effect
    seconds: float
    age: float = 0.0

    @property
    def progress(self) -> float:
        return self.age / self.seconds


def _timing(effect: Effect) -> tuple[float, float]:
    """The seconds to wait before going on, and the seconds that the effect lasts."""
    match effect:
        case Lunge():
            return 0.4 * _STRIKE, 0.4
        case Recoil():
            return 0.25, 0.45
        case Floater():
            return 0.35, 1.5
        case Missile(bullet=True):
            return 0.2, 0.2
        case Missile():
            length = math.dist(effect.start, effect.end)
            flight = min(0.8, 0.35 + 0.05 * length if effect.lobbed else 0.12 + 0.035 * length)
            return flight, flight
        case Ripple():
            spreading = WAVE_SECONDS * len(effect.waves)
            return min(1.2, spreading + 0.15), spreading + WAVE_LINGERS
        case Slide():
            # It lingers, so that the template does not blink before whatever shows it next.
            return fire.SLIDE_SECONDS - 0.05, fire.SLIDE_SECONDS
        case Blaze():
            return 0.7 * fire.BLAZE_SECONDS, fire.BLAZE_SECONDS


class Effects:
    def __init__(self, cast: Cast, translate: Translator) -> None:
        self._cast, self._translate = cast, translate
        self._playing: list[_Playing] = []

    def play(self, effect: Effect) -> float:
        wait, lasts = _timing(effect)
        self._playing.append(_Playing(effect, lasts))
        return wait

    def update(self, seconds: float) -> None:
        for playing in self._playing:
            playing.age += seconds
        self._playing = [playing for playing in self._playing if playing.progress < 1]

    def skip(self) -> None:
        self._playing.clear()

    def nudge(self, piece_id: str) -> Vector2:
        """How far blows given and taken throw a piece off its place, in squares."""
        total = Vector2()
        for playing in self._playing:
            match playing.effect:
                case Lunge(figure, target) if figure == piece_id:
                    total += self._direction(figure, target) * _thrust(playing.progress)
                case Recoil(figure) if figure == piece_id:
                    total.x += 0.13 * math.sin(playing.progress * 7 * math.pi) * (1 - playing.progress)
        return total

    def tremor(self) -> Vector2:
        """How far explosions throw the whole table off its place, in squares."""
        total = Vector2()
        for playing in self._playing:
            if isinstance(playing.effect, Blaze) and playing.effect.template.shape is Shape.BLAST:
                total += fire.tremor(playing.progress)
        return total

    def draw_under_pieces(self, surface: Surface, view: Viewport) -> None:
        for playing in self._playing:
            match playing.effect:
                case Ripple() as ripple:
                    _draw_ripple(surface, view, ripple, playing.age)
                case Slide() as slide:
                    fire.draw_sliding_template(surface, view, slide, playing.progress)

    def draw_over_pieces(self, surface: Surface, view: Viewport) -> None:
        words: list[pygame.Rect] = []
        for playing in reversed(self._playing):
            match playing.effect:
                case Missile() as missile:
                    _draw_missile(surface, view, missile, playing.progress)
                case Slide() as slide:
                    fire.draw_drift(surface, view, slide, playing.progress)
                case Blaze(template):
                    fire.draw_blaze(surface, view, template, playing.progress)
                case Recoil(figure) if actor := self._cast.get(figure):
                    _draw_impact(surface, view, actor.position, playing.progress)
                case Floater() as floater:
                    words.append(self._draw_floater(surface, view, floater, playing.progress, words))

    def _direction(self, figure: str, target: str) -> Vector2:
        one, other = self._cast.get(figure), self._cast.get(target)
        way = other.position - one.position if one and other else Vector2()
        return way.normalize() if way else way

    def _draw_floater(
        self, surface: Surface, view: Viewport, floater: Floater, progress: float, newer: list[pygame.Rect]
    ) -> pygame.Rect:
        picture = _words(self._translate(floater.text), TONES[floater.tone], floater.icon, view.scale)
        x, y = view.rect(floater.square, floater.size).midtop
        place = picture.get_rect(center=(x, y - 34 * view.scale * (1 - (1 - progress) ** 3)))
        if view.focus.colliderect(view.rect(floater.square, floater.size)):
            place.clamp_ip(view.focus)
        while (crowding := place.collidelist(newer)) >= 0:
            place.bottom = newer[crowding].top
        centred(picture).stamp(surface, place.center, min(1.0, 0.3 + 12 * progress, 4 * (1 - progress)))
        return place


def _thrust(progress: float) -> float:
    """Draws back, strikes, and returns."""
    if progress < _STRIKE:
        t = progress / _STRIKE
        return 0.45 * t * t * (3.6 * t - 2.6)
    return 0.45 * ((1 - progress) / (1 - _STRIKE)) ** 2


def _draw_missile(surface: Surface, view: Viewport, missile: Missile, progress: float) -> None:
    start, end = middle(missile.start, missile.sizes[0]), middle(missile.end, missile.sizes[1])
    ground = start.lerp(end, progress)
    if missile.lobbed:
        height = (0.6 + 0.15 * start.distance_to(end)) * 4 * progress * (1 - progress)
        sketch(_PEBBLE_SHADOW, view.side).stamp(surface, view.pixel(ground))
        thrown = sketch(_DIE if missile.die else _PEBBLE, view.side, 30 * round(progress * 16))
        thrown.stamp(surface, view.pixel(ground - Vector2(0, height)))
        return
    if missile.bullet:
        muzzle = start.move_towards(end, missile.sizes[0] / 2 + 0.1)
        shine(surface, view.pixel(muzzle), _POWDER, 2 * view.side, round(6 * (1 - progress)) / 4)
        head = muzzle.lerp(end, progress)
        streak = [Vector2(view.pixel(point)) for point in (head.move_towards(muzzle, 1.8), head)]
        stroke(surface, paler(_POWDER), streak, line_width(view.side))
        shine(surface, view.pixel(head), _POWDER, view.side)
        return
    for back in range(1, 5):
        shine(surface, view.pixel(ground.move_towards(start, 0.22 * back)), IVORY, view.side // 2, 0.6 - 0.12 * back)
    sketch(_ARROW, view.side, bearing(end - start)).stamp(surface, view.pixel(ground))


def _draw_impact(surface: Surface, view: Viewport, centre: Vector2, progress: float) -> None:
    shine(surface, view.pixel(centre), (255, 96, 56), 2 * view.side, round(6 * (1 - progress)) / 5)
    spark = outlined('path d="M-9 0H9"', (255, 228, 160), 4.5)
    for index, degrees in enumerate(range(15, 375, 40)):
        flown = (0.3 + (0.4 + 0.13 * (index % 3)) * math.sqrt(progress), 0)
        at = view.pixel(centre + Vector2(flown).rotate(degrees))
        sketch(spark, view.side, degrees, 0.16).stamp(surface, at, 1 - progress**2)


def _draw_ripple(surface: Surface, view: Viewport, ripple: Ripple, age: float) -> None:
    for distance, squares in enumerate(ripple.waves):
        phase = (age - distance * WAVE_SECONDS) / WAVE_LINGERS
        if 0 <= phase < 1:
            tile = _wave_tile(view.side, round(10 * min(6 * phase, 1.2 * (1 - phase))))
            surface.fblits([(tile, view.rect(square).topleft) for square in squares])


@lru_cache(maxsize=24)
def _wave_tile(side: int, tenths: int) -> Surface:
    tile = blank(side, side)
    shape = tile.get_rect().inflate(-side // 12, -side // 12)
    pygame.draw.rect(tile, (*NOISE, 10 * tenths), shape, border_radius=side // 6)
    pygame.draw.rect(tile, (*NOISE, 23 * tenths), shape, max(1, side // 28), border_radius=side // 6)
    return tile


@lru_cache(maxsize=32)
def _words(text: str, colour: Colour, icon_name: str | None, scale: float) -> Surface:
    """Lettering with a dark outline, which reads over any floor."""
    size, edge = round(26 * scale), max(1, round(2.0 * scale))
    letters = fitted(text, Typeface.NUMBER, size, paler(colour), round(420 * scale))
    indent = size + 2 * edge if icon_name else 0
    face = blank(indent + letters.width, letters.height)
    face.blit(letters, (indent, 0))
    if icon_name:
        face.blit(icon(icon_name, size, colour), (0, (face.height - size) // 2))
    dark = face.copy()
    dark.fill(NIGHT, special_flags=pygame.BLEND_RGB_MULT)
    picture = blank(face.width + 2 * edge, face.height + 2 * edge)
    for degrees in range(0, 360, 30):
        picture.blit(dark, round(Vector2(edge, edge) + Vector2(edge, 0).rotate(degrees)))
    picture.blit(face, (edge, edge))
    return picture
