"""The square that the player points at, with a mouse or with arrows, and the camera that they steer."""

from game.core.geometry import Square
from game.core.state import State
from game.ui.input import Clicked, Command, Dragged, Input, Panned, Pixel, PointerLeft, PointerMoved, Wheel
from game.ui.scenes.play.playback import Theatre
from game.view.overlays import Point

_ZOOM_STEP = 1.15
_SQUARES_PANNED_A_SECOND = 16
_ZOOM_STOPS = (20, 46, 76)
"""The sides of a square, in design units, that one button goes round."""


class Pointer:
    def __init__(self, theatre: Theatre) -> None:
        self._theatre = theatre
        self._place: Square | Pixel | None = None
        """A square stays put on the board; a pixel stays put on the screen, while the board slides under it."""
        self._resting_by: str | None = None
        self.has_moved = False
        """Whether it has gone to another square, or onto the panels, since this was last cleared."""
        self.is_idle = False
        """Whether it is still where the last answer left it, and so asks about nothing."""
        self._left_on: str | None = None

    @property
    def square(self) -> Square | None:
        if self._place is None or isinstance(self._place, Square):
            return self._place
        return self._theatre.board.camera.square_at(self._place)

    @property
    def sought(self) -> Square | None:
        """The square, if the player wants to know about it."""
        return None if self.is_idle else self.square

    @property
    def is_on_arrows(self) -> bool:
        return isinstance(self._place, Square)

    @property
    def point(self) -> Point | None:
        """Exactly where the mouse is on the map, or beyond its edge."""
        if self._place is None or isinstance(self._place, Square):
            return None
        view = self._theatre.board.camera.viewport
        return (self._place[0] - view.origin[0]) / view.side, (self._place[1] - view.origin[1]) / view.side

    def forget(self) -> None:
        self._place = None

    def note_answer(self) -> None:
        self.is_idle, self._left_on = True, self._theatre.hud.hovered

    def rest_by(self, state: State, figure: str | None, *, needed: bool) -> None:
        """The arrows' cursor goes to each new figure in hand. If `needed`, it also starts there when there is none."""
        is_stale = self.is_on_arrows and figure not in (None, self._resting_by)
        if is_stale or (needed and self._place is None):
            camera = self._theatre.board.camera
            self._place = state.figures[figure].square if figure else camera.square_at(camera.viewport.focus.center)
        self._resting_by = figure

    def jump_to(self, square: Square) -> None:
        self._place, self.has_moved, self.is_idle = square, True, False
        self._theatre.board.camera.keep_in_view([square])

    def zoom(self, steps: float) -> None:
        camera = self._theatre.board.camera
        camera.zoom(_ZOOM_STEP**steps, camera.viewport.focus.center)

    def leave_for_panels(self, action: Input) -> None:
        if isinstance(action, PointerMoved) or action is Command.PANELS:
            self.has_moved |= self._place is not None
            self.is_idle &= self._theatre.hud.hovered == self._left_on
            self.forget()

    def handle(self, action: Input, state: State, figure: str | None) -> bool:
        """Whether the input did no more than point or steer. The arrows start from `figure`."""
        camera, before = self._theatre.board.camera, self.square
        match action:
            case PointerMoved(pixel) | Clicked(pixel):
                self._place = pixel
            case PointerLeft():
                self.forget()
            case Dragged(pixel, (dx, dy)):
                self._place = pixel
                camera.pan(dx, dy)
            case Panned(x, y):
                push = -_SQUARES_PANNED_A_SECOND * camera.viewport.side
                camera.pan(x * push, y * push)
            case Wheel(pixel, steps):
                camera.zoom(_ZOOM_STEP ** max(-9, min(9, steps)), pixel)
            case Command.ZOOM_IN | Command.ZOOM_OUT:
                self.zoom(1 if action is Command.ZOOM_IN else -1)
            case Command.ZOOM_CYCLE:
                side = camera.viewport.side / camera.viewport.scale
                stop = next((stop for stop in _ZOOM_STOPS if stop > side * _ZOOM_STEP), _ZOOM_STOPS[0])
                camera.zoom(stop / side, camera.viewport.focus.center)
            case Command() if action.direction:
                self._step(action.direction, state, figure)
            case _:
                return False
        if self.square != before:
            self.has_moved, self.is_idle = True, False
        return not isinstance(action, Clicked)

    def _step(self, direction: tuple[int, int], state: State, figure: str | None) -> None:
        camera = self._theatre.board.camera
        start = self.square or (
            state.figures[figure].square if figure else camera.square_at(camera.viewport.focus.center)
        )
        if start and (square := start.moved(*direction)) in state.setup.board:
            self.jump_to(square)
