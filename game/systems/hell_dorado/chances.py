"""The exact odds of an attack, from the explorer running its rules. Results are cached: do not change them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from game.core.state import State
from game.core.templates import Blast, covers
from game.odds.explorer import at_least, odds
from game.systems.hell_dorado.attack_events import Blow
from game.systems.hell_dorado.attacks import (
    Attack,
    BlastAttack,
    ConeAttack,
    Direct,
    Strike,
    roll_deviation,
    roll_out,
)
from game.systems.hell_dorado.battle import Intent
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.reckoning import Victim
from game.systems.hell_dorado.sheet import Condition


@dataclass(frozen=True, slots=True)
class Fate:
    """What an attack may do to one fighter, when every choice takes its default."""

    life: int
    reached: float
    """The chance that the blow comes its way at all: below 1 in a shot into melee, and under a blast."""
    damage: dict[int, float]
    """Suffered, and not capped by the life left."""
    conditions: dict[Condition, float]

    @property
    def dies(self) -> float:
        return at_least(self.damage, self.life)

    @property
    def hurt(self) -> float:
        return at_least(self.damage, 1)


def fates(state: State, intent: Intent) -> dict[str, Fate]:
    """Everyone whom the attack can reach: the attacker too, if a riposte or its own blast can."""
    return fates_in(plan(state, intent))


@lru_cache(maxsize=2048)
def fates_in(attack: Attack) -> dict[str, Fate]:
    match attack:
        case ConeAttack():
            # A template's victims are taken one by one, and nameless, so that those who are alike share the work.
            return {it.figure: _lone_fate(replace(attack, victims=(_nameless(it),))) for it in attack.victims}
        case BlastAttack():
            return _under_a_blast(attack)
    return _explored(attack)


def landings(attack: BlastAttack) -> dict[Blast, float]:
    """Where the blast may land, with the chance of each place."""
    places: defaultdict[Blast, float] = defaultdict(float)
    for (hour, toises), chance in _deviations(attack.strike).items():
        places[attack.landing(hour, toises)] += chance
    return dict(places)


@lru_cache(maxsize=1024)
def _lone_fate(attack: ConeAttack | Direct) -> Fate:
    (fate,) = _explored(attack).values()
    return fate


def _explored(attack: Attack) -> dict[str, Fate]:
    by_victim: defaultdict[Victim, list[tuple[Blow, float]]] = defaultdict(list)
    for blows, chance in odds(lambda table: roll_out(table, attack)).items():
        for blow in blows:
            by_victim[blow.victim].append((blow, chance))
    return {victim.figure: _fate(victim, blows) for victim, blows in by_victim.items()}


def _fate(victim: Victim, blows: Iterable[tuple[Blow, float]]) -> Fate:
    damage: defaultdict[int, float] = defaultdict(float)
    conditions: defaultdict[Condition, float] = defaultdict(float)
    for blow, chance in blows:
        damage[blow.suffered] += chance
        if blow.row.state:
            conditions[blow.row.state] += chance
    reached = sum(damage.values())
    return Fate(victim.life, reached, _or_nothing(damage, reached), dict(conditions))


def _under_a_blast(attack: BlastAttack) -> dict[str, Fate]:
    """Once covered, a victim takes five dice with no reroll, which is all that a direct attack is."""
    strike, places, found = attack.strike, landings(attack), {}
    for victim, base in attack.exposed:
        if reached := sum(chance for blast, chance in places.items() if covers(attack.ground, blast, base)):
            covered = _lone_fate(Direct(strike.roller, strike.weapon, _nameless(victim)))
            damage = {amount: chance * reached for amount, chance in covered.damage.items()}
            conditions = {condition: chance * reached for condition, chance in covered.conditions.items()}
            found[victim.figure] = Fate(victim.life, reached, _or_nothing(damage, reached), conditions)
    return found


def _or_nothing(damage: dict[int, float], reached: float) -> dict[int, float]:
    missed = round(1 - reached, 12)
    return dict(sorted((damage | {0: damage.get(0, 0) + missed} if missed > 0 else damage).items()))


def _nameless(victim: Victim) -> Victim:
    return replace(victim, figure="")


@lru_cache(maxsize=256)
def _deviations(strike: Strike) -> dict[tuple[int | None, int], float]:
    return odds(lambda table: roll_deviation(table, strike))
