"""Exact odds, from the rules themselves. Nobody discards to defend unless the blow already says so."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.state import State
from game.core.templates import figures_under
from game.odds.explorer import odds
from game.systems.monster_cards.battle import Blow
from game.systems.monster_cards.bombs import bomb_blow, landing, roll_deviation
from game.systems.monster_cards.clash import clash
from game.systems.monster_cards.sheet import Bomb


@dataclass(frozen=True, slots=True)
class Exposure:
    """What a bomb may do to one figure."""

    blow: Blow
    covered: float
    damage: dict[int, float]
    """It counts the throws that miss the figure."""


def damage_odds(blow: Blow) -> dict[int, float]:
    """The chance of each damage, not capped by life. The result is shared: do not change it."""
    return dice_odds(blow.attack, blow.defence)


@lru_cache(maxsize=256)
def dice_odds(attack: int, defence: int) -> dict[int, float]:
    return odds(lambda table: clash(table, Blow("", "", attack, defence)).damage)


@lru_cache(maxsize=16)
def deviation_odds(bomb: Bomb) -> dict[int | None, float]:
    """By the hour of the deviation. `None` is a true throw."""
    return odds(lambda table: roll_deviation(table, "", "", bomb))


def bomb_odds(state: State, hero: Figure, bomb: Bomb, square: Square) -> dict[str, Exposure]:
    """For each figure that the blast could cover, wherever it lands."""
    ground = state.ground
    covered: defaultdict[str, float] = defaultdict(float)
    for hour, chance in deviation_odds(bomb).items():
        for figure in figures_under(state, landing(ground, bomb, square, hour)):
            covered[figure.id] += chance
    return {name: _exposure(bomb_blow(state, hero, bomb, state.figures[name]), it) for name, it in covered.items()}


def _exposure(blow: Blow, covered: float) -> Exposure:
    damage = {value: chance * covered for value, chance in damage_odds(blow).items()}
    damage[0] += max(0, 1 - covered)
    return Exposure(blow, covered, damage)
