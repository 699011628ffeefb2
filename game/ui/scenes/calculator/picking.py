"""A page of things to pick from: profiles, or duel files."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.ui.app import App
from game.ui.hud.card import card_panel
from game.ui.input import Command, Input, Wheel
from game.ui.scenes.parts.page import Page, band
from game.ui.scenes.parts.pager import pager, pages_for
from game.ui.scenes.parts.portrait_button import PortraitButton, portrait_places
from game.ui.theme import TONES
from game.ui.widgets import Button, Frame, Heading, Paragraph, Widget
from game.view.message import Text, Tone, msg
from game.view.panels import FigureCard
from game.view.stage import Portrait

_COLUMNS, _ROWS = 3, 8
_A_PAGE = _COLUMNS * _ROWS
_CARD_WIDTH = 236
_KEY = "pick:"


@dataclass(frozen=True, slots=True)
class Pick:
    name: Text
    detail: Text
    portrait: Portrait
    act: Callable[[], object]
    card: Callable[[], FigureCard] | None = None


class PickScene(Page):
    """It closes itself before it acts. The card of the one pointed at is shown beside it."""

    overlay = True

    def __init__(self, app: App, title: Text, picks: Sequence[Pick], note: Text) -> None:
        super().__init__(app)
        self._title, self._picks, self._note = title, picks, note
        self._page = self._shown = 0

    def compose(self) -> Iterator[Widget]:
        has_cards = any(pick.card for pick in self._picks)
        style, whole = self.style, self.centred(950 + has_cards * (_CARD_WIDTH + 10), 660)
        frame = whole.move_to(width=950, right=whole.right)
        inner, first = frame.inflate(-56, -40), self._page * _A_PAGE
        self.first_focus = f"{_KEY}{first}" if self._picks else "back"
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 44), self._title, 26)
        places = portrait_places(band(inner, 58, 496), min(_A_PAGE, len(self._picks)), _COLUMNS)
        for index, (pick, place) in enumerate(zip(self._picks[first:], places, strict=False), first):
            press, key = partial(self._choose, pick), f"{_KEY}{index}"
            yield PortraitButton(style, place, pick.name, press, portrait=pick.portrait, detail=pick.detail, key=key)
        foot = band(inner, inner.height - 48, 48)
        yield Button(style, foot.move_to(width=180), msg("Back"), self.back, key="back")
        yield Paragraph(style, foot.inflate(-410, -4), self._note, 16, colour=TONES[Tone.MUTED], centred=True)
        yield from pager(style, foot.move_to(width=190, right=foot.right), self._page, self._pages, self._turn_to)
        if has_cards and (card := self._picks[self._shown].card):
            panel = card_panel(style, whole.move_to(width=_CARD_WIDTH), card())
            yield from (widget for widget in panel if not widget.key)

    def handle(self, action: Input) -> None:
        if action in (Command.NEXT, Command.PREVIOUS):
            self._turn_to(self._page + (1 if action is Command.NEXT else -1))
        elif isinstance(action, Wheel) and abs(action.steps) >= 1:
            self._turn_to(self._page + (-1 if action.steps > 0 else 1))
        super().handle(action)
        pointed = self.widgets.hovered or self.widgets.focused
        index = int(pointed.key.removeprefix(_KEY)) if isinstance(pointed, PortraitButton) else self._shown
        if index != self._shown and self._picks[index].card:
            self._shown = index
            self.layout()

    @property
    def _pages(self) -> int:
        return pages_for(len(self._picks), _A_PAGE)

    def _turn_to(self, page: int) -> None:
        self._page = page % self._pages
        self.layout()

    def _choose(self, pick: Pick) -> None:
        self.app.pop()
        pick.act()
