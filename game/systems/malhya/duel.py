"""A Malhya attack with no board."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from game.core.events import Rolled
from game.core.table import Event, Table
from game.systems.malhya.battle import Topic, dice_of
from game.systems.malhya.checks import check_sheet
from game.systems.malhya.clash import clash, parry_of, thrust_of
from game.systems.malhya.dice import DAMAGE, DODGE, HIT, SHIELD, SPECIAL, spelt
from game.systems.malhya.events import (
    AttackSpecialFired,
    BonusAdded,
    DefenceSpecialFired,
    DieRemoved,
    SpecialsCancelled,
    Struck,
)
from game.systems.malhya.presenter.wording import account, special
from game.systems.malhya.sheet import Count, Rules, Sheet
from game.systems.system import ATTACKER, DEFENDER, Duel, Duelling, Flaw, Toll
from game.view.message import Joined, Text, msg, nmsg, pmsg

_SYMBOLS = {
    HIT: pmsg("symbol", "hit"),
    DAMAGE: pmsg("symbol", "damage"),
    SHIELD: pmsg("symbol", "shield"),
    SPECIAL: pmsg("symbol", "special"),
    DODGE: pmsg("symbol", "dodge"),
}


@dataclass(frozen=True, slots=True)
class Situation:
    """Rows count from 1, and 0 stands for the first too."""

    attack_row: Count = 1
    defence_row: Count = 1


@dataclass(frozen=True, slots=True)
class Terms:
    situation: Situation = Situation()


MalhyaDuel: TypeAlias = Duel[Sheet, Rules, Terms]


def check(duel: MalhyaDuel) -> Iterator[Flaw]:
    for role, sheet in ((ATTACKER, duel.attacker), (DEFENDER, duel.defender)):
        # With no board, neither a range nor action points are needed.
        flaws = check_sheet(sheet, duel.rules, scripted=True)
        yield from (flaw.under(role) for flaw in flaws if flaw.route != ("weapon", "range"))
    for key, rows in (("attack_row", duel.attacker.weapon.rows), ("defence_row", duel.defender.armour.rows)):
        row, last = getattr(duel.terms.situation, key), max(1, len(rows))
        if row > last:
            remedy = msg("Write a whole number from {least} to {most}.", least=1, most=last)
            yield Flaw(("situation", key), msg("There is no row {number}.", number=row), remedy)


def fight(table: Table, duel: MalhyaDuel) -> Toll:
    dice, situation = dice_of(duel.rules), duel.terms.situation
    weapon, armour = duel.attacker.weapon, duel.defender.armour
    defence_row = max(0, situation.defence_row - 1) if armour.rows else None
    thrust = thrust_of(dice, weapon, max(0, situation.attack_row - 1))
    result = clash(table, thrust, parry_of(dice, armour, defence_row, weapon.kind))
    table.emit(Struck(ATTACKER, DEFENDER, result.hits, result.shields, result.cancelled, result.landed, result.damage))
    return Toll(result.damage)


def tell(event: Event, duel: MalhyaDuel) -> Text | None:
    match event:
        case Rolled():
            roller = DEFENDER if event.why.topic is Topic.DEFENCE_ROLL else ATTACKER
            faces = tuple(_face(duel.rules, *die) for die in zip(event.dice, event.faces, strict=True))
            return msg("{who} rolls {faces}.", who=duel.names[roller], faces=Joined(faces))
        case BonusAdded():
            return msg("The rows add: {bonuses}.", bonuses=_bonuses(event))
        case SpecialsCancelled(count):
            return nmsg("The defence cancels {n} special.", "The defence cancels {n} specials.", count)
        case AttackSpecialFired() | DefenceSpecialFired():
            owner = ATTACKER if isinstance(event, AttackSpecialFired) else DEFENDER
            return msg("{special} ({who}).", special=special(event.effects), who=duel.names[owner])
        case DieRemoved(die):
            return msg("Defence die {number} is removed.", number=die + 1)
        case Struck():
            return account(event, duel.names[DEFENDER])
    return None


def _face(rules: Rules, name: str, face: int) -> Text:
    symbols = tuple(_SYMBOLS[symbol] for symbol in spelt(dice_of(rules)[name].faces[face]))
    shown = Joined(symbols, " + ") if symbols else pmsg("symbol", "blank")
    return Joined((f"{face + 1} (", shown, ")"), "")


def _bonuses(event: BonusAdded) -> Text:
    parts = (
        nmsg("+{n} hit", "+{n} hits", event.hits) if event.hits else None,
        nmsg("+{n} damage", "+{n} damage", event.damage) if event.damage else None,
        nmsg("+{n} shield", "+{n} shields", event.shields) if event.shields else None,
    )
    return Joined(tuple(filter(None, parts)))


DUELLING = Duelling(Terms, check, fight, tell)
