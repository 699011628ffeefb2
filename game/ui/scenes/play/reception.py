"""What each input and each button of the game screen does."""

from game.match.hindsight import can_rewind
from game.ui.hud.guide import ZOOM_IN, ZOOM_OUT
from game.ui.hud.journal import LINE_KEY, RECAP_KEY, line_pressed
from game.ui.input import Clicked, Command, Input, LongPressed, SecondaryClicked
from game.ui.scenes.dice import DiceScene
from game.ui.scenes.log import LogScene, RecapScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.dashboard import GROUP, PAUSE, PUT_OFF, STOP_ASKING, UNDO
from game.ui.scenes.play.director import Director
from game.ui.scenes.play.going_back import DICE, REWIND
from game.ui.scenes.play.targets import next_target
from game.ui.scenes.play.tossing import TossScene
from game.ui.scenes.rewind import RewindScene, rewinds_left
from game.view.cues import Log
from game.view.message import Tone, Toned, msg

_SHORTCUTS = {Command.UNDO: UNDO, Command.GROUP: GROUP}
_ZOOM_STEPS = {ZOOM_IN: 2, ZOOM_OUT: -2}
_TURN_KEY = "turn:"
_SKIP_ECHO_SECONDS = 0.4
"""A click on the same square so soon after one that skipped was meant to skip too, and gives no order."""


class Reception:
    def __init__(self, director: Director, navigator: Navigator) -> None:
        self._director, self._navigator = director, navigator
        self._app, self._session, self._hud = director.app, director.session, director.theatre.hud
        self._pointer = director.pointer
        self._skip_echo = 0.0

    def update(self, seconds: float) -> None:
        self._skip_echo -= seconds
        if (toss := self._session.match.toss) and not self._director.playback.busy:
            self._director.look_at_toss(toss)
            self._app.push(TossScene(self._director, self._navigator, toss))

    def handle(self, action: Input) -> None:
        pointed = self._pointer.square
        if self._hud.handle(action):
            self._pointer.leave_for_panels(action)
        elif (
            self._director.controls
            and self._director.controls.dial
            and isinstance(action, Command)
            and action.direction
        ):
            self._pointer.forget()
            self._pointer.has_moved = True
            self._director.controls.turn_by(action.direction)
        elif self._pointer.handle(action, self._director.playback.state, self._director.figure_in_hand):
            self._director.pinned = None
            if self._pointer.square != pointed:
                self._hud.end_flash()
        elif action is Command.PAUSE or (
            action is Command.CANCEL and not (self._director.controls and self._director.controls.put_down())
        ):
            self._navigator.pause(self._session)
        elif self._director.controls:
            self._control(self._director.controls, action)
        elif isinstance(action, Clicked | SecondaryClicked) or action is Command.CONFIRM:
            self._director.playback.skip()
            self._skip_echo = _SKIP_ECHO_SECONDS

    def press(self, key: str) -> None:
        controls = self._director.controls
        if key == PAUSE:
            self._navigator.pause(self._session)
        elif switched := self._director.dashboard.order_switched_by(key):
            self._director.dashboard.flip(switched)
        elif key == DICE:
            self._app.push(DiceScene(self._app, self._navigator, self._session))
        elif key == RECAP_KEY:
            self._app.push(RecapScene(self._app, self._director.recap.lines, self._director.recap.changes))
        elif key.startswith(LINE_KEY):
            if lines := self._director.playback.lines:
                chosen = line_pressed(key, len(lines))
                self._app.push(LogScene(self._app, lines, chosen, len(self._director.recap.lines)))
        elif key in _ZOOM_STEPS:
            self._pointer.zoom(_ZOOM_STEPS[key])
        elif key.startswith(_TURN_KEY):
            self._director.inspect(key.removeprefix(_TURN_KEY))
        elif controls is None:
            self._director.playback.skip()
        else:
            self._press_in_turn(controls, key)

    def _press_in_turn(self, controls: Controls, key: str) -> None:
        self._hud.dismiss()  # Whoever takes up a tool needs to see the board.
        if key == UNDO:
            self._director.undo()
        elif key == REWIND:
            self._offer_rewind()
        elif key == GROUP:
            controls.toggle_group()
        elif key == PUT_OFF:
            self._director.put_off(controls.request)
        elif key == STOP_ASKING and (order := self._director.dashboard.order_for(controls)):
            self._session.give_order(controls.request.seat, order, True)
            line = msg("Standing order: {order}. The menu can change it.", order=order.label)
            self._director.playback.write(Log(Toned(line, Tone.MUTED), "introduction#orders"))
        elif self._director.by_touch:
            controls.tap_tool(key)
        else:
            controls.press(key)

    def _control(self, controls: Controls, action: Input) -> None:
        match action:
            case Clicked() | Command.CONFIRM if self._skip_echo > 0 and not self._pointer.has_moved:
                pass
            case Clicked() if self._director.by_touch:
                self._director.follow_the_mouse(controls)
                controls.tap(self._pointer.square)
            case LongPressed():
                controls.toggle_at(self._pointer.square)
            case Command.GROUP if self._pointer.is_on_arrows and controls.toggle_at(self._pointer.square):
                pass
            case Command.NEXT_TARGET | Command.PREVIOUS_TARGET:
                self._jump_to_target(controls, 1 if action is Command.NEXT_TARGET else -1)
            case Clicked(shift=shift):
                self._director.follow_the_mouse(controls)
                controls.click(self._pointer.square, adding=shift)
            case Command.CONFIRM:
                controls.click(self._pointer.square, adding=False)
            case SecondaryClicked():
                controls.put_down()
            case Command.NEXT | Command.PREVIOUS:
                controls.select_next(1 if action is Command.NEXT else -1)
                self._pointer.forget()
                self._director.look_at_decision(controls)
            case Command():
                self._shortcut(controls, action)

    def _shortcut(self, controls: Controls, action: Command) -> None:
        match action:
            case Command.END_TURN if controls.menu.main:
                self._hud.press(controls.menu.main.slot.key)
            case Command.REWIND | Command.UNDO if action is Command.REWIND or self._hud.find(REWIND):
                self._offer_rewind()
            case Command() if action in _SHORTCUTS:
                self._hud.press(_SHORTCUTS[action])

    def _offer_rewind(self) -> None:
        match = self._session.match
        if can_rewind(match, self._session.seating.human_sides):
            self._app.push(RewindScene(self._app, self._navigator, self._session))
        else:
            self._hud.flash(rewinds_left(0) if match.rewinds_left == 0 else msg("There is nothing to rewind."))

    def _jump_to_target(self, controls: Controls, step: int) -> None:
        if square := next_target(controls, self._director.playback.stage, self._pointer.square, step):
            self._hud.leave()
            self._pointer.jump_to(square)
        else:
            self._hud.flash(msg("There is nothing to aim at. Move the cursor to a square."))
