"""Which screen follows which."""

import secrets
from collections.abc import Iterator
from functools import partial
from itertools import count

from game.match.free_table.tabletop import is_on_the_table
from game.match.history import EditKind
from game.storage import kinds
from game.storage.problems import FileError
from game.storage.records import load_records, record_win
from game.storage.scenario import Scenario
from game.storage.tiled import TiledMap
from game.ui.app import App
from game.ui.drops import Drops, Opener
from game.ui.keeper import Keeper
from game.ui.reloader import Reloader
from game.ui.safety import SafetyNet
from game.ui.scenes.briefing import BriefingScene
from game.ui.scenes.calculator.doors import CalculatorDoors
from game.ui.scenes.choice import ChoiceScene
from game.ui.scenes.dialogues import ProblemsScene
from game.ui.scenes.lessons import LessonScene, is_a_lesson
from game.ui.scenes.muster import MusterScene
from game.ui.scenes.parts.options import Options
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.result import Report, ResultScene
from game.ui.scenes.saves.opening import go_on
from game.ui.scenes.table.doors import TableDoors
from game.ui.scenes.title import TitleScene
from game.ui.session import Seating, Session
from game.view.cues import Log
from game.view.message import msg

_SEEDS = 1_000_000
"""Few enough digits to copy from the result screen."""
_BY_HAND = (EditKind.TABLE, EditKind.RELOADED)


def seeds_from(first: int | None) -> Iterator[int]:
    """That one and those that follow it, or else chance ones."""
    return (secrets.randbelow(_SEEDS) for _ in count()) if first is None else count(first)


class Flow:
    """The `Navigator`. Given a `seed`, its games take that one and then those that follow it."""

    def __init__(self, app: App, seed: int | None = None) -> None:
        self._app = app
        self._options = Options(app)
        self._seeds = seeds_from(seed)
        self._last_played: Session | None = None
        self._unattended: Session | None = None
        self.net = SafetyNet(app, self)
        self._keeper = Keeper(app)
        app.after_frame = self._keeper.look
        self.table = TableDoors(app, self, self._options, self._seeds)
        self.calculator = CalculatorDoors(app, self._seeds, self.show_title)
        openers: dict[kinds.FileKind, Opener] = {
            kinds.SAVE: partial(go_on, app, self),
            kinds.SCENARIO: self.offer,
            kinds.MAP: self._offer_map,
            kinds.DUEL: self.calculator.show,
        }
        app.on_drop = Drops(app, openers).open

    def follow_files(self, reloader: Reloader) -> None:
        """The autosave looks second, so that it finds a reloaded game before that has gone on."""

        def look() -> None:
            reloader.look()
            self._keeper.look()

        self._app.after_frame = look

    def show_title(self) -> None:
        self._app.reset(TitleScene(self._app, self, self._options))

    def show_scenarios(self) -> None:
        self._app.reset(ChoiceScene(self._app, self, self._last_played))

    def offer(self, scenario: Scenario) -> None:
        """Open the choice of scenario on this one, wherever its file is."""
        self._app.reset(ChoiceScene(self._app, self, guest=scenario))

    def show_calculator(self) -> None:
        self.calculator.show()

    def show_tables(self) -> None:
        self.table.show_choice()

    def open_table(self, session: Session) -> None:
        self.table.open(session)

    def start(self, scenario: Scenario, seating: Seating) -> None:
        if side := next((side for side in seating.human_sides if side in scenario.roster.musters), None):
            self._app.push(MusterScene(self._app, self, scenario, seating, side))
        else:
            self.brief(scenario, seating)

    def brief(self, scenario: Scenario, seating: Seating, in_place: frozenset[str] = frozenset()) -> None:
        self._brief(Session(scenario, seating, next(self._seeds), in_place))

    def watch(self, session: Session) -> None:
        """Show a game of bots from its briefing to its result, then stop the app."""
        self._unattended = session
        self._brief(session)

    def begin(self, session: Session) -> None:
        self._last_played = session
        try:
            if is_on_the_table(session.match.checkpoint):
                self.open_table(session)
            else:
                self._app.reset((LessonScene if is_a_lesson(session) else PlayScene)(self._app, self, session))
        except FileError as error:
            self.show_scenarios()
            self._app.push(ProblemsScene(self._app, msg("This scenario cannot be played"), error.problems))

    def pause(self, session: Session) -> None:
        if not self.table.interrupts_an_attack():
            self._keeper.photograph()
            self._app.push(PauseScene(self._app, self, self._options, session))

    def resume(self, line: Log) -> None:
        game = next(scene for scene in self._app.scenes if isinstance(scene, PlayScene))
        game.director.restart(line)
        self._app.reset(game)

    def restart(self, session: Session) -> None:
        self._replay(session, session.seating, session.match.seed)

    def show_result(self, session: Session) -> None:
        scenario, state = session.scenario, session.match.checkpoint
        if state.outcome is None:
            raise ValueError("the game is not over")
        report = Report(session, state.outcome, load_records().of(scenario))
        self._app.sounds.play("defeat" if report.lost or state.outcome.winner is None else "victory")
        self._app.push(ResultScene(self._app, self, report, unattended=session is self._unattended))
        edited = any(entry.edit and entry.edit.kind in _BY_HAND for entry in session.match.history)
        if report.won and not edited and (problem := record_win(scenario, report.medals, state.round)):
            self._app.push(ProblemsScene(self._app, msg("Your records"), [problem]))

    def play_again(self, session: Session, seating: Seating) -> None:
        self._replay(session, seating, next(self._seeds))

    def _brief(self, session: Session) -> None:
        self._last_played = session
        if session.scenario.system.has_rules and not is_a_lesson(session):
            self._app.reset(BriefingScene(self._app, self, session))
        else:
            self.begin(session)

    def _offer_map(self, tiled_map: TiledMap) -> None:
        self.table.show_choice(tiled_map.path)

    def _replay(self, session: Session, seating: Seating, seed: int) -> None:
        fresh = Session(session.scenario, seating, seed, session.in_place)
        if seating == session.seating:
            fresh.match.standing_orders = set(session.match.standing_orders)
            fresh.match.use_real_dice(session.match.cup.real)
        self.begin(fresh)
