"""The tools that carry and turn: figures, tokens and doors."""

from dataclasses import replace
from functools import partial

from game.core.geometry import Facing, Footprint, Metric, Square
from game.core.templates import centre_of
from game.match.free_table import handling, laying, sights
from game.match.free_table.room import figure_at
from game.match.free_table.tabletop import Chit, RefusedError, by_hand
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.modes import Gesture, Mode, Step, Swivel
from game.view.cast import named, on_board, portrait, ring
from game.view.message import Tone, msg, nmsg
from game.view.overlays import Arrow, Link
from game.view.stage import Ghost, Mark, Ring

_EIGHTH = 45
_POINTER_LENGTH = 1.2


def moving(desk: Desk) -> Mode:
    def aim(square: Square) -> Gesture | None:
        if step := lifting(desk, square):
            return Gesture(partial(desk.enter, step), step().instruction)
        if door := handling.door_at(desk.state, square):
            hint = msg("Close the door.") if door.open else msg("Open the door.")
            return desk.gesture(partial(handling.swing, desk.state, door), hint, Ring(square, 1, Tone.ACCENT))
        return None

    if not on_board(desk.state):
        return Mode(msg("The table is empty. Choose “Add” to put figures on it."), aim)
    return Mode(msg("Drag a figure or a token, or choose it and then a square. Choose a door to swing it."), aim)


def lifting(desk: Desk, square: Square) -> Step | None:
    """The mode of holding what lies on a square, if anything does."""
    if figure := figure_at(desk.state, square):
        return partial(_holding, desk, figure.id, (square.x - figure.square.x, square.y - figure.square.y))
    chits = laying.chits_at(desk.state, square)
    return partial(_holding_token, desk, chits[-1]) if chits else None


def turning(desk: Desk) -> Mode:
    def aim(square: Square) -> Gesture | None:
        figure = figure_at(desk.state, square)
        return Gesture(partial(desk.enter, partial(_turning, desk, figure.id))) if figure and figure.standing else None

    return Mode(msg("Choose the figure to turn."), aim)


def _holding(desk: Desk, name: str, grip: tuple[int, int]) -> Mode:
    """`grip` is the square of the base by which it is held, from its corner."""
    state, figure = desk.state, desk.state.figures[name]

    def aim(square: Square) -> Gesture:
        corner = square.moved(-grip[0], -grip[1])
        if corner == figure.square:
            return Gesture(desk.leave)
        try:
            change = handling.move(state, figure, corner)
        except RefusedError as error:
            return Gesture(None, error.reason, (Ring(corner, figure.size, Tone.DANGER),), refused=True)
        moved = [change.state.figures[it.id] for it in handling.lifted_with(state, figure)]
        bases = {it.footprint for it in moved}
        links = (it for it in sights.stage(change.state).marks if isinstance(it, Link) and bases & {it.one, it.other})
        ghosts = (Ghost(portrait(state, it.id), it.square, it.size) for it in moved)
        distance = round(Metric.COUNTED.distance(Footprint(figure.square), Footprint(corner)))
        hint = nmsg("Put it down {n} square away.", "Put it down {n} squares away.", distance)
        return Gesture(partial(desk.apply, change, leaving=True), hint, (*ghosts, *links))

    return Mode(msg("Move {who}.", who=named(state, name)), aim, marks=(ring(figure, Tone.ACCENT),), figure=name)


def _holding_token(desk: Desk, chit: Chit) -> Mode:
    def aim(square: Square) -> Gesture:
        if square == chit.square:
            return Gesture(desk.leave)
        edit = partial(laying.move_token, desk.state, chit, square)
        arrow = Arrow(centre_of(Footprint(chit.square)), centre_of(Footprint(square)))
        return desk.gesture(edit, "", arrow, leaving=True)

    name = by_hand(desk.state).kit(desk.state).tokens[chit.token].name
    return Mode(msg("Move {who}.", who=name), aim, marks=(Ring(chit.square, 1, Tone.ACCENT),))


def _turning(desk: Desk, name: str) -> Mode:
    state, figure = desk.state, desk.state.figures[name]
    centre, facings = centre_of(figure.footprint), list(Facing)

    def aim(bearing: int) -> Gesture:
        change = handling.turn(state, figure, facings[bearing // _EIGHTH])
        tip = centre.moved(bearing, figure.size / 2 + _POINTER_LENGTH)
        marks: tuple[Mark, ...] = (Arrow(centre.moved(bearing, figure.size / 2), tip, Tone.ACCENT),)
        marks += sights.gaze_of(change.state, change.state.figures[name])
        return replace(desk.gesture(lambda: change, "", *marks, leaving=True), weighty=True)

    swivel = Swivel(centre, _EIGHTH, facings.index(figure.facing) * _EIGHTH, aim)
    instruction = msg("Turn {who} with the pointer or the arrows.", who=named(state, name))
    return Mode(instruction, swivel=swivel, marks=(ring(figure, Tone.ACCENT),), figure=name)
