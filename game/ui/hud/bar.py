"""Bottom centre: the actions of the figure in play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from game.ui.dice.sprites import die_picture
from game.ui.hud.marks import dimmed, price
from game.ui.hud.regions import BAR_HEIGHT, PADDING, columns, foot, over_strip
from game.ui.icons import gilded
from game.ui.input import Pixel
from game.ui.lettering import lettering, text_width
from game.ui.theme import ASH, BLACK, BRONZE, GOLD, GROUNDS, IVORY, NIGHT, TONES, WHITE, Colour, Typeface, mix
from game.ui.tokens import token
from game.ui.widgets import Box, Frame, Sheet, State, Style, Tip, Widget
from game.ui.widgets.shapes import glow, halo, rounded
from game.ui.widgets.style import SMALLEST_TEXT, TOP
from game.view.message import Text, Tone, msg
from game.view.panels import Slot

HOTKEYS = 9
_TILE = 46
_ROOMY_SLOT = 76
_GAP = 2


@dataclass(eq=False)
class ActionButton(Widget):
    slot: Slot
    index: int
    selected: bool
    on_press: Callable[[], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        return _action(self.style, self.slot, self.index, self.box.size, self.selected, state)


def action_bar(
    style: Style,
    room: Box,
    slots: Sequence[Slot],
    selected: str | None,
    on_press: Callable[[str], object],
    numbered: bool,
) -> list[Widget]:
    """The first widget is the frame. A slot is widened to hold its label's longest word. Cards are left out."""
    numbers = [index if numbered else HOTKEYS for index, slot in enumerate(slots) if not slot.card]
    if not (slots := [slot for slot in slots if not slot.card]):
        return []
    needs = [max(_TILE + 6, longest_word(style, slot.label) + 4) for slot in slots]
    width = min(room.width, sum(max(need, _ROOMY_SLOT) + _GAP for need in needs) + 2 * PADDING)
    box = foot(room, BAR_HEIGHT, width)
    places = columns(box.inflate(-2 * PADDING, -14), needs, _GAP)
    widgets: list[Widget] = [Frame(style, box)]
    for number, slot, place in zip(numbers, slots, places, strict=True):
        button = ActionButton(
            style,
            place,
            slot,
            number,
            slot.key == selected,
            partial(on_press, slot.key),
            key=slot.key,
            tip=tip_of(slot),
            tip_floor=over_strip(box),
            refusal=slot.refusal,
        )
        widgets.append(button)
    return widgets


def tip_of(slot: Slot) -> Tip:
    return Tip(slot.label, (slot.hint,) if slot.cost is None else (slot.hint, msg("Cost: {cost}", cost=slot.cost)))


def emblem_of(style: Style, slot: Slot, size: float) -> pygame.Surface:
    if slot.die:
        return die_picture(slot.die, style.px(size))
    return token(slot.portrait, style.px(size)) if slot.portrait else gilded(slot.icon, style.px(size))


@lru_cache(maxsize=32)
def hotkey(style: Style, index: int) -> pygame.Surface:
    """A key cap, which is blank past the ninth."""
    sheet = Sheet(style, (13, 16))
    if index < HOTKEYS:
        sheet.back(rounded(sheet.size_px, 2 * style.scale, NIGHT, BRONZE, max(1, int(style.scale))))
        sheet.back(lettering(str(index + 1), Typeface.NUMBER, style.px(SMALLEST_TEXT), TONES[Tone.ACCENT]))
    return sheet.surface


def longest_word(style: Style, label: Text) -> int:
    """The width that a small label needs, to wrap with no word broken."""
    return max(text_width(word, Typeface.TEXT, SMALLEST_TEXT) for word in style.translate(label).split(" "))


@lru_cache(maxsize=96)
def _action(
    style: Style, slot: Slot, index: int, size: tuple[float, float], selected: bool, state: State
) -> pygame.Surface:
    sheet, refused = Sheet(style, size, margin=18), slot.refusal is not None
    tile = Box(0, 0, _TILE, _TILE).move_to(midtop=(size[0] / 2, 4 + state.pressed))
    ground = GROUNDS[Tone.WARNING if selected else slot.tone]
    rim = IVORY if selected else mix(GOLD, WHITE, 0.3) if state.lit else mix(BRONZE, GOLD, 0.25)
    if selected:
        sheet.put(glow(style.px(_TILE * 1.9), TONES[Tone.ACCENT]), tile.center)
    if state.focused:
        sheet.put(halo(style.rect(tile.inflate(4, 4)).size, style.scale, IVORY), tile.center)
    face = _tile(style, mix(ground, WHITE, 0.12) if state.lit else ground, rim, 2 if selected else 1.2)
    for picture in (face, emblem_of(style, slot, _TILE - 10)):
        sheet.put(dimmed(picture) if refused else picture, tile.center)
    sheet.put(hotkey(style, index), (tile.left + 3, tile.bottom - 7))
    if slot.cost is not None:
        coin = price(style, slot.cost)
        sheet.put(dimmed(coin) if refused else coin, (tile.right - 2, tile.top + 6))
    ink = ASH if refused else TONES[Tone.ACCENT] if selected else IVORY
    label = style.paragraph(slot.label, Typeface.TEXT, SMALLEST_TEXT, size[0], ink, 2, centred=True, leading=0.96)
    sheet.put(label, (tile.centerx, _TILE + 5), TOP)
    return sheet.surface


@lru_cache(maxsize=32)
def _tile(style: Style, ground: Colour, rim: Colour, line: float) -> pygame.Surface:
    sheet = Sheet(style, (_TILE, _TILE))
    sheet.back(rounded(sheet.size_px, 3 * style.scale, mix(ground, BLACK, 0.3), rim, line * style.scale))
    sheet.back(glow(style.px(_TILE), mix(ground, WHITE, 0.2)))
    return sheet.surface
