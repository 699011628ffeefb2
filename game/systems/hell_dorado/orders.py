"""The orders that are given outside attacks, and healing (HD-12, HD-22)."""

from game.core.figures import Figure
from game.core.state import State
from game.core.table import Option, Refusal, Table
from game.systems.hell_dorado.battle import Intent, fighter_of
from game.systems.hell_dorado.declaring import attack
from game.systems.hell_dorado.events import Healed, OrderGiven, Rallied
from game.systems.hell_dorado.options import Give, Hindrance, Target
from game.systems.hell_dorado.sheet import Order
from game.systems.hell_dorado.targeting import distance, unseen


def order_targets(state: State, giver: Figure, order: Order) -> dict[Option, Refusal | None]:
    figures = state.enemies_of(giver) if order.direct else state.standing(giver.side)
    return {Target(figure.id): _refusal(state, giver, order, figure) for figure in figures}


def give_order(table: Table, giver: Figure, give: Give, aim: Target) -> None:
    state = table.state
    order, target = fighter_of(state, giver).sheet.orders[give.order], state.figures[aim.figure]
    table.emit(OrderGiven(giver.id, give.order, target.id, order.cost))
    if order.direct:
        attack(table, Intent(giver.id, give, aim))
        return
    heal(table, target, order.heals)
    if order.rallies and fighter_of(state, target).conditions:
        table.emit(Rallied(target.id))


def life_restored(state: State, patient: Figure, most: int) -> int:
    fighter = fighter_of(state, patient)
    return min(most, fighter.sheet.life - fighter.life)


def heal(table: Table, patient: Figure, most: int) -> None:
    if life := life_restored(table.state, patient, most):
        table.emit(Healed(patient.id, life))


def _refusal(state: State, giver: Figure, order: Order, target: Figure) -> Refusal | None:
    if distance(giver.footprint, target.footprint) > order.range:
        return Refusal(Hindrance.OUT_OF_RANGE, order.range)
    mends = life_restored(state, target, order.heals) or (order.rallies and fighter_of(state, target).conditions)
    return unseen(state, giver, target) or (None if order.direct or mends else Refusal(Hindrance.NOTHING_TO_MEND))
