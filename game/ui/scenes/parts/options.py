"""How the menus change the settings."""

from game.storage.problems import Problem
from game.text.translator import LANGUAGES
from game.ui.app import App
from game.ui.scenes.dialogues import ProblemsScene
from game.ui.widgets import Box, Segmented, Widget
from game.view.message import msg


class Options:
    """A choice that cannot be saved holds all the same, and the player is told once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._told: set[Problem] = set()

    def change(self, **changes: object) -> None:
        problem = self._app.configure(**changes)
        if problem and problem not in self._told:
            self._told.add(problem)
            self._app.push(ProblemsScene(self._app, msg("Your settings"), [problem]))

    def language_switch(self, box: Box) -> Widget:
        style, languages = self._app.style, list(LANGUAGES.items())
        return Segmented(
            style, box, languages, style.translate.language, lambda code: self.change(language=code), key="language"
        )
