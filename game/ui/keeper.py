"""Autosaves the game that is on the screen."""

import pygame

from game.match.deployment.plan import secret_keeper
from game.storage.saves.autosave import Autosave
from game.storage.scenario import Scenario
from game.ui.app import App
from game.ui.saving import seats_of, thumbnail_of
from game.ui.scenes.dialogues import ProblemsScene
from game.ui.scenes.play import PlayScene
from game.view.message import msg


class Keeper:
    """It looks after each frame, so it misses no change to the match, whichever scene makes it."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._scene: PlayScene | None = None
        self._scenario: Scenario | None = None
        self._autosave: Autosave | None = None
        self._photographed: object = None
        self._has_warned = False

    def look(self) -> None:
        scene = next((scene for scene in self._app.scenes if isinstance(scene, PlayScene)), None)
        if scene is not self._scene or (scene and scene.session.scenario is not self._scenario):
            self._keep()
            self._follow(scene)
        if scene and self._autosave:
            settled = scene.controls and not (scene.theatre.board.camera.moving or scene.hud.announcing)
            if settled and scene.playback.state is not self._photographed and self._app.claim_spare_time():
                self._take_thumbnail(scene, self._app.window.canvas)
            self._keep()
            self._warn(self._autosave)

    def photograph(self) -> None:
        """Take the thumbnail from the board alone, with no tooltip over it. That is too slow to do during play."""
        if scene := self._scene:
            picture = self._app.window.canvas.copy()
            scene.theatre.board.draw(picture)
            self._take_thumbnail(scene, picture)

    def _take_thumbnail(self, scene: PlayScene, screen: pygame.Surface) -> None:
        if scene is self._app.scene and not secret_keeper(scene.playback.state):
            scene.session.thumbnail = thumbnail_of(screen, scene.hud.board_focus)
            self._photographed = scene.playback.state

    def _follow(self, scene: PlayScene | None) -> None:
        self._scene, self._autosave = scene, None
        self._scenario = scene.session.scenario if scene else None
        if scene and scene.session.autosaves:
            session = scene.session
            self._autosave = Autosave(session.scenario, seats_of(session), session.match)

    def _keep(self) -> None:
        if self._scene and self._autosave:
            self._autosave.keep(self._scene.session.thumbnail)
            self._scene.session.is_kept = self._autosave.problem is None

    def _warn(self, autosave: Autosave) -> None:
        """Once, and never over a menu."""
        if (problem := autosave.problem) and not self._has_warned and self._app.scene is self._scene:
            self._has_warned = True
            self._app.push(ProblemsScene(self._app, msg("The game goes on without autosave"), [problem]))
