"""Which screen follows which at a booth. It keeps no autosave, record or list, so a visitor leaves nothing behind."""

from collections.abc import Iterator
from functools import partial

from game.bots.players import Player
from game.match.free_table.tabletop import is_on_the_table
from game.storage import kinds
from game.storage.booth.figures import Close
from game.storage.booth.loading import Booth
from game.storage.problems import FileError
from game.storage.records import Record
from game.storage.scenario import Scenario
from game.text.translator import LANGUAGES
from game.ui.app import App
from game.ui.booth.attract import AttractScene
from game.ui.booth.boards import BoothGame, BoothTable
from game.ui.booth.choice import Gallery, Offer, OfferScene
from game.ui.booth.dozing import CountdownScene
from game.ui.booth.host import Host
from game.ui.booth.menus import BoothMuster, BreakScene, FarewellScene
from game.ui.booth.mishaps import BoothNet
from game.ui.booth.programme import Programme
from game.ui.booth.visit import Visit
from game.ui.drops import Drops
from game.ui.flow import seeds_from
from game.ui.scene import Scene
from game.ui.scenes.briefing import ReminderScene
from game.ui.scenes.choice.seats import suggested_seating
from game.ui.scenes.controls import ControlsScene
from game.ui.scenes.dialogues import Answer
from game.ui.scenes.lessons import LessonScene, is_a_lesson
from game.ui.scenes.parts.options import Options
from game.ui.scenes.play import PlayScene
from game.ui.scenes.result import Report
from game.ui.scenes.saves.opening import go_on
from game.ui.scenes.table.pages import BriefingPage
from game.ui.scenes.table.sitting import Sitting
from game.ui.scenes.table.skirmish import SkirmishScene
from game.ui.session import Seating, Session
from game.ui.theme import scale_for
from game.view.cues import Log
from game.view.message import Tone, msg
from game.view.panels import Banner

COUNTDOWN_SECONDS = 10
_MOST_MISHAPS = 3
_LARGEST_SCALE, _ROOM_FOR_IT = 200, 1.75
"""On a smaller screen, the automatic size of the interface is as large."""


