"""A scenario's card."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.core.setup import Phase
from game.match.medals import medals_on_offer
from game.storage.records import Record
from game.storage.scenario import Scenario
from game.ui.icons import gilded
from game.ui.input import Pixel
from game.ui.scenes.parts.medals import medal_picture
from game.ui.theme import BRONZE, GOLD, GROUNDS, IVORY, NIGHT, SLATE, TONES, WHITE, Typeface, mix
from game.ui.widgets import Sheet, State, Widget
from game.ui.widgets.materials import frame
from game.ui.widgets.shapes import halo, plate, rounded
from game.ui.widgets.style import LEFT, RIGHT, TOP
from game.view.message import Text, Tone, msg, nmsg

CARD_SIZE = (288, 384)
PICTURE_SIZE = (264, 160)
_EDGE = 18


@dataclass(eq=False)
class ScenarioCard(Widget):
    scenario: Scenario
    picture: pygame.Surface
    record: Record
    chosen: bool
    on_press: Callable[[], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=10)
        sheet.back(frame(sheet.size_px, style.scale))
        self._paint_head(sheet)
        summary = style.paragraph(
            self.scenario.summary, Typeface.TEXT, 16, self.box.width - 2 * _EDGE, IVORY, 4, centred=True
        )
        sheet.put(summary, (sheet.box.centerx, 236))
        self._paint_facts(sheet)
        self._paint_record(sheet)
        if not (self.chosen or state.lit):
            sheet.surface.fill((196, 194, 204), special_flags=pygame.BLEND_RGB_MULT)
        if self.chosen or state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY if state.focused else TONES[Tone.ACCENT]))
        return sheet.surface

    def _paint_head(self, sheet: Sheet) -> None:
        style, middle = self.style, sheet.box.centerx
        border = self.picture.width + 2, self.picture.height + 2
        sheet.put(rounded(border, 0, BRONZE), (middle, 12 - 1 / style.scale), TOP)
        foot = sheet.put(self.picture, (middle, 12), TOP).bottom
        ground, rim = (GROUNDS[Tone.FRIEND], mix(GOLD, WHITE, 0.3)) if self.chosen else (SLATE, GOLD)
        sheet.put(plate((style.px(252), style.px(38)), style.scale, ground, rim), (middle, foot + 4))
        sheet.put(style.label(self.scenario.title, Typeface.TITLE, 20, IVORY, 232), (middle, foot + 4))

    def _paint_facts(self, sheet: Sheet) -> None:
        style, half = self.style, sheet.box.width / 2 - _EDGE
        sheet.put(rounded((style.px(2 * half + 8), style.px(56)), style.px(4), NIGHT), (sheet.box.centerx, 278), TOP)
        for index, (icon, text) in enumerate(_facts(self.scenario)):
            x, y = _EDGE + index % 2 * (half + 6), 293 + index // 2 * 25
            sheet.put(gilded(icon, style.px(19), GOLD), (x, y), LEFT)
            sheet.put(style.label(text, Typeface.TEXT, 15, IVORY, half - (26 if index % 2 else 20)), (x + 22, y), LEFT)

    def _paint_record(self, sheet: Sheet) -> None:
        if not self.scenario.system.has_rules:
            return
        style, y, rounds = self.style, 355, self.record.fewest_rounds
        for index, medal in enumerate(medals_on_offer(self.scenario.start, self.scenario.par)):
            sheet.put(medal_picture(style, medal, 28, lit=medal in self.record.won), (_EDGE + 16 + 31 * index, y))
        best = msg("Not won yet") if rounds is None else nmsg("Best: {n} round", "Best: {n} rounds", rounds)
        colour = TONES[Tone.MUTED if rounds is None else Tone.ACCENT]
        sheet.put(style.label(best, Typeface.ITALIC, 15, colour, 120), (sheet.box.right - _EDGE - 2, y), RIGHT)


def _facts(scenario: Scenario) -> list[tuple[str, Text]]:
    sneaks, hotseat = scenario.start.setup.starts_in is Phase.INFILTRATION, len(scenario.player_sides) > 1
    facts: list[tuple[str, Text]] = [
        ("hood", msg("Infiltration")) if sneaks else ("crossed-swords", msg("Straight to combat")),
        ("dice-six-faces-six", scenario.system.name),
        ("meeple-group", msg("Hotseat")) if hotseat else ("meeple", msg("Solo or together")),
    ]
    if not scenario.system.has_rules:
        facts[0] = "pencil-ruler", msg("Free table")
    if scenario.minutes:
        facts.append(("hourglass", msg("{minutes} min", minutes=scenario.minutes)))
    return facts
