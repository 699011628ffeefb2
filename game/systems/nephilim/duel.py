"""A Nephilim attack with no board: the situation gives what the board would have."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, TypeAlias

from annotated_types import Ge, Le

from game.core.table import Event, Table
from game.systems.nephilim.checks import check_sheet
from game.systems.nephilim.defences import defences
from game.systems.nephilim.exchange import Assault, Blow
from game.systems.nephilim.fighter import Fighter
from game.systems.nephilim.options import Attack, Defend, Roller
from game.systems.nephilim.presenter.log import line
from game.systems.nephilim.resolving import resolve
from game.systems.nephilim.scores import Circumstances
from game.systems.nephilim.sheet import FISTS, Count, Kind, ScenarioKeys, Sheet
from game.systems.nephilim.tables import MANOEUVRES, Defence, Manoeuvre, Rate, WeaponKind
from game.systems.nephilim.terms import total
from game.systems.system import ATTACKER, DEFENDER, Duel, Duelling, Flaw, Toll
from game.view.message import Text, msg

CONTACT = 1.5
"""Up to the diagonal of a square."""


@dataclass(frozen=True, slots=True)
class Situation:
    manoeuvre: Manoeuvre = Manoeuvre.STANDARD
    """With a ranged weapon, the standard attack is a throw or a shot."""
    defence: Defence = Defence.NONE
    earlier_defences: Count = 0
    from_behind: bool = False
    helpless: bool = False
    advantage: bool = False
    cover: bool = False
    aim: Count = 0
    distance: Annotated[float, Ge(0), Le(9999)] = 0
    target_move: Annotated[float, Ge(0), Le(9999)] = 0
    rate: Rate = Rate.SINGLE


@dataclass(frozen=True, slots=True)
class Terms:
    attack: WeaponKind | None = None
    """The weapon already says it."""
    situation: Situation = Situation()


NephilimDuel: TypeAlias = Duel[Sheet, ScenarioKeys, Terms]


def check(duel: NephilimDuel) -> Iterator[Flaw]:
    yield from duel.flaws_of_sheets(check_sheet)
    situation, weapon, assault = duel.terms.situation, duel.attacker.weapon or FISTS, assault_of(duel)
    if duel.terms.attack not in (None, weapon.kind):
        yield Flaw(("attack",), msg("This is not the kind of the attacker’s weapon."), msg("Remove “attack”."))
    if not _can_make(duel.attacker, assault.attack.manoeuvre):
        remedy = msg("Choose another manoeuvre, or change the attacker’s kind or weapon.")
        yield Flaw(("situation", "manoeuvre"), msg("The attacker cannot make this attack."), remedy)
    elif assault.attack.manoeuvre.ranged and 0 < 2 * weapon.range < situation.distance:
        remedy = msg("Write a distance of {most} at most.", most=2 * weapon.range)
        yield Flaw(("situation", "distance"), msg("The defender is beyond the weapon’s range."), remedy)
    elif defences(assault).get(Defend(defence_of(duel)), True):
        allowed = ", ".join(it.defence.value for it, refusal in defences(assault).items() if not refusal)
        remedy = msg("Write one of these: {defences}.", defences=allowed)
        yield Flaw(("situation", "defence"), msg("The defender cannot make this defence here."), remedy)
    if situation.rate is not Rate.SINGLE and assault.attack.rate is Rate.SINGLE:
        yield Flaw(("situation", "rate"), msg("Only a firearm’s shot has a rate of fire."), msg("Remove “rate”."))


def fight(table: Table, duel: NephilimDuel) -> Toll:
    blow, returned = trade(table, assault_of(duel), defence_of(duel))
    return Toll(blow.damage, returned)


def trade(table: Table, assault: Assault, defence: Defence) -> tuple[Blow, int]:
    """The first blow or shot, and what the attacker suffers for it. A counter-attack meets no defence."""
    blow, _ = resolve(table, assault.against(defence))
    if blow.foiled and defence is Defence.COUNTER:
        return blow, resolve(table, assault.answered().against(Defence.NONE))[0].damage
    return blow, total(blow.returned)


def tell(event: Event, duel: NephilimDuel) -> Text | None:
    return line(event, duel.names.__getitem__)


def assault_of(duel: NephilimDuel) -> Assault:
    situation, weapon = duel.terms.situation, duel.attacker.weapon or FISTS
    manoeuvre = situation.manoeuvre
    if manoeuvre is Manoeuvre.STANDARD and weapon.ranged:
        manoeuvre = Manoeuvre.SHOOT if weapon.shoots else Manoeuvre.THROW
    fires = manoeuvre is Manoeuvre.SHOOT and weapon.kind is WeaponKind.FIREARM and not duel.rules.options.simplified
    target = replace(
        Fighter.fresh(duel.defender),
        defences=situation.earlier_defences,
        unaware=situation.helpless,
        last_move=situation.target_move,
    )
    around = Circumstances(
        distance=situation.distance if manoeuvre.ranged else 0,
        contact=situation.distance <= CONTACT or not manoeuvre.ranged,
        from_behind=situation.from_behind,
        seen=not situation.from_behind,
        advantage=situation.advantage,
        cover=situation.cover,
        aim=situation.aim,
    )
    attack = Attack(manoeuvre, situation.rate if fires else Rate.SINGLE)
    rollers = Roller(ATTACKER, ATTACKER), Roller(DEFENDER, DEFENDER)
    return Assault(Fighter.fresh(duel.attacker), target, attack, around, duel.rules.options, rollers)


def defence_of(duel: NephilimDuel) -> Defence:
    situation = duel.terms.situation
    return Defence.NONE if situation.helpless or duel.rules.options.simplified else situation.defence


def _can_make(sheet: Sheet, manoeuvre: Manoeuvre) -> bool:
    weapon = sheet.weapon or FISTS
    suits = {
        Manoeuvre.INSTINCTIVE_SHOT: weapon.kind is WeaponKind.FIREARM,
        Manoeuvre.THROW: weapon.kind is WeaponKind.THROWN,
        Manoeuvre.SHOOT: weapon.shoots,
    }
    return suits.get(manoeuvre, sheet.kind is Kind.NEPHILIM or not MANOEUVRES[manoeuvre].nephilim_only)


DUELLING = Duelling(Terms, check, fight, tell)
