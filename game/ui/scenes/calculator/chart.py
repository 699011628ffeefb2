"""The odds: a chart for each side that can be hurt, with the bars of both variants side by side."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pygame

from game.match.variants import Variant
from game.odds.explorer import is_exact, mean
from game.odds.sampler import SAMPLES
from game.systems.system import ATTACKER, DEFENDER
from game.ui.scenes.calculator.bench import LETTERS, VARIANT_TONES
from game.ui.scenes.calculator.view import View, refusal_notice
from game.ui.scenes.parts.page import band, columns, rows
from game.ui.theme import BRONZE, GOLD, IVORY, NIGHT, PANEL, TONES, Colour, Typeface, mix
from game.ui.widgets import Box, Paragraph, Picture, Segmented, Sheet, Style, Widget
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT, RIGHT, TOP
from game.view.histogram import Bin, bins_for
from game.view.message import Joined, Percent, Text, Tone, Toned, msg

_MOST_BARS = (16, 10)
"""For one variant, and for each of two."""
_BAR_COLOURS: tuple[Colour, ...] = ((226, 152, 56), (74, 140, 224))
_WIDEST_BIN = 104
_HEAD, _HEADROOM, _FOOT = 34, 24, 28


class Series(NamedTuple):
    variant: int
    chances: dict[int, float]


class ChartView(View):
    cumulative = False

    def wanted(self) -> Iterable[Variant]:
        return self.bench.spread.variants

    def learn(self, variant: Variant) -> None:
        self.refresh()

    def widgets(self, box: Box) -> Iterator[Widget]:
        style = self.app.style
        if why := self.bench.variant.refusal:
            yield from refusal_notice(style, box, why)
            return
        modes = [(False, msg("Exactly") if self._is_exact else msg("About")), (True, msg("At least"))]
        foot = band(box, box.height - 36, 36)
        yield Segmented(
            style, foot.move_to(width=260, right=box.right), modes, self.cumulative, self._switch, key="mode"
        )
        yield Paragraph(style, foot.move_to(width=box.width - 276), self._remark(), 15, colour=TONES[Tone.MUTED])
        sides = {role: self._series(role) for role in (DEFENDER, ATTACKER)}
        roles = [role for role, series in sides.items() if role == DEFENDER or any(max(it.chances) for it in series)]
        for role, place in zip(roles, rows(band(box, 0, box.height - 44), len(roles), gap=8), strict=True):
            yield Picture(style, place, self._chart(style, place, role, sides[role]))

    @property
    def _is_exact(self) -> bool:
        return all(is_exact(it.chances) for it in self._series(DEFENDER))

    def _switch(self, cumulative: bool) -> None:
        self.cumulative = cumulative
        self.refresh()

    def _series(self, role: str) -> list[Series]:
        known = map(self.bench.reckoner.odds, self.bench.spread.variants)
        return [Series(index, damage[role]) for index, damage in enumerate(known) if damage]

    def _remark(self) -> Text:
        variants, series = self.bench.spread.variants, self._series(DEFENDER)
        for letter, variant in zip(LETTERS, variants, strict=False):
            if variant.flaws:
                return Toned(msg("Variant {letter} cannot be fought as it is.", letter=letter), Tone.FOE)
        if len(series) < len(variants):
            return msg("Counting the rolls…")
        if self._is_exact:
            return msg("Exact odds, with every other choice at its default. Damage is not capped by the life left.")
        about = msg("There are too many dice to count every roll: these odds come from {tries} tries.", tries=SAMPLES)
        return Toned(about, Tone.WARNING)

    def _chart(self, style: Style, box: Box, role: str, series: list[Series]) -> pygame.Surface:
        sheet = Sheet(style, box.size)
        sheet.back(rounded(sheet.size_px, style.px(6), mix(NIGHT, PANEL, 0.35), mix(BRONZE, NIGHT, 0.4), style.scale))
        inner = sheet.box.inflate(-28, 0)
        right = inner.right
        for it in reversed(series):
            right = self._put_mean(sheet, it, right) - 18
        title = msg("Damage to {who}", who=self.bench.variant.duel.names[role])
        sheet.put(style.label(title, Typeface.TITLE, 17, GOLD, right - inner.left), (inner.left, 20), LEFT)
        if series:
            plot = band(inner, _HEAD + _HEADROOM, inner.height - _HEAD - _HEADROOM - _FOOT)
            _put_bars(sheet, plot, series, cumulative=self.cumulative)
        return sheet.surface

    def _put_mean(self, sheet: Sheet, series: Series, right: float) -> float:
        """Returns its left edge."""
        style, average = sheet.style, float(mean(series.chances))
        text = msg("Mean {mean}", mean=average) if is_exact(series.chances) else msg("Mean about {mean}", mean=average)
        is_compared = len(self.bench.spread.variants) > 1
        words = Joined((LETTERS[series.variant], text), " · ") if is_compared else text
        ink = TONES[VARIANT_TONES[series.variant]]
        return sheet.put(style.label(words, Typeface.NUMBER, 20, ink), (right, 20), RIGHT).left


def _put_bars(sheet: Sheet, plot: Box, series: list[Series], *, cumulative: bool) -> None:
    style, read = sheet.style, Bin.at_least if cumulative else Bin.exactly
    bins = bins_for([it.chances for it in series], _MOST_BARS[len(series) - 1])
    tallest = max(read(bin_, it.chances) for bin_ in bins for it in series)
    gap = 6 if len(series) == 1 else min(28, 90 / len(bins))
    for bin_, slot in zip(bins, columns(plot, len(bins), gap, _WIDEST_BIN), strict=True):
        if len(series) > 1:
            sheet.put(rounded(style.rect(slot.inflate(2, _FOOT - 4)).size, style.px(3), PANEL), slot.midtop, TOP)
        sheet.put(style.label(bin_.label, Typeface.NUMBER, 18, IVORY, slot.width + 4), (slot.centerx, plot.bottom + 14))
        for it, place in zip(series, columns(slot, len(series), gap=2), strict=True):
            colour = _BAR_COLOURS[it.variant]
            if chance := read(bin_, it.chances):
                _put_bar(
                    sheet, place, chance / tallest, colour if bin_.values.start else mix(colour, PANEL, 0.55), chance
                )
    sheet.put(rounded((style.px(plot.width), max(1, style.px(1))), 0, BRONZE), plot.midbottom, (0.5, 0))


def _put_bar(sheet: Sheet, place: Box, share: float, colour: Colour, chance: float) -> None:
    style, height = sheet.style, max(2, place.height * share)
    radius = min(3, height / 2) * style.scale
    bar = rounded((style.px(place.width), style.px(height)), radius, colour, mix(colour, IVORY, 0.35), style.scale)
    sheet.put(bar, place.midbottom, (0.5, 1))
    number = style.label(Percent(chance), Typeface.NUMBER, 17, mix(colour, IVORY, 0.7), place.width + 3)
    sheet.put(number, (place.centerx, place.bottom - height - 11))
