"""The parts of a round with no board that several systems share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from game.core.table import Table
from game.systems.calculating import Referee, life_left
from game.systems.system import ATTACKER, DEFENDER, Duel, Toll
from game.view.message import msg

AnyDuel: TypeAlias = Duel[Any, Any, Any]


def turned_round(duel: AnyDuel, terms: object) -> AnyDuel:
    """The duel in which the defender attacks."""
    names = {ATTACKER: duel.names[DEFENDER], DEFENDER: duel.names[ATTACKER]}
    return Duel(duel.defender, duel.attacker, duel.rules, terms, names)


def blow_for_blow(
    referee: Referee,
    duel: AnyDuel,
    fight: Callable[[Table, Any], Toll],
    answer: Callable[[Any], AnyDuel | None],
) -> None:
    """The attack, then the defender's `answer` if both still stand. It is for sheets that have a `life`."""
    after = _exchange(referee, duel, fight, answering=False)
    if min(after.attacker.life, after.defender.life) <= 0:
        return
    if reply := answer(after):
        _exchange(referee, reply, fight, answering=True)
    else:
        referee.say(msg("{who} has no attack to answer with from here.", who=duel.names[DEFENDER]))


def _exchange(referee: Referee, duel: AnyDuel, fight: Callable[[Table, Any], Toll], *, answering: bool) -> AnyDuel:
    """Returns the duel with the life that is left."""
    toll = referee.attack(duel, lambda table: fight(table, duel), answering=answering)
    attacker = replace(duel.attacker, life=duel.attacker.life - toll.attacker)
    defender = replace(duel.defender, life=duel.defender.life - toll.defender)
    for role, sheet, damage in ((DEFENDER, defender, toll.defender), (ATTACKER, attacker, toll.attacker)):
        if damage:
            referee.say(life_left(duel.names[role], sheet.life))
    return replace(duel, attacker=attacker, defender=defender)
