"""The language, sound and fullscreen switches, which the title and the pause menu share."""

from game.storage.problems import Problem
from game.storage.settings import save_language, save_sound
from game.text.translator import LANGUAGES
from game.ui.app import App
from game.ui.scenes.dialogues import ProblemsScene
from game.ui.scenes.parts.page import rows
from game.ui.widgets import Box, Segmented, Toggle, Widget
from game.view.message import msg


class Options:
    """A choice that cannot be saved holds all the same, and the player is told once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._told: set[Problem] = set()

    def widgets(self, box: Box) -> list[Widget]:
        app, style = self._app, self._app.style
        language, sound, fullscreen = rows(box, 3, gap=4)
        languages = list(LANGUAGES.items())
        return [
            Segmented(style, language, languages, app.translate.language, self._set_language, key="language"),
            Toggle(style, sound.move(0, 4), msg("Sound"), not app.sounds.muted, self._set_sound, key="sound"),
            Toggle(
                style, fullscreen, msg("Fullscreen"), app.window.fullscreen, app.window.set_fullscreen, key="fullscreen"
            ),
        ]

    def _set_language(self, language: str) -> None:
        self._app.set_language(language)
        self._tell(save_language(language))

    def _set_sound(self, on: bool) -> None:
        self._app.sounds.muted = not on
        self._tell(save_sound(on))

    def _tell(self, problem: Problem | None) -> None:
        if problem and problem not in self._told:
            self._told.add(problem)
            self._app.push(ProblemsScene(self._app, msg("Your settings"), [problem]))
