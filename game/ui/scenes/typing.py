"""Asks for a line of text, from the keyboard or from keys on the screen."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.ui.app import App
from game.ui.input import Command, Input, KeyPressed, Typed
from game.ui.scenes.parts.page import Page, band, columns
from game.ui.theme import Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Sheet, TextField, Widget
from game.view.message import Text, msg, pmsg

_QWERTY = ("1234567890-", "qwertyuiop+", "asdfghjkl’!", "zxcvbnm,.?/")
_AZERTY = ("1234567890-+", "azertyuiopéè", "qsdfghjklmàç", "wxcvbnê’,.!?")
_ROW = 54
_CARET_STEPS = {Command.PREVIOUS: -1, Command.NEXT: 1}


class _Key(Button):
    """Its letter keeps its case, which the buttons' capitals would hide."""

    def paint_face(self, sheet: Sheet) -> None:
        sheet.put(self.style.label(self.label, Typeface.BOLD, 24, self.ink), sheet.box.center)


class TypingScene(Page):
    """`text` starts selected, so that typing replaces it. The scene closes itself, then calls `on_done`.

    `on_done` gets printable text, stripped and never empty.
    """

    overlay = True
    first_focus = "done"

    def __init__(
        self,
        app: App,
        title: Text,
        text: str,
        on_done: Callable[[str], object],
        *,
        confirm: Text | None = None,
        longest: int = 40,
    ) -> None:
        super().__init__(app)
        self.text = text[:longest]
        self._title, self._on_done, self._longest = title, on_done, longest
        self._confirm = confirm or pmsg("typing", "Done")
        self._caret, self._selected, self._shift = len(self.text), True, False

    @property
    def raw_keys(self) -> bool:
        return True

    def compose(self) -> Iterator[Widget]:
        style, frame = self.style, self.centred(820, 524)
        inner = frame.inflate(-64, -48)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 44), self._title, 26)
        to_the_end = partial(self._move_to, len(self.text))
        yield TextField(
            style, band(inner, 58, 52), self.text, to_the_end, caret=self._caret, selected=self._selected, key="field"
        )
        yield from self._keys(band(inner, 128, 5 * _ROW))
        cancel, done = columns(band(inner, inner.height - 54, 54), 2, gap=16, widest=260)
        yield Button(style, cancel, msg("Cancel"), self.back, key="cancel")
        refusal = None if self.text.strip() else msg("Type something first.")
        yield Button(style, done, self._confirm, self._finish, kind=ButtonKind.PRIMARY, key="done", refusal=refusal)

    def handle(self, action: Input) -> None:
        match action:
            case Typed(text):
                self._write(text)
            case KeyPressed(scancode):
                self._press(scancode)
            case Command.UNDO | Command.PANELS:
                self._erase(self._caret - 1)
            case Command.END_TURN:
                self._write(" ")
            case Command.PAUSE:
                self._finish()
            case Command() if action in _CARET_STEPS:
                self._move_to(self._caret + _CARET_STEPS[action])
            case _:
                super().handle(action)

    def _keys(self, box: Box) -> Iterator[Widget]:
        style = self.style
        for index, letters in enumerate(_AZERTY if style.translate.language == "fr" else _QWERTY):
            for letter, place in zip(letters, columns(band(box, index * _ROW, _ROW - 6), len(letters), 6), strict=True):
                shown = letter.upper() if self._shift else letter
                yield _Key(style, place, shown, partial(self._write, shown), key=f"key:{letter}")
        shift, space, erase = columns(band(box, 4 * _ROW, _ROW - 6), 3, 6)
        yield Button(style, shift, pmsg("typing", "Capital"), self._flip_case, selected=self._shift, key="shift")
        yield Button(style, space, pmsg("key", "Space"), partial(self._write, " "), key="space")
        yield Button(style, erase, pmsg("typing", "Erase"), partial(self._erase, self._caret - 1), key="erase")

    def _press(self, scancode: int) -> None:
        caret = self._caret
        places = {
            pygame.KSCAN_LEFT: caret - 1,
            pygame.KSCAN_RIGHT: caret + 1,
            pygame.KSCAN_HOME: 0,
            pygame.KSCAN_END: len(self.text),
        }
        if scancode in places:
            self._move_to(places[scancode])
        elif scancode in (pygame.KSCAN_BACKSPACE, pygame.KSCAN_DELETE):
            self._erase(caret - (scancode == pygame.KSCAN_BACKSPACE))
        elif scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER):
            self._finish()
        elif scancode == pygame.KSCAN_ESCAPE:
            self.back()

    def _write(self, letters: str) -> None:
        if self._selected and not letters.isspace():
            self.text, self._caret = "", 0
        added = "".join(filter(str.isprintable, letters))[: self._longest - len(self.text)]
        self.text, self._shift = self.text[: self._caret] + added + self.text[self._caret :], False
        self._move_to(self._caret + len(added))

    def _erase(self, index: int) -> None:
        if self._selected:
            self.text = ""
        elif index >= 0:
            self.text = self.text[:index] + self.text[index + 1 :]
        self._move_to(index)

    def _move_to(self, caret: int) -> None:
        self._caret, self._selected = max(0, min(caret, len(self.text))), False
        self.layout()

    def _flip_case(self) -> None:
        self._shift = not self._shift
        self.layout()

    def _finish(self) -> None:
        if text := self.text.strip():
            self.app.pop()
            self._on_done(text)
