"""The game screen: runs the match, plays what happened, and hands each question to its seat."""

from itertools import chain

import pygame

from game.bots.players import Player, decide
from game.core.geometry import Footprint, Square
from game.core.paths import survey
from game.core.setup import Phase
from game.core.state import Ending
from game.core.table import Option
from game.match.deployment.plan import secret_keeper
from game.match.presenting import moves_by_itself
from game.ui.app import App, Scene
from game.ui.board.view import BoardView
from game.ui.dice import DiceTray
from game.ui.hud import Hud
from game.ui.hud.guide import ZOOM_IN, ZOOM_OUT
from game.ui.hud.journal import LINE_KEY, RECAP_KEY
from game.ui.input import Clicked, Command, Device, Input, LongPressed, SecondaryClicked
from game.ui.scenes.log import LogScene, RecapScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.curtain import CurtainScene, next_viewer, play_unseen
from game.ui.scenes.play.dashboard import GROUP, PAUSE, STOP_ASKING, UNDO, Dashboard
from game.ui.scenes.play.guidance import guide
from game.ui.scenes.play.legend import Legend
from game.ui.scenes.play.playback import Playback, Theatre
from game.ui.scenes.play.pointer import Pointer
from game.ui.scenes.play.recap import Recap
from game.ui.scenes.play.targets import next_target
from game.ui.session import Session
from game.ui.sound import Ambience
from game.ui.widgets import Widget
from game.view.cues import Bill, Log
from game.view.menu import Deed
from game.view.message import Tone, Toned, msg
from game.view.stage import Ring, Stage

_SHORTCUTS = {Command.UNDO: UNDO, Command.GROUP: GROUP}
_ZOOM_STEPS = {ZOOM_IN: 2, ZOOM_OUT: -2}
_TURN_KEY = "turn:"
_SKIP_ECHO_SECONDS = 0.4
"""A click on the same square so soon after one that skipped was meant to skip too, and gives no order."""
_PROMPT_SQUARES = 2
"""About how much of the board a question hides."""


