"""Where a hero is best placed: what it could hit from a square, what would hit it there, and how far it has got."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.core.board import Ground
from game.core.errands import Aim, Errand, errand_of
from game.core.figures import Figure
from game.core.geometry import Metric, Square
from game.core.paths import Walker, stops, walks
from game.core.state import State, filled_by
from game.systems.malhya.attack import posts
from game.systems.malhya.battle import Battle, Fighter
from game.systems.malhya.sheet import Reach
from game.systems.malhya.tactics.blows import Blows, Volley

_A_SQUARE_NEARER = {Aim.USE: 0.15, Aim.HOLD: 0.6, Aim.FIGHT: 0.1, Aim.SURVIVE: 0.01, Aim.LEAVE: 0.55}
_ANY_WALKER = Walker(door_cost=1)
_CAUTION = 1.5
"""How much losing all its life weighs with a hero, against what its attacks are worth."""


class _Threat(NamedTuple):
    damage: float
    distances: dict[Square, float]
    """The nearest first."""
    within: float
    """It attacks a hero who is no farther than this: within its reach, and nearer than the others."""


@dataclass(frozen=True)
class Stance:
    state: State
    hero: Figure
    points: int

    @cached_property
    def fighter(self) -> Fighter:
        return self.state.part(Battle).fighters[self.hero.id]

    @cached_property
    def errand(self) -> Errand | None:
        return errand_of(self.state, self.hero)

    @cached_property
    def reach(self) -> dict[Square, int]:
        """The points left on each square that the hero can stop on, its own first."""
        state, hero = self.state, self.hero
        walker = Walker(hero.size, blocked=filled_by(self._enemies))
        costs = walks(self._ground, (hero.square,), walker, self.points).costs
        return {it: self.points - round(costs[it]) for it in stops(costs, hero.size, filled_by(state.allies_of(hero)))}

    @cached_property
    def best_square(self) -> Square:
        return max(self._worths, key=self._worths.__getitem__)

    def can_hit(self, enemy: str | None) -> bool:
        return any(enemy in targets for targets in self._targets.values())

    def volley(self, square: Square) -> Volley:
        return self._blows.best(self._targets.get(square, ()), self.reach.get(square, 0))

    def worth(self, square: Square) -> float:
        return self._worths[square]

    @cached_property
    def _worths(self) -> dict[Square, float]:
        errand, best, targets, caution = self.errand, self._blows.best, self._targets, self._caution
        pull, exposures = _A_SQUARE_NEARER[errand.aim] if errand else 0, self._exposures()
        return {
            square: round(
                best(targets.get(square, ()), points).worth
                - (pull * errand.remoteness(square) if errand else 0)
                - caution * exposures[square],
                9,
            )
            for square, points in self.reach.items()
        }

    def _exposures(self) -> dict[Square, float]:
        """For each square, the damage to expect from the enemies who would pick the hero there."""
        exposures = dict.fromkeys(self.reach, 0.0)
        for damage, distances, within in self._threats:
            for square, distance in distances.items():
                if distance > within:
                    break
                if square in exposures:
                    exposures[square] += damage
        return exposures

    @cached_property
    def _targets(self) -> dict[Square, tuple[str, ...]]:
        """Whom it could attack from each square on which it has the points left to."""
        hero, weapon = self.hero, self.fighter.sheet.weapon
        armed = {square for square, points in self.reach.items() if points >= self._blows.cheapest}
        farthest = self.points + max(1, weapon.range)
        near = [it for it in self._enemies if max(hero.footprint.gap(it.footprint)) <= farthest]
        targets: dict[Square, tuple[str, ...]] = {}
        for enemy in near if armed else ():
            for square in armed & posts(self._ground, weapon, hero.size, enemy, near):
                targets[square] = (*targets.get(square, ()), enemy.id)
        return targets

    @cached_property
    def _ground(self) -> Ground:
        return self.state.ground

    @cached_property
    def _caution(self) -> float:
        """It wears off as time runs out, so that an enemy who never comes is attacked in the end."""
        return _CAUTION / (self.fighter.life + 2) * (1 - self.state.round / self.state.setup.round_limit)

    @cached_property
    def _enemies(self) -> list[Figure]:
        return self.state.enemies_of(self.hero)

    @cached_property
    def _blows(self) -> Blows:
        targets = self.errand.targets if self.errand and self.errand.aim is Aim.FIGHT else ()
        return Blows(self.state, self.hero, targets if len(targets) < len(self._enemies) else ())

    @cached_property
    def _threats(self) -> list[_Threat]:
        state, allies, threats = self.state, self.state.allies_of(self.hero), []
        for enemy in self._enemies:
            sheet = state.part(Battle).fighters[enemy.id].sheet
            reach = sheet.move + (1 if sheet.weapon.kind is Reach.MELEE else sheet.weapon.range)
            if Metric.COUNTED.distance(enemy.footprint, self.hero.footprint) <= reach + self.points:
                distances = walks(self._ground, enemy.footprint.squares, _ANY_WALKER, reach).costs
                nearest = min([distances.get(ally.square, reach) for ally in allies], default=reach)
                threats.append(_Threat(self._blows.menace(enemy.id), distances, nearest))
        return threats
