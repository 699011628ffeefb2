"""The pictures of an opened log: its lines, their working, and what became of the figures."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.ui.dice.faces import face_art
from game.ui.icons import icon
from game.ui.theme import BRONZE, GOLD, INK, NIGHT, RED_INK, Typeface
from game.ui.tokens import token
from game.ui.widgets import Sheet, Style
from game.ui.widgets.materials import INKS
from game.ui.widgets.shapes import diamond, rounded
from game.ui.widgets.style import LEFT, RIGHT, TOP_LEFT
from game.view.cues import Step
from game.view.dice import DieLook, Handful
from game.view.message import Joined, Text, Tone, Toned, msg
from game.view.recap import Change, Fate

_DIE, _DIE_STEP = 42, 48
_LABEL_WIDTH = 190
_FATES = {
    Fate.FELL: ("death-skull", msg("Who fell")),
    Fate.HURT: ("drop", msg("Who was hurt")),
    Fate.RECOVERED: ("hearts", msg("Who recovered")),
    Fate.APPEARED: ("eye-target", msg("Who came into view")),
    Fate.VANISHED: ("sight-disabled", msg("Who is no longer in view")),
    Fate.MOVED: ("walking-boot", msg("Who moved")),
}


@lru_cache(maxsize=256)
def listed(style: Style, text: Text, width: float, *, new: bool) -> pygame.Surface:
    words = style.paragraph(text, Typeface.TEXT, 16, width - 34, most_lines=4)
    sheet = Sheet(style, (width, style.measure(words).y + 12))
    sheet.put(words, (26, 6), TOP_LEFT)
    if new:
        sheet.put(diamond(style.px(11), GOLD), (14, 17))
    return sheet.surface


def headline(style: Style, text: Text, width: float) -> pygame.Surface:
    words = style.paragraph(text, Typeface.BOLD, 23, width, INK, tones=INKS)
    sheet = Sheet(style, (width, style.measure(words).y + 18))
    sheet.put(words, (0, 8), TOP_LEFT)
    return sheet.surface


def worked(style: Style, step: Step | Handful, width: float) -> pygame.Surface:
    return _step(style, step, width) if isinstance(step, Step) else _handful(style, step, width)


def summary(style: Style, changes: Sequence[Change], width: float) -> list[pygame.Surface]:
    strips = []
    for fate, (picture, title) in _FATES.items():
        if figures := [change for change in changes if change.fate is fate]:
            sheet = _ruled(style, width, 40)
            sheet.put(icon(picture, style.px(22), RED_INK), (0, 23), LEFT)
            sheet.put(style.paragraph(title, Typeface.TITLE, 18, width - 30, RED_INK, 1), (30, 23), LEFT)
            strips += [
                sheet.surface,
                *(_figures(style, figures[at : at + 3], width) for at in range(0, len(figures), 3)),
            ]
    return strips or [_step(style, Step(msg("Nobody in view has moved or been hurt.")), width)]


def _figures(style: Style, changes: Sequence[Change], width: float) -> pygame.Surface:
    sheet, share = Sheet(style, (width, 46)), width / 3
    for index, change in enumerate(changes):
        life = Toned(f"{change.life:+}".replace("-", "−"), Tone.ACCENT)
        text = Joined((change.name, life), " ") if change.life else change.name
        sheet.put(token(change.portrait, style.px(38)), (index * share, 20), LEFT)
        name = style.paragraph(text, Typeface.BOLD, 17, share - 50, INK, 2, leading=1, tones=INKS)
        sheet.put(name, (index * share + 44, 20), LEFT)
    return sheet.surface


def _step(style: Style, step: Step, width: float) -> pygame.Surface:
    value = style.paragraph(step.value, Typeface.BOLD, 19, width * 0.6, RED_INK, tones=INKS)
    room = width - style.measure(value).x - 20
    label = style.paragraph(_capitalised(style, step.label), Typeface.TEXT, 18, room, INK, tones=INKS)
    sheet = _ruled(style, width, max(style.measure(label).y, style.measure(value).y) + 6)
    sheet.put(label, sheet.box.midleft, LEFT)
    sheet.put(value, sheet.box.midright, RIGHT)
    return sheet.surface


def _capitalised(style: Style, label: Text) -> Text:
    """Some labels are also used in mid-sentence."""
    words = style.translate(label)
    return words[0].upper() + words[1:] if words[:1].islower() else label


def _handful(style: Style, handful: Handful, width: float) -> pygame.Surface:
    count = len(handful.dice)
    across = max(1, min(count, int((width - _LABEL_WIDTH) // _DIE_STEP)))
    sheet = _ruled(style, width, max(1, -(-count // across)) * _DIE_STEP + 4)
    room = width - across * _DIE_STEP - 8
    sheet.put(style.paragraph(handful.label, Typeface.TEXT, 18, room, INK, 2, tones=INKS), sheet.box.midleft, LEFT)
    for index, (die, face) in enumerate(zip(handful.dice, handful.faces, strict=True)):
        row, column = divmod(index, across)
        at = width - (across - 1 - column) * _DIE_STEP, 3 + (row + 0.5) * _DIE_STEP
        sheet.put(_die(die, face, style.px(_DIE)), at, RIGHT)
    return sheet.surface


def _die(die: DieLook, face: int, size: int) -> pygame.Surface:
    picture = rounded((size, size), size / 5, (255, 255, 255), NIGHT, size / 36).copy()
    picture.blit(face_art(die.faces[face], die.colour, size), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _ruled(style: Style, width: float, height: float) -> Sheet:
    sheet = Sheet(style, (width, height))
    sheet.surface.fill((*BRONZE, 90), (0, 0, sheet.size_px[0], max(1, style.px(1))))
    return sheet