class BoothFlow:
    """The booth's `Navigator`. Its title screen is the attract loop."""

    def __init__(self, app: App, booth: Booth, seed: int | None = None) -> None:
        self._app, self._setup, self._seeds = app, booth.setup, seeds_from(seed)
        spoken = (app.translate.language, *LANGUAGES)
        languages: list[str] = list(dict.fromkeys(booth.setup.languages or spoken))
        self._offer = Offer(booth.setup, booth.scenarios, languages, Gallery())
        self._programme = Programme(booth.scenarios, next(self._seeds))
        self._options = Options(app)
        self.visit: Visit | None = None
        self.problems = list(booth.problems)
        app.warden = self.warden = Host(app, booth, self, self._options).warden
        self.net = BoothNet(app, self, self._may_go_on, self._start_over)
        app.on_drop = Drops(app, {kinds.SAVE: partial(go_on, app, self), kinds.SCENARIO: self._play}).open

    def warm_up(self) -> None:
        """Put up the sign, find a good moment to open on, and paint the first cards of the choice."""
        window = self._app.window
        self._app.scene.draw(window.canvas)
        window.show(window.canvas)
        self._programme.warm_up()
        choice = self._choice()
        while choice.paint_a_picture():
            pass

    def pass_time(self, seconds: float) -> None:
        app = self._app
        if self.visit:
            self.visit.pass_time(seconds)
        if self.warden.idle >= self._setup.idle and not isinstance(app.scene, AttractScene | CountdownScene):
            app.push(CountdownScene(app, min(COUNTDOWN_SECONDS, self._setup.idle), self._time_out))

    def end_visit(self, how: Close) -> None:
        if visit := self.visit:
            self.visit = None
            visit.close(how, self.warden.idle)
            self.problems += [visit.problem] if visit.problem and visit.problem not in self.problems else []

    def show_title(self) -> None:
        app = self._app
        self.end_visit(Close.INTERRUPTED)
        app.reset(AttractScene(app, self._offer, self._programme, self.show_scenarios))
        roomy = scale_for(app.window.canvas.size) >= _ROOM_FOR_IT
        app.adopt(language=self._offer.languages[0], scale=_LARGEST_SCALE if roomy else None)

    def show_scenarios(self) -> None:
        self.end_visit(Close.LEFT)
        self._app.reset(self._choice())

    show_tables = show_calculator = show_scenarios

    def open_table(self, session: Session) -> None:
        self.begin(session)

    def start(self, scenario: Scenario, seating: Seating) -> None:
        musters = scenario.roster.musters if self._setup.muster else {}
        if side := next((side for side in seating.human_sides if side in musters), None):
            self._app.push(BoothMuster(self._app, self, scenario, seating, side))
        else:
            self.brief(scenario, seating)

    def brief(self, scenario: Scenario, seating: Seating, in_place: frozenset[str] = frozenset()) -> None:
        """There is no briefing: the goal is written over the board."""
        in_place = in_place if self._setup.deployment else frozenset(scenario.player_sides)
        self._open(Session(scenario, seating, next(self._seeds), in_place), presented=False)

    def begin(self, session: Session) -> None:
        """Only the host brings a game of their own."""
        self._open(session, presented=True)

    def pause(self, session: Session) -> None:
        if isinstance(attack := self._app.scene, SkirmishScene):
            attack.ask_to_call_off()
        else:
            self._app.push(BreakScene(self._app, list(self._breaks(session))))

    def resume(self, line: Log) -> None:
        game = next(scene for scene in self._app.scenes if isinstance(scene, PlayScene))
        game.director.restart(line)
        self._app.reset(game)

    def restart(self, session: Session) -> None:
        self.end_visit(Close.LEFT)
        self._play(next((it for it in self._offer.scenarios if it.path == session.scenario.path), session.scenario))

    def play_again(self, session: Session, seating: Seating) -> None:
        self.restart(session)

    def show_result(self, session: Session) -> None:
        outcome = session.match.checkpoint.outcome
        if outcome is None:
            raise ValueError("the game is not over")
        report = Report(session, outcome, Record())
        self._app.sounds.play("defeat" if report.lost or outcome.winner is None else "victory")
        self._bid_farewell(session, report.headline)

    def _choice(self) -> OfferScene:
        return OfferScene(self._app, self._offer, self._play, self.show_title)

    def _play(self, scenario: Scenario) -> None:
        """A lone visitor has the first of the human seats, and bots have the others."""
        seating = suggested_seating(scenario)
        if scenario.system.has_rules and not (scenario.lesson or self._setup.hotseat):
            own = (seating.human_sides or scenario.player_sides)[0]
            seating = Seating({side: Player.HUMAN if side == own else Player.BOT for side in seating.players})
        self.start(scenario, seating)

    def _open(self, session: Session, *, presented: bool) -> None:
        self.end_visit(Close.INTERRUPTED)
        session.autosaves = False
        try:
            self._app.reset(self._board_for(session))
        except FileError as error:
            self.problems += [problem for problem in error.problems if problem not in self.problems]
            self.show_scenarios()
            self.warden.tell(msg("This game cannot be played. Please choose another."))
        else:
            self.visit = Visit(session, self._app.translate.language, presented=presented)

    def _board_for(self, session: Session) -> Scene:
        if is_on_the_table(session.match.checkpoint):
            return BoothTable(self._app, self, self._options, Sitting.of(session), partial(self.pause, session))
        return (LessonScene if is_a_lesson(session) else BoothGame)(self._app, self, session)

    def _breaks(self, session: Session) -> Iterator[tuple[str, Answer]]:
        app, scenario = self._app, session.scenario
        if scenario.system.has_rules:
            yield (
                "scroll-unfurled",
                Answer("briefing", msg("How to play"), lambda: app.push(ReminderScene(app, session))),
            )
        elif scenario.briefing:
            yield (
                "scroll-unfurled",
                Answer("briefing", msg("How to play"), lambda: app.push(BriefingPage(app, scenario))),
            )
        yield "gamepad", Answer("controls", msg("Controls"), lambda: app.push(ControlsScene(app)))
        for language in self._offer.languages:
            if language != app.translate.language:
                yield "talk", Answer("language", LANGUAGES[language], partial(self._speak, language))
        yield "anticlockwise-rotation", Answer("restart", msg("Restart"), partial(self.restart, session))
        yield "crossed-swords", Answer("scenarios", msg("Another game"), self.show_scenarios)
        yield "exit-door", Answer("finish", msg("Finish"), partial(self._stop, session))

    def _speak(self, language: str) -> None:
        self._app.pop()
        self._app.adopt(language=language)

    def _stop(self, session: Session) -> None:
        """A game with no rules has no other end, so stopping it is not giving up."""
        if self.visit:
            self.visit.close(Close.LEFT if session.scenario.system.has_rules else Close.FINISHED)
        self._app.pop()
        thanks = Banner(msg("Thank you for playing"), session.scenario.title, Tone.ACCENT, "rolling-dices")
        self._bid_farewell(session, thanks, leaving=True)

    def _bid_farewell(self, session: Session, headline: Banner, *, leaving: bool = False) -> None:
        if self.visit:
            self.visit.close(Close.FINISHED)
        ways_on = [
            Answer("again", msg("Play again"), partial(self.restart, session)),
            Answer("scenarios", msg("Another game"), self.show_scenarios),
            Answer("finish", msg("Finish"), self.show_title),
        ]
        rate = self.visit.rate if self.visit and self._setup.rating else None
        farewell = FarewellScene(self._app, headline, ways_on, rate, "finish" if leaving else "again")
        self._app.push(farewell)

    def _time_out(self) -> None:
        self.end_visit(Close.IDLE)
        self.show_title()

    def _may_go_on(self) -> bool:
        if self.visit:
            self.visit.mishaps += 1
        return self.visit is not None and self.visit.mishaps <= _MOST_MISHAPS

    def _start_over(self) -> None:
        if any(isinstance(scene, AttractScene) for scene in self._app.scenes):
            self._programme.strike_the_suspect()
        else:
            self.warden.tell(msg("Sorry, something went wrong. Please start again."))
        self.show_title()
