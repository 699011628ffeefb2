"""Takedowns, and the last chance to silence an alerted guard (I-8, I-9)."""

from game.core.dice import d6
from game.core.events import Fell
from game.core.figures import Figure
from game.core.handling import too_dear
from game.core.sight import in_contact
from game.core.state import State
from game.core.table import Option, Refusal, Table, Why, sift
from game.stealth.clock import tick
from game.stealth.detection import check_guards, ring_alarm
from game.stealth.events import Pounced, Spent
from game.stealth.heist import Alert, Cause, Heist, Mood, Topic, alerted_guards, on_duty
from game.stealth.noise import risk_noise
from game.stealth.options import COSTS, NOISE_DICE, Decline, Hindrance, TakeDown
from game.stealth.vision import is_behind, is_hiding

NEEDS = 4
TAKEDOWN_DIE = d6(needs=NEEDS)


def takedown_options(state: State, figure: Figure) -> dict[TakeDown, Refusal | None]:
    heist = state.part(Heist)
    price = too_dear(COSTS[TakeDown], heist.intruders[figure.id].points)
    return {
        TakeDown(figure.id, guard.id): Refusal(Hindrance.ELITE) if heist.guards[guard.id].traits.elite else price
        for guard in on_duty(state)
        if in_contact(state.ground, figure.footprint, guard.footprint)
    }


def is_automatic(state: State, figure: Figure, guard: Figure) -> bool:
    unaware = state.part(Heist).guards[guard.id].mood is not Mood.ALERTED
    return unaware and (is_behind(guard, figure) or is_hiding(state, figure))


def take_down(table: Table, attempt: TakeDown) -> None:
    figure, guard = table.state.figures[attempt.figure], table.state.figures[attempt.guard]
    table.emit(Spent(figure.id, COSTS[TakeDown]))
    automatic = is_automatic(table.state, figure, guard)
    success = automatic or all(table.roll(figure.side, Why(Topic.TAKEDOWN, figure.id, guard.id), [TAKEDOWN_DIE]))
    table.emit(Pounced(figure.id, guard.id, rolled=not automatic, success=success))
    if not success:
        ring_alarm(table, Alert(Cause.FAILED_TAKEDOWN, guard.id, figure.id))
        return
    table.emit(Fell(guard.id))
    check_guards(table)
    risk_noise(table, figure, (guard.square,), NOISE_DICE[TakeDown])
    tick(table)


def offer_last_chance(table: Table) -> None:
    """In the guards' turn, each alerted guard is silenced on the spot or rings the alarm."""
    state = table.state
    heist = state.part(Heist)
    while heist.alarm is None and (alerted := alerted_guards(state)):
        # A guard whom nobody can reach goes first: once it has rung, the other questions are moot.
        guard = min(alerted, key=lambda guard: len(_reactions(state, guard)))
        options: list[Option] = [*_reactions(state, guard), Decline()]
        choice = table.choose(heist.side, Why(Topic.REACTION, target=guard.id), options, default=options[0])
        if isinstance(choice, TakeDown):
            take_down(table, choice)
        else:
            raise_the_cry(table, guard)


def raise_the_cry(table: Table, guard: Figure) -> None:
    if alert := table.state.part(Heist).guards[guard.id].alert:
        ring_alarm(table, alert)


def _reactions(state: State, guard: Figure) -> list[TakeDown]:
    intruders = state.standing(state.part(Heist).side)
    return [
        option
        for figure in intruders
        for option in sift(takedown_options(state, figure))[0]
        if option.guard == guard.id
    ]
