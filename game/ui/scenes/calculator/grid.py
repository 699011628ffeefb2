"""Every attack against every defence."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from game.match.duels import Damage
from game.match.variants import Variant
from game.odds.explorer import at_least, is_exact, mean
from game.systems.system import ATTACKER, DEFENDER
from game.ui.input import Pixel
from game.ui.scenes.calculator.view import View
from game.ui.scenes.parts.page import band, columns, placed, rows
from game.ui.theme import ASH, GOLD, IVORY, NIGHT, PANEL, TONES, WHITE, Colour, Typeface, mix
from game.ui.widgets import Box, Paragraph, Sheet, State, Style, Tip, Widget
from game.ui.widgets.shapes import halo, rounded
from game.ui.widgets.style import RIGHT
from game.view.message import Joined, Percent, Text, Tone, msg

_NAMES_WIDTH, _HEAD, _FOOT = 132, 38, 22
_TALLEST_ROW, _WIDEST_COLUMN = 110, 220
_TWO_LINES = 52
_COLD: Colour = (40, 48, 76)
_HOT: Colour = (190, 66, 32)
_SHADES = 12


@dataclass(eq=False)
class Cell(Widget):
    """The mean damage of one attack against one defence. It is blank until that is known."""

    variant: Variant
    title: Text
    chosen: bool
    on_press: Callable[[], object]
    damage: Damage | None = None
    heat: float = 0

    pressable = True

    def show(self, damage: Damage, heat: float) -> None:
        if (damage, heat) != (self.damage, self.heat):
            self.damage, self.heat, self.tip = damage, heat, Tip(self.title, tuple(self._lines(damage)))
            self.repaint()

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=8)
        ground = mix(_COLD, _HOT, self.heat) if self.damage else mix(NIGHT, PANEL, 0.5)
        rim = WHITE if self.chosen else GOLD if state.lit else mix(ground, IVORY, 0.1)
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        sheet.back(rounded(sheet.size_px, style.px(4), ground, rim, style.scale * (2 if self.chosen else 1)))
        if self.damage:
            self._put_numbers(sheet, self.damage[DEFENDER])
        elif self.refusal is not None:
            sheet.back(style.label("–", Typeface.NUMBER, 16, mix(ASH, NIGHT, 0.3)))
        return sheet.surface

    def _put_numbers(self, sheet: Sheet, chances: dict[int, float]) -> None:
        style, box = self.style, sheet.box
        average = Joined(("" if is_exact(chances) else "~", msg("{number}", number=float(mean(chances)))), "")
        if box.height < _TWO_LINES:
            sheet.back(style.label(average, Typeface.NUMBER, 18, IVORY, box.width - 4))
            return
        hurts = msg("hurts {chance}", chance=Percent(round(at_least(chances, 1), 12)))
        size, room = max(26, 0.38 * box.height), box.width - 4
        sheet.put(style.label(average, Typeface.NUMBER, size, IVORY, room), (box.centerx, box.centery - 10))
        sheet.put(style.label(hurts, Typeface.TEXT, 16, IVORY, room), (box.centerx, box.centery + 0.6 * size))

    def _lines(self, damage: Damage) -> Iterator[Text]:
        for role in (DEFENDER, ATTACKER):
            chances, who = damage[role], self.variant.duel.names[role]
            if role == ATTACKER and not max(chances):
                return
            if is_exact(chances):
                yield msg("{who} suffers {mean} damage on average.", who=who, mean=float(mean(chances)))
            else:
                yield msg("{who} suffers about {mean} damage on average.", who=who, mean=float(mean(chances)))
            yield msg("Chance of any damage: {chance}.", chance=Percent(round(at_least(chances, 1), 12)))


class GridView(View):
    """Picking a cell changes the variant, so its `refresh` must lay the whole screen out."""

    _cells: tuple[Cell, ...] = ()

    def wanted(self) -> Iterable[Variant]:
        return (cell.variant for cell in self._cells)

    def learn(self, variant: Variant) -> None:
        known = [(cell, damage) for cell in self._cells if (damage := self.bench.reckoner.odds(cell.variant))]
        worst = max((mean(damage[DEFENDER]) for _, damage in known), default=0) or 1
        for cell, damage in known:
            cell.show(damage, round(_SHADES * mean(damage[DEFENDER]) / worst) / _SHADES)

    def widgets(self, box: Box) -> Iterator[Widget]:
        style, variant = self.app.style, self.bench.variant
        width = min(box.width - _NAMES_WIDTH, _WIDEST_COLUMN * len(variant.defences))
        height = min(box.height - _HEAD - _FOOT, _TALLEST_ROW * len(variant.attacks))
        whole = Box(0, 0, _NAMES_WIDTH + width, _HEAD + height + _FOOT).move_to(center=box.center)
        body = Box(whole.x + _NAMES_WIDTH, whole.y + _HEAD, width, height)
        lines = rows(body, len(variant.attacks), gap=3)
        for defence, place in zip(variant.defences, columns(body, len(variant.defences), gap=3), strict=True):
            yield placed(style, _heading(style, defence.name, place.width), (place.centerx, body.top - 2), (0.5, 1))
        for attack, line in zip(variant.attacks, lines, strict=True):
            name = style.label(attack.name, Typeface.BOLD, 17, GOLD, _NAMES_WIDTH - 8)
            yield placed(style, name, (body.x - 8, line.centery), RIGHT)
        self._cells = tuple(cell for row, line in enumerate(lines) for cell in self._row(row, line))
        self.learn(variant)
        yield from self._cells
        legend = msg(
            "Mean damage to the defender. Pick a cell to make it the duel, or a dash to see why it is ruled out."
        )
        yield Paragraph(
            style, band(box, box.height - _FOOT + 3, _FOOT), legend, 15, colour=TONES[Tone.MUTED], centred=True
        )

    def _row(self, row: int, line: Box) -> Iterator[Cell]:
        present = self.bench.variant
        attack = present.attacks[row]
        for column, place in enumerate(columns(line, len(present.defences), gap=3)):
            defence = present.defences[column]
            variant, title = present.making(attack, defence), Joined((attack.name, defence.name), " · ")
            pick, key = partial(self._pick, variant), f"cell:{row}:{column}"
            yield Cell(
                self.app.style,
                place,
                variant,
                title,
                variant == present,
                pick,
                key=key,
                tip=Tip(title),
                refusal=variant.refusal,
            )

    def _pick(self, variant: Variant) -> None:
        self.bench.change(variant)
        self.refresh()


def _heading(style: Style, name: Text, width: float) -> pygame.Surface:
    """In a narrow column, a word may break after its hyphen."""
    size, words = (17, name) if width > _NAMES_WIDTH else (14, style.translate(name).replace("-", "-\n"))
    return style.paragraph(words, Typeface.BOLD, size, width + 2, GOLD, 2, centred=True, leading=1)
