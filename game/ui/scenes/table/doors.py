"""The ways to the table."""

from collections.abc import Iterator
from pathlib import Path

from game.match.free_table.tabletop import is_on_the_table
from game.storage.scenario import Scenario
from game.ui.app import App
from game.ui.scenes.choice.seats import suggested_seating
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.options import Options
from game.ui.scenes.table.choice import TableChoiceScene
from game.ui.scenes.table.pages import BriefingPage
from game.ui.scenes.table.scene import TableScene
from game.ui.scenes.table.sitting import Sitting
from game.ui.scenes.table.skirmish import SkirmishScene
from game.ui.session import Session


class TableDoors:
    def __init__(self, app: App, navigator: Navigator, options: Options, seeds: Iterator[int]) -> None:
        self._app, self._navigator, self._options, self._seeds = app, navigator, options, seeds

    def show_choice(self, guest: Path | None = None) -> None:
        """`guest` is a map to offer first."""
        self._app.reset(TableChoiceScene(self._app, self._lay_out, self._navigator.show_title, guest))

    def open(self, session: Session) -> None:
        """A game that is under way waits beside the table. Raises `FileError`."""
        is_new = not session.match.history
        sitting = (
            Sitting.of(session) if is_new or is_on_the_table(session.match.checkpoint) else Sitting.beside(session)
        )
        self._app.reset(self.scene(sitting))
        if is_new and session.scenario.briefing and not session.scenario.system.has_rules:
            self._app.push(BriefingPage(self._app, session.scenario))

    def scene(self, sitting: Sitting) -> TableScene:
        return TableScene(self._app, self._navigator, self._options, sitting)

    def interrupts_an_attack(self) -> bool:
        """An ordered attack has no pause menu, only a way back to the table. Returns whether one is being played."""
        attack = next((scene for scene in self._app.scenes if isinstance(scene, SkirmishScene)), None)
        if attack:
            attack.ask_to_call_off()
        return attack is not None

    def _lay_out(self, scenario: Scenario) -> None:
        self.open(Session(scenario, suggested_seating(scenario), next(self._seeds)))
