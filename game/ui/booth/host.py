"""The host's keys and the entries of their menu."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from game.storage.booth.loading import Booth
from game.storage.booth.setup import TIMER_KEY
from game.storage.problems import Problem
from game.ui.app import App
from game.ui.booth.boards import BoothTable
from game.ui.booth.dozing import CountdownScene
from game.ui.booth.figures import FiguresScene
from game.ui.booth.host_menu import Entries, HostMenu
from game.ui.booth.stagecraft import Trick, game_tricks
from game.ui.booth.visit import Visit
from game.ui.booth.warden import BoothWarden, Calls
from game.ui.scene import Scene
from game.ui.scenes.dialogues import ProblemsScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.options import Options
from game.ui.scenes.saves.load import LoadScene
from game.ui.scenes.saves.opening import go_on
from game.ui.scenes.saves.save import SaveScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.table.menu import TableMenu
from game.view.message import msg, pmsg


class Floor(Navigator, Protocol):
    """The booth, as its host sees it."""

    visit: Visit | None
    problems: list[Problem]

    def pass_time(self, seconds: float) -> None: ...


class Host:
    """The host is in for as long as their menu is open, on top or not."""

    def __init__(self, app: App, booth: Booth, floor: Floor, options: Options) -> None:
        self._app, self._booth, self._floor, self._options = app, booth, floor, options
        self._combination = booth.setup.combination
        self.warden = BoothWarden(app, self._combination, Calls(self._obey, self._is_in, floor.pass_time))

    def _is_in(self) -> bool:
        return any(isinstance(scene, HostMenu) for scene in self._app.scenes)

    def _obey(self, key: str) -> bool:
        trick = next((it for it in (*self._tricks(), *self._positions()) if key and it.key == key), None)
        if trick is None and key != self._combination.key:
            return False
        if isinstance(self._app.scene, CountdownScene):
            self._app.pop()
        if trick is None:
            self._open_or_close()
        elif trick.refusal:
            self.warden.tell(trick.refusal)
        else:
            trick.act()
        return True

    def _open_or_close(self) -> None:
        if not self._is_in():
            self._app.push(HostMenu(self._app, self._combination, self._entries))
            return
        while self._is_in():
            self._app.pop()

    def _entries(self) -> Entries:
        return Entries(list(self._tricks()), list(self._positions()), list(self._chores()))

    def _tricks(self) -> Iterator[Trick]:
        label = msg("Restart the idle timer") if self.warden.suspended else msg("Suspend the idle timer")
        yield Trick(TIMER_KEY, "stopwatch", label, self._switch_the_timer)
        yield from game_tricks(self._app, self._floor.visit, self.warden.tell)

    def _positions(self) -> Iterator[Trick]:
        for number, (name, saved) in enumerate(self._booth.positions, 1):
            yield Trick(str(number), "flying-flag", name, partial(go_on, self._app, self._floor, saved))

    def _chores(self) -> Iterator[Trick]:
        app, floor, visit = self._app, self._floor, self._floor.visit

        def opening(build: Callable[[], Scene]) -> Callable[[], None]:
            return lambda: app.push(build())

        figures = opening(partial(FiguresScene, app, self._booth.scenarios))
        yield Trick("figures", "histogram", msg("The day’s figures"), figures)
        if problems := list(dict.fromkeys((*floor.problems, *([visit.problem] if visit and visit.problem else [])))):
            title = msg("Problems with files")
            yield Trick("problems", "hazard-sign", title, opening(partial(ProblemsScene, app, title, problems)))
        if table := next((scene for scene in app.scenes if isinstance(scene, BoothTable)), None):
            menu = opening(partial(TableMenu, app, floor, self._options, table.sitting))
            yield Trick("table", "pencil-ruler", msg("The table’s menu"), menu)
        elif visit:
            yield Trick("save", "save", pmsg("a game", "Save"), opening(partial(SaveScene, app, visit.session)))
        yield Trick("load", "open-folder", msg("Load or replay"), opening(partial(LoadScene, app, floor)))
        yield Trick("settings", "cog", msg("Settings"), opening(partial(SettingsScene, app, self._options)))
        label = msg("Leave full screen") if app.window.fullscreen else msg("Go full screen")
        yield Trick("window", "eye-target", label, self._switch_the_window)
        yield Trick("attract", "film-projector", msg("Attract loop"), floor.show_title)
        yield Trick("quit", "exit-door", msg("Close the booth"), app.quit)

    def _switch_the_timer(self) -> None:
        warden = self.warden
        warden.suspended = not warden.suspended
        warden.tell(msg("Idle timer suspended") if warden.suspended else msg("The idle timer is running again."))
        self._app.scene.layout()

    def _switch_the_window(self) -> None:
        self._app.adopt(fullscreen=not self._app.window.fullscreen)
        self._app.scene.layout()
