"""The profiles that can be put on the table, with the card of the one pointed at."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.state import State
from game.match.free_table import casting, sights
from game.match.free_table.casting import Mould
from game.ui.app import App
from game.ui.hud.card import card_panel
from game.ui.input import Command, Input
from game.ui.scenes.parts.page import Page, band
from game.ui.scenes.parts.pager import pager, pages_for
from game.ui.scenes.parts.portrait_button import PortraitButton, portrait_places
from game.ui.widgets import Box, Button, Frame, Heading, Segmented, Widget
from game.view.cast import portrait_of, team_of
from game.view.message import Joined, msg

_COLUMNS, _ROWS = 3, 7
_PAGE = _COLUMNS * _ROWS
_KEY = "profile:"


class RecruitScene(Page):
    """It closes itself, then calls `on_choice`. A profile that does not suit the side on show goes to another."""

    overlay = True

    def __init__(
        self, app: App, state: State, moulds: Sequence[Mould], side: str, on_choice: Callable[[Mould, str], object]
    ) -> None:
        super().__init__(app)
        self._state, self._moulds, self._on_choice = state, {it.key: it for it in moulds}, on_choice
        self._side = side if side in state.setup.sides else next(iter(state.setup.sides))
        self._page, self._shown = 0, next(iter(self._moulds), "")
        self.first_focus = _KEY + self._shown

    def compose(self) -> Iterator[Widget]:
        style, whole = self.style, self.centred(1196, 660)
        frame = whole.move_to(width=950, right=whole.right)
        inner = frame.inflate(-56, -40)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 44), msg("Add figures"), 26)
        sides = [(key, side.name) for key, side in self._state.setup.sides.items()]
        place = band(inner, 56, 42).inflate(min(0, 240 * len(sides) - inner.width), 0)
        yield Segmented(style, place, sides, self._side, self._switch, key="side")
        places = portrait_places(band(inner, 114, 438), min(_PAGE, len(self._moulds)), _COLUMNS)
        yield from map(self._button, list(self._moulds.values())[self._page * _PAGE :], places)
        foot = band(inner, inner.height - 48, 48)
        yield Button(style, foot.move_to(width=180), msg("Back"), self.back, key="back")
        pages = pages_for(len(self._moulds), _PAGE)
        yield from pager(style, foot.move_to(width=190, right=foot.right), self._page, pages, self._turn_to)
        if (mould := self._moulds.get(self._shown)) and (side := self._side_for(mould)):
            card = sights.card(*casting.sample(self._state, mould, side))
            yield from card_panel(style, whole.move_to(width=236), card)

    def handle(self, action: Input) -> None:
        if action in (Command.NEXT, Command.PREVIOUS):
            sides = list(self._state.setup.sides)
            self._switch(sides[(sides.index(self._side) + (1 if action is Command.NEXT else -1)) % len(sides)])
        super().handle(action)
        pointed = self.widgets.hovered or self.widgets.focused
        if pointed and pointed.key.startswith(_KEY) and pointed.key != _KEY + self._shown:
            self._shown = pointed.key.removeprefix(_KEY)
            self.layout()

    def _side_for(self, mould: Mould) -> str | None:
        sides = (self._side, *self._state.setup.sides)
        return next((side for side in sides if not casting.flaws_of(self._state, mould.sheet, side)), None)

    def _button(self, mould: Mould, box: Box) -> Widget:
        look, side = mould.look, self._side_for(mould)
        portrait = portrait_of(look, team_of(self._state, side or self._side))
        name = Joined((look.name, f"×{mould.count}"), " ") if mould.count > 1 else look.name
        refusal = None if side else casting.flaws_of(self._state, mould.sheet, self._side)[0].cause
        press = partial(self._choose, mould, side or self._side)
        return PortraitButton(
            self.style, box, name, press, portrait=portrait, detail=look.role, key=_KEY + mould.key, refusal=refusal
        )

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.layout()

    def _switch(self, side: str) -> None:
        self._side = side
        self.layout()

    def _choose(self, mould: Mould, side: str) -> None:
        self.app.pop()
        self._on_choice(mould, side)
