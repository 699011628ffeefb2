"""The pad on which a player gives the faces of real dice, or names what was drawn."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.tape import Faces
from game.ui.app import App
from game.ui.dice import die_picture
from game.ui.input import Command, Device, Input, SlotKey
from game.ui.scenes.dialogues import Answer
from game.ui.scenes.dice.faces import FaceButton
from game.ui.scenes.parts.page import Page, band, caption, columns, placed, rows
from game.ui.theme import IVORY, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Paragraph, Widget
from game.ui.widgets.caps import cap
from game.ui.widgets.materials import rule
from game.ui.widgets.style import LEFT, RIGHT
from game.view.keypad import Call, Key, Keypad
from game.view.message import Text, Tone, msg, nmsg

_WIDTH = 756
_HEAD, _FOOT = 66, 52
_DICE_A_LINE, _LARGEST_DIE, _DIE_GAP = 20, 44, 6
_FACES_A_LINE, _FACE, _FACE_GAP = 12, 60, 10
_NAMES_A_LINE, _NAME_HEIGHT, _TALLEST_PILE = 3, 46, 330
_CONFIRM = "confirm"


class PadScene(Page):
    """`on_confirm` is given the faces. `others` are more buttons, beside that one."""

    overlay = True
    first_focus = "key:0"

    def __init__(
        self,
        app: App,
        call: Call,
        on_confirm: Callable[[Faces], object],
        others: Sequence[Answer],
        faces: Faces | None = None,
    ) -> None:
        super().__init__(app)
        self.keypad = Keypad(call, faces)
        self._call, self._on_confirm, self._others = call, on_confirm, others
        self._device = app.prompts.device

    def place(self, width: float, height: float) -> Box:
        return self.centred(width, height)

    def compose(self) -> Iterator[Widget]:
        self._device = self.app.prompts.device
        body = self._slots_height + self._faces_height if self._call.dice else self._names_height
        frame = self.place(_WIDTH, _HEAD + body + _FOOT + 34)
        inner = frame.inflate(-48, -34)
        yield Frame(self.style, frame)
        yield from self._head(band(inner, 0, _HEAD))
        if self._call.dice:
            yield from self._slots(band(inner, _HEAD, self._slots_height))
            yield from self._faces(band(inner, _HEAD + self._slots_height, self._faces_height))
        else:
            yield from self._names(band(inner, _HEAD, body))
        yield from self._foot(band(inner, inner.height - 40, 40))

    def handle(self, action: Input) -> None:
        keypad = self.keypad
        if isinstance(action, SlotKey):
            self.app.sounds.play("click")
            self._enter(partial(keypad.type, (action.index + 1) % 10))
        elif action is Command.UNDO:
            self._revise(keypad.erase)
        elif action in (Command.NEXT, Command.PREVIOUS):
            self._revise(partial(keypad.point_at, keypad.cursor + (1 if action is Command.NEXT else -1)))
        elif action is Command.END_TURN and (button := self.find(_CONFIRM)):
            self.widgets.press(button)
        else:
            super().handle(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._device is not self.app.prompts.device:
            self.layout()

    def _enter(self, change: Callable[[], None]) -> None:
        change()
        self.layout()
        if self.keypad.entered:
            self.widgets.focus(_CONFIRM)

    def _revise(self, change: Callable[[], None]) -> None:
        change()
        self.layout()
        if not self._device.points:
            self.widgets.focus(self.first_focus)

    def _head(self, box: Box) -> Iterator[Widget]:
        style, call, right = self.style, self._call, box.right
        for look, count in reversed(Counter(call.dice).most_common(4)):
            times = placed(style, style.label(f"×{count}", Typeface.NUMBER, 22), (right, box.y + 28), RIGHT)
            die = placed(style, die_picture(look, style.px(46)), (times.box.left - 2, box.y + 26), RIGHT)
            right = die.box.left - 10
            yield from (times, die)
        words = box.move_to(width=right - box.x)
        title = caption(style, band(words, 0, 28).move_to(width=words.width / 2), call.title, 22, IVORY)
        yield title
        if call.dice:
            rest = Box(title.box.right + 16, box.y + 2, right - title.box.right - 16, 26)
            yield Paragraph(style, rest, call.purpose, 19)
        yield Paragraph(style, band(words, 31, 24), self._instruction, 17, colour=TONES[Tone.MUTED])
        yield placed(style, rule(style.px(box.width), style.scale), (box.centerx, box.bottom - 6))

    @property
    def _instruction(self) -> Text:
        call = self._call
        if not call.dice:
            return call.purpose
        if call.owners:
            return msg("Roll one die for each. This one is for {who}.", who=call.owners[self.keypad.cursor])
        return nmsg("Roll {n} die, then give its face.", "Roll {n} dice, then give their faces.", len(call.dice))

    @property
    def _slots_a_line(self) -> int:
        return max(_DICE_A_LINE, math.ceil(len(self._call.dice) / 4))

    @property
    def _slot_size(self) -> float:
        return min(_LARGEST_DIE, (_WIDTH - 48) / min(len(self._call.dice), self._slots_a_line) - _DIE_GAP)

    @property
    def _slots_height(self) -> float:
        return math.ceil(len(self._call.dice) / self._slots_a_line) * (self._slot_size + _DIE_GAP) + 16

    @property
    def _faces_height(self) -> float:
        return math.ceil(max(map(len, self._call.keys)) / _FACES_A_LINE) * (_FACE + _FACE_GAP)

    @property
    def _names_a_line(self) -> int:
        return max(_NAMES_A_LINE, math.ceil(len(self.keypad.keys) / 9))

    @property
    def _names_height(self) -> float:
        return min(_TALLEST_PILE, math.ceil(len(self.keypad.keys) / self._names_a_line) * (_NAME_HEIGHT + 8) + 8)

    def _slots(self, box: Box) -> Iterator[Widget]:
        keypad, size = self.keypad, self._slot_size
        for die, place in enumerate(_grid(box.inflate(0, -12), len(keypad.faces), self._slots_a_line, _DIE_GAP, size)):
            select = partial(self._revise, partial(keypad.point_at, die))
            look, face, square = self._call.dice[die], keypad.faces[die], place.move_to(height=place.width)
            yield FaceButton(self.style, square, look, face, select, selected=die == keypad.cursor, key=f"die:{die}")

    def _faces(self, box: Box) -> Iterator[Widget]:
        keys, look = self.keypad.keys, self._call.dice[self.keypad.cursor]
        spelt_out = any(not (face.pips or face.numeral) for face in look.faces)
        for index, place in enumerate(_grid(box, len(keys), _FACES_A_LINE, _FACE_GAP, _FACE)):
            key, square = keys[index], place.move_to(height=place.width)
            digits = key.digits if spelt_out and self._has_a_keyboard else ""
            yield FaceButton(self.style, square, look, key.face, self._pressing(key), digits=digits, key=f"key:{index}")

    def _names(self, box: Box) -> Iterator[Widget]:
        style, keys = self.style, self.keypad.keys
        for index, place in enumerate(_grid(box.inflate(0, -16), len(keys), self._names_a_line, 8, 300)):
            key, chosen = keys[index], keys[index].face in self.keypad.faces
            yield Button(style, place, key.name, self._pressing(key), selected=chosen, key=f"key:{index}")
            if self._has_a_keyboard:
                yield placed(style, cap(style, key.digits), (place.x + 2, place.bottom - 6), LEFT)

    def _foot(self, box: Box) -> Iterator[Widget]:
        style, faces = self.style, self.keypad.entered
        erase = [Answer("erase", msg("Erase"), partial(self._revise, self.keypad.erase))] if self._call.dice else []
        answers = [*self._others, *erase]
        *places, last = columns(box, len(answers) + 1, 10, 220)
        for answer, place in zip(answers, places, strict=True):
            yield Button(style, place, answer.label, answer.act, key=answer.key)
        missing = msg("Give every die its face first.") if self._call.dice else msg("Say what you drew first.")
        confirm, refusal = partial(self._on_confirm, faces or ()), None if faces else missing
        yield Button(style, last, msg("Confirm"), confirm, kind=ButtonKind.PRIMARY, key=_CONFIRM, refusal=refusal)

    @property
    def _has_a_keyboard(self) -> bool:
        return self._device in (Device.MOUSE, Device.KEYBOARD)

    def _pressing(self, key: Key) -> Callable[[], None]:
        return partial(self._enter, partial(self.keypad.press, key))


def _grid(box: Box, count: int, a_line: int, gap: float, widest: float) -> Iterator[Box]:
    for number, line in enumerate(rows(box, math.ceil(count / a_line), gap)):
        yield from columns(line, min(a_line, count - number * a_line), gap, widest)
