"""An enemy's activation: it walks to the nearest hero, and attacks if it can (MA-7)."""

from game.core.events import DoorMoved, Stepped
from game.core.figures import Figure
from game.core.table import Table, Why
from game.systems.malhya.attack import attack
from game.systems.malhya.battle import Attack, Battle, Name, Topic
from game.systems.malhya.events import ActivationEnded, AttackLost
from game.systems.malhya.hunt import Hunt, Pursuit


def enemy_acts(table: Table, enemy: Figure) -> None:
    hunt = Hunt(table.state)
    if pursuit := _choose_pursuit(table, enemy, hunt.pursuits(enemy)):
        for square in hunt.path(enemy, pursuit):
            for door in table.state.closed_doors_on(enemy.at(square).squares):
                table.emit(DoorMoved(enemy.id, door.id, open=True))
            table.emit(Stepped(enemy.id, square))
        if pursuit.attacks and table.state.part(Battle).fighters[enemy.id].stunned:
            table.emit(AttackLost(enemy.id))
        elif pursuit.attacks:
            attack(table, table.state.figures[enemy.id], Attack(pursuit.target, 0))
    table.emit(ActivationEnded(enemy.id))


def _choose_pursuit(table: Table, enemy: Figure, pursuits: list[Pursuit]) -> Pursuit | None:
    state = table.state
    fighters = state.part(Battle).fighters
    # The players break the tie, so its default is the one kindest to them.
    chases = sorted(pursuits, key=lambda chase: (chase.attacks, -fighters[chase.target].life))
    if len(chases) < 2 or state.is_scripted(state.figures[chases[0].target]):
        return next(iter(chases), None)
    options = {Name(chase.target): chase for chase in chases}
    why = Why(Topic.TARGET if chases[-1].attacks else Topic.DISTANT_TARGET, enemy.id)
    seat = state.figures[chases[0].target].side
    return options[table.choose(seat, why, list(options), default=Name(chases[0].target))]
