"""The shelf of scenarios over the seats of the chosen one."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice

import pygame

from game.core.difficulty import Difficulty
from game.match import presenting
from game.storage.problems import FileError
from game.storage.records import load_records
from game.storage.scenario import Override, Scenario, load_scenario
from game.storage.shelf import Shelf
from game.ui.app import App
from game.ui.input import Command, Input
from game.ui.scenes.choice.card import CARD_SIZE, PICTURE_SIZE, ScenarioCard
from game.ui.scenes.choice.difficulty import difficulty_switch
from game.ui.scenes.choice.house_rules import HouseRulesScene
from game.ui.scenes.choice.seats import SeatsPanel, suggested_seating
from game.ui.scenes.dialogues import ProblemsScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.backdrop import blurred, thumbnail
from game.ui.scenes.parts.lineup import lineup
from game.ui.scenes.parts.page import Page, columns
from game.ui.scenes.parts.pager import pager
from game.ui.session import Seating, Session
from game.ui.theme import NIGHT
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Style, Widget
from game.view.message import msg, nmsg

_CARDS_A_PAGE = 4


class ChoiceScene(Page):
    first_focus = "start"

    def __init__(
        self, app: App, navigator: Navigator, last_played: Session | None = None, guest: Scenario | None = None
    ) -> None:
        """`last_played` is offered first, with its seating and its difficulty. So is a `guest`, from any folder."""
        super().__init__(app)
        self._navigator = navigator
        self._shelf = Shelf()
        self._unread = iter(self._shelf)
        self._scenarios: list[Scenario] = []
        self._read_up_to(0)
        self._records = load_records()
        self._thumbnail = lru_cache(maxsize=3 * _CARDS_A_PAGE)(self._paint_thumbnail)
        self._backdrop = lru_cache(maxsize=1)(self._paint_backdrop)
        self._chosen, self._seating = 0, suggested_seating(self._scenarios[0]) if self._scenarios else Seating({})
        self._difficulty = Difficulty.NORMAL
        self._house_rules: dict[str, str] = {}
        if last_played:
            self._offer_again(last_played)
        if guest:
            self._welcome(guest)

    def compose(self) -> Iterator[Widget]:
        style = self.style
        yield Heading(style, self.box(400, 12, 480, 48), msg("Choose a scenario"), 28)
        yield Button(style, self.box(40, 652, 180, 48), msg("Back"), self.back, key="back")
        if count := len(self._shelf.problems):
            label = nmsg("{n} problem in your scenarios", "{n} problems in your scenarios", count)
            place = self.box(40, 18, 350, 40)
            yield Button(
                style, place, label, self._show_problems, kind=ButtonKind.RED, icon="hazard-sign", key="problems"
            )
        if self._scenarios:
            yield from self._cards()
            corner, page = self.box(1050, 18, 190, 40), self._chosen // _CARDS_A_PAGE
            yield from pager(style, corner, page, len(self._pages), self._turn_to)
            yield from self._seats(self._scenarios[self._chosen], self.box(40, 478, 1200, 154))
            yield from self._variants(self._scenarios[self._chosen])
            yield Button(
                style, self.box(952, 646, 288, 60), msg("Start"), self._start, kind=ButtonKind.PRIMARY, key="start"
            )

    def back(self) -> None:
        self._navigator.show_title()

    def handle(self, action: Input) -> None:
        if action in (Command.NEXT, Command.PREVIOUS) and self._scenarios:
            self._choose((self._chosen + (1 if action is Command.NEXT else -1)) % self._count)
        else:
            super().handle(action)

    def draw(self, surface: pygame.Surface) -> None:
        if self._scenarios:
            surface.blit(self._backdrop(self._chosen, self.style))
        else:
            surface.fill(NIGHT)
        super().draw(surface)

    def _read_up_to(self, index: int) -> None:
        """To the end of its page. The pages beyond wait until the player turns to them."""
        wanted = (index // _CARDS_A_PAGE + 1) * _CARDS_A_PAGE
        self._scenarios += islice(self._unread, max(0, wanted - len(self._scenarios)))

    @property
    def _count(self) -> int:
        return max(len(self._shelf), len(self._scenarios))

    @property
    def _pages(self) -> list[range]:
        indexes = range(self._count)
        return [indexes[first : first + _CARDS_A_PAGE] for first in indexes[::_CARDS_A_PAGE]]

    def _cards(self) -> Iterator[Widget]:
        shown, (width, height) = self._pages[self._chosen // _CARDS_A_PAGE], CARD_SIZE
        for index, place in zip(shown, columns(self.box(40, 76, 1200, height), len(shown), 16, width), strict=True):
            scenario = self._scenarios[index]
            # A user's scenario may bear the name of a bundled one.
            namesakes = sum(other.id == scenario.id for other in self._scenarios[:index])
            yield ScenarioCard(
                self.style,
                place,
                scenario,
                self._thumbnail(index, self.style),
                self._records.of(scenario),
                index == self._chosen,
                partial(self._choose, index),
                key=f"scenario:{scenario.id}" + (f":{namesakes + 1}" if namesakes else ""),
            )

    def _seats(self, scenario: Scenario, box: Box) -> Iterator[Widget]:
        if scenario.system.has_rules:
            yield from SeatsPanel(self.style, scenario, self._seating, self._reseat).widgets(box)
        else:
            text = msg("This game has no rule system and no bot. You play it by hand, on the free table.")
            yield Frame(self.style, box)
            style, state, inner = self.style, scenario.start, box.inflate(-56, -34)
            yield Paragraph(style, inner.inflate(0, -64).move_to(width=440), text, 22, centred=True)
            room, figures = inner.move_to(width=680, right=inner.right), list(state.figures.values())
            yield from lineup(style, room, state, figures, lambda figure: state.setup.sides[figure.side].name)

    def _variants(self, scenario: Scenario) -> Iterator[Widget]:
        if presenting.house_rules(scenario.start):
            kind = ButtonKind.RED if self._house_rules else ButtonKind.DARK
            label = msg("House rules: {n}", n=len(self._house_rules)) if self._house_rules else msg("House rules")
            show = partial(self._show_house_rules, scenario)
            yield Button(self.style, self.box(266, 652, 260, 48), label, show, kind=kind, icon="scales", key="house")
        if scenario.is_solo:
            yield difficulty_switch(self.style, self.box(572, 652, 340, 48), self._difficulty, self._set_difficulty)

    def _show_house_rules(self, scenario: Scenario) -> None:
        self.app.push(HouseRulesScene(self.app, scenario, self._house_rules))

    def _turn_to(self, page: int) -> None:
        """The focus stays on the arrow."""
        self._move_to(self._pages[page][0])

    def _choose(self, index: int) -> None:
        self._move_to(index)
        self.widgets.focus("start")

    def _move_to(self, index: int) -> None:
        if index != self._chosen:
            self._read_up_to(index)
            self._chosen, self._house_rules = min(index, self._count - 1), {}
            self._reseat(suggested_seating(self._scenarios[self._chosen], self._seating.people))

    def _reseat(self, seating: Seating) -> None:
        self._seating = seating
        self.layout()

    def _set_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty
        self.layout()

    def _offer_again(self, session: Session) -> None:
        self._difficulty = session.scenario.start.setup.difficulty
        for index, scenario in enumerate(self._shelf):
            if scenario.id == session.scenario.id and scenario.player_sides == list(session.seating.players):
                self._read_up_to(index)
                self._chosen, self._seating = index, session.seating
                self._house_rules = {it.key: str(it.value) for it in session.scenario.overrides}
                return

    def _welcome(self, guest: Scenario) -> None:
        self._scenarios += self._unread
        paths = [scenario.path.resolve() for scenario in (*self._scenarios, guest)]
        self._chosen, self._seating = paths.index(paths[-1]), suggested_seating(guest)
        self._scenarios[self._chosen : self._chosen + 1] = [guest]

    def _start(self) -> None:
        scenario = self._scenarios[self._chosen]
        difficulty = self._difficulty if scenario.is_solo else Difficulty.NORMAL
        try:
            if self._house_rules or difficulty is not Difficulty.NORMAL:
                overrides = [Override(key, word) for key, word in self._house_rules.items()]
                scenario = load_scenario(scenario.path, overrides, difficulty)
        except FileError as error:
            self.app.push(ProblemsScene(self.app, msg("This scenario cannot be played"), error.problems))
        else:
            self._navigator.start(scenario, self._seating)

    def _show_problems(self) -> None:
        title = msg("Scenarios that cannot be played")
        self.app.push(ProblemsScene(self.app, title, self._shelf.problems, self._try_again))

    def _try_again(self) -> None:
        self._navigator.show_scenarios()
        if isinstance(fresh := self.app.scene, ChoiceScene) and fresh._shelf.problems:
            fresh._show_problems()

    def _paint_thumbnail(self, index: int, style: Style) -> pygame.Surface:
        return thumbnail(self._scenarios[index], style.rect(Box((0, 0), PICTURE_SIZE)).size, style.translate)

    def _paint_backdrop(self, index: int, style: Style) -> pygame.Surface:
        return blurred(self._thumbnail(index, style), style.size)
