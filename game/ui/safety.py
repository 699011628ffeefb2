"""Catches an unexpected error, so that it costs neither the game nor the window."""

import os
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.storage.error_reports import MOST_REPORTS, write_report
from game.storage.problems import FileError
from game.ui.app import App
from game.ui.saving import save_session
from game.ui.scenes.dialogues import Answer
from game.ui.scenes.fault import Fault, FaultScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.recovery import SKIP, Recovery
from game.view.message import msg


class SafetyNet:
    """`present` may be replaced, to do something else than show the panel. `TOCSIN_DEBUG` lets every error through."""

    def __init__(self, app: App, navigator: Navigator) -> None:
        self.present: Callable[[Fault], object] = lambda fault: app.reset(FaultScene(app, fault))
        self._app, self._navigator = app, navigator
        self._reports: dict[str, Path | None] = {}
        """By the place of the error, so that one which repeats is written down once."""
        self._game: PlayScene | None = None
        app.on_error = None if os.environ.get("TOCSIN_DEBUG") else self.catch

    def catch(self, error: Exception) -> None:
        """Raises the error again if it is the panel itself that cannot be shown."""
        app, place = self._app, _place_of(error)
        panel = next((scene for scene in app.scenes if isinstance(scene, FaultScene)), None)
        if panel is None:
            self._game = next((scene for scene in app.scenes if isinstance(scene, PlayScene)), None)
        repeated = place in self._reports
        if not repeated and len(self._reports) < MOST_REPORTS:
            self._reports[place] = self._write(error)
        if panel and not panel.has_been_drawn:
            raise error
        if not (panel and repeated):
            app.window.canvas.set_clip(None)
            self._recover(self._reports.get(place), repeated=repeated)

    def _recover(self, report: Path | None, *, repeated: bool) -> None:
        leave = Answer("quit", msg("Quit"), self._app.quit)
        title = Answer("title", msg("Title screen"), self._navigator.show_title)
        fault = Fault(msg("This screen cannot be shown."), (title, leave), report)
        if game := self._game:
            with suppress(Exception):  # A game that cannot be mended still leaves the way to the title.
                recovery = Recovery(game.director, partial(self._app.reset, game), repeated=repeated)
                ways_on = (*recovery.ways_on, title)
                if repeated and ways_on[0].key == SKIP:  # It has been explained once, and the log will tell.
                    ways_on[0].act()
                    return
                by_itself = leave if repeated or not recovery.ways_on else ways_on[0]
                fault = Fault(recovery.text, ways_on, report, None if game.session.seating.human_sides else by_itself)
        self.present(fault)

    def _write(self, error: Exception) -> Path | None:
        try:
            return write_report(error, partial(save_session, session=self._game.session) if self._game else None)
        except FileError:
            return None


def _place_of(error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)[-1:]
    return "".join((type(error).__name__, *(f" {frame.filename}:{frame.lineno}" for frame in frames)))
