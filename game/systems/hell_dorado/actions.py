"""What a fighter may do at this point of its activation, and why not the rest (HD-11)."""

import math
from typing import TypeAlias

from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.handling import Drink, EndTurn, Force, GoTo, Leave, Obstacle, Swing, Use, handling_options
from game.core.state import State
from game.core.table import Option, Refusal
from game.systems.hell_dorado import targeting
from game.systems.hell_dorado.battle import activation_of, fighter_of
from game.systems.hell_dorado.declaring import lacks_command
from game.systems.hell_dorado.movement import DOOR_COST, destinations, move_left
from game.systems.hell_dorado.options import Disengage, Gait, Give, Hindrance, Move, Reload, StandUp, Wield
from game.systems.hell_dorado.orders import life_restored, order_targets
from game.systems.hell_dorado.sheet import Category

Candidates: TypeAlias = dict[Option, Refusal | None]

COSTS: dict[type[Option], int] = {Swing: DOOR_COST, Force: 0, Use: 0}
"""In toises. Forcing a lock and using an object take the action instead."""
_LEISURELY = (Gait.STILL, Gait.WALK, Gait.RISE)


def actions(state: State, figure: Figure) -> Candidates:
    """For a fighter that is not the one acting, what it could do if it were activated now."""
    candidates = moves(state, figure) | _weapons(state, figure) | _orders(state, figure) | _chores(state, figure)
    return candidates | {EndTurn(): None}


def aims(state: State, figure: Figure, action: Move | Wield | Give) -> Candidates:
    """The second stage of an action: its square, its target or its template's place."""
    sheet = fighter_of(state, figure).sheet
    match action:
        case Move(gait):
            return {GoTo(square): None for square in destinations(state, figure, gait)}
        case Wield(weapon):
            return targeting.aims(state, figure, sheet.weapons[weapon])
        case Give(order):
            return order_targets(state, figure, sheet.orders[order])


def moves(state: State, figure: Figure) -> Candidates:
    fighter, gait = fighter_of(state, figure), activation_of(state, figure).gait
    moved = _if(gait not in (Gait.STILL, Gait.BREAK_OFF), Hindrance.ALREADY_MOVED)
    if fighter.knocked_down:
        return {StandUp(): _if(gait is not Gait.STILL, Hindrance.ALREADY_MOVED)}

    def way(gait: Gait) -> Refusal | None:
        nowhere = Hindrance.NO_CHARGE if gait is Gait.CHARGE else Obstacle.NO_ROOM
        return moved or _if(not destinations(state, figure, gait), nowhere)

    if gait is Gait.BREAK_OFF:
        return {Move(Gait.RETREAT): way(Gait.RETREAT)}
    if engaged_with(state, figure):
        return {Disengage(): way(Gait.RETREAT)}
    stunned = _if(fighter.stunned > 0, Hindrance.STUNNED)
    hurried = (Gait.RUN, Gait.CHARGE) if fighter.sheet.fights else (Gait.RUN,)
    candidates: Candidates = {Move(Gait.WALK): way(Gait.WALK)}
    return candidates | {Move(gait): stunned or way(gait) for gait in hurried}


def _weapons(state: State, figure: Figure) -> Candidates:
    fighter, gait = fighter_of(state, figure), activation_of(state, figure).gait
    candidates: Candidates = {}
    for index in fighter.sheet.usable(*Category):
        in_contact = fighter.sheet.weapons[index].category is Category.CONTACT
        has_time = gait in _LEISURELY or (in_contact and gait in (Gait.RUN, Gait.CHARGE))
        candidates[Wield(index)] = (
            _if(not has_time, Hindrance.ACTION_SPENT)
            or _if(index in fighter.unloaded, Hindrance.UNLOADED)
            or _aimless(state, figure, Wield(index), Hindrance.OUT_OF_REACH if in_contact else Hindrance.NO_TARGET)
        )
    return candidates


def _orders(state: State, figure: Figure) -> Candidates:
    return {
        Give(index): _if(activation_of(state, figure).ordered, Hindrance.ALREADY_ORDERED)
        or lacks_command(state, figure.side, order.cost)
        or _aimless(state, figure, Give(index), Hindrance.NO_TARGET)
        for index, order in enumerate(fighter_of(state, figure).sheet.orders)
    }


def _chores(state: State, figure: Figure) -> Candidates:
    """Objects, exits, potions and reloading, none of which an engaged fighter has a hand for (HD-20)."""
    fighter, gait = fighter_of(state, figure), activation_of(state, figure).gait
    toises = 0 if gait is Gait.RISE or fighter.knocked_down else math.floor(move_left(state, figure, gait))
    chores = handling_options(state, figure, COSTS, toises)
    if fighter.unloaded:
        chores[Reload()] = None
    for item in figure.carrying:
        if heals := state.setup.items[item].heals:
            chores[Drink(item)] = _if(not life_restored(state, figure, heals), Hindrance.NOTHING_TO_MEND)
    engaged = _if(bool(chores and engaged_with(state, figure)), Hindrance.ENGAGED)
    hurried = _if(gait not in _LEISURELY, Hindrance.ACTION_SPENT)
    return {
        chore: engaged or (None if isinstance(chore, Swing | Leave) else hurried) or refusal
        for chore, refusal in chores.items()
    }


def _aimless(state: State, figure: Figure, action: Wield | Give, reason: Hindrance) -> Refusal | None:
    return _if(all(aims(state, figure, action).values()), reason)


def _if(applies: bool, reason: Hindrance | Obstacle) -> Refusal | None:
    return Refusal(reason) if applies else None
