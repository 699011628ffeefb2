"""Mistakes in sheets and options that the schema alone cannot see."""

from collections.abc import Iterator

from game.systems.nephilim.sheet import Kind, ScenarioKeys, Sheet, Spell, Weapon
from game.systems.nephilim.tables import WeaponKind
from game.systems.system import Flaw
from game.view.message import msg


def check_rules(keys: ScenarioKeys) -> Iterator[Flaw]:
    rules = keys.options
    for key, penalty, most in (("wind", rules.wind, 4), ("poor_visibility", rules.poor_visibility, 5)):
        if penalty == 1:
            remedy = msg("Write 0 for none, or a number from 2 to {most}.", most=most)
            yield Flaw(("options", key), msg("This penalty is never 1."), remedy)


def check_sheet(sheet: Sheet, keys: ScenarioKeys, scripted: bool) -> Iterator[Flaw]:
    if sheet.weapon:
        yield from _check_weapon(("weapon",), sheet.weapon)
    for index, weapon in enumerate(sheet.spare_weapons):
        yield from _check_weapon(("spare_weapons", index), weapon)
    for index, spell in enumerate(sheet.spells):
        yield from _check_spell(("spells", index), spell)
    if sheet.kind is Kind.NEPHILIM:
        if sheet.threat:
            yield Flaw(("threat",), msg("A Nephilim has no threat."), msg("Write “skill” instead."))
        return
    for key in ("skill", "ranged_skill", "sapience", "spells"):
        if getattr(sheet, key):
            remedy = msg("Write “kind: nephilim”, or remove this key. Other fighters roll their “threat”.")
            yield Flaw((key,), msg("Only a Nephilim has “{key}”.", key=key), remedy)


def _check_weapon(route: tuple[str | int, ...], weapon: Weapon) -> Iterator[Flaw]:
    if weapon.ranged and not weapon.range:
        yield Flaw(route, msg("This weapon has no range."), msg("Add “range”, in metres."))
    if weapon.ammunition and weapon.kind is not WeaponKind.FIREARM:
        remedy = msg("Remove “ammunition”, or write “kind: firearm”.")
        yield Flaw((*route, "ammunition"), msg("Only a firearm takes ammunition."), remedy)
    if weapon.poison and weapon.poison.period > weapon.poison.duration:
        remedy = msg("Make “period” no longer than “duration”.")
        yield Flaw((*route, "poison"), msg("This poison would wear off before it acts."), remedy)


def _check_spell(route: tuple[str | int, ...], spell: Spell) -> Iterator[Flaw]:
    if sum(map(bool, (spell.physical, spell.magical, spell.penalty, spell.ward, spell.summons))) != 1:
        remedy = msg("Give it one of “physical”, “magical”, “penalty”, “ward” and “summons”.")
        yield Flaw(route, msg("A spell has exactly one effect."), remedy)
