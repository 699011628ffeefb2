"""The parts of a round with no board that several systems share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from game.core.events import Fell
from game.core.table import Table
from game.systems.calculating import Referee
from game.systems.system import ATTACKER, DEFENDER, Duel, Toll
from game.view.message import Text, msg, nmsg

AnyDuel: TypeAlias = Duel[Any, Any, Any]
Fight: TypeAlias = Callable[[Table, Any], Toll]


def turned_round(duel: AnyDuel, terms: object) -> AnyDuel:
    """The duel in which the defender attacks."""
    names = {ATTACKER: duel.names[DEFENDER], DEFENDER: duel.names[ATTACKER]}
    return Duel(duel.defender, duel.attacker, duel.rules, terms, names)


def cannot_answer(who: Text) -> Text:
    return msg("{who} has no attack to make from here.", who=who)


def blow_for_blow(referee: Referee, duel: AnyDuel, fight: Fight, answer: Callable[[Any], AnyDuel | None]) -> None:
    """The attack, then the defender's `answer` if both still stand. It is for sheets that have a `life`."""
    after = _exchange(referee, duel, fight)
    if min(after.attacker.life, after.defender.life) <= 0:
        return
    if reply := answer(after):
        _exchange(referee, reply, fight)
    else:
        referee.say(cannot_answer(duel.names[DEFENDER]))


def _exchange(referee: Referee, duel: AnyDuel, fight: Fight) -> AnyDuel:
    """Returns the duel with the life that is left."""
    referee.declare(duel)
    toll = fight(referee, duel)
    attacker = replace(duel.attacker, life=duel.attacker.life - toll.attacker)
    defender = replace(duel.defender, life=duel.defender.life - toll.defender)
    for role, sheet, damage in ((DEFENDER, defender, toll.defender), (ATTACKER, attacker, toll.attacker)):
        if damage and not referee.has_seen(Fell(role)):
            referee.say(_life_left(duel.names[role], sheet.life))
    return replace(duel, attacker=attacker, defender=defender)


def _life_left(who: Text, life: int) -> Text:
    if life <= 0:
        return msg("{who} falls.", who=who)
    return nmsg("{who} has {n} life point left.", "{who} has {n} life points left.", life, who=who)
