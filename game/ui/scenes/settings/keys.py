"""The list of keys, and the giving of a new one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from game.ui.app import App
from game.ui.input import Command, Pixel
from game.ui.input.keymap import Keymap, Pan, Use, key_at
from game.ui.scenes.parts.options import Options
from game.ui.scenes.parts.page import band, columns, rows
from game.ui.theme import GOLD, GROUNDS, IVORY, NIGHT, PANEL, TONES, WHITE, Typeface, mix
from game.ui.widgets import Box, Button, Paragraph, Sheet, State, Widget
from game.ui.widgets.caps import cap
from game.ui.widgets.shapes import halo, rounded
from game.ui.widgets.style import LEFT, RIGHT
from game.view.message import Text, Tone, msg

_NAMES: dict[Use, Text] = {
    Command.CONFIRM: msg("Move or act"),
    Command.NEXT_TARGET: msg("Next target"),
    Command.NEXT: msg("Next hero"),
    Command.PANELS: msg("Go to the buttons"),
    Command.END_TURN: msg("End the turn"),
    Command.UNDO: msg("Undo"),
    Command.REWIND: msg("Rewind"),
    Command.GROUP: msg("Group heroes"),
    Command.PAUSE: msg("Pause"),
    Pan.PAN_UP: msg("View up"),
    Pan.PAN_LEFT: msg("View left"),
    Pan.PAN_DOWN: msg("View down"),
    Pan.PAN_RIGHT: msg("View right"),
    Command.ZOOM_IN: msg("Zoom in"),
    Command.ZOOM_OUT: msg("Zoom out"),
    Command.FULLSCREEN: msg("Fullscreen"),
}
_ROWS = 9
_ADVICE = msg("Choose a line, then press its new key. Arrows, Enter, Esc, Backspace and 1 to 9 never change.")


@dataclass(eq=False)
class KeyRow(Widget):
    name: Text
    label: Text | None
    """`None` while it waits for a key."""
    on_press: Callable[[], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=8)
        box, ground = sheet.box, GROUNDS[Tone.ACCENT] if self.label is None else mix(NIGHT, PANEL, 0.3)
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        sheet.back(rounded(sheet.size_px, style.px(5), ground, mix(PANEL, GOLD, 0.9 if state.lit else 0.16)))
        key = sheet.put(cap(style, self.label or "…", 27), (box.right - 8, box.centery), RIGHT)
        name = style.label(self.name, Typeface.TEXT, 18, WHITE if state.lit else IVORY, key.left - 18)
        sheet.put(name, (12, box.centery), LEFT)
        return sheet.surface


class KeyList:
    """`on_change` is called when its widgets must be made again."""

    def __init__(self, app: App, options: Options, on_change: Callable[[], object]) -> None:
        self._app, self._options, self._on_change = app, options, on_change
        self.awaited: Use | None = None
        self._notice: Text | None = None

    def widgets(self, box: Box) -> Iterator[Widget]:
        style, prompts = self._app.style, self._app.prompts
        places = [row for half in columns(band(box, 0, box.height - 58), 2, gap=14) for row in rows(half, _ROWS, gap=8)]
        for (use, name), place in zip(_NAMES.items(), places, strict=False):
            label = None if use is self.awaited else prompts.key(use)
            yield KeyRow(style, place, name, label, partial(self._await, use), key=f"key:{use.name.lower()}")
        refusal = None if prompts.keymap.changes else msg("These are the usual keys.")
        yield Button(style, places[-1], msg("Usual keys"), self._reset, key="usual_keys", refusal=refusal)
        colour = TONES[Tone.WARNING if self._notice else Tone.MUTED]
        yield Paragraph(style, band(box, box.height - 44, 44), self._notice or _ADVICE, 17, colour=colour, centred=True)

    def take(self, scancode: int) -> None:
        """Give this key to the use that is awaited. Esc gives up."""
        use, keymap, key = self.awaited, self._app.prompts.keymap, key_at(scancode)
        if use is None or scancode == pygame.KSCAN_ESCAPE:
            self.give_up()
        elif key is None:
            self._show(use, msg("That key cannot be given. Press another, or Esc to keep this one."))
        else:
            self._options.change(keys=keymap.rebound(use, key).changes)
            rival = keymap.use_of(scancode)
            self._show(None, self._swap_notice(rival) if rival and rival is not use else None)

    def give_up(self) -> None:
        self._show(None, None)

    def _swap_notice(self, rival: Use) -> Text:
        return msg("“{use}” had that key, and now has {key}.", use=_NAMES[rival], key=self._app.prompts.key(rival))

    def _await(self, use: Use) -> None:
        self._show(use, msg("Press the new key for “{use}”, or Esc to keep this one.", use=_NAMES[use]))

    def _reset(self) -> None:
        self._options.change(keys=Keymap().changes)
        self.give_up()

    def _show(self, awaited: Use | None, notice: Text | None) -> None:
        self.awaited, self._notice = awaited, notice
        self._on_change()
