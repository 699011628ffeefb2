"""The player's hand on the table: what it points at, what it drags, and what each input does."""

from game.core.geometry import Square
from game.core.templates import stepped_bearing
from game.match.free_table.room import figure_at
from game.ui.input import Clicked, Command, Device, Dragged, Input, LongPressed, Pixel, PointerMoved, SecondaryClicked
from game.ui.scenes.play.playback import Theatre
from game.ui.scenes.play.pointer import Pointer
from game.ui.scenes.table import tools
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.modes import Choice, Gesture, Mode
from game.ui.scenes.table.tools.adjusting import adjust
from game.ui.scenes.table.tools.moving import lifting
from game.view.cast import on_board

_COARSE_TURN = 45
"""In degrees, for the up and down arrows. Left and right turn a swivel by its own step."""
_JUMPS = {Command.NEXT: 1, Command.NEXT_TARGET: 1, Command.PREVIOUS: -1, Command.PREVIOUS_TARGET: -1}


class Hand:
    def __init__(self, desk: Desk, theatre: Theatre) -> None:
        self._desk, self._theatre = desk, theatre
        self.pointer = Pointer(theatre)
        self.last_choice: str | None = None
        self._mode: Mode | None = None
        self._gestures: dict[Square | int, Gesture | None] = {}
        self._bearing = 0
        self._tapped: Gesture | None = None
        """What a finger has been shown, and a second tap would do."""
        self._drag_origin: Pixel | None = None
        self._carrying = False

    @property
    def mode(self) -> Mode:
        if (mode := self._desk.mode) is not self._mode:
            self._mode, self._gestures, self._tapped = mode, {}, None
            self._bearing = mode.swivel.start if mode.swivel else 0
        return mode

    @property
    def awaits_second_tap(self) -> bool:
        return self._tapped is not None

    @property
    def holds_something(self) -> bool:
        return self._desk.is_nested or self._desk.tool != tools.MOVE

    def preview(self) -> Gesture | None:
        """That of the answer or of the place pointed at. Each is worked out once."""
        mode, square = self.mode, self.pointer.square
        if answer := next((it for it in mode.choices if it.slot.key == self._theatre.hud.hovered), None):
            return answer.gesture
        if swivel := mode.swivel:
            if point := self.pointer.point:
                self._bearing = stepped_bearing(swivel.pivot, point, swivel.step)
            if self._bearing not in self._gestures:
                self._gestures[self._bearing] = swivel.aim(self._bearing)
            return self._gestures[self._bearing]
        if square and square not in self._gestures:
            self._gestures[square] = mode.aim(square)
        return self._gestures[square] if square else mode.resting

    def choose(self, answer: Choice) -> None:
        self.last_choice = answer.slot.key
        self._do(answer.gesture)

    def put_down(self) -> bool:
        """Go back one step, then to the usual tool. Returns whether that changed anything."""
        held, self._carrying = self.holds_something, False
        if self._desk.is_nested:
            self._desk.leave()
        elif held:
            tools.take_usual_tool(self._desk)
        return held

    def drags(self, action: Input) -> bool:
        """Whether the input carried something, or put it down. With any tool, a drag moves what it starts on."""
        if isinstance(action, Dragged) and action.origin != self._drag_origin:
            self._lift(action.origin)
        if not (self._carrying and isinstance(action, Dragged | PointerMoved)):
            self._drag_origin = None if isinstance(action, PointerMoved) else self._drag_origin
            return False
        self.pointer.handle(PointerMoved(action.pixel), self._desk.state, None)
        if isinstance(action, PointerMoved):
            self._drop(action.pixel)
        return True

    def handle(self, action: Input) -> None:
        """An input that the panels have left."""
        mode, state = self.mode, self._desk.state
        if mode.swivel and isinstance(action, Command) and (arrow := action.direction):
            self.pointer.forget()
            self._bearing = (self._bearing + arrow[0] * mode.swivel.step - arrow[1] * _COARSE_TURN) % 360
        elif self.pointer.handle(action, state, mode.figure):
            pass
        elif isinstance(action, Clicked) or action is Command.CONFIRM:
            self._do(self.preview())
        elif isinstance(action, SecondaryClicked | LongPressed):
            self._look_closer()
        elif isinstance(action, Command) and action in _JUMPS:
            self._jump(_JUMPS[action])

    def _do(self, gesture: Gesture | None) -> None:
        by_touch = self._desk.app.prompts.device is Device.TOUCH
        if gesture and gesture.refused:
            self._theatre.hud.flash(gesture.hint)
        elif gesture and gesture.weighty and by_touch and gesture is not self._tapped:
            self._tapped = gesture
        elif gesture and gesture.act:
            gesture.act()

    def _lift(self, origin: Pixel) -> None:
        square = None if self._theatre.hud.covers(origin) else self._theatre.board.camera.square_at(origin)
        step = lifting(self._desk, square) if square else None
        self._drag_origin, self._carrying = origin, step is not None
        if step:
            if self._desk.tool == tools.MOVE or self._desk.is_nested:
                self._desk.unwind()
            self._desk.player.skip()
            self._desk.enter(step)

    def _drop(self, pixel: Pixel) -> None:
        gesture = None if self._theatre.hud.covers(pixel) else self.preview()
        self._drag_origin, self._carrying = None, False
        if not (gesture and gesture.act):
            self._desk.leave()
        self._do(gesture)

    def _look_closer(self) -> None:
        """The second button puts down what is held, or else opens on the figure under the pointer."""
        figure = figure_at(self._desk.state, self.pointer.square)
        if figure and not self._desk.is_nested:
            adjust(self._desk, figure.id)
        else:
            self.put_down()

    def _jump(self, step: int) -> None:
        squares = sorted({it.square for it in on_board(self._desk.state)}, key=lambda it: it.reading_order)[::step]
        if squares:
            here = self.pointer.square
            self._theatre.hud.leave()
            self.pointer.jump_to(squares[(squares.index(here) + 1) % len(squares) if here in squares else 0])
