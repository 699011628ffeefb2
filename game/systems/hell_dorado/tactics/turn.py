"""Who starts, which fighter acts next, and when to pass."""

from game.core.figures import Figure
from game.core.table import Option, sift
from game.core.tape import Request
from game.systems.hell_dorado.actions import actions
from game.systems.hell_dorado.combat import waiting
from game.systems.hell_dorado.instinct import distance_to_a_fight
from game.systems.hell_dorado.options import Activate, Lead, Pass
from game.systems.hell_dorado.tactics.ideas import Ideas
from game.systems.hell_dorado.tactics.scales import Scales
from game.systems.hell_dorado.tactics.threats import Threat
from game.systems.hell_dorado.targeting import distance

_WORTH_HURRYING = 0.6
_ENEMIES_WEIGHED = 2
_FIGHTERS_WEIGHED = 8


def lead(scales: Scales, request: Request) -> tuple[Option, ...]:
    """Strike first if there is anyone to strike, and else let the enemy show its hand."""
    other = next((it for it in request.options.values() if it != Lead(scales.side)), request.default)
    return (request.default if _most_urgent(scales) else other,)


def activate(scales: Scales, request: Request) -> tuple[Option, ...]:
    """With nothing urgent, play for time: pass, or move the fighter that is farthest from the enemy."""
    state, figure = scales.state, _most_urgent(scales)
    if figure is None and Pass().key in request.options:
        return (Pass(),)
    figure = figure or max(waiting(state, scales.side), key=lambda it: distance_to_a_fight(state, it))
    legal, _ = sift(actions(state, figure))
    return Activate(figure.id), *Ideas(scales, figure, legal).best()


def _most_urgent(scales: Scales) -> Figure | None:
    state = scales.state
    ready = sorted(waiting(state, scales.side), key=lambda it: distance_to_a_fight(state, it))[:_FIGHTERS_WEIGHED]
    urgency = {figure: _urgency(scales, figure) for figure in ready}
    return max((it for it in ready if urgency[it] >= _WORTH_HURRYING), key=urgency.__getitem__, default=None)


def _urgency(scales: Scales, figure: Figure) -> float:
    """What it could do to the nearest enemies."""
    near = sorted(scales.state.enemies_of(figure), key=lambda it: distance(figure.footprint, it.footprint))
    return max((Threat(scales, figure, enemy).at(enemy.footprint) for enemy in near[:_ENEMIES_WEIGHED]), default=0)
