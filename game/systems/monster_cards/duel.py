"""An attack with no board."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from game.core.events import Rolled
from game.core.table import Event, Table
from game.systems.monster_cards.attack_events import Struck
from game.systems.monster_cards.battle import Blow
from game.systems.monster_cards.clash import clash
from game.systems.monster_cards.options import Topic
from game.systems.monster_cards.sheet import Change, Count, Rules, Sheet
from game.systems.system import ATTACKER, DEFENDER, Duel, Duelling, Flaw, Toll
from game.view.message import Joined, Text, msg, nmsg


@dataclass(frozen=True, slots=True)
class Situation:
    dice: Change = 0
    """What a card adds to the attack."""
    pierce: Count = 0
    shield: Count = 0
    height: bool = False
    cover: bool = False
    discard: bool = False
    """The defender discards a card for one more die."""


@dataclass(frozen=True, slots=True)
class Terms:
    situation: Situation = Situation()


CardDuel: TypeAlias = Duel[Sheet, Rules, Terms]


def check(duel: CardDuel) -> Iterator[Flaw]:
    """Any two sheets can fight, since no card is drawn."""
    return iter(())


def fight(table: Table, duel: CardDuel) -> Toll:
    situation = duel.terms.situation
    attack = max(1, duel.attacker.attack + situation.dice) + situation.height
    defence = max(0, duel.defender.defence + situation.shield + situation.cover - situation.pierce) + situation.discard
    struck = clash(table, Blow(ATTACKER, DEFENDER, attack, defence))
    table.emit(struck)
    return Toll(struck.damage)


def tell(event: Event, duel: CardDuel) -> Text | None:
    match event:
        case Rolled():
            roller = DEFENDER if event.why.topic is Topic.DEFENCE_ROLL else ATTACKER
            faces = Joined(tuple(str(face + 1) for face in event.faces))
            return msg("{who} rolls {faces}.", who=duel.names[roller], faces=faces)
        case Struck():
            return nmsg(
                "{hits} against {blocks}: {who} takes {n} damage.",
                "{hits} against {blocks}: {who} takes {n} damage.",
                event.damage,
                hits=nmsg("{n} hit", "{n} hits", event.hits),
                blocks=nmsg("{n} block", "{n} blocks", event.blocks),
                who=duel.names[DEFENDER],
            )
    return None


DUELLING = Duelling(Terms, check, fight, tell)
