"""What each action of a group does on the board. Whether it is allowed is settled in `actions`."""

from functools import partial

from game.core.events import Fell, Stepped
from game.core.geometry import Square
from game.core.handling import Handle, Leave, Swing, handle
from game.core.state import State
from game.core.table import Table
from game.systems.muthos.battle import fighter_of, members
from game.systems.muthos.blows import roll_wounds, suffer
from game.systems.muthos.engagement import engagement
from game.systems.muthos.events import ActionSpent, DoorPaid, Drank
from game.systems.muthos.fight import fight, free_strike
from game.systems.muthos.fight_events import Eliminated, PushedBack, ShotAimed
from game.systems.muthos.formation import Formation
from game.systems.muthos.layout import chained, layout_of
from game.systems.muthos.melee import Assault, Melee
from game.systems.muthos.movement import close_ranks, march_formation, move, others_close_ranks
from game.systems.muthos.options import Drink
from game.systems.muthos.planning import whole_band
from game.systems.muthos.rout import rout_of


def march(table: Table, group: str, square: Square) -> None:
    move(table, group, march_formation(table.state, group, square))


def charge(table: Table, group: str, target: str, planned: Formation) -> None:
    move(table, group, planned, target)
    others_close_ranks(table, group)


def withdraw(table: Table, group: str, square: Square) -> None:
    """As after a push, the free strike comes once the group has moved (MU-7)."""
    state = table.state
    layout = layout_of(state)
    exposed, striker = next(
        (stand, enemy)
        for stand in layout.of(group)
        for enemy in layout.enemies(stand.side)
        if layout.touch(stand, enemy)
    )
    march(table, group, square)
    free_strike(table, striker.id, striker.side, whole_band(state, group, [exposed.id]).whole)
    others_close_ranks(table, group)


def strike(table: Table, group: str, melee: Melee) -> None:
    """The groups that stand their ground then fill the gaps in their ranks."""
    foes, routed = engagement(table.state).foes, set[str]()
    table.emit(ActionSpent(group))
    fight(table, melee, partial(_push_back, table, melee, routed))
    holding = [band.group for band in melee.bands if band.group not in routed]
    close_ranks(table, {it: tuple(foe for foe in foes[it] if foe not in routed) for it in holding})


def shoot(table: Table, group: str, target: str, assaults: tuple[Assault, ...]) -> None:
    table.emit(ActionSpent(group))
    table.emit(ShotAimed(group, target, assaults))
    wounds = [roll_wounds(table, assault) for assault in assaults]
    for assault, taken in zip(assaults, wounds, strict=True):
        suffer(table, assault.pool, taken, assault.strikers)


def use(table: Table, group: str, chore: Handle, figure: str) -> None:
    table.emit(DoorPaid(group) if isinstance(chore, Swing) else ActionSpent(group))
    handle(table, table.state.figures[figure], chore)


def leave(table: Table, figure: str) -> None:
    """Those of its group that are together with it follow it out (MU-18)."""
    layout = layout_of(table.state)
    first = layout.stand(figure)
    for stand in chained([first], layout.of(first.group), layout.are_close):
        handle(table, table.state.figures[stand.id], Leave())


def drink(table: Table, group: str, potion: Drink) -> None:
    table.emit(ActionSpent(group))
    table.emit(Drank(potion.figure, potion.item, life_restored(table.state, potion)))


def life_restored(state: State, potion: Drink) -> int:
    fighter = fighter_of(state, state.figures[potion.figure])
    return min(state.setup.items[potion.item].heals, fighter.sheet.resistance - fighter.life)


def _push_back(table: Table, melee: Melee, routed: set[str], group: str) -> bool:
    rout = rout_of(table.state, melee, group)
    routed.add(group)
    table.emit(PushedBack(rout))
    for figure, path in rout.routes:
        for square in path:
            table.emit(Stepped(figure, square))
    if rout.leaves_table:
        table.emit(Eliminated(group))
        for lost in members(table.state, group):
            table.emit(Fell(lost.id))
    return not rout.leaves_table
