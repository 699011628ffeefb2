"""The exact odds of an attack, stripped of names, lives and reasons so that attacks which are alike share the work."""

from collections.abc import Iterator
from functools import lru_cache

from game.odds.explorer import mean
from game.systems.hell_dorado.attacks import Attack, ConeAttack, Direct, Melee, Shot, Strike
from game.systems.hell_dorado.battle import Fighter
from game.systems.hell_dorado.chances import Fate, fates_in
from game.systems.hell_dorado.dice import Roller
from game.systems.hell_dorado.reckoning import (
    Cause,
    Difficulty,
    Modifier,
    Pool,
    Victim,
    best_damage_type,
    pool_of,
    total,
    victim_of,
)
from game.systems.hell_dorado.sheet import Category, Sheet, Weapon

_NOBODY = Roller("", "")
_ORDINARY_NEED = 4
_ORDINARY_PROTECTION = 1


def prospects(attack: Attack) -> Iterator[tuple[str, Fate]]:
    """Everyone whom the attack can reach. Read only the damage and the conditions of their fates."""
    match attack:
        case Melee(strike, defender, riposte, attacker):
            yield defender.figure, _blow(strike, defender)
            if riposte and attacker:
                yield attacker.figure, _blow(riposte, attacker)
        case Shot(strike, target, engaged):
            names = [victim.figure for victim in (target, *engaged)]
            first, *others = (_plain(victim, str(place)) for place, victim in enumerate((target, *engaged)))
            for place, fate in fates_in(Shot(_plain_strike(strike), first, tuple(others))).items():
                yield names[int(place)], fate
        case ConeAttack(strike, victims):
            for victim in victims:
                yield victim.figure, fates_in(ConeAttack(_plain_strike(strike), (_plain(victim),)))[""]
        case Direct(_, weapon, target):
            yield target.figure, fates_in(Direct(_NOBODY, weapon, _plain(target)))[""]
        case _:
            yield from fates_in(attack).items()


def lone_blow(attacker: Fighter, weapon: Weapon, target: Fighter, needs: int, *, cover: bool = False) -> Fate:
    """What the weapon would do with no bonus and nobody else near. A template is taken to cover the target."""
    victim = victim_of("", target, weapon, best_damage_type(weapon, [target]), cover=cover)
    if weapon.category in (Category.CONE, Category.BLAST):
        return fates_in(Direct(_NOBODY, weapon, _plain(victim)))[""]
    return _one_way(weapon, pool_of(attacker, weapon).size, needs, total(victim.protection), victim.bane)


@lru_cache(maxsize=256)
def punch(sheet: Sheet) -> float:
    """The mean damage of its best weapon on an ordinary target."""
    weapons = (sheet.weapons[index] for index in sheet.usable(*Category))
    dice = ((it, sheet.combat if it.category is Category.CONTACT else sheet.shooting) for it in weapons)
    return max((mean(_one_way(*it, _ORDINARY_NEED, _ORDINARY_PROTECTION, 0).damage) for it in dice), default=0)


def _blow(strike: Strike, victim: Victim) -> Fate:
    return _one_way(strike.weapon, strike.pool.size, strike.difficulty.needs, total(victim.protection), victim.bane)


@lru_cache(maxsize=4096)
def _one_way(weapon: Weapon, dice: int, needs: int, protection: int, bane: int) -> Fate:
    return fates_in(Melee(_strike(weapon, dice, needs), _victim("", protection, bane), None, None))[""]


def _plain_strike(strike: Strike) -> Strike:
    return _strike(strike.weapon, strike.pool.size, strike.difficulty.needs)


def _plain(victim: Victim, name: str = "") -> Victim:
    return _victim(name, total(victim.protection), victim.bane)


def _strike(weapon: Weapon, dice: int, needs: int) -> Strike:
    return Strike(_NOBODY, weapon, Pool((Modifier(Cause.BONUS, dice),)), Difficulty(needs, ()))


def _victim(name: str, protection: int, bane: int) -> Victim:
    return Victim(name, 0, (Modifier(Cause.PROTECTION, protection),), bane)
