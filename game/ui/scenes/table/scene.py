"""The table's screen: puts its parts together, and gives each its share of a frame."""

import pygame

from game.core.table import Option
from game.match.free_table import handling
from game.match.free_table.skirmish import Skirmish
from game.match.free_table.tabletop import Change, RefusedError, in_play
from game.storage.saves.autosave import Autosave
from game.ui.app import App
from game.ui.board.view import BoardView
from game.ui.dice import DiceTray
from game.ui.hud import Hud
from game.ui.hud.guide import ZOOM_IN, ZOOM_OUT
from game.ui.hud.journal import LINE_KEY, line_pressed
from game.ui.input import Clicked, Command, Input
from game.ui.pacing import Stir
from game.ui.saving import seats_of, thumbnail_of
from game.ui.scene import Scene
from game.ui.scenes.log import LogScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.options import Options
from game.ui.scenes.play.playback import Theatre, tray_for
from game.ui.scenes.table import tools
from game.ui.scenes.table.chits import draw_chits
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.display import BACK, MENU, UNDO, Display
from game.ui.scenes.table.hand import Hand
from game.ui.scenes.table.menu import TableMenu
from game.ui.scenes.table.modes import Choice, choice
from game.ui.scenes.table.pages import SeatsPage
from game.ui.scenes.table.player import Player
from game.ui.scenes.table.sitting import Sitting
from game.ui.scenes.table.skirmish import SkirmishScene
from game.ui.scenes.table.tools.adjusting import adjust
from game.ui.widgets import Widget
from game.view.cues import Log
from game.view.message import msg
from game.view.panels import Slot

_ZOOM_STEPS = {ZOOM_IN: 2, ZOOM_OUT: -2}
_TURN_KEY = "turn:"


