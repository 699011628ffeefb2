"""A save's card."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.storage.saves import Label
from game.storage.saves.folder import Origin, Slot
from game.ui.hud.marks import medallion
from game.ui.input import Pixel
from game.ui.saving import picture_of
from game.ui.theme import BRONZE, GOLD, GROUNDS, IVORY, NIGHT, PANEL, SLATE, TONES, WHITE, Typeface, mix
from game.ui.widgets import Box, Sheet, State, Widget
from game.ui.widgets.shapes import halo, plate, rounded
from game.ui.widgets.style import LEFT, RIGHT
from game.view.message import Text, Tone, msg, pmsg

_EDGE = 8


@dataclass(frozen=True, slots=True)
class Face:
    """What a card shows. The `icon` lies over the thumbnail, or in its place."""

    name: Text
    thumbnail: bytes = b""
    icon: str | None = None
    title: Text = ""
    progress: Text = ""
    date: Text = ""
    tone: Tone = Tone.ACCENT


def face_of(slot: Slot) -> Face:
    label = slot.label
    if label is None:
        return Face(name_of(slot), b"", "broken-tablet", msg("This save cannot be opened."), tone=Tone.DANGER)
    return Face(
        name_of(slot), slot.thumbnail, None, label.title, progress_of(label.round, over=label.over), _date(label)
    )


def name_of(slot: Slot) -> Text:
    if slot.origin is Origin.AUTOSAVE:
        return msg("Autosave")
    if slot.origin is Origin.UNFINISHED:
        return msg("Unfinished game")
    return (slot.label and slot.label.name) or slot.path.stem


def progress_of(round_number: int, *, over: bool) -> Text:
    if over:
        return pmsg("game", "Finished")
    return msg("Round {number}", number=round_number) if round_number else msg("Setting up")


def _date(label: Label) -> Text:
    day, month, year, hour, minute = time.strftime("%d %m %Y %H %M", time.localtime(label.saved_at)).split()
    return msg("{day}/{month}/{year}, {hour}:{minute}", day=day, month=month, year=year, hour=hour, minute=minute)


@dataclass(eq=False)
class SaveCard(Widget):
    face: Face
    chosen: bool
    on_press: Callable[[], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=10)
        sheet.back(rounded(sheet.size_px, style.px(6), NIGHT, GOLD if self.chosen else BRONZE, style.scale))
        view = Box(_EDGE, _EDGE, self.box.width - 2 * _EDGE, 0)
        view.height = view.width * 9 / 16
        self._paint_picture(sheet, view)
        self._paint_words(sheet, view)
        if not (self.chosen or state.lit):
            sheet.surface.fill((200, 198, 208), special_flags=pygame.BLEND_RGB_MULT)
        if self.chosen or state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY if state.focused else TONES[Tone.ACCENT]))
        return sheet.surface

    def _paint_picture(self, sheet: Sheet, view: Box) -> None:
        style, face, size = self.style, self.face, self.style.rect(view).size
        picture = picture_of(face.thumbnail)
        shown = pygame.transform.smoothscale(picture, size) if picture else rounded(size, 0, PANEL)
        if picture and face.icon:
            shown.fill((120, 120, 136), special_flags=pygame.BLEND_RGB_MULT)
        sheet.put(shown, view.center)
        if face.icon or not picture:
            sheet.put(medallion(style, face.icon or "save", 68, GROUNDS[face.tone]), (view.centerx, view.centery - 6))

    def _paint_words(self, sheet: Sheet, view: Box) -> None:
        style, face, muted, room = self.style, self.face, TONES[Tone.MUTED], view.width - 16
        ground, rim = (GROUNDS[Tone.FRIEND], mix(GOLD, WHITE, 0.3)) if self.chosen else (SLATE, GOLD)
        middle = view.centerx, view.bottom + 4
        sheet.put(plate((style.px(room + 4), style.px(32)), style.scale, ground, rim), middle)
        sheet.put(style.label(face.name, Typeface.BOLD, 18, IVORY, room - 16), middle)
        sheet.put(style.label(face.title, Typeface.TEXT, 17, IVORY, room), (view.centerx, view.bottom + 36))
        y = view.bottom + 60
        sheet.put(style.label(face.progress, Typeface.BOLD, 15, TONES[face.tone], room * 0.42), (view.x + 8, y), LEFT)
        sheet.put(style.label(face.date, Typeface.TEXT, 15, muted, room * 0.56), (view.right - 8, y), RIGHT)
