"""Medals: their names, what each asks, and their pictures."""

import math
from functools import lru_cache

import pygame

from game.match.medals import Medal
from game.ui.hud.marks import dimmed, medallion
from game.ui.scenes.parts.page import caption, placed
from game.ui.theme import ASH, BRONZE, GOLD, IVORY, TONES, Colour
from game.ui.widgets import Box, Paragraph, Sheet, Style, Widget
from game.ui.widgets.shapes import glow, metal, rgb, svg
from game.view.message import Text, Tone, msg, nmsg, pmsg

_LOOKS: dict[Medal, tuple[str, Colour]] = {
    Medal.UNSEEN: ("ninja-mask", (92, 62, 168)),
    Medal.NO_TAKEDOWN: ("peace-dove", (36, 118, 150)),
    Medal.ALL_LOOT: ("open-chest", (170, 48, 40)),
    Medal.UNDER_PAR: ("stopwatch", (40, 124, 78)),
}
_POINTS = 16


def name_of(medal: Medal) -> Text:
    return {
        Medal.UNSEEN: pmsg("medal", "Unseen"),
        Medal.NO_TAKEDOWN: pmsg("medal", "No takedown"),
        Medal.ALL_LOOT: pmsg("medal", "All the loot"),
        Medal.UNDER_PAR: pmsg("medal", "Under par"),
    }[medal]


def demand_of(medal: Medal, par: int | None) -> Text:
    return {
        Medal.UNSEEN: msg("Win with no alarm."),
        Medal.NO_TAKEDOWN: msg("Win with no guard taken down."),
        Medal.ALL_LOOT: msg("Win with every treasure."),
        Medal.UNDER_PAR: nmsg("Win within {n} round.", "Win within {n} rounds.", par or 0),
    }[medal]


@lru_cache(maxsize=32)
def medal_picture(style: Style, medal: Medal, diameter: float, *, lit: bool) -> pygame.Surface:
    icon, ground = _LOOKS[medal]
    sheet = Sheet(style, (diameter, diameter), margin=diameter / 4)
    if lit:
        sheet.back(glow(style.px(diameter * 1.5), GOLD, 0.5))
    sheet.back(_star(style.px(diameter)))
    sheet.back(medallion(style, icon, diameter * 0.78, ground))
    return sheet.surface if lit else dimmed(sheet.surface)


def medal_entry(style: Style, box: Box, medal: Medal, par: int | None, *, lit: bool) -> list[Widget]:
    """The medal at the left of a box at least 56 high, beside its name and what it asks."""
    words = Box(box.x + 60, box.centery - 27, box.width - 60, 20)
    demand = words.move_to(y=words.bottom, height=36)
    return [
        placed(style, medal_picture(style, medal, 52, lit=lit), (box.x + 26, box.centery)),
        caption(style, words, name_of(medal), 15, TONES[Tone.ACCENT] if lit else ASH),
        Paragraph(style, demand, demand_of(medal, par), 15, colour=IVORY if lit else ASH),
    ]


def _star(side: int) -> pygame.Surface:
    corners = (
        pygame.Vector2(side * (0.42 if index % 2 else 0.49), 0).rotate_rad(index * math.pi / _POINTS)
        for index in range(2 * _POINTS)
    )
    path = "L".join(f"{side / 2 + x:.2f} {side / 2 + y:.2f}" for x, y in corners)
    return svg(
        (side, side), metal("gold", side, GOLD) + f'<path d="M{path}Z" fill="url(#gold)" stroke="{rgb(BRONZE)}"/>'
    )
