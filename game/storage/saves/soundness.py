"""Whether a state of the right shape also makes sense. A checksum only stops accidents: anyone can write a new one."""

import dataclasses
import math
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, cast, get_args, get_type_hints

from annotated_types import Ge, Le

from game.core.board import Board
from game.core.geometry import Square
from game.core.setup import Phase
from game.core.state import State
from game.core.terrain import Terrain
from game.match import presenting
from game.match.free_table.tabletop import Tabletop, by_hand
from game.match.match import Snapshot
from game.storage.saves.records import Contents
from game.storage.scenario.artwork import bundled_icons
from game.storage.scenario.schema import SeatKind
from game.storage.tiled.limits import MOST_SQUARES_A_SIDE
from game.systems.registry import SYSTEMS
from game.view.goals import goals

_MOST_FIGURES, _LARGEST_FIGURE, _MOST_PEOPLE = 500, 16, 4
_LARGEST_NUMBER = 1_000_000
_SLACK = 10
"""Play, or another version, may take a value a little past what a scenario can give it."""
_COLOUR = re.compile("#[0-9a-f]{6}")
_EVERY_TERRAIN = sum(Terrain)


class UnsoundError(ValueError):
    """Its argument names the key at fault."""


def check_contents(contents: Contents, snapshot: Snapshot) -> None:
    scenario, seats, sides = contents.scenario, contents.seats, contents.start.setup.sides
    playable = {side for side, seat in scenario.seats.items() if seat is not SeatKind.SCRIPTED}
    _require(scenario.seats.keys() == sides.keys() and bool(playable), "scenario.seats")
    _require(playable == {name for name, side in sides.items() if not side.scripted}, "scenario.seats")
    _require(seats.players.keys() <= sides.keys() and seats.in_place <= sides.keys(), "seats")
    _require(snapshot.checkpoint.setup.sides.keys() == sides.keys(), "sides")
    _require(snapshot.rewinds_used >= 0, "rewinds_used")
    _require(1 <= seats.people <= _MOST_PEOPLE, "seats.people")
    for place in scenario.place, scenario.scenery.place:
        _require("\0" not in place.path and not re.search("[\ud800-\udc7f\udd00-\udfff]", place.path), "scenario.place")
    _check_values(scenario, "scenario", contents.start.setup.board)


def check_state(state: State) -> None:
    """Raises `UnsoundError`."""
    _check_board(state.setup.board)
    _check_values(state, "state", state.setup.board)
    _check_references(state)
    try:
        _present(state)
    except Exception as error:
        # The presenters look up every record of every rule set, and so find what no list of checks here could.
        raise UnsoundError("parts") from error


def _check_board(board: Board) -> None:
    _require(0 < board.height <= MOST_SQUARES_A_SIDE and 0 < board.width <= MOST_SQUARES_A_SIDE, "board")
    _require(all(len(row) == board.width and max(row) <= _EVERY_TERRAIN for row in board.rows), "board")
    _require(all(square in board for square in board.doorways), "doorways")


def _check_references(state: State) -> None:
    setup = state.setup
    _require(setup.system in SYSTEMS, "system")
    _require(len(state.figures) <= _MOST_FIGURES and state.figures.keys() <= setup.looks.keys(), "figures")
    _require(all(name == side.id for name, side in setup.sides.items()), "sides")
    _require(setup.items.keys() >= set(setup.loot), "loot")
    for name, figure in state.figures.items():
        _require(name == figure.id and figure.side in setup.sides, name)
        _require(figure.square in setup.board and 1 <= figure.size <= _LARGEST_FIGURE, name)
        _require(setup.items.keys() >= set(figure.carrying), name)
    for name, fixture in state.fixtures.items():
        _require(name == fixture.id and fixture.square in setup.board, name)
    _require(0 <= state.rounds_ended <= state.round, "round")
    _require((state.outcome is not None) == (state.phase is Phase.RESULT), "phase")
    _require(all(side in (None, *setup.sides) for side in _winners(state)), "winner")
    _require(len({type(part) for part in state.parts}) == len(state.parts), "parts")


def _winners(state: State) -> Iterator[str | None]:
    yield state.setup.winner_at_limit
    yield state.outcome.winner if state.outcome else None


def _present(state: State) -> None:
    if tabletop := state.find_part(Tabletop):
        _require(tabletop == tabletop.within(by_hand(state).kit(state)), "parts")
    presenting.stage(state)
    presenting.track(state)
    presenting.countdowns(state)
    for figure in state.figures.values():
        presenting.card(state, figure)
    for side in state.setup.sides:
        goals(state, side)


def _check_values(value: object, key: str, board: Board) -> None:
    """No number is large enough to keep the rules busy, and no picture is asked for that cannot be drawn."""
    match value:
        case Board():
            pass
        case Square(x, y):
            _require(-_SLACK <= x < board.width + _SLACK and -_SLACK <= y < board.height + _SLACK, key)
        case int() | float():
            _require(abs(value) <= _LARGEST_NUMBER, key)
        case str() if key == "icon":
            _require(value in bundled_icons(), key)
        case str() if key == "colour":
            _require(bool(_COLOUR.fullmatch(value)), key)
        case tuple() | frozenset() | dict():
            for item in value.items() if isinstance(value, dict) else value:
                _check_values(item, key, board)
        case _ if dataclasses.is_dataclass(value):
            kind: Any = type(value)
            for name, (least, most) in _bounds(kind).items():
                field = getattr(value, name)
                _require(type(field) is not int or least <= field <= most, name)
                _check_values(field, name, board)


@cache
def _bounds(kind: Any) -> dict[str, tuple[float, float]]:
    hints = get_type_hints(kind, include_extras=True)
    bounds = {}
    for field in dataclasses.fields(kind):
        marks = list(_marks(hints[field.name]))
        least = min((cast(int, mark.ge) - _SLACK for mark in marks if isinstance(mark, Ge)), default=-math.inf)
        most = max((2 * cast(int, mark.le) + _SLACK for mark in marks if isinstance(mark, Le)), default=math.inf)
        bounds[field.name] = least, most
    return bounds


def _marks(hint: Any) -> Iterator[Any]:
    for argument in get_args(hint):
        yield argument
        yield from _marks(argument)


def _require(holds: bool, key: str) -> None:
    if not holds:
        raise UnsoundError(key)
