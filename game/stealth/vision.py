"""What a guard sees, and where one can hide from it (I-5, I-6)."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.core.board import Board, Ground
from game.core.figures import Figure
from game.core.geometry import Facing, Footprint, Square
from game.core.sight import field_of_view
from game.core.state import State
from game.core.terrain import Terrain
from game.stealth.heist import Heist, Torch

NOTICED_BEYOND_SIGHT = 2
NOTICED_NEARBY = 2


class Exposure(IntEnum):
    UNSEEN = 0
    NOTICED = 1
    WATCHED = 2


class Gaze(NamedTuple):
    """Detection, the zones on screen and the path preview all read this one value (I-11)."""

    watched: frozenset[Square]
    noticed: frozenset[Square]

    def takes_in(self, squares: frozenset[Square]) -> bool:
        return not (self.watched.isdisjoint(squares) and self.noticed.isdisjoint(squares))

    def exposure(self, footprint: Footprint) -> Exposure:
        if not self.watched.isdisjoint(footprint.squares):
            return Exposure.WATCHED
        return Exposure.UNSEEN if self.noticed.isdisjoint(footprint.squares) else Exposure.NOTICED


def gaze(state: State, guard: Figure) -> Gaze:
    sight = state.part(Heist).guards[guard.id].traits.sight
    return _gaze(state.ground, hiding_places(state), guard.footprint, guard.facing, sight)


def joint_gaze(state: State, guards: list[Figure]) -> Gaze:
    gazes = [gaze(state, guard) for guard in guards]
    watched = frozenset[Square]().union(*(each.watched for each in gazes))
    return Gaze(watched, frozenset[Square]().union(*(each.noticed for each in gazes)) - watched)


def hiding_places(state: State) -> frozenset[Square]:
    return _hiding_places(state.setup.board, state.part(Heist).torches)


def is_hiding(state: State, figure: Figure) -> bool:
    return hiding_places(state).issuperset(figure.footprint.squares)


def is_behind(guard: Figure, figure: Figure) -> bool:
    """Whether the figure is past the guard's back: on one of three squares, for a small guard that it touches."""
    ahead_x, ahead_y = guard.facing.step
    side_x, side_y = (
        (ours >= theirs + guard.size) - (ours + figure.size <= theirs)
        for ours, theirs in zip(figure.square, guard.square, strict=True)
    )
    return side_x * ahead_x + side_y * ahead_y < 0


@lru_cache(maxsize=16)
def _hiding_places(board: Board, torches: tuple[Torch, ...]) -> frozenset[Square]:
    return board.hiding.difference(*(torch.squares for torch in torches)) | board.squares_of(Terrain.FURNITURE)


@lru_cache(maxsize=2048)
def _gaze(ground: Ground, hiding: frozenset[Square], footprint: Footprint, facing: Facing, sight: int) -> Gaze:
    ahead_x, ahead_y = facing.step
    watched, noticed = set(), set()
    for eye in footprint.squares:
        for square in field_of_view(ground, eye, sight + NOTICED_BEYOND_SIGHT):
            dx, dy = square.x - eye.x, square.y - eye.y
            forward, sideways = dx * ahead_x + dy * ahead_y, abs(dx * ahead_y - dy * ahead_x)
            distance = max(abs(dx), abs(dy))
            if forward >= sideways and distance <= sight:
                watched.add(square)
            elif forward >= sideways or (forward >= 0 and distance <= NOTICED_NEARBY):
                noticed.add(square)
    ignored = hiding.union(footprint.squares)
    return Gaze(frozenset(watched) - ignored, frozenset(noticed - watched) - ignored)
