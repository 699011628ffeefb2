"""The tools that only look: the tape measure, and a figure's sight."""

from dataclasses import replace
from functools import partial

from game.core.geometry import Square
from game.match.free_table import sights
from game.match.free_table.room import figure_at
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.modes import Gesture, Mode
from game.view.message import Tone, msg
from game.view.stage import Ring


def measuring(desk: Desk) -> Mode:
    def aim(square: Square) -> Gesture:
        return Gesture(partial(desk.enter, partial(_from, desk, square)))

    return Mode(msg("Choose the figure or the square to measure from."), aim)


def seeing(desk: Desk, kept: str | None = None) -> Mode:
    """The sight of the figure pointed at, or else of the one last chosen."""
    state = desk.state

    def aim(square: Square) -> Gesture | None:
        if (figure := figure_at(state, square)) and figure.standing:
            return Gesture(partial(desk.stay, partial(seeing, desk, figure.id)), *sights.sight(state, figure))
        return replace(shown, act=partial(desk.stay, partial(seeing, desk))) if shown else None

    figure = state.figures.get(kept or "")
    shown = Gesture(None, *sights.sight(state, figure)) if figure and figure.standing else None
    instruction = msg("Point at a figure to see what it sees, and choose it to keep that on show.")
    return Mode(instruction, aim, resting=shown)


def _from(desk: Desk, start: Square) -> Mode:
    def aim(square: Square) -> Gesture:
        return Gesture(desk.leave, *sights.measure(desk.state, start, square), weighty=True)

    return Mode(
        msg("Point at where to measure to."), aim, marks=(Ring(*sights.base_at(desk.state, start), Tone.ACCENT),)
    )