class TableScene(Scene):
    """A game with no rules is played here, and is autosaved like any other. Raises `FileError` for a damaged map."""

    holds_a_game = True

    def __init__(self, app: App, navigator: Navigator, options: Options, sitting: Sitting) -> None:
        super().__init__(app)
        self.session = session = sitting.session
        self._navigator, self._options, self._sitting = navigator, options, sitting
        self._language, self._framed = app.translate.language, False
        self.hud = Hud(app.style, self._press, app.sounds.play)
        self.theatre = Theatre(*self._new_board_and_tray(), self.hud, app.sounds)
        self.player = Player(self.theatre, session.match.checkpoint)
        self.desk = Desk(app, session, self.player, self._fight)
        tools.take_usual_tool(self.desk)
        self.hand = Hand(self.desk, self.theatre)
        self._display = Display(self.desk, self.hand, self.theatre)
        self._bar, self._main = tuple(tools.bar(self.desk)), self._main_button()
        is_a_game = session.autosaves and not session.scenario.system.has_rules
        self._autosave = Autosave(session.scenario, seats_of(session), session.match) if is_a_game else None

    def layout(self) -> None:
        theatre, style = self.theatre, self.app.style
        if self._language != self.app.translate.language:
            self._language, camera = self.app.translate.language, theatre.board.camera
            theatre.board, theatre.tray = self._new_board_and_tray()
            theatre.board.camera, self.player.bill = camera, None
            self.player.show(self.player.state)
        self.hud.layout(style)
        theatre.place(style)
        if not self._framed:
            self._framed, state = True, self.player.state
            theatre.board.camera.frame(
                [it.square for it in state.standing()] or state.setup.board.passable, at_once=True
            )
        theatre.board.settle()
        self._refresh()

    def find(self, key: str) -> Widget | None:
        return self.hud.find(key)

    def settle(self) -> None:
        """End every animation, as for a screenshot."""
        self.player.skip()
        self._refresh()
        self.hud.update(1.0)
        self.theatre.board.settle()

    def reload(self, line: Log) -> None:
        """The session has a new scenario, and its match a new position. The camera stays."""
        session, theatre, camera = self.session, self.theatre, self.theatre.board.camera
        self.player.skip()
        theatre.board, theatre.tray = self._new_board_and_tray()
        theatre.board.camera, self.player.bill, self.desk.pool = camera, None, []
        camera.cover(session.scenario.tiled_map.width, session.scenario.tiled_map.height)
        self.player.show(self.desk.state)
        self.player.write(line)
        tools.take_usual_tool(self.desk)
        if self.hand.pointer.is_on_arrows:
            self.hand.pointer.forget()
        self._bar = tuple(tools.bar(self.desk))
        if self._sitting.game:
            self._sitting.game.scenario = session.scenario
        if self._autosave:
            self._autosave.keep(session.thumbnail)  # Or the next would take its file for that of another game.
            self._autosave = Autosave(session.scenario, seats_of(session), session.match)
        self.layout()

    def handle(self, action: Input) -> None:
        main = self.hand.mode.main or self._main
        if self.hand.drags(action):
            return
        if self.player.busy and (isinstance(action, Clicked) or action is Command.CONFIRM):
            self.player.skip()
        elif self.hud.handle(action):
            self.hand.pointer.leave_for_panels(action)
        elif action is Command.PAUSE or (action is Command.CANCEL and not self.hand.put_down()):
            self._open_menu()
        elif action is Command.UNDO or action is Command.END_TURN:
            self.hud.press(UNDO if action is Command.UNDO else main.slot.key)
        else:
            self.hand.handle(action)

    @property
    def stir(self) -> Stir:
        return Stir.ACTION if self.player.busy else Stir.FLICKER

    def update(self, seconds: float) -> None:
        theatre, motion = self.theatre, self.app.motion
        self.player.update(seconds * motion.pace)
        theatre.board.update(seconds, motion)
        theatre.tray.update(seconds * motion.pace)
        self.hud.update(seconds)
        self._refresh()
        if self._autosave:
            self._autosave.keep(self.session.thumbnail)
            self.session.is_kept = self._autosave.problem is None

    def work_ahead(self) -> None:
        self.theatre.work_ahead()

    def draw(self, surface: pygame.Surface) -> None:
        if self.app.scene is not self:
            self._display.put_card_away()
        self.theatre.board.draw(surface)
        draw_chits(surface, self.theatre.board.camera.viewport, self.player.state)
        self.hud.draw(surface)
        self.theatre.tray.draw(surface)
        self.hud.draw_above(surface)

    def _new_board_and_tray(self) -> tuple[BoardView, DiceTray]:
        app, ground = self.app, self.session.match.checkpoint.setup.board
        board = BoardView(self.session.scenario.tiled_map, ground.rows, app.translate)
        return board, tray_for(app)

    def _refresh(self) -> None:
        self._display.refresh(tuple(it.slot for it in self._bar), self._main.slot)

    def _press(self, key: str) -> None:
        self.player.skip()
        mode, lines = self.hand.mode, self.player.lines
        offered = (*mode.choices, *filter(None, (mode.main, self._main)), *self._bar)
        if answer := next((it for it in offered if it.slot.key == key), None):
            self.hand.choose(answer)
        elif key == UNDO and self.desk.can_undo:
            self.desk.undo()
        elif key == BACK:
            self.hand.put_down()
        elif key == MENU:
            self._open_menu()
        elif key in _ZOOM_STEPS:
            self.hand.pointer.zoom(_ZOOM_STEPS[key])
        elif key.startswith(_TURN_KEY):
            self.desk.unwind()
            adjust(self.desk, key.removeprefix(_TURN_KEY))
        elif key.startswith(LINE_KEY) and lines:
            self.app.push(LogScene(self.app, lines, line_pressed(key, len(lines))))

    def _main_button(self) -> Choice:
        if not self.session.scenario.system.has_rules:
            return choice(Slot("next_turn", "", msg("Next turn")), self._next_turn)
        if self._sitting.game:
            return choice(Slot("play", "", msg("Resume the game"), msg("It goes on from this position.")), self._play)
        return choice(Slot("play", "", msg("Play from here"), msg("Start a real game from this position.")), self._play)

    def _next_turn(self) -> None:
        tools.take_usual_tool(self.desk)
        self.hand.pointer.forget()
        self._photograph()
        self.desk.apply(handling.next_turn(self.desk.state))

    def _play(self) -> None:
        sitting, begin = self._sitting, self._navigator.begin
        try:
            if sitting.game:
                begin(sitting.resumed(sitting.game))
            else:
                in_play(self.desk.state)
                self.app.push(SeatsPage(self.app, self.session, lambda seating: begin(sitting.new_game(seating))))
        except RefusedError as error:
            self.hud.flash(error.reason)

    def _open_menu(self) -> None:
        self._photograph()
        self.app.push(TableMenu(self.app, self._navigator, self._options, self._sitting))

    def _photograph(self) -> None:
        self.session.thumbnail = thumbnail_of(self.app.window.canvas, self.hud.board_focus)

    def _fight(self, skirmish: Skirmish, answers: tuple[Option, ...]) -> None:
        scene = SkirmishScene(self.app, self._navigator, self.session, self.theatre, skirmish, self._take_back)
        scene.playback.lines = self.player.lines
        self.hand.pointer.forget()
        self.app.replace(scene)
        scene.begin(answers)

    def _take_back(self, scene: SkirmishScene) -> None:
        if scene.skirmish.over:
            scene.playback.skip()
            self.player.lines, self.player.bill = scene.playback.lines, scene.playback.bill
            self.desk.apply(Change(scene.skirmish.aftermath(), ()))
        self.player.show(self.desk.state)
        self.app.replace(self)
