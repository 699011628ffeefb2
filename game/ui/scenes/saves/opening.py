"""From a save to the board, or to its replay."""

import time
from collections.abc import Callable, Iterator, Sequence

import pygame

from game.match.history import Retraced
from game.storage.problems import FileError, Problem
from game.storage.saves import SavedGame
from game.storage.saves.autosave import read_autosave
from game.ui.app import App
from game.ui.saving import resumed
from game.ui.scenes.dialogues import ProblemsScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.page import Page, band
from game.ui.scenes.replay import ReplayScene
from game.ui.theme import BRONZE, GOLD, NIGHT
from game.ui.widgets import Frame, Heading, Widget
from game.view.message import Text, msg

_SECONDS_A_FRAME = 0.03


def continue_game(app: App, navigator: Navigator) -> None:
    try:
        saved, skipped = read_autosave()
    except FileError as error:
        refuse(app, error)
    else:
        go_on(app, navigator, saved, skipped)


def go_on(app: App, navigator: Navigator, saved: SavedGame, skipped: Sequence[Problem] = ()) -> None:
    """`skipped` is what was wrong with the newer autosaves."""

    def begin(past: list[Retraced]) -> None:
        navigator.begin(resumed(saved, saved.match(past)))
        _tell(app, msg("The last autosave is damaged"), skipped)

    app.push(OpeningScene(app, saved, begin))


def watch(app: App, navigator: Navigator, saved: SavedGame) -> None:
    def replay(past: list[Retraced]) -> None:
        app.replace(ReplayScene(app, navigator, resumed(saved, saved.match(past))))
        if problem := saved.disagreement(past):
            _tell(app, msg("Part of this game cannot be replayed"), [problem])

    app.push(OpeningScene(app, saved, replay))


def refuse(app: App, error: FileError) -> None:
    _tell(app, msg("This save cannot be opened"), error.problems)


def _tell(app: App, title: Text, problems: Sequence[Problem]) -> None:
    if problems:
        app.push(ProblemsScene(app, title, problems))


class OpeningScene(Page):
    """Plays a save's history again, a slice a frame. `then` takes the result, and replaces this scene."""

    overlay = True

    def __init__(self, app: App, saved: SavedGame, then: Callable[[list[Retraced]], object]) -> None:
        super().__init__(app)
        self._saved, self._then = saved, then
        self._retracing = saved.retraced()
        self._past: list[Retraced] = []

    def compose(self) -> Iterator[Widget]:
        frame = self.centred(560, 150)
        yield Frame(self.style, frame)
        yield Heading(self.style, band(frame.inflate(-64, 0), 26, 44), self._saved.scenario.title, 26)

    def update(self, seconds: float) -> None:
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        for step in self._retracing:
            self._past.append(step)
            if time.perf_counter() > deadline:
                return
        self._then(self._past)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        groove, radius = self.style.rect(self.centred(440, 12).move(0, 28)), self.style.px(6)
        done = groove.move_to(width=groove.width * len(self._past) // max(1, len(self._saved.steps)))
        pygame.draw.rect(surface, NIGHT, groove, border_radius=radius)
        pygame.draw.rect(surface, GOLD, done, border_radius=radius)
        pygame.draw.rect(surface, BRONZE, groove, 1, radius)
