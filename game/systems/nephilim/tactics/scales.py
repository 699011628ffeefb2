"""What wounds and states are worth. An ordinary fighter is worth about ten."""

from collections.abc import Mapping
from functools import lru_cache

from game.core.errands import is_key
from game.core.state import State
from game.systems.nephilim.battle import Battle
from game.systems.nephilim.chances import Forecast
from game.systems.nephilim.exchange import Assault
from game.systems.nephilim.fighter import Health, Track
from game.systems.nephilim.sheet import Kind, Rules, Sheet, Weapon
from game.systems.nephilim.tables import Ammunition, Manoeuvre
from game.systems.nephilim.wounds import absorptions, capacity

_ANY_FIGHTER, _ANY_NEPHILIM = 6.0, 10.0
_A_DEGREE_OF_PUNCH = 0.8
_KEY_FIGURE = 1.5
_CAUTION = 0.9
_SHARE_FOR_THE_LAST_BLOW = 0.3
_A_BOX = 0.6
"""Against a degree of a consequence, which also brings a penalty."""

A_TURN = 0.12
"""This and the rest are shares of the value of the fighter who suffers them."""
_ORICHALCUM, _POISON = 0.07, 0.08
_SHARE_FOR = {Manoeuvre.HOLD: 0.05, Manoeuvre.TRIP: 0.02, Manoeuvre.STRANGE: 0.02}


class Scales:
    """It serves for one decision."""

    def __init__(self, state: State) -> None:
        self.state, self.ground = state, state.ground
        self.fighters, self.rules = state.part(Battle).fighters, state.part(Battle).rules
        self.caution = _CAUTION * (1 - (state.round / state.setup.round_limit) ** 2)
        """How much its own wounds weigh. It wears off as time runs out, so that no stand-off lasts."""
        self._values: dict[str, float] = {}
        self._losses: dict[tuple[str, Track], tuple[float, ...]] = {}

    def value(self, name: str) -> float:
        if name not in self._values:
            key = is_key(self.state, self.state.figures[name])
            self._values[name] = _value(self.fighters[name].sheet) * (_KEY_FIGURE if key else 1)
        return self._values[name]

    def stake(self, name: str) -> float:
        """What is left of its value."""
        return self.value(name) * self._shares(name, Track.PHYSICAL)[-1]

    def toll(self, name: str, damage: Mapping[int, float], track: Track = Track.PHYSICAL) -> float:
        """What it stands to lose, from the chance of each damage."""
        shares = self._shares(name, track)
        last = len(shares) - 1
        return self.value(name) * sum(chance * shares[min(degrees, last)] for degrees, chance in damage.items())

    def harm(self, assault: Assault, weapon: Weapon, odds: Forecast) -> float:
        """To the target of one blow: its wounds, and whatever else the weapon or the manoeuvre does."""
        name, manoeuvre = assault.rollers[1].figure, assault.attack.manoeuvre
        value, sleight = self.value(name), _SHARE_FOR.get(manoeuvre, 0) * (odds.hits - odds.foiled)
        if weapon.non_lethal:
            overcome = odds.exceeds(max(assault.target.physical.free_boxes.values(), default=0))
            return 0 if assault.target.stupor else value * A_TURN * weapon.non_lethal.rounds * overcome
        corrosion = _ORICHALCUM * odds.touches if weapon.orichalcum and assault.target.is_nephilim else 0
        poisoning = _POISON * odds.hurts if weapon.poison and not assault.target.poisoning else 0
        return self.toll(name, odds.damage) + value * (sleight + corrosion + poisoning)

    def strays(self, name: str) -> bool:
        """Whether its misses hit those who stand near its target."""
        arm = self.fighters[name].arm
        return arm is not None and arm.weapon.ammunition is Ammunition.ASSAULT_RIFLE and not self.rules.simplified

    def _shares(self, name: str, track: Track) -> tuple[float, ...]:
        if (name, track) not in self._losses:
            self._losses[name, track] = _shares_lost(self.fighters[name].health(track), self.rules)
        return self._losses[name, track]


def punch(weapon: Weapon) -> float:
    """Its degrees for each round, roughly: what shoots must be aimed, and perhaps reloaded."""
    rounds = 1 + weapon.shoots + (weapon.magazine == 1)
    return (weapon.damage + weapon.ammunition_damage + bool(weapon.orichalcum) + bool(weapon.poison)) / rounds


def _value(sheet: Sheet) -> float:
    body = _ANY_NEPHILIM if sheet.kind is Kind.NEPHILIM else _ANY_FIGHTER
    return body + _A_DEGREE_OF_PUNCH * max(map(punch, sheet.weapons), default=1)


@lru_cache(maxsize=4096)
def _shares_lost(health: Health, rules: Rules) -> tuple[float, ...]:
    """For each damage from 0, up to the first that puts the fighter out of the fight."""
    whole = _A_BOX * sum(health.boxes) + sum(line.degrees for line in health.lines)
    a_degree = (1 - _SHARE_FOR_THE_LAST_BLOW) / max(1, whole)
    shares = [0.0]
    for degrees in range(1, capacity(health, rules) + 1):
        way = absorptions(health, degrees, rules)[0]
        box = 0 if way.box is None else health.boxes[way.box]
        shares.append(a_degree * (_A_BOX * box + sum(line.degrees for line in way.consequences)))
    left = _A_BOX * sum(health.free_boxes.values()) + sum(line.degrees for line in health.free_lines)
    return *shares, _SHARE_FOR_THE_LAST_BLOW + a_degree * left
