"""The profiles on offer, the card of the one pointed at, and the points left."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.storage.scenario import Scenario
from game.ui.app import App
from game.ui.hud.card import card_panel
from game.ui.input import Command, Input
from game.ui.scenes.dialogues import ProblemsScene
from game.ui.scenes.muster.draft import Draft
from game.ui.scenes.muster.recruit import recruit_line
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.backdrop import Backdrop
from game.ui.scenes.parts.page import Page, band, caption, columns, placed, rows
from game.ui.session import Seating
from game.ui.theme import GOLD, IVORY, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Tip, Widget
from game.view.cast import portrait, tone_of
from game.view.message import Joined, Text, Tone, msg

_LINES_A_PAGE = 8


class MusterScene(Page):
    """One side's turn. The next side's screen goes on top of it, so that going back finds the list as it was left."""

    def __init__(self, app: App, navigator: Navigator, scenario: Scenario, seating: Seating, side: str) -> None:
        super().__init__(app)
        self._navigator, self._scenario, self._seating = navigator, scenario, seating
        self.side = side
        self.draft = Draft(scenario, side)
        self.first_focus = "accept" if self.draft.is_own else "ready"
        self._parade, self._figures = scenario.roster.parade(side)
        self.shown = next(iter(self._figures))
        """The profile whose card is on screen. It also sets the page."""
        self._backdrop = Backdrop.of(scenario, app.translate)

    def compose(self) -> Iterator[Widget]:
        yield Heading(self.style, self.box(140, 12, 1000, 48), self._title, 28)
        yield from self._recruits(self.box(40, 76, 640, 556))
        yield from self._card(self.box(696, 76, 268, 556))
        yield from self._budget(self.box(980, 76, 260, 556))
        yield from self._buttons()

    def handle(self, action: Input) -> None:
        if action in (Command.NEXT, Command.PREVIOUS):
            self._turn_page(1 if action is Command.NEXT else -1)
            return
        super().handle(action)
        pointed = self.widgets.focused if isinstance(action, Command) else self.widgets.hovered
        kind, _, profile = (pointed.key if pointed else "").partition(":")
        if kind in ("profile", "add", "remove") and profile != self.shown:
            self.shown = profile
            self.layout()

    def draw(self, surface: pygame.Surface) -> None:
        self._backdrop.draw(surface)
        super().draw(surface)

    @property
    def _title(self) -> Text:
        if person := self._seating.person_leading(self.side):
            return msg("Player {number}, pick your figures", number=person)
        return msg("Pick your figures")

    @property
    def _pages(self) -> list[list[str]]:
        profiles = list(self._figures)
        return [profiles[first : first + _LINES_A_PAGE] for first in range(0, len(profiles), _LINES_A_PAGE)]

    @property
    def _page(self) -> int:
        return list(self._figures).index(self.shown) // _LINES_A_PAGE

    def _recruits(self, frame: Box) -> Iterator[Widget]:
        style, state, inner, pages = self.style, self._parade, frame.inflate(-40, -36), self._pages
        name, colour = state.setup.sides[self.side].name, TONES[tone_of(state, self.side)]
        yield Frame(style, frame)
        yield caption(style, band(inner, 0, 36).move_to(width=420), name, 22, colour)
        if len(pages) > 1:
            place = Box(inner.right - 170, inner.y, 170, 36)
            label = msg("Page {page} of {pages}", page=self._page + 1, pages=len(pages))
            yield Button(style, place, label, partial(self._turn_page, 1), icon="next-button", key="next")
        places = rows(band(inner, 46, inner.height - 46), len(pages[0]), gap=5, tallest=66)
        for profile, place in zip(pages[self._page], places, strict=False):
            face = portrait(state, self._figures[profile].id)
            yield from recruit_line(style, place, self.draft, profile, face, self._change, shown=profile == self.shown)

    def _card(self, room: Box) -> list[Widget]:
        """Hung from the top of its room, where the game screen stands it on the bottom."""
        card = self._scenario.system.presenter.card(self._parade, self._figures[self.shown])
        widgets = card_panel(self.style, room, card)
        lift = min(widget.box.top for widget in widgets) - room.top
        return [replace(widget, box=widget.box.move(0, -lift)) for widget in widgets]

    def _budget(self, frame: Box) -> Iterator[Widget]:
        style, draft, muster, inner = self.style, self.draft, self.draft.muster, frame.inflate(-40, -40)
        left, figures = muster.terms.points - muster.cost(draft.picks), len(muster.fixed) + len(draft.picks)
        in_groups = any(muster.profiles[profile].entry.count > 1 for profile in self._figures)
        yield Frame(style, frame)
        for place, title, value, most in zip(
            rows(band(inner, 0, 200), 2),
            (msg("Points left"), msg("Groups") if in_groups else msg("Figures")),
            (left, figures),
            (muster.terms.points, muster.terms.most_figures),
            strict=True,
        ):
            yield Heading(style, band(place, 0, 36), title, 18, GOLD)
            number = style.label(Joined((str(value), str(most)), " / "), Typeface.NUMBER, 36, IVORY, place.width)
            yield placed(style, number, (place.centerx, place.y + 64))
        yield Paragraph(style, band(inner, 208, 150), draft.status, 17, colour=TONES[Tone.MUTED], centred=True)
        keep, recall, reset = rows(band(inner, inner.height - 148, 148), 3, gap=8)
        label = msg("Keep this list") if draft.kept is None or draft.is_kept else msg("Replace the kept list")
        yield Button(style, keep, label, self._keep, key="keep", refusal=draft.fault)
        restore = partial(self._change, draft.recall)
        yield Button(style, recall, msg("My kept list"), restore, key="recall", refusal=draft.why_not_recall)
        yield Button(style, reset, msg("Scenario’s list"), partial(self._change, draft.reset), key="reset")

    def _buttons(self) -> Iterator[Widget]:
        style, own = self.style, self.draft.is_own
        accept, ready = columns(self.box(536, 646, 704, 60), 2, gap=16)
        kinds = (ButtonKind.PRIMARY, ButtonKind.DARK)[:: 1 if own else -1]
        hint = msg("Take the scenario’s own list and places, for this side and for any that has yet to pick.")
        yield Button(style, self.box(40, 652, 180, 48), msg("Back"), self.back, key="back")
        label = msg("Play as set up")
        yield Button(style, accept, label, self._accept, kind=kinds[0], key="accept", tip=Tip(label, (hint,)))
        label = msg("Take this list")
        yield Button(style, ready, label, self._ready, kind=kinds[1], key="ready", refusal=self.draft.fault)

    def _change(self, change: Callable[[], object]) -> None:
        change()
        self.layout()

    def _turn_page(self, step: int) -> None:
        self.shown = self._pages[(self._page + step) % len(self._pages)][0]
        self.layout()

    def _keep(self) -> None:
        problem = self.draft.keep()
        self.layout()
        if problem:
            self.app.push(ProblemsScene(self.app, msg("Your lists"), [problem]))

    def _accept(self) -> None:
        self._navigator.brief(self._scenario, self._seating, frozenset(self._scenario.roster.musters))

    def _ready(self) -> None:
        self._navigator.start(self._scenario.with_list(self.side, self.draft.picks), self._seating)
