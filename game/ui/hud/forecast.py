"""The bar chart of an action's chances."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.ui.hud.regions import columns
from game.ui.theme import GOLD, IVORY, TONES, Colour, Typeface
from game.ui.widgets import Box, Sheet, Style
from game.ui.widgets.materials import rule
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT, SMALLEST_TEXT, TOP
from game.view.message import Percent, Tone
from game.view.panels import Forecast

_MOST_BARS = 6
_TALLEST_BAR = 36
_BASELINE = 72
_NOTHING: Colour = (96, 106, 134)
_SOMETHING: Colour = (170, 80, 54)
_LETHAL: Colour = (250, 172, 64)


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    chance: float
    lethal: bool


def bars_of(forecast: Forecast) -> list[Bar]:
    """Six bars at most. The last groups the tail, and none mixes lethal values with others."""
    chances, lethal = forecast.chances, forecast.lethal
    starts = list(range(min(len(chances), _MOST_BARS)))
    if lethal is not None and _MOST_BARS <= lethal < len(chances):
        starts = [index * lethal // (_MOST_BARS - 1) for index in starts]
    bars = []
    for start, end in zip(starts, [*starts[1:], len(chances)], strict=False):
        label = str(start) if end == start + 1 else f"{start}+" if end == len(chances) else f"{start}–{end - 1}"
        bars.append(Bar(label, sum(chances[start:end]), lethal is not None and start >= lethal))
    return bars


@lru_cache(maxsize=16)
def forecast_chart(style: Style, forecast: Forecast, width: float) -> pygame.Surface:
    summary = style.paragraph(forecast.summary, Typeface.TEXT, 14, width, IVORY, 2, centred=True, leading=1)
    sheet = Sheet(style, (width, _BASELINE + 27 + style.measure(summary).y))
    sheet.put(style.label(forecast.title, Typeface.TITLE, 14, GOLD, width - 4), (4, 9), LEFT)
    bars = bars_of(forecast)
    likeliest = max((bar.chance for bar in bars), default=0) or 1
    row = Box(0, 0, min(width, 48 * len(bars)), 0).move_to(centerx=width / 2)
    for index, (bar, box) in enumerate(zip(bars, columns(row, [0] * len(bars), 4), strict=True)):
        height = max(1.5, _TALLEST_BAR * bar.chance / likeliest)
        colour = _LETHAL if bar.lethal else _SOMETHING if index else _NOTHING
        ink = TONES[Tone.ACCENT] if bar.lethal else IVORY
        column = rounded((style.px(box.width), style.px(height)), min(2, height / 2) * style.scale, colour)
        sheet.put(column, (box.centerx, _BASELINE), (0.5, 1))
        sheet.put(
            style.label(Percent(bar.chance), Typeface.NUMBER, SMALLEST_TEXT, ink), (box.centerx, _BASELINE - height - 8)
        )
        sheet.put(style.label(bar.label, Typeface.NUMBER, 14, ink), (box.centerx, _BASELINE + 10))
    sheet.put(summary, (width / 2, _BASELINE + 18), TOP)
    sheet.put(rule(style.px(width), style.scale), (width / 2, sheet.box.bottom - 5))
    return sheet.surface
