"""The degrees that a blow deals, in the order of NE-4."""

from dataclasses import dataclass

from game.systems.nephilim.fighter import Fighter, Track
from game.systems.nephilim.options import Attack
from game.systems.nephilim.scores import Circumstances
from game.systems.nephilim.sheet import Rules, Spell, Weapon
from game.systems.nephilim.tables import (
    MANOEUVRES,
    RATES,
    SHOTSHELL_FROM_AFAR,
    SHOTSHELL_SHORT_RANGE,
    Ammunition,
    Manoeuvre,
    WeaponKind,
)
from game.systems.nephilim.terms import Cause, Term, Terms, terms, total


@dataclass(frozen=True, slots=True)
class Impact:
    """What is known of the damage before any die is rolled. With nothing `dealt`, no roll can make it hurt."""

    dealt: Terms = ()
    armour: Terms = ()
    """Negative."""
    least: int = 0
    """What gets through any armour."""

    def reckon(self, added: Terms = (), taken_off: Terms = (), *, critical: bool = False) -> Terms:
        """Terms that add up to the damage: a floor shows as `MINIMUM`, and the doubling as `CRITICAL`."""
        if not self.dealt:
            return ()
        armoured = _at_least(self.dealt + added + self.armour, self.least)
        defended = _at_least(armoured + taken_off, 0)
        return defended + terms((Cause.CRITICAL, total(defended))) if critical else defended


def weapon_impact(
    attacker: Fighter, target: Fighter, attack: Attack, weapon: Weapon, around: Circumstances, rules: Rules
) -> Impact:
    if attack.manoeuvre is Manoeuvre.HOLD:
        return Impact()
    if attack.manoeuvre is Manoeuvre.TRIP:
        return Impact((Term(Cause.MANOEUVRE, 1),))
    firearm = weapon.kind is WeaponKind.FIREARM
    extras = terms(
        (Cause.AMMUNITION, _ammunition(weapon, around.distance)),
        (Cause.RATE, RATES[attack.rate].damage if firearm else 0),
        (Cause.DAMAGE_BONUS, 0 if weapon.shoots else attacker.damage_bonus),
        (Cause.MANOEUVRE, MANOEUVRES[attack.manoeuvre].damage),
        (Cause.POINT_BLANK, 6 if firearm and around.contact and not rules.simplified else 0),
    )
    return Impact(
        (Term(Cause.WEAPON, weapon.damage), *extras), _armour(target, Track.PHYSICAL), int(weapon.damage >= 2)
    )


def spell_impact(spell: Spell, target: Fighter) -> Impact:
    return Impact(terms((Cause.SPELL, spell.physical or spell.magical)), _armour(target, spell_track(spell)))


def spell_track(spell: Spell) -> Track:
    return Track.MAGICAL if spell.magical else Track.PHYSICAL


def _armour(target: Fighter, track: Track) -> Terms:
    worn = target.sheet.protection if track is Track.PHYSICAL else 0
    return terms((Cause.ARMOUR, -worn), (Cause.WARD, -target.ward.amount if target.ward else 0))


def _ammunition(weapon: Weapon, distance: float) -> int:
    if weapon.ammunition is Ammunition.SHOTSHELL and distance > SHOTSHELL_SHORT_RANGE:
        return SHOTSHELL_FROM_AFAR
    return weapon.ammunition_damage


def _at_least(damage: Terms, least: int) -> Terms:
    short = least - total(damage)
    return (*damage, Term(Cause.MINIMUM, short)) if short > 0 else damage
