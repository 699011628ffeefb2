"""Where a hero could stand in this turn, and what each square is worth to it. Worth is counted in points of life."""

from functools import cached_property

from game.core.errands import Aim, Errand, errand_of
from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.objectives import DefeatAll
from game.core.paths import stops
from game.core.setup import Weight
from game.core.sight import contact_corners, sees
from game.core.state import State, filled_by
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.heroes import reach

_FEAR = 0.5
"""For each attack die that can reach a square, divided by the hero's life and defence."""
_PULL = 0.35
"""For each square between the hero and its errand."""
_EFFORT = 0.02
"""For each square walked, so that a hero never moves for nothing."""


class Outlook:
    def __init__(self, state: State, hero: Figure) -> None:
        self.state, self.hero, self.ground = state, hero, state.ground
        self.fighters = state.part(Battle).fighters
        self.fighter = self.fighters[hero.id]
        self.enemies = state.enemies_of(hero)
        self._worths: dict[Square, float] = {}

    @cached_property
    def costs(self) -> dict[Square, float]:
        """Of each square on which it can stop, its own first."""
        found = reach(self.state, self.hero).costs
        return {it: found[it] for it in stops(found, self.hero.size, filled_by(self.state.allies_of(self.hero)))}

    @cached_property
    def errand(self) -> Errand | None:
        return errand_of(self.state, self.hero)

    @cached_property
    def mission(self) -> Errand | None:
        """Its errand, unless that is only to fight."""
        goals = self.state.setup.sides[self.hero.side].objectives
        if all(isinstance(goal, DefeatAll) or goal.weight is Weight.OPTIONAL for goal in goals):
            return None
        return self.errand if self.errand and self.errand.aim not in (Aim.FIGHT, Aim.SURVIVE) else None

    @cached_property
    def ranked(self) -> list[Square]:
        """The best square first."""
        return sorted(self.costs, key=self.worth, reverse=True)

    def worth(self, square: Square) -> float:
        if square not in self._worths:
            fear = _FEAR * self.peril(square) / (self.fighter.life + self.fighter.defence)
            lag = _PULL * self.mission.remoteness(square) if self.mission else 0
            self._worths[square] = -fear - lag - _EFFORT * self.costs[square]
        return self._worths[square]

    def peril(self, square: Square) -> int:
        """The attack dice of the enemies that could get at the square, if no wall were in their way."""
        x, y = square
        return sum(
            dice for left, top, right, bottom, dice in self._menaces if left <= x <= right and top <= y <= bottom
        )

    def beside(self, target: Footprint) -> list[Square]:
        return [it for it in contact_corners(self.ground, self.hero.size, target) if it in self.costs]

    def vantage(self, target: Footprint, distance: int) -> Square | None:
        """The best square from which the target is in sight, within that distance."""
        if distance <= 1:
            return max(self.beside(target), key=self.worth, default=None)
        if max(self.hero.footprint.gap(target)) > distance + self.fighter.moves:
            return None
        bases = map(self.hero.at, self.ranked)
        return next(
            (it.corner for it in bases if max(it.gap(target)) <= distance and sees(self.ground, it, target)), None
        )

    def nearest_to(self, errand: Errand) -> Square:
        return min(self.costs, key=errand.remoteness)

    @cached_property
    def _menaces(self) -> list[tuple[int, int, int, int, int]]:
        boxes = []
        for enemy in self.enemies:
            sheet, (x, y) = self.fighters[enemy.id].sheet, enemy.square
            span = sheet.speed + sheet.range
            boxes.append((x - span, y - span, x + span + enemy.size - 1, y + span + enemy.size - 1, sheet.attack))
        return boxes
