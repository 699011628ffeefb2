"""The board during an infiltration: fog, the guards' zones and their next moves."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from game.core.board import Board
from game.core.figures import Figure
from game.core.fixtures import Lever, Pedestal
from game.core.geometry import STEPS, Square
from game.core.state import State
from game.core.terrain import Terrain
from game.stealth.fog import as_known, as_remembered, in_sight, survey, unexplored
from game.stealth.heist import Heist, Mood, on_duty
from game.stealth.patrols import coming_plans
from game.stealth.vision import hiding_places, is_hiding, joint_gaze
from game.view.cast import on_board, piece, tone_of
from game.view.message import Tone, msg
from game.view.scenery import landmarks, props
from game.view.stage import Area, AreaStyle, Fog, Mark, Piece, Ring, Route, Stage, Tag

_ALERTS = {Mood.SUSPICIOUS: Tone.WARNING, Mood.ALERTED: Tone.DANGER}


def stage(state: State) -> Stage:
    # Guards are shown walking side by side, in an order that the rules never played: look afresh.
    if news := survey(state):
        state = state.copy()
        news.apply(state)
    state = as_known(state)
    heist, board = state.part(Heist), state.setup.board
    zones, dark = joint_gaze(state, on_duty(state)), unexplored(state)
    marks = (
        *landmarks(state),
        Area(_floor_plan(board) - _with_walls(board, heist.explored) if heist.fogged else frozenset(), AreaStyle.PLAN),
        Area(zones.noticed - dark, AreaStyle.NOTICED),
        Area(zones.watched - dark, AreaStyle.WATCHED),
        *(_intentions(state, dark) if heist.guards_to_act is None else ()),
        *_levers(state),
    )
    fog = Fog(_with_walls(board, heist.explored), _with_walls(board, in_sight(state)), tuple(sorted(heist.footsteps)))
    shadows = hiding_places(state) & board.squares_of(Terrain.SHADOW)
    pieces = tuple(_piece(state, figure) for figure in on_board(state))
    alarm = heist.alarm is not None
    return Stage(
        pieces, props(as_remembered(state)), marks, shadows, kindled(heist), fog if heist.fogged else None, alarm
    )


def kindled(heist: Heist) -> frozenset[str]:
    return frozenset(torch.name for torch in heist.torches)


def _piece(state: State, figure: Figure) -> Piece:
    guard = state.part(Heist).guards.get(figure.id)
    if guard and figure.standing:
        return replace(piece(state, figure), facing=figure.facing, alert=_ALERTS.get(guard.mood))
    return replace(piece(state, figure), hiding=is_hiding(state, figure))


def _intentions(state: State, dark: frozenset[Square]) -> Iterator[Mark]:
    guards = state.part(Heist).guards
    for name, plan in coming_plans(state).items():
        figure, guard = state.figures[name], guards[name]
        tone = _ALERTS.get(guard.mood, tone_of(state, figure.side))
        if plan.steps or plan.last_facing(figure) is not figure.facing:
            squares = (figure.square, *(step.square for step in plan.steps))
            yield Route(squares, tone, intended=True, facing=plan.last_facing(figure), size=figure.size)
        if guard.mood is Mood.SUSPICIOUS and guard.interest and guard.interest not in dark:
            yield Ring(guard.interest, 1, Tone.WARNING)
            if plan.looks_round:
                yield Tag(
                    guard.interest,
                    msg("Will look all round"),
                    Tone.WARNING,
                    detail=msg("a suspicious guard is coming to search here"),
                )


def _levers(state: State) -> Iterator[Mark]:
    for pedestal in state.fixtures_of(Pedestal):
        if pedestal.warded and pedestal.lever and not pedestal.emptied:
            yield Tag(
                state.fixture(pedestal.lever, Lever).square,
                msg("Lever"),
                Tone.MUTED,
                "lever",
                signpost=True,
                detail=msg("pull it to lift the ward"),
            )


@lru_cache(maxsize=2)
def _floor_plan(board: Board) -> frozenset[Square]:
    """The walls, as sketched for the intruders beforehand. What is in the rooms stays unknown."""
    return _with_walls(board, board.passable | board.squares_of(Terrain.PIT)) & board.walls


@lru_cache(maxsize=8)
def _with_walls(board: Board, squares: frozenset[Square]) -> frozenset[Square]:
    """A room is shown with the walls and doors round it, even those seen too slantwise for the rules."""
    beside = {(x + dx, y + dy) for x, y in squares - board.doorways for dx, dy in STEPS}
    return squares.union(Square(*square) for square in beside if square in board.walls or square in board.doorways)
