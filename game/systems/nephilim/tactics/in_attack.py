"""The choices within an exchange: the defence, and what to make of a margin over 10."""

from game.core.table import Option
from game.core.tape import Request
from game.systems.nephilim.battle import Battle
from game.systems.nephilim.chances import forecast_of_spending
from game.systems.nephilim.defences import default_defence
from game.systems.nephilim.exchange import Assault
from game.systems.nephilim.options import Defend, Spend, Topic
from game.systems.nephilim.planning import plan
from game.systems.nephilim.tables import Defence
from game.systems.nephilim.tactics.prospects import Prospect, odds_of
from game.systems.nephilim.tactics.scales import A_TURN, Scales

_TOO_DEAR = (Defence.FLEE, Defence.ELABORATE)
"""One costs the fight, and the other a whole action, to take off what a parry does."""


def defend(scales: Scales, request: Request) -> tuple[Option, ...]:
    attempt = scales.state.part(Battle).attempt
    if attempt is None:
        return (request.default,)
    assault = plan(scales.state, attempt)
    choices = (it for it in request.options.values() if isinstance(it, Defend) and it.defence not in _TOO_DEAR)
    return (min(choices, key=lambda it: round(_loss(scales, assault, it.defence), 9)),)


def spend(scales: Scales, request: Request) -> tuple[Option, ...]:
    attacking = request.why.topic is Topic.ATTACK_MARGIN
    victim = (request.why.target if attacking else request.why.figure) or ""

    def gain(choice: Spend) -> float:
        odds = forecast_of_spending(scales.state, choice)
        harm = scales.toll(victim, odds.damage) - A_TURN * odds.foiled
        return round(harm if attacking else -harm, 9)

    return (max((it for it in request.options.values() if isinstance(it, Spend)), key=gain),)


def _loss(scales: Scales, assault: Assault, defence: Defence) -> float:
    odds = odds_of(Prospect.of(assault.against(defence)))
    return scales.harm(assault, assault.weapon, odds) - odds.foiled * _reward(scales, assault, defence)


def _reward(scales: Scales, assault: Assault, defence: Defence) -> float:
    """What the defence does to the attacker when it works."""
    if defence is Defence.DISARM:
        return A_TURN * scales.value(assault.rollers[0].figure)
    if defence is Defence.COUNTER:
        back = assault.answered()
        return scales.harm(back, back.weapon, odds_of(Prospect.of(back.against(default_defence(back)))))
    return 0
