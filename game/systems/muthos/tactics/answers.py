"""A bot's answer to each of Muthos's questions. Those that are not listed take their default."""

from collections.abc import Callable
from enum import Enum

from game.core.ideas import Idea, best_of
from game.core.state import State
from game.core.table import Option, sift
from game.core.tape import Request
from game.systems.muthos.actions import actions
from game.systems.muthos.battle import Battle
from game.systems.muthos.engagement import engagement
from game.systems.muthos.instinct import instinct
from game.systems.muthos.options import Activate, Charge, March, Pick, Shoot, Topic, Withdraw
from game.systems.muthos.planning import melee_of
from game.systems.muthos.tactics.ideas import Ideas
from game.systems.muthos.tactics.scales import Scales
from game.systems.muthos.tactics.turn import next_group


def simple(request: Request) -> tuple[Option, ...]:
    """Go for the nearest enemy, as a scripted side does."""
    if request.why.topic is Topic.ACTION:
        return instinct(request.state, _acting(request.state))
    return (request.default,)


def careful(request: Request) -> tuple[Option, ...]:
    """Every idea spends an action or takes figures off the table, so an activation always ends."""
    think = _THINKERS.get(request.why.topic)
    return think(Scales(request.state, request.seat), request) if think else (request.default,)


def _activate(scales: Scales, request: Request) -> tuple[Option, ...]:
    group = next_group(scales)
    return Activate(group), *Ideas(scales, group).best(sift(actions(request.state, group))[0])


def _act(scales: Scales, request: Request) -> tuple[Option, ...]:
    return Ideas(scales, _acting(request.state)).best(list(request.options.values()))


def _aim(scales: Scales, request: Request) -> tuple[Option, ...]:
    """Finish an action that someone else began."""
    group = _acting(request.state)
    moving = Withdraw() if group in engagement(request.state).foes else March()
    aimed: dict[Enum, Option] = {Topic.SQUARE: moving, Topic.CHARGE_TARGET: Charge(), Topic.SHOT_TARGET: Shoot()}
    idea = best_of(Ideas(scales, group).of(aimed[request.why.topic]))
    return idea.answers[1:] if idea else (request.default,)


def _give_spare_die(scales: Scales, request: Request) -> tuple[Option, ...]:
    state, striker = request.state, request.why.figure or ""
    melee = melee_of(state, _acting(state))
    idea = best_of(
        Idea(scales.melee(state, melee.with_spare(striker, pick.figure)), (pick,))
        for pick in request.options.values()
        if melee and isinstance(pick, Pick)
    )
    return idea.answers if idea else (request.default,)


def _acting(state: State) -> str:
    activation = state.part(Battle).activation
    return activation.group if activation else ""


_THINKERS: dict[Enum, Callable[[Scales, Request], tuple[Option, ...]]] = {
    Topic.GROUP: _activate,
    Topic.ACTION: _act,
    Topic.SQUARE: _aim,
    Topic.CHARGE_TARGET: _aim,
    Topic.SHOT_TARGET: _aim,
    Topic.SPARE_DIE: _give_spare_die,
}
