"""A Muthos melee with no board: as many figures as have room are in contact, and the others support."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from game.core.table import Event, Table
from game.systems.muthos import fight
from game.systems.muthos.checks import check_sheet
from game.systems.muthos.melee import Band, Melee, Member
from game.systems.muthos.presenter.log import Names, line
from game.systems.muthos.sheet import Options, Rules, Sheet, capacity
from game.systems.system import ATTACKER, DEFENDER, Duel, Duelling, Flaw, Toll
from game.view.message import Text, msg


class Kind(Enum):
    MELEE = "melee"


@dataclass(frozen=True, slots=True)
class Situation:
    """The two sheets say all that a melee needs."""


@dataclass(frozen=True, slots=True)
class Terms:
    attack: Kind = Kind.MELEE
    situation: Situation = Situation()


MuthosDuel: TypeAlias = Duel[Sheet, Rules, Terms]


def check(duel: MuthosDuel) -> Iterator[Flaw]:
    return duel.flaws_of_sheets(check_sheet)


def resolve(table: Table, duel: MuthosDuel) -> Toll:
    return fight.fight(table, melee_of(duel), push=lambda group: True)


def tell(event: Event, duel: MuthosDuel) -> Text | None:
    def figure(identity: str) -> Text:
        role, _, number = identity.partition(".")
        return msg("{group}, no. {number}", group=duel.names[role], number=number) if number else duel.names[role]

    return line(event, Names(figure, duel.names.__getitem__))


def melee_of(duel: MuthosDuel) -> Melee:
    options = duel.rules.options
    ours = _band(ATTACKER, duel.attacker, duel.defender, options)
    theirs = _band(DEFENDER, duel.defender, duel.attacker, options)
    opponents: dict[str, tuple[str, ...]] = {}
    for place in range(max(len(ours.front), len(theirs.front))):
        one, other = (band.front[place % len(band.front)].id for band in (ours, theirs))
        opponents[one], opponents[other] = (*opponents.get(one, ()), other), (*opponents.get(other, ()), one)
    return Melee((ours,), (theirs,), tuple(opponents.items()), options)


def _band(role: str, sheet: Sheet, enemy: Sheet, options: Options) -> Band:
    ids = [f"{role}.{number}" for number in range(1, sheet.count + 1)] if sheet.count > 1 else [role]
    members = tuple(Member(identity, sheet, sheet.resistance) for identity in ids)
    room = enemy.count * max(1, capacity(enemy) // options.bulk(sheet))
    return Band(role, role, scripted=True, front=members[:room], support=members[room:])


DUELLING = Duelling(Terms, check, resolve, tell)
