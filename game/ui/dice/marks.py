"""The pictures of the tally: chips, sparks and lettering. Cached surfaces are shared."""

import math
from functools import lru_cache

import pygame
from pygame import Color, Vector2

from game.ui.dice.faces import bold_icon
from game.ui.dice.tally import Fate
from game.ui.theme import GOLD, NIGHT, TONES, Colour, Typeface, font
from game.view.message import Tone

FLASH: Colour = (255, 226, 140)

_MASTER = 96
_PLAIN_TINT: Colour = (110, 96, 78)
_TINTS: dict[str, Colour] = {
    "broadsword": (196, 116, 22),
    "blood": (190, 30, 40),
    "drop": (190, 30, 40),
    "checked-shield": (40, 100, 196),
    "power-lightning": (132, 62, 200),
    "dodging": (20, 136, 128),
}
_SMALLEST_LETTERS = 9


@lru_cache(maxsize=64)
def _master_chip(symbol: str, fate: Fate) -> pygame.Surface:
    """Drawn large, so that reducing it smooths it."""
    tint = Color(_TINTS.get(symbol, _PLAIN_TINT))
    if fate is Fate.STRUCK:
        tint = tint.lerp((44, 44, 52), 0.75)
    chip = pygame.Surface((_MASTER, _MASTER), pygame.SRCALPHA)
    centre = Vector2(48, 46)
    pygame.draw.circle(chip, NIGHT, (48, 49), 47)
    pygame.draw.circle(chip, FLASH if fate is Fate.FIRED else tint.lerp("white", 0.45), centre, 45)
    pygame.draw.circle(chip, tint.lerp("black", 0.4), centre, 40)
    pygame.draw.circle(chip, tint, centre + Vector2(0, 2), 38)
    emblem = bold_icon(symbol, 58).copy()
    emblem.set_alpha(130 if fate is Fate.STRUCK else 255)
    chip.blit(emblem, emblem.get_rect(center=centre + Vector2(0, 1)))
    if fate is Fate.STRUCK:
        # Across the blade of a sword, not along it.
        pygame.draw.line(chip, NIGHT, (13, 11), (83, 81), 22)
        pygame.draw.line(chip, TONES[Tone.DANGER], (15, 13), (81, 79), 12)
    if fate is Fate.SENT:
        chip.fill((255, 255, 255, 120), special_flags=pygame.BLEND_RGBA_MULT)
        pygame.draw.circle(chip, GOLD, centre, 45, 4)
    return chip


@lru_cache(maxsize=256)
def chip_picture(symbol: str, fate: Fate, size: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_master_chip(symbol, fate), (size, size))


def stamp(surface: pygame.Surface, picture: pygame.Surface, centre: Vector2, opacity: float = 1.0) -> None:
    if opacity < 1:
        picture = picture.copy()
        picture.fill((255, 255, 255, round(255 * max(0.0, opacity))), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(picture, (round(centre.x) - picture.width // 2, round(centre.y) - picture.height // 2))


def burst(surface: pygame.Surface, centre: Vector2, radius: float, progress: float) -> None:
    """A ring and sparks that spread and fade as `progress` goes from 0 to 1."""
    if not 0 < progress < 1:
        return
    half = math.ceil(radius) + 1
    picture = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    middle, reach = Vector2(half, half), radius * (0.5 + 0.5 * math.sqrt(progress))
    pygame.draw.aacircle(picture, FLASH, middle, 0.7 * reach, max(1, round(radius * 0.14 * (1 - progress))))
    for spark in range(8):
        ray = Vector2(reach * (1 - 0.15 * (spark % 2)), 0).rotate(45 * spark + 12)
        root, side = middle + ray * 0.68, ray.rotate(90) * 0.07
        pygame.draw.polygon(picture, "white", (root + side, middle + ray, root - side))
    stamp(surface, picture, centre, 1 - progress**2)


@lru_cache(maxsize=64)
def lettering(text: str, typeface: Typeface, size: int, colour: Colour, room: tuple[int, int]) -> pygame.Surface:
    """The text as large as fits the room, up to `size`, on as many lines as it needs. What cannot fit is cut."""
    width, height = room
    text = text.replace("\0", "")
    longest = max(text.split(" "), key=len)
    while True:
        letters = font(typeface, size)
        lines = _wrapped(text, letters, width)
        leading = round(size * 1.02)
        if size <= _SMALLEST_LETTERS or (letters.size(longest)[0] <= width and len(lines) * leading <= height):
            break
        size = size * 9 // 10
    # SDL refuses a text of no width, such as a lone accent.
    shown = [line if letters.size(line)[0] else " " for line in lines[: max(1, height // leading)]]
    pictures = [letters.render(line, True, colour) for line in shown]
    widest = min(width, max(picture.width for picture in pictures))
    block = pygame.Surface((widest, leading * (len(pictures) - 1) + pictures[0].height), pygame.SRCALPHA)
    for row, picture in enumerate(pictures):
        block.blit(picture, (max(0, widest - picture.width) // 2, row * leading))
    return block


def _wrapped(text: str, letters: pygame.Font, width: int) -> list[str]:
    first, *rest = text.split(" ")
    lines = [first]
    for word in rest:
        if letters.size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
