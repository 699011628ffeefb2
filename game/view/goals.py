"""Objectives and endings, in words."""

from game.core.figures import Status
from game.core.objectives import Defeat, DefeatAll, Hold, Steal, Survive, progress
from game.core.setup import Objective, Weight
from game.core.state import Ending, Outcome, State
from game.view.cast import tone_of
from game.view.message import Text, Tone, Toned, msg, nmsg
from game.view.panels import Countdown, Goal

_LIMIT_SHOWN_WITHIN = 5


def goals(state: State, side: str) -> tuple[Goal, ...]:
    lines = []
    for objective in state.setup.sides[side].objectives:
        so_far = progress(state, side, objective)
        optional = objective.weight is not Weight.REQUIRED
        lines.append(
            Goal(objective.text or _worded(state, objective), so_far.met and so_far.needed > 0, so_far, optional)
        )
    return tuple(lines)


def round_limit(state: State) -> tuple[Countdown, ...]:
    left = state.setup.round_limit - state.rounds_ended
    if not 0 < left <= _LIMIT_SHOWN_WITHIN:
        return ()
    text = nmsg("{n} round left to play", "{n} rounds left to play", left)
    return (
        Countdown("hourglass", text, Tone.DANGER, msg("The game ends with the last round, objectives met or not.")),
    )


def reinforcements(state: State) -> tuple[Countdown, ...]:
    fought = state.round - state.rounds_before_combat
    waits = [f.arrival - fought for f in state.figures.values() if f.arrival is not None and f.status is Status.WAITING]
    if not waits:
        return ()
    text = nmsg("Reinforcement in {n} round", "Reinforcement in {n} rounds", max(1, min(waits)))
    return (Countdown("boot-prints", text, Tone.WARNING, msg("Reinforcements act in the round in which they arrive.")),)


def verdict(state: State, outcome: Outcome) -> Text:
    if outcome.winner is None:
        return msg("The game is a draw.")
    side = Toned(state.setup.sides[outcome.winner].name, tone_of(state, outcome.winner))
    return msg("Winner: {side}.", side=side)


def reason(outcome: Outcome) -> Text:
    return {
        Ending.OBJECTIVES: msg("One side has met its objectives."),
        Ending.NOBODY_LEFT: msg("Nobody is left to carry on."),
        Ending.ROUND_LIMIT: msg("Time has run out."),
        Ending.CONCEDED: msg("The game was conceded."),
    }[outcome.ending]


def _worded(state: State, objective: Objective) -> Text:
    match objective:
        case DefeatAll():
            return msg("Defeat every enemy")
        case Defeat(figure):
            return msg("Defeat {figure}", figure=state.setup.looks[figure].name)
        case Steal(item):
            return msg("Escape with: {item}", item=state.setup.items[item].name)
        case Hold(zone, rounds):
            return nmsg("Hold “{zone}” for {n} round", "Hold “{zone}” for {n} rounds", rounds, zone=zone)
        case Survive(rounds):
            return nmsg("Survive {n} round", "Survive {n} rounds", rounds)
    return msg("Find every treasure")
