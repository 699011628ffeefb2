"""One intruder's view of its turn: where it can get to unseen, and how good a place each square is to stop on."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from game.core.errands import Aim, Errand, Planner
from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.handling import GoTo
from game.core.paths import Walker, stops, walks
from game.core.state import State, filled_by
from game.core.table import Option
from game.stealth.fog import unexplored
from game.stealth.heist import Heist
from game.stealth.noise import distance_to_known_ears
from game.stealth.options import Gait, Move
from game.stealth.routes import Manner
from game.stealth.tactics.outlook import Outlook

Idea: TypeAlias = tuple[Option, ...]
"""The answers to every stage of an action, once the intruder is picked."""

_LONGEST_LEAD = 5
_EARSHOT = 10
_RISKY_WAY = 6


@dataclass(frozen=True)
class Thief:
    state: State
    figure: Figure
    errand: Errand
    outlook: Outlook

    @property
    def points(self) -> int:
        return self.state.part(Heist).intruders[self.figure.id].points

    @cached_property
    def gait(self) -> Gait:
        """It runs once a ward is counting down, and on the way out when nobody is in earshot."""
        state, square = self.state, self.figure.square
        is_clear = self.errand.aim is Aim.LEAVE and distance_to_known_ears(state, (square,), _EARSHOT) is None
        return Gait.RUN if is_clear or state.part(Heist).ward is not None else Gait.SNEAK

    @cached_property
    def reach(self) -> dict[Square, int]:
        """The points left on each square that it can stop on without being seen on the way, its own first."""
        return self._reach(self.outlook.seen) | self._quiet_reach

    def beside(self, target: Footprint, keeping: int) -> list[Square]:
        """The squares in contact with the target that it can reach with so many points left."""
        squares = Planner(self.state, self.figure).beside(target)
        return [square for square in squares if self.reach.get(square, -1) >= keeping]

    def drawback(self, square: Square) -> float:
        """Of ending the turn there, counted in squares still to walk."""
        distance = self.errand.distance(square)
        straying = max(0, self._rear - distance - _LONGEST_LEAD)
        risk = 0 if square in self._quiet_reach else _RISKY_WAY * self._patience
        return distance + straying + risk + self.outlook.danger(self.figure.at(square))

    def go_and(self, square: Square, deed: Option) -> Idea:
        """The deed if it stands on the square, else the move that takes it there."""
        return (deed,) if square == self.figure.square else self.go(square)

    def go(self, square: Square) -> Idea:
        return Move(self.gait), GoTo(square)

    @property
    def _patience(self) -> float:
        """From 1 down to 0 half-way to the round limit: footsteps that never leave must be braved in the end."""
        return max(0, 1 - 2 * self.state.round / self.state.setup.round_limit)

    @cached_property
    def _quiet_reach(self) -> dict[Square, int]:
        return self._reach(self.outlook.seen | self.outlook.near_footsteps | self.state.setup.board.noisy)

    def _reach(self, avoided: frozenset[Square]) -> dict[Square, int]:
        state, figure, speed = self.state, self.figure, Manner(self.gait).squares_a_point
        walker = Walker(figure.size, blocked=avoided | unexplored(state))
        costs = walks(state.ground, (figure.square,), walker, self.points * speed).costs
        free = stops(costs, figure.size, filled_by(state.allies_of(figure)))
        return {square: int(self.points - costs[square] / speed) for square in free}

    @cached_property
    def _rear(self) -> float:
        """How far from the goal the hindmost ally will be, at best, when the turn ends."""
        intruders = self.state.part(Heist).intruders
        walks_left = {ally.id: self.errand.distance(ally.square) for ally in self.state.allies_of(self.figure)}
        return max(((far if far < math.inf else 0) - intruders[it].points for it, far in walks_left.items()), default=0)
