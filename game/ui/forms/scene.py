"""The form: one level of a value at a time, in pages of rows."""

from collections.abc import Callable, Iterator
from typing import Any

from game.storage.yaml.kinds import Form
from game.storage.yaml.values import Route, blank, bounds, fixed_words
from game.ui.app import App
from game.ui.forms.draft import Draft
from game.ui.forms.rows import Row, key_of
from game.ui.forms.wording import label_of
from game.ui.hud.card import card_panel
from game.ui.input import Command, Input, Wheel
from game.ui.scenes.parts.page import Page, band, caption, columns, rows
from game.ui.scenes.parts.pager import pager, pages_for
from game.ui.scenes.typing import TypingScene
from game.ui.theme import TONES
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Widget
from game.view.message import Joined, Text, Tone, msg, pmsg
from game.view.panels import FigureCard

ADD = "add"
_ROWS_A_PAGE = 10
_WIDTH, _HEIGHT, _CARD_WIDTH, _GAP = 740, 690, 236, 10
_LONGEST_TEXT = 120


class FormScene(Page):
    """It closes itself, then hands a value with no flaw to `on_done`. `card` pictures one beside the form."""

    overlay = True

    def __init__(
        self,
        app: App,
        title: Text,
        draft: Draft[Any],
        on_done: Callable[[Any], object],
        card: Callable[[Any], FigureCard] | None = None,
    ) -> None:
        super().__init__(app)
        self.draft = draft
        self._title, self._on_done, self._card = title, on_done, card
        self._route: Route = ()
        self._top: Route = ()
        self._page = 0

    def layout(self) -> None:
        self.first_focus = next(map(self._key, self._shown), "done")
        super().layout()

    def compose(self) -> Iterator[Widget]:
        style, whole = self.style, self.centred(_WIDTH + (_CARD_WIDTH + _GAP if self._card else 0), _HEIGHT)
        frame = whole.move_to(width=_WIDTH, right=whole.right)
        inner = frame.inflate(-56, -36)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 42), self._title, 24)
        yield caption(style, band(inner, 48, 30).move_to(width=inner.width - 190).move(8, 0), self._trail(self._route))
        corner = band(inner, 46, 34).move_to(width=180, right=inner.right)
        yield from pager(style, corner, self._page, self._pages, self._turn_to)
        for route, place in zip(self._shown, rows(band(inner, 90, 444), _ROWS_A_PAGE, gap=6), strict=False):
            yield from Row(self, route).widgets(place) if route else (self._adder(place),)
        yield from self._footer(band(inner, inner.height - 112, 112))
        if self._card:
            yield from card_panel(style, whole.move_to(width=_CARD_WIDTH), self._card(self.draft.last_sound))

    def handle(self, action: Input) -> None:
        focused = self.widgets.focused.key if self.widgets.focused else None
        keys = [self._key(route) for route in self._shown]
        if isinstance(action, Wheel) and abs(action.steps) >= 1:
            self._turn_to(self._page + (-1 if action.steps > 0 else 1))
        elif action in (Command.NEXT, Command.PREVIOUS):
            self._turn_to((self._page + (1 if action is Command.NEXT else -1)) % self._pages)
        elif action is Command.DOWN and [focused] == keys[-1:] and self._page + 1 < self._pages:
            self._turn_to(self._page + 1)
        elif action is Command.UP and [focused] == keys[:1] and self._page:
            self._turn_to(self._page - 1)
            self.focus(self._key(self._shown[-1]))
        elif action is Command.END_TURN and (done := self.find("done")):
            self.widgets.press(done)
        else:
            super().handle(action)

    def back(self) -> None:
        if self._route != self._top:
            self._reveal(self._route)
        else:
            super().back()

    def put(self, route: Route, value: object) -> None:
        self.draft.put(route, value)
        self._page = min(self._page, self._pages - 1)
        self.layout()

    def enter(self, route: Route) -> None:
        self._route, self._page = route, 0
        self.layout()

    def confine(self, route: Route) -> None:
        """Show one part as if it were the whole value."""
        self._top = route
        self.enter(route)

    def ask(self, title: Text, text: str, on_done: Callable[[str], object]) -> None:
        self.app.push(TypingScene(self.app, title, text, on_done, longest=_LONGEST_TEXT))

    def focus(self, key: str) -> None:
        self.widgets.focus(key)

    @property
    def _rows(self) -> list[Route]:
        """The empty route stands for the row that adds an entry."""
        held = self.draft.at(self._route)
        can_grow = held.kind.form is not Form.RECORD and len(held.parts) < bounds(held.kind)[-1]
        return [*((*self._route, step) for step in held.parts), *[()] * can_grow]

    @property
    def _shown(self) -> list[Route]:
        return self._rows[self._page * _ROWS_A_PAGE :][:_ROWS_A_PAGE]

    @property
    def _pages(self) -> int:
        return pages_for(len(self._rows), _ROWS_A_PAGE)

    def _key(self, route: Route) -> str:
        return key_of(route) if route else ADD

    def _turn_to(self, page: int) -> None:
        if 0 <= page < self._pages:
            self._page = page
            self.layout()

    def _reveal(self, route: Route) -> None:
        """Turn to a row, and give it the focus."""
        self._route = route[:-1]
        self._turn_to(self._rows.index(route) // _ROWS_A_PAGE)
        self.focus(key_of(route))

    def _trail(self, route: Route) -> Text:
        steps = (label_of(self.draft.at(route[:depth]), step) for depth, step in enumerate(route))
        return Joined(tuple(steps), " · ")

    def _adder(self, box: Box) -> Button:
        place = box.move_to(width=340, right=box.right - 48)
        return Button(self.style, place, pmsg("sheet", "Add"), self._add, icon="health-normal", key=ADD)

    def _add(self) -> None:
        route, held = self._route, self.draft.at(self._route)
        first = held.kind.parts[0]
        if held.kind.form is Form.LIST:
            self.put(route, (*held.value, held.value[-1] if held.value else blank(first)))
            if first.bare is str and (words := self.draft.words_for(self._last_part)):
                self.put(self._last_part, held.value[-1] if held.value else words[0])
            self._reveal(self._last_part)
        elif unused := [word for word in fixed_words(first) if word not in dict(held.value)]:
            self.put(route, held.with_entry(unused[0]))
        elif first.bare is str:
            self.ask(pmsg("sheet", "Name"), "", lambda name: self.put(route, held.with_entry(name)))

    @property
    def _last_part(self) -> Route:
        return *self._route, len(self.draft.at(self._route).parts) - 1

    def _footer(self, box: Box) -> Iterator[Widget]:
        style, flaw = self.style, next(iter(self.draft.flaws), None)
        if flaw:
            text = Joined((flaw.cause, flaw.remedy), " ")
            yield Paragraph(style, band(box, 4, 48), text, 17, colour=TONES[Tone.FOE], centred=True)
        back, done = columns(band(box, 58, 52), 2, gap=16, widest=260)
        yield Button(style, back, msg("Cancel") if self._route == self._top else msg("Back"), self.back, key="back")
        refusal = flaw.cause if flaw else None
        label = pmsg("typing", "Done")
        yield Button(style, done, label, self._finish, kind=ButtonKind.PRIMARY, key="done", refusal=refusal)

    def _finish(self) -> None:
        self.app.pop()
        self._on_done(self.draft.value)
