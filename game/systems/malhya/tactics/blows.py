"""What a hero's points are worth when spent on attacks, by the exact odds. Worth is counted in life saved."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from game.core.figures import Figure
from game.core.state import State
from game.odds.explorer import mean
from game.systems.malhya.attack import attack_odds
from game.systems.malhya.battle import Attack, Battle, Defend

Lives: TypeAlias = tuple[tuple[str, int], ...]
"""The enemies that can be hit, each with the life that it has left."""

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


class Blows:
    """Works out one hero's best run of attacks. It serves for one decision."""

    def __init__(self, state: State, hero: Figure, quarries: tuple[str, ...] = ()) -> None:
        self._state = state
        self._hero = hero
        self._quarries = quarries
        self._fighters = state.part(Battle).fighters
        sheet = self._fighters[hero.id].sheet
        self._costs = {index: row.cost for index, row in enumerate(sheet.weapon.rows) if not sheet.lacks(row)}
        self._odds: dict[Attack, dict[int, float]] = {}
        self._menace: dict[str, float] = {}
        self._best: dict[tuple[Lives, int, int], Volley] = {}

    def menace(self, enemy: str) -> float:
        """The mean damage of the enemy's attack on the hero's bare armour."""
        if enemy not in self._menace:
            order = Attack(self._hero.id, 0)
            self._menace[enemy] = mean(attack_odds(self._state, self._state.figures[enemy], order, Defend(None)))
        return self._menace[enemy]

    def best(self, targets: list[Figure], points: int) -> Volley:
        lives = sorted(((it.id, self._fighters[it.id].life) for it in targets), key=self._priority)
        return self._search(tuple(lives[:_TARGETS_WEIGHED]), points, _ATTACKS_FORESEEN)

    def _priority(self, target: tuple[str, int]) -> float:
        enemy, life = target
        return life / self._bounty(enemy)

    def _bounty(self, enemy: str) -> float:
        return (_ANY_ENEMY + _ATTACKS_SPARED * self.menace(enemy)) * (2 if enemy in self._quarries else 1)

    def _search(self, lives: Lives, points: int, attacks: int) -> Volley:
        if (lives, points, attacks) not in self._best:
            volleys = [Volley(_POINT_KEPT * min(points, _POINTS_FOR_DEFENCE))]
            for enemy, _ in lives if attacks else ():
                orders = (Attack(enemy, row) for row, cost in self._costs.items() if cost <= points)
                volleys += (Volley(self._worth(order, lives, points, attacks), order) for order in orders)
            self._best[lives, points, attacks] = max(volleys, key=lambda volley: round(volley.worth, 9))
        return self._best[lives, points, attacks]

    def _worth(self, order: Attack, lives: Lives, points: int, attacks: int) -> float:
        """Of this attack, and of the best ones that can follow it."""
        life, bounty = dict(lives)[order.target], self._bounty(order.target)
        a_wound = bounty * (1 - _SHARE_FOR_THE_LAST_BLOW) / self._fighters[order.target].sheet.life
        worth = 0.0
        for wounds, chance in self._wounds(order, life).items():
            after = ((name, left - wounds if name == order.target else left) for name, left in lives)
            rest = self._search(tuple(it for it in after if it[1]), points - self._costs[order.row], attacks - 1)
            worth += chance * (wounds * a_wound + (wounds == life) * bounty * _SHARE_FOR_THE_LAST_BLOW + rest.worth)
        return worth

    def _wounds(self, order: Attack, life: int) -> dict[int, float]:
        if order not in self._odds:
            self._odds[order] = attack_odds(self._state, self._hero, order)
        chances: defaultdict[int, float] = defaultdict(float)
        for damage, chance in self._odds[order].items():
            chances[min(damage, life)] += chance
        return chances
