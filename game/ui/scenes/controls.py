"""The controls of the board, for each device. The one in use is lit."""

from collections.abc import Iterator
from dataclasses import replace

from game.ui.app import App
from game.ui.icons import gilded
from game.ui.input import Command, Device, Prompts
from game.ui.input.keymap import Pan, Use
from game.ui.scenes.parts.page import Page, band, caption, columns, placed, rows
from game.ui.theme import GOLD, IVORY, NIGHT, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Widget
from game.ui.widgets.caps import cap
from game.ui.widgets.shapes import halo, rounded
from game.ui.widgets.style import LEFT
from game.view.message import Text, Tone, msg, pmsg

_DEVICES = {
    Device.MOUSE: ("arrow-cursor", msg("Mouse")),
    Device.TOUCH: ("button-finger", msg("Touch screen")),
    Device.KEYBOARD: ("keyboard", msg("Keyboard")),
    Device.GAMEPAD: ("gamepad", msg("Gamepad")),
}
_NONE = "–"
_BUTTON, _SIGNS = msg("Its button"), msg("The + and − buttons")
_Cell = Text | tuple[Use, ...]
"""Words, or the commands whose keys or buttons are shown."""
_CONTROLS: tuple[tuple[Text, _Cell, _Cell, _Cell, _Cell], ...] = (
    (msg("See the path or the odds"), msg("Point"), msg("Tap"), msg("Arrows"), msg("Left stick")),
    (msg("Move or act"), msg("Click"), msg("Tap again"), (Command.CONFIRM,), (Command.CONFIRM,)),
    (msg("Next target"), _NONE, _NONE, (Command.NEXT_TARGET,), (Command.PREVIOUS_TARGET, Command.NEXT_TARGET)),
    (msg("Pick an action"), _BUTTON, _BUTTON, msg("1 to 9"), (Command.PANELS,)),
    (msg("Put the action down"), msg("Right click"), _BUTTON, (Command.CANCEL,), (Command.CANCEL,)),
    (msg("Read a tooltip"), msg("Point"), msg("Long press"), (Command.PANELS,), (Command.PANELS,)),
    (msg("Next hero"), msg("Click the hero"), msg("Tap the hero"), (Command.NEXT,), (Command.PREVIOUS, Command.NEXT)),
    (msg("Group heroes"), msg("Long click or Shift-click"), msg("Long press"), (Command.GROUP,), (Command.GROUP,)),
    (msg("End the turn"), _BUTTON, _BUTTON, (Command.END_TURN,), (Command.END_TURN,)),
    (msg("Undo"), _BUTTON, _BUTTON, (Command.UNDO,), (Command.UNDO,)),
    (msg("Rewind"), _BUTTON, _BUTTON, (Command.REWIND,), (Command.UNDO,)),
    (
        msg("Move the view"),
        pmsg("with the mouse", "Drag"),
        pmsg("with a finger", "Drag"),
        tuple(Pan),
        msg("Right stick"),
    ),
    (msg("Zoom"), msg("Wheel"), _SIGNS, (Command.ZOOM_IN, Command.ZOOM_OUT), (Command.ZOOM_CYCLE,)),
    (msg("Skip an animation"), msg("Click"), msg("Tap"), (Command.CONFIRM,), (Command.CONFIRM,)),
    (msg("Pause"), _BUTTON, _BUTTON, (Command.PAUSE,), (Command.PAUSE,)),
)


class ControlsScene(Page):
    overlay = True
    first_focus = "back"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._prompts = app.prompts

    def compose(self) -> Iterator[Widget]:
        style, frame, self._prompts = self.style, self.centred(1220, 680), self.app.prompts
        inner = frame.inflate(-64, -44)
        table = band(inner, 104, 462)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 48), msg("Controls"), 30)
        for index, (row, (name, *cells)) in enumerate(zip(rows(table, len(_CONTROLS)), _CONTROLS, strict=True)):
            if index % 2 == 0:
                yield placed(style, rounded(style.rect(row).size, style.px(4), NIGHT), row.center)
            first, *places = columns(row, 5)
            words = style.label(name, Typeface.BOLD, 18, TONES[Tone.ACCENT], first.width - 16)
            yield placed(style, words, (first.x + 12, first.centery), LEFT)
            for device, cell, place in zip(_DEVICES, cells, places, strict=True):
                yield from self._cell(replace(self._prompts, device=device), cell, place)
        for (device, (icon, title)), column in zip(_DEVICES.items(), columns(band(inner, 60, 508), 5)[1:], strict=True):
            yield placed(style, gilded(icon, style.px(30), GOLD), (column.x + 12, column.y + 22), LEFT)
            yield caption(style, Box(column.x + 50, column.y, column.width - 56, 44), title, 18)
            if device is self._prompts.device:
                yield placed(style, halo(style.rect(column).size, style.scale, GOLD), column.center)
        place = band(inner, inner.height - 52, 48).inflate(260 - inner.width, 0)
        yield Button(style, place, msg("Back"), self.back, kind=ButtonKind.PRIMARY, key="back")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._prompts != self.app.prompts:
            self.layout()

    def _cell(self, prompts: Prompts, cell: _Cell, box: Box) -> Iterator[Widget]:
        style, x = self.style, box.x + 12
        if isinstance(cell, tuple):
            pictures = [
                cap(style, prompts.label(use) or _NONE, 24, pad=prompts.device is Device.GAMEPAD) for use in cell
            ]
        else:
            pictures = [style.label(cell, Typeface.TEXT, 18, IVORY, box.width - 20)]
        for picture in pictures:
            yield placed(style, picture, (x, box.centery), LEFT)
            x += style.measure(picture).x + 5