class PlayScene(Scene):
    def __init__(self, app: App, navigator: Navigator, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self._navigator = navigator
        self._match = match = session.match
        self._language = app.translate.language
        self.hud = Hud(app.style, self._press, app.sounds.play)
        self.theatre = Theatre(*self._new_board_and_tray(), self.hud, app.sounds)
        self._pointer = Pointer(self.theatre)
        self._dashboard = Dashboard(self.hud, session)
        sizes = {1, *(figure.size for figure in match.checkpoint.figures.values())}
        self._warming_up = chain(survey(match.checkpoint.setup.board, sizes), self.theatre.tray.warm_up())
        play_unseen(session)
        self.playback = Playback(self.theatre, match.request.state if match.request else match.checkpoint)
        self.recap, self.legend = Recap(self.playback, session.seating), Legend(self.playback)
        self.controls: Controls | None = None
        self._selected: tuple[str, ...] = ()
        self._pinned: str | None = None
        self._phase = self.playback.state.phase
        self._framed = False
        self._secret_of: str | None = None
        self._skip_echo = 0.0

    @property
    def ambience(self) -> Ambience:
        fighting = self.playback.stage.alarm or self._phase is Phase.COMBAT
        return Ambience.COMBAT if fighting else Ambience.INFILTRATION

    @property
    def cursor(self) -> Square | None:
        """The square that is framed on the board."""
        return self._pointer.square if self.controls and not self.controls.dial else None

    def layout(self) -> None:
        theatre, style = self.theatre, self.app.style
        if self._language != self.app.translate.language:
            self._language, camera = self.app.translate.language, theatre.board.camera
            theatre.board, theatre.tray = self._new_board_and_tray()
            theatre.board.camera = camera
            theatre.board.show(self.playback.stage)
        self.hud.layout(style)
        theatre.board.place(pygame.Rect((0, 0), style.size), self.hud.board_focus, style.scale)
        theatre.tray.place(self.hud.tray_rect, style.scale)
        if not self._framed:
            self._framed, state = True, self.playback.state
            keeper = secret_keeper(state)
            own = state.standing(keeper) if keeper else [f for f in state.standing() if not moves_by_itself(state, f)]
            theatre.board.camera.frame((figure.square for figure in own), at_once=True)
        theatre.board.settle()
        self._refresh()

    def find(self, key: str) -> Widget | None:
        return self.hud.find(key)

    def settle(self) -> None:
        """Play up to the first question at once, as for a screenshot."""
        while not self._is_waiting or self.playback.busy:
            self._run_rules()
            self.playback.update(1.0, more_coming=not self._is_waiting)
            self.playback.skip()
        if self._asks_a_person:
            self._open_controls()
        self._refresh()
        self.hud.update(1.0)
        self.theatre.board.settle()

    def handle(self, action: Input) -> None:
        if self.hud.handle(action):
            self._pointer.leave_for_panels(action)
        elif self.controls and self.controls.dial and isinstance(action, Command) and action.direction:
            self._pointer.forget()
            self._pointer.has_moved = True
            self.controls.turn_by(action.direction)
        elif self._pointer.handle(action, self.playback.state, self._figure_in_hand):
            self._pinned = None
        elif action is Command.PAUSE or (action is Command.CANCEL and not (self.controls and self.controls.put_down())):
            self._navigator.pause(self.session)
        elif self.controls:
            self._control(self.controls, action)
        elif isinstance(action, Clicked | SecondaryClicked) or action is Command.CONFIRM:
            self.playback.skip()
            self._skip_echo = _SKIP_ECHO_SECONDS

    def update(self, seconds: float) -> None:
        match, theatre = self._match, self.theatre
        outcome = match.checkpoint.outcome
        if outcome and (outcome.ending is Ending.CONCEDED or not self.playback.busy):
            self._navigator.show_result(self.session)
            return
        self._skip_echo -= seconds
        self._run_rules()
        motion = self.app.motion
        self.playback.update(seconds * motion.pace, more_coming=not self._is_waiting)
        if secret_keeper(self.playback.state) != self._secret_of:
            self._change_hands()
            return
        if match.request and not self.playback.busy and self.controls is None:
            self._hand_over()
        elif not theatre.tray.busy:
            next(self._warming_up, None)
        theatre.board.update(seconds, motion)
        theatre.tray.update(seconds * motion.pace)
        self.hud.update(seconds)
        self.legend.update(seconds)
        self._refresh()

    def draw(self, surface: pygame.Surface) -> None:
        self.theatre.board.draw(surface)
        self.hud.draw(surface)
        self.theatre.tray.draw(surface)
        self.theatre.tray.draw_flying(surface)
        if square := self._pointer.square:
            self.legend.draw(
                surface, self.app.style, self.hud.board_focus, self.theatre.board.camera.centre_of(square)[0]
            )
        self.hud.draw_above(surface)

    @property
    def _is_waiting(self) -> bool:
        """Whether the rules can go no further without an answer."""
        request = self._match.request
        return self._match.over or (
            request is not None and (request.seat, request.why.topic) not in self._match.standing_orders
        )

    @property
    def _asks_a_person(self) -> bool:
        request = self._match.request
        return request is not None and self.session.seating.players.get(request.seat) is Player.HUMAN

    @property
    def _by_touch(self) -> bool:
        return self.app.prompts.device is Device.TOUCH

    @property
    def _figure_in_hand(self) -> str | None:
        return self.controls.menu.figure if self.controls else None

    def _new_board_and_tray(self) -> tuple[BoardView, DiceTray]:
        scenario, app = self.session.scenario, self.app
        board = BoardView(scenario.tiled_map, scenario.start.setup.board.rows, app.translate)
        return board, DiceTray(app.translate, lambda strength: app.sounds.play("dice", strength))

    def _change_hands(self) -> None:
        """A secret begins or ends. Nothing of the last view is left, not even where the camera was."""
        state, session = self.playback.state, self.session
        self._secret_of, side = secret_keeper(state), next_viewer(state)
        self.theatre.board, self.theatre.tray = self._new_board_and_tray()
        self.theatre.board.show(self.playback.stage)
        self._dashboard.turn_to(side)
        self.recap.forget()
        self._pointer.forget()
        self._framed, self._pinned = False, None
        self.layout()
        if len(session.seating.human_sides) > 1:
            self.app.push(CurtainScene(self.app, self._navigator, session, side, secret=self._secret_of is not None))

    def _run_rules(self) -> None:
        """One action a frame, so that a whole side's turn never lands in one."""
        if not self._is_waiting:
            self._answer(())

    def _hand_over(self) -> None:
        if self._asks_a_person:
            self._open_controls()
        elif request := self._match.request:
            self._answer(decide(self.session.seating.players.get(request.seat, Player.BOT), self._match, request))

    def _open_controls(self) -> None:
        if request := self._match.request:
            self.controls = Controls(request, self._match.peek, self._selected, self._answer, self.hud.flash)
            self._pointer.has_moved = False
            if self._by_touch:
                self._pointer.forget()
            self._look_at_decision(self.controls)
            self._dashboard.hand_to(request)

    def _look_at_decision(self, controls: Controls) -> None:
        self._pinned = None
        marks = controls.menu.marks
        figures = [controls.request.state.figures[controls.menu.figure].square] if controls.menu.figure else []
        squares = figures + [mark.square for mark in marks if isinstance(mark, Ring)]
        below = [square.moved(0, _PROMPT_SQUARES) for square in squares if controls.menu.question]
        # The targets come into view only as far as that leaves room for the figure itself.
        self.theatre.board.camera.keep_in_view(mark.square for mark in controls.marks if isinstance(mark, Ring))
        self.theatre.board.camera.keep_in_view(squares + below)

    def _answer(self, answers: tuple[Option, ...]) -> None:
        if self.controls:
            self.recap.turn_to(self.controls)
            self.recap.note_decision()
            self._selected, self.controls = self.controls.selected or self._selected, None
            self.theatre.board.mark(self.playback.laid)
        self.playback.add(self._match.advance(*answers))

    def _control(self, controls: Controls, action: Input) -> None:
        match action:
            case Clicked() | Command.CONFIRM if self._skip_echo > 0 and not self._pointer.has_moved:
                pass
            case Clicked() if self._by_touch:
                self._follow_the_mouse(controls)
                controls.tap(self._pointer.square)
            case LongPressed():
                controls.toggle_at(self._pointer.square)
            case Command.GROUP if self._pointer.is_on_arrows and controls.toggle_at(self._pointer.square):
                pass
            case Command.NEXT_TARGET | Command.PREVIOUS_TARGET:
                self._jump_to_target(controls, 1 if action is Command.NEXT_TARGET else -1)
            case Clicked(shift=shift):
                self._follow_the_mouse(controls)
                controls.click(self._pointer.square, adding=shift)
            case Command.CONFIRM:
                controls.click(self._pointer.square, adding=False)
            case SecondaryClicked():
                controls.put_down()
            case Command.NEXT | Command.PREVIOUS:
                controls.select_next(1 if action is Command.NEXT else -1)
                self._pointer.forget()
                self._look_at_decision(controls)
            case Command.END_TURN if controls.menu.main:
                self.hud.press(controls.menu.main.slot.key)
            case Command() if action in _SHORTCUTS:
                self.hud.press(_SHORTCUTS[action])

    def _jump_to_target(self, controls: Controls, step: int) -> None:
        if square := next_target(controls, self.playback.stage, self._pointer.square, step):
            self.hud.leave()
            self._pointer.jump_to(square)
        else:
            self.hud.flash(msg("There is nothing to aim at. Move the cursor to a square."))

    def _press(self, key: str) -> None:
        controls = self.controls
        if key == PAUSE:
            self._navigator.pause(self.session)
        elif switched := self._dashboard.order_switched_by(key):
            self._dashboard.flip(switched)
        elif key == RECAP_KEY:
            self.app.push(RecapScene(self.app, self.recap.lines, self.recap.changes))
        elif key.startswith(LINE_KEY):
            if lines := self.playback.lines:
                chosen = len(lines) - 1 - int(key.removeprefix(LINE_KEY))
                self.app.push(LogScene(self.app, lines, chosen, len(self.recap.lines)))
        elif key in _ZOOM_STEPS:
            self._pointer.zoom(_ZOOM_STEPS[key])
        elif key.startswith(_TURN_KEY):
            self._inspect(key.removeprefix(_TURN_KEY))
        elif controls is None:
            self.playback.skip()
        else:
            self._press_in_turn(controls, key)

    def _press_in_turn(self, controls: Controls, key: str) -> None:
        if key == UNDO:
            self._undo(controls)
        elif key == GROUP:
            controls.toggle_group()
        elif key == STOP_ASKING and (order := self._dashboard.order_for(controls)):
            self.session.give_order(controls.request.seat, order, True)
            line = msg("Standing order: {order}. The menu can change it.", order=order.label)
            self.playback.write(Log(Toned(line, Tone.MUTED), "introduction#orders"))
        elif self._by_touch:
            controls.tap_tool(key)
        else:
            controls.press(key)

    def _inspect(self, figure: str) -> None:
        self.theatre.board.camera.keep_in_view([self.playback.state.figures[figure].square])
        self._pinned = figure
        if self.controls and self.controls.select(figure):
            self._look_at_decision(self.controls)

    def _undo(self, controls: Controls) -> None:
        self._selected, self.controls = controls.selected, None
        self._match.undo()
        self.playback.restart(self._match.checkpoint)
        self.playback.write(Log(Toned(msg("The last action is taken back."), Tone.MUTED), "introduction#undo"))
        self.recap.note_decision()

    def _refresh(self) -> None:
        prompts = self.app.prompts
        if self.controls:
            needed = not (prompts.device.points or self.hud.focused)
            self._pointer.rest_by(self.playback.state, self._figure_in_hand, needed=needed)
        playback, controls, square = self.playback, self.controls, self._pointer.square
        pointed = self.hud.hovered_figure or _figure_on(playback.stage, square)
        self._dashboard.show(playback.state, (pointed if controls else None) or self._pinned or self._figure_in_hand)
        if playback.state.phase is not self._phase:
            self._phase = playback.state.phase
            if self._phase is Phase.COMBAT and not self.app.motion.reduced:
                self.hud.slide_in()
        preview = None
        if controls:
            self._follow_the_mouse(controls)
            preview = controls.preview(square, self.hud.hovered)
            self._dashboard.ask(controls, preview)
            self.recap.turn_to(controls)
            self.theatre.board.mark((*playback.laid, *controls.marks, *(preview.marks if preview else ())))
        else:
            self._dashboard.watch(playback.state, prompts.to_skip)
        self.hud.set_guide(guide(prompts, controls, on_panels=self.hud.focused))
        self.theatre.board.point_at(self.cursor)
        new = len(self.recap.lines)
        self.hud.set_log(playback.log, new if new or (controls and self.recap.changes) else None)
        self.legend.point_at(
            square if controls else None, _figure_on(playback.stage, square), controls.marks if controls else ()
        )
        self._show_roll(preview)

    def _follow_the_mouse(self, controls: Controls) -> None:
        if point := self._pointer.point:
            controls.turn_to(point)

    def _show_roll(self, preview: Deed | None) -> None:
        """The last roll stays in the tray until the player moves on to look at another."""
        playback, tray = self.playback, self.theatre.tray
        bill = playback.bill
        if preview and preview.billing and (self._pointer.has_moved or bill is None):
            playback.bill, bill = None, Bill(preview.billing, preview.forecast)
        if playback.bill is None:
            tray.clear(bill.billing.pools if bill else ())
        self.hud.set_billing(bill.billing if bill else None)
        self.hud.set_forecast(bill.forecast if bill else None)


def _figure_on(stage: Stage, square: Square | None) -> str | None:
    """A standing figure comes before a fallen one on the same square."""
    pieces = (piece for piece in stage.pieces if square in Footprint(piece.square, piece.size).squares)
    return min(((piece.fallen, piece.id) for piece in pieces), default=(False, None))[1]
