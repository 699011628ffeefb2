"""A Hell Dorado attack with no board: the situation gives what the board would have."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated, TypeAlias

from annotated_types import Ge, Le, MaxLen

from game.core.board import Board, Ground
from game.core.geometry import Footprint, Square
from game.core.table import Event, Table
from game.core.templates import Blast
from game.core.terrain import Terrain
from game.systems.hell_dorado import reckoning
from game.systems.hell_dorado.attacks import (
    BLAST_RADIUS,
    Attack,
    BlastAttack,
    ConeAttack,
    Direct,
    Melee,
    Shot,
    Strike,
    resolve,
)
from game.systems.hell_dorado.battle import Fighter
from game.systems.hell_dorado.checks import check_sheet, no_precision
from game.systems.hell_dorado.dice import Roller
from game.systems.hell_dorado.presenter.log import line
from game.systems.hell_dorado.reckoning import Cause, Difficulty, Modifier, Victim
from game.systems.hell_dorado.sheet import Category, Count, DirectAttack, Face, Sheet, Weapon
from game.systems.keys import NoKeys
from game.systems.system import ATTACKER, DEFENDER, Duel, Duelling, Flaw, Toll
from game.view.message import Text, msg

_OPEN_GROUND = Ground(Board(((Terrain.FLOOR,),)))
_SPOT = Square(0, 0)
_BYSTANDER_LIFE = 999
"""The file gives no more than their Defence, so they never die."""


class Kind(Enum):
    MELEE = "melee"
    SHOT = "shot"
    CONE = "cone"
    BLAST = "blast"
    DIRECT = "direct"


_CATEGORIES = {
    Kind.MELEE: Category.CONTACT,
    Kind.SHOT: Category.SHOT,
    Kind.CONE: Category.CONE,
    Kind.BLAST: Category.BLAST,
}


@dataclass(frozen=True, slots=True)
class Situation:
    bonus_dice: Annotated[int, Ge(-99), Le(99)] = 0
    supporters: Count = 0
    distance: Annotated[float, Ge(0), Le(9999)] = 0
    cover: bool = False
    engaged_defences: Annotated[tuple[Face, ...], MaxLen(16)] = ()
    enemies_in_area: Count = 0
    """The defender included."""
    direct: DirectAttack = field(default_factory=DirectAttack)


@dataclass(frozen=True, slots=True)
class Terms:
    attack: Kind = Kind.MELEE
    situation: Situation = Situation()


HellDuel: TypeAlias = Duel[Sheet, NoKeys, Terms]


def check(duel: HellDuel) -> Iterator[Flaw]:
    yield from duel.flaws_of_sheets(check_sheet)
    kind, situation = duel.terms.attack, duel.terms.situation
    if kind is Kind.DIRECT:
        if not situation.direct.precision:
            yield no_precision(("situation", "direct"))
    elif not duel.attacker.usable(_CATEGORIES[kind]):
        remedy = msg(
            "Give it a “{skill}” of 1 or more, and a weapon whose “category” is “{category}”.",
            skill="combat" if kind is Kind.MELEE else "shooting",
            category=_CATEGORIES[kind].value,
        )
        yield Flaw((ATTACKER,), msg("The attacker cannot make this attack."), remedy)
    elif kind in (Kind.SHOT, Kind.BLAST) and 0 < _weapon(duel).longest_range < situation.distance:
        remedy = msg("Write a distance of {most} at most.", most=int(_weapon(duel).longest_range))
        yield Flaw(("situation", "distance"), msg("The defender is beyond the weapon’s range."), remedy)


def fight(table: Table, duel: HellDuel) -> Toll:
    suffered = {blow.victim.figure: blow.suffered for blow in resolve(table, attack_of(duel))}
    return Toll(suffered.get(DEFENDER, 0), suffered.get(ATTACKER, 0))


def tell(event: Event, duel: HellDuel) -> Text | None:
    return line(event, lambda figure: duel.names.get(figure) or msg("Bystander {number}", number=figure))


def attack_of(duel: HellDuel) -> Attack:
    situation, weapon = duel.terms.situation, _weapon(duel)
    attacker, defender = _fresh(duel.attacker), _fresh(duel.defender)
    target = _victim(DEFENDER, defender, weapon)

    def strike(difficulty: Difficulty, *bonuses: Modifier) -> Strike:
        return _strike(ATTACKER, attacker, weapon, difficulty, *bonuses, Modifier(Cause.BONUS, situation.bonus_dice))

    match duel.terms.attack:
        case Kind.MELEE:
            blow = strike(reckoning.melee_difficulty(defender), Modifier(Cause.SUPPORT, situation.supporters))
            return Melee(blow, target, *_riposte(defender, attacker))
        case Kind.SHOT:
            crowd = [_fresh(Sheet(_BYSTANDER_LIFE, defence=defence)) for defence in situation.engaged_defences]
            return Shot(
                strike(reckoning.shot_difficulty(weapon, situation.distance, defender, crowd)),
                _victim(DEFENDER, defender, weapon, cover=situation.cover),
                tuple(_victim(str(number), other, weapon) for number, other in enumerate(crowd, 1)),
            )
        case Kind.CONE:
            return ConeAttack(strike(reckoning.cone_difficulty(max(1, situation.enemies_in_area))), (target,))
        case Kind.BLAST:
            throw = strike(reckoning.blast_difficulty(weapon, situation.distance))
            return BlastAttack(throw, _OPEN_GROUND, Blast.on(_SPOT, BLAST_RADIUS), ((target, Footprint(_SPOT)),))
        case Kind.DIRECT:
            return Direct(Roller(ATTACKER, ATTACKER), weapon, target)


def _weapon(duel: HellDuel) -> Weapon:
    """The attacker's first weapon that suits the attack."""
    if duel.terms.attack is Kind.DIRECT:
        return duel.terms.situation.direct.weapon
    return duel.attacker.weapons[duel.attacker.usable(_CATEGORIES[duel.terms.attack])[0]]


def _riposte(defender: Fighter, attacker: Fighter) -> tuple[Strike | None, Victim | None]:
    if not defender.sheet.fights:
        return None, None
    weapon = defender.sheet.weapons[defender.sheet.usable(Category.CONTACT)[0]]
    return _strike(DEFENDER, defender, weapon, reckoning.melee_difficulty(attacker)), _victim(
        ATTACKER, attacker, weapon
    )


def _fresh(sheet: Sheet) -> Fighter:
    return Fighter(sheet, sheet.life)


def _strike(role: str, fighter: Fighter, weapon: Weapon, difficulty: Difficulty, *bonuses: Modifier) -> Strike:
    return Strike(Roller(role, role), weapon, reckoning.pool_of(fighter, weapon, *bonuses), difficulty)


def _victim(role: str, fighter: Fighter, weapon: Weapon, *, cover: bool = False) -> Victim:
    return reckoning.victim_of(role, fighter, weapon, reckoning.best_damage_type(weapon, [fighter]), cover=cover)


DUELLING = Duelling(Terms, check, fight, tell)
