"""What a hero's points are worth when spent on attacks, by the exact odds. Worth is counted in life saved."""

import math
from collections import defaultdict
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from game.core.figures import Figure
from game.core.state import State
from game.odds.explorer import mean
from game.systems.malhya.attack import attack_odds
from game.systems.malhya.battle import Attack, Battle, Defend

_ATTACKS_FORESEEN = 3
_TARGETS_WEIGHED = 3
_ATTACKS_SPARED = 2.0
"""By felling an enemy."""
_SHARE_FOR_THE_LAST_BLOW = 0.4
_ANY_ENEMY = 1.0
_POINTS_FOR_DEFENCE = 2
_POINT_KEPT = 0.15


class Volley(NamedTuple):
    worth: float
    first: Attack | None = None


class _Swing(NamedTuple):
    row: int
    cost: int
    odds: tuple[tuple[int, float], ...]
    """Each amount of damage, with its chance."""


class _Mark(NamedTuple):
    """All that the search knows of an enemy. It is plain data, so that one search serves many decisions."""

    id: str
    bounty: float
    full_life: int
    swings: tuple[_Swing, ...]


_Lives: TypeAlias = tuple[tuple[_Mark, int], ...]
"""The enemies that can be hit, each with the life that it has left."""


class Blows:
    """Works out one hero's best run of attacks. It serves for one decision."""

    def __init__(self, state: State, hero: Figure, quarries: tuple[str, ...] = ()) -> None:
        self._state = state
        self._hero = hero
        self._quarries = quarries
        self._fighters = state.part(Battle).fighters
        self._menace: dict[str, float] = {}
        self._marks: dict[str, _Mark] = {}
        self._best: dict[tuple[tuple[str, ...], int], Volley] = {}

    def menace(self, enemy: str) -> float:
        """The mean damage of the enemy's attack on the hero's bare armour."""
        if enemy not in self._menace:
            order = Attack(self._hero.id, 0)
            self._menace[enemy] = mean(attack_odds(self._state, self._state.figures[enemy], order, Defend(None)))
        return self._menace[enemy]

    @cached_property
    def cheapest(self) -> float:
        """The fewest points for which it can attack."""
        return min(self._costs.values(), default=math.inf)

    def best(self, targets: tuple[str, ...], points: int) -> Volley:
        if (targets, points) not in self._best:
            weighed = sorted(targets, key=lambda enemy: self._fighters[enemy].life / self._bounty(enemy))
            lives = tuple((self._mark(enemy), self._fighters[enemy].life) for enemy in weighed[:_TARGETS_WEIGHED])
            self._best[targets, points] = _search(lives, points, _ATTACKS_FORESEEN)
        return self._best[targets, points]

    @cached_property
    def _costs(self) -> dict[int, int]:
        sheet = self._fighters[self._hero.id].sheet
        return {index: row.cost for index, row in enumerate(sheet.weapon.rows) if not sheet.lacks(row)}

    def _bounty(self, enemy: str) -> float:
        return (_ANY_ENEMY + _ATTACKS_SPARED * self.menace(enemy)) * (2 if enemy in self._quarries else 1)

    def _mark(self, enemy: str) -> _Mark:
        if enemy not in self._marks:
            swings = tuple(
                _Swing(row, cost, tuple(attack_odds(self._state, self._hero, Attack(enemy, row)).items()))
                for row, cost in self._costs.items()
            )
            self._marks[enemy] = _Mark(enemy, self._bounty(enemy), self._fighters[enemy].sheet.life, swings)
        return self._marks[enemy]


@lru_cache(maxsize=8192)
def _search(lives: _Lives, points: int, attacks: int) -> Volley:
    volleys = [Volley(_POINT_KEPT * min(points, _POINTS_FOR_DEFENCE))]
    for place, (mark, _) in enumerate(lives if attacks else ()):
        for swing in mark.swings:
            if swing.cost <= points:
                volleys.append(Volley(_worth(swing, lives, place, points, attacks), Attack(mark.id, swing.row)))
    return max(volleys, key=lambda volley: round(volley.worth, 9))


def _worth(swing: _Swing, lives: _Lives, place: int, points: int, attacks: int) -> float:
    """Of this attack on the enemy in that place of the list, and of the best ones that can follow it."""
    mark, life = lives[place]
    chances: defaultdict[int, float] = defaultdict(float)
    for damage, chance in swing.odds:
        chances[min(damage, life)] += chance
    a_wound, worth = mark.bounty * (1 - _SHARE_FOR_THE_LAST_BLOW) / mark.full_life, 0.0
    for wounds, chance in chances.items():
        survivor = ((mark, life - wounds),) if wounds < life else ()
        rest = _search(lives[:place] + survivor + lives[place + 1 :], points - swing.cost, attacks - 1)
        worth += chance * (wounds * a_wound + (wounds == life) * mark.bounty * _SHARE_FOR_THE_LAST_BLOW + rest.worth)
    return worth
