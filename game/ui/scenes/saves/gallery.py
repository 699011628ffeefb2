"""What the Save and Load screens share: pages of cards, of which one is chosen."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.storage.problems import FileError
from game.storage.saves.folder import Slot, delete
from game.ui.app import App
from game.ui.input import Command, Input, Wheel
from game.ui.scenes.dialogues import Answer, ProblemsScene, QuestionScene
from game.ui.scenes.parts.page import Page, band, columns, rows
from game.ui.scenes.parts.pager import pager, pages_for
from game.ui.scenes.saves.card import Face, SaveCard, face_of, name_of
from game.ui.theme import NIGHT, PANEL, mix
from game.ui.widgets import Box, Button, Frame, Heading, Picture, Widget
from game.ui.widgets.shapes import rounded
from game.view.message import Text, Tone, Toned, msg

_COLUMNS, _ROWS = 4, 2
_A_PAGE = _COLUMNS * _ROWS
_VACANT = mix(NIGHT, PANEL, 0.4)
_TURNS = {Command.NEXT: 1, Command.PREVIOUS: -1}


class Gallery(Page):
    """Pressing a card chooses it, and pressing the chosen one does what the screen is for."""

    overlay = True
    first_focus = "card:0"

    def __init__(self, app: App, title: Text) -> None:
        super().__init__(app)
        self._title = title
        self.slots = self.find_slots()
        self._index = 0
        self._scrolled = 0.0

    def find_slots(self) -> Sequence[Slot | None]:
        """`None` is a card of the screen's own, which is no file."""
        raise NotImplementedError

    def face(self, slot: Slot | None) -> Face:
        return face_of(slot) if slot else Face("")

    def act(self) -> None:
        raise NotImplementedError

    def actions(self, row: Box) -> Iterator[Widget]:
        """The buttons to the right of Back and Delete."""
        raise NotImplementedError

    @property
    def chosen(self) -> Slot | None:
        return self.slots[self._index] if self.slots else None

    @property
    def frame(self) -> Box:
        return self.centred(1180, 680)

    def compose(self) -> Iterator[Widget]:
        style, inner = self.style, self.frame.inflate(-64, -44)
        yield Frame(style, self.frame)
        yield Heading(style, band(inner, 0, 48).inflate(-480, 0), self._title, 30)
        yield from self._cards(band(inner, 66, 490))
        corner = Box(inner.right - 200, inner.y + 4, 200, 40)
        yield from pager(style, corner, self._index // _A_PAGE, self._pages, lambda page: self.choose(page * _A_PAGE))
        foot = band(inner, inner.height - 56, 54)
        back, remove = columns(foot.move_to(width=416), 2, 16)
        yield Button(style, back, msg("Back"), self.back, key="back")
        nothing = None if self.chosen else msg("No save is chosen.")
        yield Button(style, remove, msg("Delete"), self._ask_to_delete, icon="trash-can", key="delete", refusal=nothing)
        yield from self.actions(foot.move_to(width=516, right=foot.right))

    def handle(self, action: Input) -> None:
        if isinstance(action, Wheel):
            self._scrolled -= action.steps
            if abs(self._scrolled) >= 1:
                self._turn(1 if self._scrolled > 0 else -1)
        elif isinstance(action, Command) and action in _TURNS:
            self._turn(_TURNS[action])
        else:
            super().handle(action)

    def choose(self, index: int) -> None:
        self._index = max(0, min(index, len(self.slots) - 1))
        self.layout()

    def ask(self, title: Text, text: Text, answer: Answer) -> None:
        self.app.push(QuestionScene(self.app, title, text, [answer], cancel=msg("Cancel")))

    @property
    def _pages(self) -> int:
        return pages_for(len(self.slots), _A_PAGE)

    def _cards(self, box: Box) -> Iterator[Widget]:
        places = (place for row in rows(box, _ROWS, 18) for place in columns(row, _COLUMNS, 18))
        first = self._index - self._index % _A_PAGE
        for index, place in zip(range(first, len(self.slots)), places, strict=False):
            face, press = self.face(self.slots[index]), partial(self._press, index)
            yield SaveCard(self.style, place, face, index == self._index, press, key=f"card:{index - first}")
        for place in places if self.slots else ():
            yield Picture(self.style, place, rounded(self.style.rect(place).size, self.style.px(6), _VACANT, PANEL))

    def _turn(self, step: int) -> None:
        self._scrolled = 0.0
        if self._pages > 1:
            self.choose((self._index // _A_PAGE + step) % self._pages * _A_PAGE)

    def _press(self, index: int) -> None:
        if index == self._index or self.slots[index] is None:
            self._index = index
            self.act()
        else:
            self.choose(index)

    def _ask_to_delete(self) -> None:
        if slot := self.chosen:
            text = msg("“{name}” will be gone for good.", name=Toned(name_of(slot), Tone.ACCENT))
            self.ask(msg("Delete this save?"), text, Answer("confirm", msg("Delete"), partial(self._delete, slot)))

    def _delete(self, slot: Slot) -> None:
        try:
            delete(slot)
        except FileError as error:
            self.app.push(ProblemsScene(self.app, msg("Your saves"), error.problems))
        self.slots = self.find_slots()
        self.choose(self._index)
