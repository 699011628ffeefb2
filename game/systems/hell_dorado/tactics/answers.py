"""A bot's answer to each of Hell Dorado's questions. Those that are not listed take their default."""

from collections.abc import Callable
from enum import Enum

from game.core.ideas import best_of
from game.core.table import Option, sift
from game.core.tape import Request
from game.systems.hell_dorado.actions import actions, aims
from game.systems.hell_dorado.instinct import instinct
from game.systems.hell_dorado.options import Give, Move, Topic, Wield
from game.systems.hell_dorado.tactics import in_attack, turn
from game.systems.hell_dorado.tactics.aiming import uses_of
from game.systems.hell_dorado.tactics.ideas import Ideas
from game.systems.hell_dorado.tactics.scales import Scales


def simple(request: Request) -> tuple[Option, ...]:
    """Go for the nearest enemy, as a scripted side does."""
    if request.why.topic is Topic.ACTION:
        return instinct(request.state, request.actor)
    return (request.default,)


def careful(request: Request) -> tuple[Option, ...]:
    """Every idea spends the move, the order or the action, so an activation always ends."""
    think = _THINKERS.get(request.why.topic)
    return think(Scales(request.state, request.seat), request) if think else (request.default,)


def _act(scales: Scales, request: Request) -> tuple[Option, ...]:
    return Ideas(scales, request.actor, list(request.options.values())).best()


def _aim(scales: Scales, request: Request) -> tuple[Option, ...]:
    """Finish an action that someone else began. The request does not name it, but its options give it away."""
    state, figure, offered = scales.state, request.actor, list(request.options.values())
    for action in sift(actions(state, figure))[0]:
        if isinstance(action, Move | Wield | Give) and sift(aims(state, figure, action))[0] == offered:
            if isinstance(action, Move):
                ideas = Ideas(scales, figure, [action]).moves()
            else:
                ideas = uses_of(scales, state, figure, action)
            if idea := best_of(ideas):
                return idea.answers[1:]
    return (request.default,)


_THINKERS: dict[Enum, Callable[[Scales, Request], tuple[Option, ...]]] = {
    Topic.FIRST_SIDE: turn.lead,
    Topic.FIGHTER: turn.activate,
    Topic.ACTION: _act,
    Topic.SQUARE: _aim,
    Topic.TARGET: _aim,
    Topic.PLACEMENT: _aim,
    Topic.PARTING_BLOW: in_attack.weigh,
    Topic.RIPOSTE_WEAPON: in_attack.weigh,
    Topic.VAE_IN_ATTACK: in_attack.weigh,
    Topic.VAE_IN_DEFENCE: in_attack.weigh,
    Topic.ROW_OR_STATE: in_attack.weigh,
    Topic.RISKY_REROLL: in_attack.reroll,
}
