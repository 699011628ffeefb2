"""The choices that come up in the course of an attack, on either side of it."""

from dataclasses import replace

from game.core.table import Option
from game.core.tape import Request
from game.systems.hell_dorado.attack_events import Blow
from game.systems.hell_dorado.attacks import Melee, Shot
from game.systems.hell_dorado.battle import Intent
from game.systems.hell_dorado.declaring import declared, with_vae
from game.systems.hell_dorado.options import Punish, Reroll, Row, Target, Turn, Vae, Wield
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.tactics.scales import Scales


def weigh(scales: Scales, request: Request) -> tuple[Option, ...]:
    """The default, unless another answer is worth more."""
    options = dict.fromkeys((request.default, *request.options.values()))
    return (max(options, key=lambda option: round(_worth(scales, request, option), 9)),)


def reroll(scales: Scales, request: Request) -> tuple[Option, ...]:
    """Never against a friend who is under the cone."""
    state, victim = scales.state, request.why.target
    is_a_friend = isinstance(declared(state).aim, Turn) and victim and state.figures[victim].side == scales.side
    return (Reroll(()) if is_a_friend else request.default,)


def _worth(scales: Scales, request: Request, option: Option) -> float:
    state = scales.state
    match option:
        case Vae():
            return scales.worth(plan(state, with_vae(state, scales.side, option))) - scales.price(option.cost)
        case Wield(weapon):
            return scales.worth(plan(state, replace(declared(state), riposte_weapon=weapon)))
        case Punish(figure, weapon) if request.why.target:
            return scales.worth(plan(state, Intent(figure, Wield(weapon), Target(request.why.target), parting=True)))
        case Row(hits):
            return _row_worth(scales, request.why.figure, hits)
    return 0


def _row_worth(scales: Scales, roller: str | None, hits: int) -> float:
    match plan(scales.state, declared(scales.state)):
        case Melee(_, _, strike, victim) if strike and victim and strike.roller.figure == roller:
            pass
        case Melee(strike, victim) | Shot(strike, victim):
            pass
        case _:
            return 0
    row = strike.weapon.row(hits)
    blow = Blow(strike.roller.figure, victim, row, victim.bane if hits else 0, strike.pool.automatic_damage)
    return scales.toll(victim.figure, {blow.suffered: 1}, {row.state: 1} if row.state else {})
