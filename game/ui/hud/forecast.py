"""An action's chances: a bar chart, the outcomes that matter, and the numbers behind them."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

import pygame

from game.ui.hud.regions import columns
from game.ui.icons import icon
from game.ui.theme import GOLD, IVORY, TONES, Colour, Typeface, mix
from game.ui.widgets import Box, Sheet, Style, Tip
from game.ui.widgets.materials import rule
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT, RIGHT, SMALLEST_TEXT, TOP_LEFT
from game.view.message import Joined, Percent, Text, Tone, Toned, msg
from game.view.panels import Factor, Forecast, Risk

_MOST_BARS = 6
_TALLEST_BAR = 36
_TALLEST_OF_TWO_CHARTS = 13
_HEADROOM = 36
_INDENT = 19
_REASONS = mix(TONES[Tone.MUTED], IVORY, 0.6)
_NOTHING: Colour = (96, 106, 134)
_SOMETHING: Colour = (170, 80, 54)
_LETHAL: Colour = (250, 172, 64)


@dataclass(frozen=True, slots=True)
class Bar:
    label: Text
    chance: float
    lethal: bool


def bars_of(forecast: Forecast) -> list[Bar]:
    """Six bars at most. Impossible values make way first, then the rest are grouped, never lethal ones with others."""
    chances, lethal = forecast.chances, forecast.lethal
    if forecast.names:
        return [Bar(name, chance, lethal=False) for name, chance in zip(forecast.names, chances, strict=True)]
    possible = [value for value, chance in enumerate(chances) if chance]
    if len(possible) <= _MOST_BARS < len(chances):
        return [Bar(str(value), chances[value], lethal is not None and value >= lethal) for value in possible]
    starts = list(range(min(len(chances), _MOST_BARS)))
    if lethal is not None and _MOST_BARS <= lethal < len(chances):
        starts = [index * lethal // (_MOST_BARS - 1) for index in starts]
    bars = []
    for start, end in zip(starts, [*starts[1:], len(chances)], strict=False):
        label = str(start) if end == start + 1 else f"{start}+" if end == len(chances) else f"{start}–{end - 1}"
        bars.append(Bar(label, sum(chances[start:end]), lethal is not None and start >= lethal))
    return bars


@lru_cache(maxsize=16)
def forecast_chart(style: Style, forecast: Forecast, room: tuple[float, float]) -> pygame.Surface:
    """The bars, then the risks, then as many of the factors as there is room for."""
    width, height = room
    summary = style.paragraph(forecast.summary, Typeface.TEXT, 14, width, IVORY, 2, centred=True, leading=1)
    charts = filter(None, (forecast, forecast.reply))
    rows = [
        *(_bars(style, chart, width, _TALLEST_OF_TWO_CHARTS if forecast.reply else _TALLEST_BAR) for chart in charts),
        summary,
        *(_risk(style, risk, width) for risk in forecast.risks),
        *([_divider(style, width)] if forecast.factors else []),
        *(_factor(style, factor, width) for factor in forecast.factors),
        _divider(style, width),
    ]
    feet = [foot for foot in accumulate(style.measure(row).y for row in rows) if foot <= height]
    sheet = Sheet(style, (width, max(feet, default=height)))
    for row, foot in zip(rows, feet, strict=False):
        sheet.put(row, (width / 2, foot), (0.5, 1))
    return sheet.surface


def forecast_tip(forecast: Forecast) -> Tip:
    """It gives every factor, even those for which the chart has no room."""
    bars = bars_of(forecast)
    about = msg("There are too many dice to count every roll: each bar is about the chance of the number under it.")
    lines: list[Text] = [msg("Each bar is the exact chance of the result under it.") if forecast.exact else about]
    lines += [msg("The bright bars fell the target or, for a noise, reach a guard.")] * any(bar.lethal for bar in bars)
    lines += [Joined((risk.label, Toned(Percent(risk.chance), risk.tone)), " ") for risk in forecast.risks]
    lines += [Joined((Toned(factor.headline, factor.tone), factor.reasons), " ") for factor in forecast.factors]
    return Tip(forecast.title, (*lines, forecast.summary))


def _bars(style: Style, forecast: Forecast, width: float, tallest: float) -> pygame.Surface:
    baseline = _HEADROOM + tallest
    sheet = Sheet(style, (width, baseline + 18))
    title = forecast.title if forecast.exact else msg("About: {chances}", chances=forecast.title)
    sheet.put(style.label(title, Typeface.TITLE, 14, GOLD, width - 4), (4, 9), LEFT)
    bars = bars_of(forecast)
    likeliest = max((bar.chance for bar in bars), default=0) or 1
    row = Box(0, 0, min(width, 48 * len(bars)), 0).move_to(centerx=width / 2)
    for bar, box in zip(bars, columns(row, [0] * len(bars), 4), strict=True):
        height = max(1.5, tallest * bar.chance / likeliest)
        colour = _LETHAL if bar.lethal else _NOTHING if bar.label in ("0", *forecast.names[:1]) else _SOMETHING
        ink = TONES[Tone.ACCENT] if bar.lethal else IVORY
        column = rounded((style.px(box.width), style.px(height)), min(2, height / 2) * style.scale, colour)
        sheet.put(column, (box.centerx, baseline), (0.5, 1))
        sheet.put(
            style.label(Percent(bar.chance), Typeface.NUMBER, SMALLEST_TEXT, ink), (box.centerx, baseline - height - 8)
        )
        sheet.put(style.label(bar.label, Typeface.NUMBER, 14, ink), (box.centerx, baseline + 10))
    return sheet.surface


def _risk(style: Style, risk: Risk, width: float) -> pygame.Surface:
    sheet, ink = Sheet(style, (width, 17)), TONES[risk.tone if risk.chance else Tone.MUTED]
    sheet.put(icon(risk.icon, style.px(14), ink), (_INDENT / 2, 9))
    number = sheet.put(style.label(Percent(risk.chance), Typeface.NUMBER, 16, ink), (width - 2, 9), RIGHT)
    sheet.put(style.label(risk.label, Typeface.TEXT, 14, IVORY, number.left - _INDENT - 2), (_INDENT, 9), LEFT)
    return sheet.surface


def _factor(style: Style, factor: Factor, width: float) -> pygame.Surface:
    text = Joined((Toned(factor.headline, factor.tone), factor.reasons), "  ")
    words = style.paragraph(text, Typeface.TEXT, SMALLEST_TEXT, width - _INDENT, _REASONS, leading=0.98)
    sheet = Sheet(style, (width, style.measure(words).y - 1.5))
    sheet.put(icon(factor.icon, style.px(13), TONES[factor.tone]), (_INDENT / 2, 8))
    sheet.put(words, (_INDENT, 0), TOP_LEFT)
    return sheet.surface


def _divider(style: Style, width: float) -> pygame.Surface:
    sheet = Sheet(style, (width, 9))
    sheet.back(rule(style.px(width), style.scale))
    return sheet.surface
