"""Comes back from any error, with nobody there to choose how."""

from collections.abc import Callable
from contextlib import suppress

from game.ui.app import App
from game.ui.safety import SafetyNet
from game.ui.scenes.fault import Fault
from game.ui.scenes.navigator import Navigator

_WAYS_OUT = ("title", "quit")


class BoothNet:
    """The usual net writes its report and finds the ways on. `may_go_on` says whether the game deserves another try."""

    def __init__(
        self, app: App, navigator: Navigator, may_go_on: Callable[[], bool], start_over: Callable[[], object]
    ) -> None:
        self._may_go_on, self._start_over = may_go_on, start_over
        self._net = SafetyNet(app, navigator)
        self._net.present = self._take_the_best_way
        if app.on_error:
            app.on_error = self.catch

    def catch(self, error: Exception) -> None:
        try:
            self._net.catch(error)
        except Exception:
            with suppress(Exception):  # The next frame will try again, and the host's keys still work.
                self._start_over()

    def _take_the_best_way(self, fault: Fault) -> None:
        best = fault.ways_on[0]
        if best.key not in _WAYS_OUT and self._may_go_on():
            best.act()
        else:
            self._start_over()
