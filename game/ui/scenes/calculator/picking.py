"""A page of things to pick from: profiles, or duel files."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.ui.app import App
from game.ui.hud.card import card_panel
from game.ui.input import Command, Input, Wheel
from game.ui.scenes.parts.page import Page, band, caption, columns, rows
from game.ui.theme import IVORY, TONES, Typeface
from game.ui.tokens import token
from game.ui.widgets import Box, Button, Frame, Heading, Paragraph, Sheet, Tip, Widget
from game.ui.widgets.style import LEFT
from game.view.message import Text, Tone, msg
from game.view.panels import FigureCard
from game.view.stage import Portrait

_COLUMNS, _ROWS = 3, 8
_A_PAGE = _COLUMNS * _ROWS
_CARD_WIDTH = 236


@dataclass(frozen=True, slots=True)
class Pick:
    name: Text
    detail: Text
    portrait: Portrait
    act: Callable[[], object]
    card: Callable[[], FigureCard] | None = None


@dataclass(eq=False)
class _PickButton(Button):
    pick: Pick

    def paint_face(self, sheet: Sheet) -> None:
        style, box, detail = self.style, sheet.box, self.pick.detail
        left = sheet.put(token(self.pick.portrait, style.px(box.height - 10)), (7, box.centery), LEFT).right + 8
        room, rise = box.width - left - 10, 10 if detail else 0
        sheet.put(style.label(self.label, Typeface.BOLD, 18, self.ink, room), (left, box.centery - rise), LEFT)
        sheet.put(style.label(detail, Typeface.ITALIC, 15, TONES[Tone.MUTED], room), (left, box.centery + 11), LEFT)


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
        self.first_focus = f"pick:{first}" if self._picks else "back"
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 44), self._title, 26)
        places = (box for row in rows(band(inner, 58, 496), _ROWS, gap=6) for box in columns(row, _COLUMNS, 8))
        for index, (pick, place) in enumerate(zip(self._picks[first:], places, strict=False), first):
            yield _PickButton(style, place, pick.name, partial(self._choose, pick), pick, key=f"pick:{index}")
        foot = band(inner, inner.height - 48, 48)
        yield Button(style, foot.move_to(width=180), msg("Back"), self.back, key="back")
        yield Paragraph(style, foot.inflate(-410, -4), self._note, 16, colour=TONES[Tone.MUTED], centred=True)
        yield from self._pager(foot.move_to(width=190, right=foot.right))
        if has_cards and (card := self._picks[self._shown].card):
            panel = card_panel(style, whole.move_to(width=_CARD_WIDTH), card())
            yield from (widget for widget in panel if not widget.key)

    def handle(self, action: Input) -> None:
        if action in (Command.NEXT, Command.PREVIOUS):
            self._turn(1 if action is Command.NEXT else -1)
        elif isinstance(action, Wheel) and abs(action.steps) >= 1:
            self._turn(-1 if action.steps > 0 else 1)
        super().handle(action)
        pointed = self.widgets.hovered or self.widgets.focused
        if isinstance(pointed, _PickButton) and pointed.pick.card and pointed.pick is not self._picks[self._shown]:
            self._shown = self._picks.index(pointed.pick)
            self.layout()

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._picks) // _A_PAGE))

    def _pager(self, box: Box) -> Iterator[Widget]:
        if self._pages > 1:
            previous, middle, following = columns(box, 3, gap=8)
            yield caption(self.style, middle, f"{self._page + 1} / {self._pages}", 17, IVORY, align=0.5)
            ends = ("previous", -1, previous, msg("Previous page")), ("next", 1, following, msg("Next page"))
            for key, step, place, tip in ends:
                yield Button(
                    self.style, place, "", partial(self._turn, step), icon=f"{key}-button", key=key, tip=Tip(tip)
                )

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self.layout()

    def _choose(self, pick: Pick) -> None:
        self.app.pop()
        pick.act()
