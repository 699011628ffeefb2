"""Opens a file that is dropped on the window."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from game.storage.kinds import FileKind, kind_of
from game.storage.problems import FileError, Problem
from game.storage.yaml import shown
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.scenes.dialogues import Answer, ProblemsScene, QuestionScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.table import TableScene
from game.view.message import msg, pmsg

Opener: TypeAlias = Callable[[Any], object]
"""Takes what the kind's `read` gave, and may raise `FileError`."""


class Drops:
    """A wrong file only brings up a panel, so it never costs the game in progress."""

    def __init__(self, app: App, openers: Mapping[FileKind, Opener]) -> None:
        self._app, self._openers = app, openers
        self._panel: Scene | None = None

    def open(self, path: Path) -> None:
        if self._app.scene is self._panel:
            self._app.pop()
        self._attempt(path, partial(self._read, path))

    def _read(self, path: Path) -> None:
        kind = kind_of(path)
        content = kind.read(path)
        if kind not in self._openers:
            cause = msg("This is {kind}, which cannot be opened by itself.", kind=kind.name)
            raise FileError(Problem(path, None, cause, msg("Drop a scenario that uses it.")))
        opening = partial(self._attempt, path, partial(self._openers[kind], content))
        if any(
            isinstance(scene, PlayScene | TableScene) and not scene.session.match.over for scene in self._app.scenes
        ):
            answer = Answer("confirm", pmsg("button: a dropped file", "Open"), opening)
            question = msg("Opening “{file}” leaves the game in progress.", file=shown(path.name))
            self._show(QuestionScene(self._app, msg("Leave the game?"), question, [answer]))
        else:
            opening()

    def _attempt(self, path: Path, step: Callable[[], object]) -> None:
        try:
            step()
        except FileError as error:
            title = msg("This file cannot be opened")
            self._show(ProblemsScene(self._app, title, error.problems, partial(self.open, path)))

    def _show(self, panel: Scene) -> None:
        self._panel = panel
        self._app.push(panel)
