"""A moment announced across the board. The DANGER one is the alarm, with its swinging bell."""

import math
from functools import lru_cache

import pygame

from game.ui.icons import gilded
from game.ui.theme import BLACK, GOLD, GROUNDS, IVORY, TONES, Typeface, mix
from game.ui.widgets import Box, Sheet, Style
from game.ui.widgets.materials import rule, weather
from game.ui.widgets.shapes import blend, glow
from game.ui.widgets.style import LEFT, TOP, TOP_LEFT
from game.view.message import Tone
from game.view.panels import Banner

_SWEEP_SECONDS = 0.35
_FADE_SECONDS = 0.3
_WIDEST = 980
_BELL = 150
_SWINGS_A_SECOND = 1.1
_SWING_DEGREES = 24


class Announcement:
    """Sweeps in from the left, stays, and has faded by the end of its `seconds`."""

    def __init__(self, banner: Banner, seconds: float) -> None:
        self._banner = banner
        self._age = 0.0
        self._left = seconds

    @property
    def over(self) -> bool:
        return self._left <= 0

    def dismiss(self) -> None:
        self._left = min(self._left, _FADE_SECONDS / 2)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._left -= seconds

    def draw(self, surface: pygame.Surface, style: Style, board: Box) -> None:
        arrival = 1 if style.reduced_motion else 1 - (1 - min(1, self._age / _SWEEP_SECONDS)) ** 3
        opacity = round(255 * max(0, min(arrival, self._left / _FADE_SECONDS)))
        band, bell_x = _band(style, self._banner, min(_WIDEST, board.width + 16))
        place = band.get_rect(midtop=(style.px(board.centerx - 240 * (1 - arrival)), style.px(board.top + 34)))
        band.set_alpha(opacity)
        surface.blit(band, place)
        if self._banner.tone is Tone.DANGER:
            self._ring(surface, style, pygame.Vector2(place.left + style.px(bell_x), place.centery), opacity)

    def _ring(self, surface: pygame.Surface, style: Style, centre: pygame.Vector2, opacity: int) -> None:
        swing = 0 if style.reduced_motion else math.sin(self._age * _SWINGS_A_SECOND * math.tau)
        light = _bell_light(style.px(_BELL * 1.7))
        light.set_alpha(round(opacity * (0.55 + 0.45 * swing**2)))
        surface.blit(light, light.get_rect(center=centre))
        angle = _SWING_DEGREES * swing
        upright = gilded(self._banner.icon or "ringing-bell", style.px(_BELL), (255, 214, 120))
        bell = pygame.transform.rotozoom(upright, angle, 1)
        bell.set_alpha(opacity)
        # It hangs from its crown, so its middle swings on an arc.
        drop = pygame.Vector2(0, style.px(_BELL * 0.36))
        surface.blit(bell, bell.get_rect(center=centre - drop + drop.rotate(-angle)))


@lru_cache(maxsize=1)
def _bell_light(diameter: int) -> pygame.Surface:
    return glow(diameter, (255, 120, 40), 0.85).copy()


@lru_cache(maxsize=4)
def _band(style: Style, banner: Banner, width: float) -> tuple[pygame.Surface, float]:
    """The band with its words, and the x of its emblem's middle."""
    alarm = banner.tone is Tone.DANGER
    emblem = _BELL + 24 if alarm else 72 if banner.icon else 0
    room = width * 0.84 - emblem
    title = style.label(banner.title, Typeface.TITLE, 64 if alarm else 34, IVORY if alarm else TONES[banner.tone], room)
    text = style.paragraph(banner.text, Typeface.TEXT, 21 if alarm else 18, room, IVORY, 3, centred=True)
    title_size, text_size = style.measure(title), style.measure(text)
    words = pygame.Vector2(max(title_size.x, text_size.x), title_size.y * 0.9 + text_size.y)
    sheet = Sheet(style, (width, max(words.y + 30, 140 if alarm else 84)))
    _lay_cloth(sheet, banner.tone)
    left, top = (width - emblem - words.x) / 2, (sheet.box.height - words.y) / 2 - 2
    sheet.put(title, (left + emblem + words.x / 2, top), TOP)
    sheet.put(text, (left + emblem + words.x / 2, top + title_size.y * 0.9), TOP)
    if banner.icon and not alarm:
        sheet.put(gilded(banner.icon, style.px(56), TONES[banner.tone]), (left, sheet.box.centery), LEFT)
    return sheet.surface, left + _BELL / 2


def _lay_cloth(sheet: Sheet, tone: Tone) -> None:
    """A dark band between two gold lines, fading out at both ends."""
    style, (width, height) = sheet.style, sheet.size_px
    heart = mix(GROUNDS[tone], BLACK, 0.15 if tone is Tone.DANGER else 0.68)
    edge, fade = mix(heart, BLACK, 0.65), (0, 225, *[245] * 8, 225, 0)
    inset = style.px(4)
    cloth = blend(
        (width, height - 2 * inset), [[(*shade, alpha) for shade in (edge, heart, heart, edge)] for alpha in fade]
    )
    weather(cloth, 0.22)
    sheet.put(cloth, (0, 4), TOP_LEFT)
    for y in (4, sheet.box.height - 4):
        sheet.put(blend((width, style.px(2)), [[(*GOLD, alpha)] for alpha in fade]), (sheet.box.centerx, y))
        sheet.put(rule(width // 2, style.scale), (sheet.box.centerx, y))
