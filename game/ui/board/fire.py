"""What happens to a template: it slides off its mark, and fire fills it."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2
from pygame.math import clamp, smoothstep

from game.ui.board.camera import Viewport
from game.ui.board.overlays import draw_aim, draw_arrow
from game.ui.board.sprites import Field, Sprite, centred, distances, painted, shine
from game.ui.board.strokes import stroke
from game.ui.board.templates import draw_template, in_flight
from game.ui.theme import IVORY
from game.view.overlays import Shape, Slide, Template

SLIDE_SECONDS = 1.25
BLAZE_SECONDS = 1.15

_PUFFS = 64
_PUFF_LIFE = 0.55
"""As a share of the whole blaze."""
_STAGES = 14
_VARIANTS = 3
_SAMPLES = 64
# From smoke to white heat.
_HEATS = (0, 0.16, 0.36, 0.6, 0.82, 1)
_COLOURS = ((34, 28, 32), (84, 34, 26), (214, 58, 18), (255, 142, 30), (255, 216, 100), (255, 252, 220))
_SHAKE_SQUARES = 0.13
_SHAKE_ENDS = 0.35


@dataclass(frozen=True, slots=True)
class _Puff:
    way: Vector2
    """From the origin to where it dies, short of any wall."""
    birth: float
    variant: int


def draw_sliding_template(surface: Surface, view: Viewport, slide: Slide, progress: float) -> None:
    travelled = smoothstep(0, 1, _phase(progress, 0.3, 0.75))
    if 0 < travelled < 1:
        origin = Vector2(slide.aimed.origin).lerp(slide.landed.origin, travelled)
        draw_template(surface, view, in_flight(slide.aimed, origin))
    else:
        draw_template(surface, view, slide.landed if travelled else slide.aimed)


def draw_drift(surface: Surface, view: Viewport, slide: Slide, progress: float) -> None:
    start = Vector2(slide.aimed.origin)
    draw_aim(surface, view, start)
    draw_arrow(surface, view, start, start.lerp(slide.landed.origin, _phase(progress, 0, 0.25)), IVORY)


def draw_blaze(surface: Surface, view: Viewport, template: Template, progress: float) -> None:
    origin = Vector2(template.origin)
    for puff in _puffs(template):
        age = (progress - puff.birth) / _PUFF_LIFE
        if 0 <= age < 1:
            at = view.pixel(origin + puff.way * (1 - (1 - age) ** (2 if template.shape is Shape.CONE else 4)))
            _puff_sprite(int(age * _STAGES), puff.variant, view.side).stamp(surface, at)
    if (flash := 1 - progress / 0.3) > 0:
        width = 4 if template.shape is Shape.BLAST else 2
        shine(surface, view.pixel(origin), (255, 214, 150), width * view.side, math.ceil(5 * flash) / 4)
    if template.shape is Shape.BLAST and (wave := progress / 0.16) < 1:
        front = [Vector2(view.pixel(origin.lerp(point, math.sqrt(wave)))) for point in template.outline]
        stroke(surface, (255, 244, 214), front, 2 + (1 - wave) * view.side / 10, closed=True)


def tremor(progress: float) -> Vector2:
    """How far an explosion throws the table, in squares."""
    strength = _SHAKE_SQUARES * (1 - _phase(progress, 0, _SHAKE_ENDS)) ** 2
    return Vector2(math.sin(progress * 83), math.cos(progress * 61)) * strength


def _phase(progress: float, start: float, end: float) -> float:
    return clamp((progress - start) / (end - start), 0, 1)


@lru_cache(maxsize=4)
def _puffs(template: Template) -> list[_Puff]:
    """The oldest first, so that young flames burn over old smoke. A jet pours, and a blast goes off at once."""
    chance, origin = Random(0), Vector2(template.origin)
    rim = [way for point in template.outline if (way := point - origin)]
    is_jet = template.shape is Shape.CONE
    puffs = []
    for index in range(_PUFFS if rim else 0):
        order = index / _PUFFS
        # The golden ratio spreads them evenly, however few have been born.
        way = rim[int(index * 0.618 % 1 * len(rim))]
        reach = chance.uniform(0.75, 1) if is_jet else math.sqrt(1 - order)
        birth = order * (1 - _PUFF_LIFE) * (1 if is_jet else 0.5)
        puffs.append(_Puff(way.move_towards((0, 0), 0.35) * reach, birth, chance.randrange(_VARIANTS)))
    return puffs


@lru_cache(maxsize=_STAGES * _VARIANTS)
def _puff_sprite(stage: int, variant: int, side: int) -> Sprite:
    width = max(2, round(side * (0.45 + 1.35 * math.sqrt(stage / _STAGES))))
    return centred(pygame.transform.smoothscale(_puff_picture(stage, variant), (width, width)))


@cache
def _puff_picture(stage: int, variant: int) -> Surface:
    """A ragged ball of flame, which swells and cools into smoke."""
    age = (stage + 0.5) / _STAGES
    density = (1 - distances(_SAMPLES)).clip(0) * (1 + 0.75 * _billows(variant))
    heat = (0.42 + density) * (1 - age**1.5) * 0.86
    channels = [np.interp(heat, _HEATS, levels) for levels in zip(*_COLOURS, strict=True)]
    opacity = (3 * density - 0.15).clip(0, 1) * 235 * min(1, 2.4 * (1 - age))
    return painted(np.dstack([*channels, opacity]))


@cache
def _billows(variant: int) -> Field:
    """Smooth noise, mostly between -1 and 1."""
    white = np.random.default_rng(variant).standard_normal((_SAMPLES, _SAMPLES))
    noise = np.fft.ifft2(np.fft.fft2(white) * np.fft.ifftshift(np.exp(-14 * distances(_SAMPLES)))).real
    billows: Field = noise / (2 * noise.std())
    return billows
