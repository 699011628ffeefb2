"""A bot's answer to each of Nephilim's questions. Those that are not listed take their default."""

from collections.abc import Callable
from enum import Enum

from game.core.table import Option
from game.core.tape import Request
from game.systems.nephilim.actions import actions
from game.systems.nephilim.instinct import instinct
from game.systems.nephilim.options import Decline, Move, Seize, Topic
from game.systems.nephilim.tactics import in_attack
from game.systems.nephilim.tactics.ideas import Ideas, best_of
from game.systems.nephilim.tactics.scales import Scales
from game.systems.nephilim.tactics.threats import Threat

_WORTH_SEIZING = {Topic.SAPIENCE: 0.35, Topic.SUN: 0.6}
"""The share of what is left of a fighter that must be at risk. Sun is dearer, since it weighs on every later test."""


def simple(request: Request) -> tuple[Option, ...]:
    """Go for the nearest enemy, as a scripted side does."""
    if request.why.topic is Topic.ACTION:
        return instinct(request.state, request.actor)
    return (request.default,)


def careful(request: Request) -> tuple[Option, ...]:
    """Every idea spends some of the move, or the action, so a turn always ends."""
    think = _THINKERS.get(request.why.topic)
    return think(Scales(request.state), request) if think else (request.default,)


def _act(scales: Scales, request: Request) -> tuple[Option, ...]:
    return Ideas(scales, request.actor, {**dict.fromkeys(request.options.values()), **request.refused}).best()


def _finish_a_move(scales: Scales, request: Request) -> tuple[Option, ...]:
    """That someone else began. The request does not name the pace, but no square belongs to two."""
    candidates = actions(scales.state, request.actor)
    ideas = Ideas(scales, request.actor, candidates)
    moves = (idea for it in candidates if isinstance(it, Move) for idea in ideas.moves(it.pace))
    return best_of(it for it in moves if it.answers[1].key in request.options).answers[1:] or (request.default,)


def _pick_a_target(scales: Scales, request: Request) -> tuple[Option, ...]:
    """The request does not name the action, so this is the target of the best deed that has one on offer."""
    if Decline().key in request.options:
        return (Decline(),)
    ideas = Ideas(scales, request.actor, actions(scales.state, request.actor)).on_the_spot()
    return (next((aim for idea in ideas for aim in idea.answers[1:] if aim.key in request.options), request.default),)


def _seize(scales: Scales, request: Request) -> tuple[Option, ...]:
    """For the fighter that may not live to see its turn."""
    state = scales.state

    def peril(option: Seize) -> float:
        figure = state.figures[option.figure]
        threats = (Threat(scales, enemy, figure).at(figure.footprint)[0] for enemy in state.enemies_of(figure))
        return max(threats, default=0) / scales.stake(figure.id)

    enough = _WORTH_SEIZING[Topic(request.why.topic)]
    return (next((it for it in request.options.values() if isinstance(it, Seize) and peril(it) >= enough), Decline()),)


_THINKERS: dict[Enum, Callable[[Scales, Request], tuple[Option, ...]]] = {
    Topic.SAPIENCE: _seize,
    Topic.SUN: _seize,
    Topic.ACTION: _act,
    Topic.SQUARE: _finish_a_move,
    Topic.TARGET: _pick_a_target,
    Topic.FURTHER_TARGET: _pick_a_target,
    Topic.DEFENCE: in_attack.defend,
    Topic.ATTACK_MARGIN: in_attack.spend,
    Topic.DEFENCE_MARGIN: in_attack.spend,
}
