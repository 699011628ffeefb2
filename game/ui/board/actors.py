"""Where each piece is at this instant, on its way to where the stage says that it is."""

import math
from collections.abc import Iterable, Iterator

from pygame import Vector2

from game.ui.board.camera import middle
from game.view.stage import Piece

FADE_SECONDS = 0.25
FALL_SECONDS = 0.4
HOP = 0.09
"""The height of a step, in squares."""


class Actor:
    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.leaving = False
        self.opacity = 0.0
        self.fall = float(piece.fallen)
        """From 0, standing, to 1, on the floor."""
        self._start = self._end = middle(piece.square, piece.size)
        self._turn = 0.0
        """The degrees that the glide turns through."""
        self._progress, self._seconds = 1.0, 0.0

    @property
    def position(self) -> Vector2:
        """The centre of the base, in squares."""
        return self._start.lerp(self._end, self._progress)

    @property
    def lift(self) -> float:
        walking = self._start != self._end and not self.piece.fallen
        return HOP * math.sin(math.pi * self._progress) if walking else 0.0

    @property
    def heading(self) -> float:
        """Degrees clockwise from east."""
        return _degrees(self.piece) - self._turn * (1 - self._progress)

    def become(self, piece: Piece, seconds: float) -> None:
        """A glide under way goes on, unless the piece has somewhere new to go."""
        earlier = self.piece
        if (piece.square, piece.facing) != (earlier.square, earlier.facing):
            self._start = self.position
            self._turn = (_degrees(piece) - self.heading + 180) % 360 - 180 if earlier.facing else 0.0
            self._progress, self._seconds = float(seconds <= 0), seconds
        self.piece, self.leaving, self._end = piece, False, middle(piece.square, piece.size)

    def update(self, seconds: float) -> None:
        if self._progress < 1:
            self._progress = min(1.0, self._progress + seconds / self._seconds)
        self.opacity = _towards(self.opacity, not self.leaving, seconds / FADE_SECONDS)
        self.fall = _towards(self.fall, self.piece.fallen, seconds / FALL_SECONDS)


class Cast:
    def __init__(self) -> None:
        self._actors: dict[str, Actor] = {}
        self._order: list[Actor] = []

    def __iter__(self) -> Iterator[Actor]:
        """In drawing order: the fallen first, then from north to south."""
        self._order = self._order or sorted(self._actors.values(), key=lambda it: (not it.piece.fallen, it.position.y))
        return iter(self._order)

    def get(self, piece_id: str) -> Actor | None:
        return self._actors.get(piece_id)

    def show(self, pieces: Iterable[Piece], seconds: float) -> None:
        for actor in self._actors.values():
            actor.leaving = True
        for piece in pieces:
            self._actors.setdefault(piece.id, Actor(piece)).become(piece, seconds)
        self._order = []

    def update(self, seconds: float) -> None:
        for actor in self._actors.values():
            actor.update(seconds)
        self._actors = {name: actor for name, actor in self._actors.items() if actor.opacity or not actor.leaving}
        self._order = []

    def skip(self) -> None:
        self.update(math.inf)


def _degrees(piece: Piece) -> float:
    return Vector2(piece.facing.step).as_polar()[1] if piece.facing else 0.0


def _towards(value: float, goal: float, step: float) -> float:
    return min(float(goal), value + step) if value < goal else max(float(goal), value - step)
