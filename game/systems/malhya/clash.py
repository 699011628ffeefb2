"""The dice of one attack against those of its defence (MA-2). The odds run this very rule."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.core.dice import Die
from game.core.table import Table, Why
from game.odds.explorer import odds
from game.systems.malhya.battle import RemoveDie, Topic
from game.systems.malhya.dice import SymbolDie, Symbols, reading, total
from game.systems.malhya.events import (
    AttackSpecialFired,
    BonusAdded,
    DefenceSpecialFired,
    DieRemoved,
    SpecialsCancelled,
)
from game.systems.malhya.sheet import Armour, AttackRow, AttackSpecial, DefenceRow, DefenceSpecial, Reach, Weapon


@dataclass(frozen=True, slots=True)
class Thrust:
    """A weapon and one of its rows, added up."""

    dice: tuple[Die[Symbols], ...]
    specials: tuple[AttackSpecial, ...] = ()
    hits: int = 0
    damage: int = 0


@dataclass(frozen=True, slots=True)
class Parry:
    """An armour and one of its rows, added up."""

    dice: tuple[Die[Symbols], ...]
    specials: tuple[DefenceSpecial, ...] = ()
    shields: int = 0


class Rollers(NamedTuple):
    """The seat and the reason of each side's roll."""

    attacker: str = ""
    attack: Why = Why(Topic.ATTACK_ROLL)
    defender: str = ""
    defence: Why = Why(Topic.DEFENCE_ROLL)
    asks: bool = True
    """False for a scripted attacker, which takes the default and asks nobody."""


class Result(NamedTuple):
    hits: int
    shields: int
    cancelled: bool
    damage_rolled: int

    @property
    def landed(self) -> bool:
        return not self.cancelled and self.hits > self.shields

    @property
    def damage(self) -> int:
        """Shields take nothing off an attack that lands."""
        return self.damage_rolled if self.landed else 0


def thrust_of(dice: Mapping[str, SymbolDie], weapon: Weapon, row: int) -> Thrust:
    bonus = weapon.rows[row] if weapon.rows else AttackRow()
    return Thrust(_pool(dice, weapon.dice + bonus.dice), weapon.special + bonus.special, bonus.hits, bonus.damage)


def parry_of(dice: Mapping[str, SymbolDie], armour: Armour, row: int | None, against: Reach) -> Parry:
    bonus = DefenceRow() if row is None else armour.rows[row]
    names = armour.melee + bonus.melee if against is Reach.MELEE else armour.ranged + bonus.ranged
    return Parry(_pool(dice, names), armour.special + bonus.special, bonus.shields)


def clash(table: Table, thrust: Thrust, parry: Parry, rollers: Rollers = Rollers()) -> Result:
    attack = table.merged(_roll_attack, rollers.attacker, rollers.attack, thrust.dice)
    # A special face that nothing gives an effect is a blank, and no defence is spent on it (MA-10).
    specials = attack.specials if thrust.specials else 0
    specials, cancelled, shields = table.merged(_defend, specials, thrust, parry, rollers)
    return Result(
        hits=attack.hits + thrust.hits + specials * thrust.specials.count(AttackSpecial.HIT),
        shields=shields + parry.shields,
        cancelled=cancelled,
        damage_rolled=attack.damage + thrust.damage + specials * thrust.specials.count(AttackSpecial.DAMAGE),
    )


@lru_cache(maxsize=512)
def damage_odds(thrust: Thrust, parry: Parry) -> dict[int, float]:
    """The chance of each amount of damage, not capped by the life left."""
    return odds(lambda table: clash(table, thrust, parry).damage)


def _pool(dice: Mapping[str, SymbolDie], names: tuple[str, ...]) -> tuple[Die[Symbols], ...]:
    return tuple(reading(name, dice[name]) for name in map(str.casefold, names))


def _roll_attack(table: Table, seat: str, why: Why, pool: tuple[Die[Symbols], ...]) -> Symbols:
    return total(table.roll(seat, why, pool))


def _defend(table: Table, specials: int, thrust: Thrust, parry: Parry, rollers: Rollers) -> tuple[int, bool, int]:
    """Roll the defence and play both sides' specials. Returns the attack specials fired and the defence's worth."""
    defence = dict(enumerate(table.roll(rollers.defender, rollers.defence, parry.dice)))
    if thrust.hits or thrust.damage or parry.shields:
        table.emit(BonusAdded(thrust.hits, thrust.damage, parry.shields))

    if specials and DefenceSpecial.CANCEL_SPECIAL in parry.specials:
        specials -= _cancel_specials(table, defence, specials)
    for _ in range(specials):
        table.emit(AttackSpecialFired(thrust.specials))
        for _ in range(thrust.specials.count(AttackSpecial.REMOVE_DIE)):
            _remove_a_die(table, defence, parry, rollers)

    left = total(tuple(defence.values()))
    if effects := tuple(effect for effect in parry.specials if effect is not DefenceSpecial.CANCEL_SPECIAL):
        for _ in range(left.specials):
            table.emit(DefenceSpecialFired(effects))
    return specials, *_worth(left, parry)


def _cancel_specials(table: Table, defence: dict[int, Symbols], specials: int) -> int:
    spent = 0
    for die, face in defence.items():
        used = min(face.specials, specials - spent)
        defence[die] = face._replace(specials=face.specials - used)
        spent += used
    if spent:
        table.emit(SpecialsCancelled(spent))
    return spent


def _remove_a_die(table: Table, defence: dict[int, Symbols], parry: Parry, rollers: Rollers) -> None:
    # Dice that are worth the same make one option; the best comes first.
    by_worth = {_worth(face, parry): die for die, face in reversed(defence.items())}
    if options := [RemoveDie(by_worth[worth], *worth) for worth in sorted(by_worth, reverse=True)]:
        why = Why(Topic.REMOVE_DIE, rollers.attack.figure, rollers.attack.target)
        removed = table.choose(rollers.attacker, why, options, default=options[0]) if rollers.asks else options[0]
        table.emit(DieRemoved(removed.die))
        del defence[removed.die]


def _worth(symbols: Symbols, parry: Parry) -> tuple[bool, int]:
    """Whether these defence symbols cancel the attack, and how many shields they make."""
    cancels = symbols.dodges or (symbols.specials and DefenceSpecial.CANCEL_ATTACK in parry.specials)
    return bool(cancels), symbols.shields + symbols.specials * parry.specials.count(DefenceSpecial.SHIELD)
