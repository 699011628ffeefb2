"""The dice of an attack, which are the same for heroes and monsters and need no board (MC-7)."""

from game.core.dice import d6
from game.core.table import Table, Why
from game.systems.monster_cards.attack_events import Struck
from game.systems.monster_cards.battle import Blow
from game.systems.monster_cards.options import Topic

HITS_ON, BLOCKS_ON = 4, 5
ATTACK_DIE, DEFENCE_DIE = d6(needs=HITS_ON), d6(needs=BLOCKS_ON)


def roll_attack(table: Table, seat: str, blows: tuple[Blow, ...]) -> int:
    """The hits of the one roll that serves all these blows (MC-12)."""
    first = blows[0]
    why = Why(Topic.ATTACK_ROLL, first.attacker, first.defender if len(blows) == 1 else None)
    return sum(table.roll(seat, why, [ATTACK_DIE] * first.attack))


def roll_defence(table: Table, seat: str, blow: Blow, hits: int) -> Struck:
    why = Why(Topic.DEFENCE_ROLL, blow.defender, blow.attacker)
    blocks = sum(table.roll(seat, why, [DEFENCE_DIE] * blow.defence)) if hits else 0
    return Struck(blow.attacker, blow.defender, max(0, hits - blocks), blow, hits, blocks)


def clash(table: Table, blow: Blow) -> Struck:
    """A lone blow, rolled for nobody in particular."""
    return roll_defence(table, "", blow, roll_attack(table, "", (blow,)))
