"""The controls of the board, for each device."""

from collections.abc import Iterator

from game.ui.icons import gilded
from game.ui.scenes.parts.page import Page, band, caption, columns, placed, rows
from game.ui.theme import GOLD, IVORY, NIGHT, TONES, Typeface
from game.ui.widgets import Button, ButtonKind, Frame, Heading, Widget
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT
from game.view.message import Text, Tone, msg, pmsg

_DEVICES = (("arrow-cursor", msg("Mouse")), ("keyboard", msg("Keyboard")), ("gamepad", msg("Gamepad")))
_NONE = "–"
_CONTROLS: tuple[tuple[Text, Text, Text, Text], ...] = (
    (msg("Move or act"), msg("Click"), msg("Arrows, then Enter"), msg("Left stick, then A")),
    (msg("Pick an action"), msg("Click its button"), msg("1 to 9"), msg("X, then the left stick")),
    (msg("Put the action down"), msg("Right click"), pmsg("key", "Esc"), "B"),
    (msg("Next hero"), msg("Click the hero"), pmsg("key", "Tab"), "LB, RB"),
    (msg("Group heroes"), msg("Shift-click"), "G", msg("Press the left stick")),
    (msg("End the turn"), msg("Click its button"), "E", "Y"),
    (msg("Undo"), msg("Click its button"), pmsg("key", "Backspace"), pmsg("gamepad button", "Back")),
    (msg("Move the view"), pmsg("with the mouse", "Drag"), msg("W, A, S, D"), msg("Right stick")),
    (msg("Zoom"), msg("Wheel"), "+, −", "LT, RT"),
    (msg("Skip an animation"), msg("Any click"), pmsg("key", "Enter"), "A"),
    (msg("Pause"), msg("Click its button"), "P", pmsg("gamepad button", "Start")),
    (msg("Fullscreen"), _NONE, "F11", _NONE),
)


class ControlsScene(Page):
    overlay = True
    first_focus = "back"

    def compose(self) -> Iterator[Widget]:
        style, frame = self.style, self.centred(1000, 660)
        inner = frame.inflate(-64, -44)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 48), msg("Controls"), 28)
        for (icon, device), cell in zip(_DEVICES, columns(band(inner, 58, 40), 4)[1:], strict=True):
            yield placed(style, gilded(icon, style.px(32), GOLD), (cell.x + 12, cell.centery), LEFT)
            yield caption(style, cell.move(52, 0), device, 18)
        for index, row in enumerate(rows(band(inner, 104, 444), len(_CONTROLS))):
            if index % 2 == 0:
                yield placed(style, rounded(style.rect(row).size, style.px(4), NIGHT), row.center)
            for column, (text, cell) in enumerate(zip(_CONTROLS[index], columns(row, 4), strict=True)):
                typeface, colour = (Typeface.TEXT, IVORY) if column else (Typeface.BOLD, TONES[Tone.ACCENT])
                words = style.label(text, typeface, 18, colour, cell.width - 16)
                yield placed(style, words, (cell.x + 12, cell.centery), LEFT)
        place = band(inner, inner.height - 52, 48).inflate(240 - inner.width, 0)
        yield Button(style, place, msg("Back"), self.back, kind=ButtonKind.PRIMARY, key="back")
