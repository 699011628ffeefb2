"""The calculator's screen."""

import time
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import pygame

from game.systems.system import ATTACKER, DEFENDER
from game.ui.app import App
from game.ui.forms.stepper import Stepper
from game.ui.input import Command, Input
from game.ui.pacing import Stir
from game.ui.scenes.calculator import files, terms
from game.ui.scenes.calculator.bench import Bench
from game.ui.scenes.calculator.chart import ChartView
from game.ui.scenes.calculator.editing import circumstances
from game.ui.scenes.calculator.fighters import fighter_column
from game.ui.scenes.calculator.grid import GridView
from game.ui.scenes.calculator.round import RoundView
from game.ui.scenes.calculator.view import View
from game.ui.scenes.parts.page import Page, band, caption, placed
from game.ui.theme import IVORY, NIGHT, TONES, Typeface
from game.ui.widgets import Box, Button, Frame, Segmented, Tip, Widget
from game.ui.widgets.materials import rule, weather
from game.ui.widgets.shapes import blend
from game.view.message import Text, Tone, msg, pmsg

_SLICE_SECONDS = 0.005
_STONE = (38, 40, 60)
_TABS = {"odds": msg("Odds"), "table": msg("All attacks"), "round": msg("A whole round")}


class CalculatorScene(Page):
    first_focus = "tab"

    def __init__(self, app: App, bench: Bench, seeds: Iterator[int], on_back: Callable[[], object]) -> None:
        super().__init__(app)
        self.bench, self._on_back = bench, on_back
        self._views: dict[str, View] = {
            "odds": ChartView(app, bench, self._refresh_view),
            "table": GridView(app, bench, self.layout),
            "round": RoundView(app, bench, self._refresh_view, seeds),
        }
        self._tab = "odds"
        self._surround: list[Widget] = []
        self._news: Text = ""

    @property
    def view(self) -> View:
        return self._views[self._tab]

    def layout(self) -> None:
        self.style = self.app.style
        self._surround = list(self.compose())
        self._news = ""
        self._refresh_view()

    def compose(self) -> Iterator[Widget]:
        style, app, bench, inner = self.style, self.app, self.bench, self._middle
        yield from self._top_bar(self.box(12, 10, 1256, 42))
        yield from fighter_column(app, bench, ATTACKER, self.box(12, 62, 236, 648))
        yield from fighter_column(app, bench, DEFENDER, self.box(1032, 62, 236, 648))
        yield Frame(style, inner.inflate(36, 36))
        yield Segmented(style, band(inner, 0, 38), list(_TABS.items()), self._tab, self._turn_to, key="tab")
        foot = band(inner, inner.height - terms.HEIGHT, terms.HEIGHT)
        yield self._divider(band(foot, -26, 24))
        yield from terms.TermsPanel(app, bench, self.layout).widgets(foot)

    def back(self) -> None:
        self._on_back()

    def handle(self, action: Input) -> None:
        if action in (Command.NEXT, Command.PREVIOUS):
            tabs = list(_TABS)
            self._turn_to(tabs[(tabs.index(self._tab) + (1 if action is Command.NEXT else -1)) % len(tabs)])
        elif action is Command.UNDO:
            self._undo()
        elif not self.view.handle(action):
            super().handle(action)

    @property
    def stir(self) -> Stir:
        return self.view.stir

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.view.update(seconds)
        reckoner, end = self.bench.reckoner, time.perf_counter() + _SLICE_SECONDS
        while reckoner.busy and time.perf_counter() < end:
            if variant := reckoner.step():
                self.view.learn(variant)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(_backdrop(self.style.size))
        super().draw(surface)

    @property
    def _middle(self) -> Box:
        return self.box(258, 62, 764, 648).inflate(-36, -36)

    def _refresh_view(self) -> None:
        body = band(self._middle, 48, self._middle.height - 48 - terms.HEIGHT - 28)
        self.widgets.arrange([*self._surround, *self.view.widgets(body)], self.first_focus)
        self.bench.reckoner.want(self.view.wanted())

    def _top_bar(self, box: Box) -> Iterator[Widget]:
        style, app, bench, middle = self.style, self.app, self.bench, box.inflate(-492, 0)
        yield Button(style, box.move_to(width=150), msg("Back"), self.back, key="back")
        undo, refusal = (
            box.move_to(width=78, x=box.x + 158),
            None if bench.can_undo else msg("There is nothing to undo."),
        )
        yield Button(
            style,
            undo,
            "",
            self._undo,
            icon="anticlockwise-rotation",
            key="undo",
            tip=Tip(msg("Undo")),
            refusal=refusal,
        )
        yield caption(style, middle.move_to(width=400).move(18, 0), msg("Calculator"), 30, IVORY)
        place, name = middle.move_to(width=330, right=middle.right), bench.variant.system.name
        yield Stepper(style, place, name, self._step_system, lambda _: self._step_system(1), key="system")
        saving = box.move_to(width=132, right=box.right)
        opening = box.move_to(width=96, right=saving.left - 8)
        yield Button(
            style, opening, pmsg("button: a dropped file", "Open"), partial(files.offer_files, app, bench), key="open"
        )
        save = partial(files.ask_to_save, app, bench, self._announce)
        yield Button(style, saving, pmsg("button: a duel", "Save"), save, key="save", refusal=bench.variant.refusal)

    def _divider(self, box: Box) -> Widget:
        """An ornament, unless there is something to say."""
        style, ink = self.style, TONES[Tone.GOOD if self._news else Tone.ACCENT]
        if text := self._news or circumstances(self.bench.variant):
            return placed(style, style.label(text, Typeface.TEXT, 16, ink, box.width), box.center)
        return placed(style, rule(style.px(box.width), style.scale), box.center)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.layout()

    def _step_system(self, step: int) -> None:
        self.bench.step_system(step)
        self.layout()

    def _undo(self) -> None:
        self.bench.undo()
        self.layout()

    def _announce(self, news: Text) -> None:
        """It stays until the next change."""
        self._news = news
        self.layout()


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int]) -> pygame.Surface:
    """Dark stone, a little lighter in the middle."""
    edge, middle = (*NIGHT, 255), (*_STONE, 255)
    stone = blend(size, [[edge, middle, edge], [middle] * 3, [edge, middle, edge]])
    weather(stone, 0.55)
    picture = pygame.Surface(size, depth=32)
    picture.blit(stone)
    return picture
