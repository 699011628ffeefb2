"""`--watch`: the game on the screen follows the files of its scenario as they are edited."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.codec import digest
from game.core.state import State
from game.match.history import EditKind
from game.match.reloading import can_follow, reloaded
from game.storage.problems import FileError, Problem
from game.storage.rereading import as_last_read, reread
from game.storage.saves.scenarios import is_stand_in
from game.storage.scenario import MAP_SUFFIXES, Scenario
from game.storage.watching import Watch
from game.storage.yaml import shown
from game.ui.app import App
from game.ui.board.tiles import MapPainter
from game.ui.collector import forget_pictures
from game.ui.scene import Scene
from game.ui.scenes.choice.seats import suggested_seating
from game.ui.scenes.dialogues import Answer, ProblemsScene, QuestionScene
from game.ui.scenes.lessons import LessonScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.table.skirmish import SkirmishScene
from game.ui.session import Session
from game.view.cues import Log
from game.view.message import Tone, Toned, msg

_POLL_SECONDS = 0.1
_PATIENCE_SECONDS = 0.4
"""How long a file may be wrong before the panel says so, since an editor may be half way through writing it."""
_TEXT_SUFFIXES = (*MAP_SUFFIXES, ".yaml", ".yml", ".tsx", ".tsj", ".tx", ".tj")


class _Departure(NamedTuple):
    """A position as play last left it. Until play goes on, every reload starts from it again.

    So a figure that a slip of the keyboard removes, or a stray wall displaces, comes back as it was.
    """

    position: State
    scenario: Scenario


class Reloader:
    """It looks after each frame. A change waits while a menu, a pad or an ordered attack covers the board."""

    def __init__(self, app: App, navigator: Navigator, clock: Callable[[], float] = time.monotonic) -> None:
        self._app, self._navigator, self._clock = app, navigator, clock
        self._session: Session | None = None
        self._watch = Watch()
        self._next_poll = 0.0
        self._panel: Scene | None = None
        self._problems: Sequence[Problem] = ()
        self._problems_due: float | None = None
        self._changed: list[Path] = []
        self._last_reload: tuple[State, _Departure] | None = None

    def look(self) -> None:
        scenes = [scene for scene in self._app.scenes if scene is not self._panel]
        scene, now = scenes[-1] if scenes else None, self._clock()
        if not isinstance(scene, PlayScene | TableScene) or isinstance(scene, SkirmishScene | LessonScene):
            return
        if now < self._next_poll or scene.session.match.over:
            return
        self._next_poll = now + _POLL_SECONDS
        if scene.session is not self._session:
            self._session, self._problems = scene.session, ()
            self._read(scene, self._watch.changes())
        elif changed := self._watch.settled_changes():
            self._read(scene, changed)
        elif self._problems_due is not None and now >= self._problems_due:
            self._problems_due = None
            self._show(ProblemsScene(self._app, msg("The game is unchanged until this is mended"), self._problems))

    def _read(self, scene: PlayScene | TableScene, changed: Sequence[Path]) -> None:
        files = [path for path in changed if not path.is_dir()]
        self._changed += files
        try:
            with self._watch.reading():
                fresh = reread(scene.session.scenario)
                MapPainter(fresh.tiled_map)
        except FileError as error:
            if files or error.problems != self._problems:
                self._problems, self._problems_due = error.problems, self._clock() + _PATIENCE_SECONDS
            return
        self._problems, self._problems_due = (), None
        self._show(None)
        old = as_last_read(scene.session.scenario, fresh)
        if not can_follow(old, fresh.start):
            self._offer_a_new_game(scene, fresh)
        elif self._changed or digest(old) != digest(fresh.start) or is_stand_in(scene.session.scenario.tiled_map):
            self._apply(scene, fresh)
        elif not scene.session.scenario.roster.roles:  # A save has none, and would not see a figure go.
            scene.session.scenario = replace(scene.session.scenario, roster=fresh.roster)

    def _apply(self, scene: PlayScene | TableScene, fresh: Scenario) -> None:
        session, match = scene.session, scene.session.match
        departure = _Departure(match.checkpoint, session.scenario)
        if self._last_reload and self._last_reload[0] is match.checkpoint:
            departure = self._last_reload[1]
        position, scenario = departure
        old, (x, y) = as_last_read(scenario, fresh), fresh.tiled_map.first_square
        carry = partial(reloaded, old=old, new=fresh.start, shift=scenario.tiled_map.first_square.moved(-x, -y))
        state, start = carry(position), fresh.start if digest(scenario.start) == digest(old) else carry(scenario.start)
        session.scenario = replace(fresh, start=start)
        match.edit(state, EditKind.RELOADED)
        self._last_reload = state, departure
        changed, self._changed = self._changed, []
        if any(path.suffix.lower() not in _TEXT_SUFFIXES for path in changed):
            # A picture is cached by its path, and so is every token, card and die made from it.
            forget_pictures()
        file = changed[-1] if changed else fresh.path
        notice = Toned(msg("Reloaded: {file}.", file=shown(file.name)), Tone.GOOD)
        scene.reload(Log(notice, "introduction#reload"))
        scene.hud.flash(notice)

    def _offer_a_new_game(self, scene: PlayScene | TableScene, fresh: Scenario) -> None:
        def begin() -> None:
            session = Session(fresh, suggested_seating(fresh), scene.session.match.seed)
            (self._navigator.open_table if isinstance(scene, TableScene) else self._navigator.begin)(session)

        text = msg("The system, the sides or the way the game opens have changed. This position cannot follow.")
        answer = Answer("confirm", msg("Start a new game"), begin)
        self._show(QuestionScene(self._app, msg("Start again?"), text, [answer]))

    def _show(self, panel: Scene | None) -> None:
        if self._app.scene is self._panel:
            self._app.pop()
        self._panel = panel
        if panel:
            self._app.push(panel)
