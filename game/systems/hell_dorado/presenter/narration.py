"""How the events of a Hell Dorado round are played on screen. Those of an attack are in `staging`."""

from functools import singledispatch

from game.core.events import Drank
from game.core.state import State
from game.core.table import Event
from game.systems.hell_dorado.battle import Battle
from game.systems.hell_dorado.events import (
    ActivationBegan,
    ActivationEnded,
    BrokeOff,
    Dominated,
    Healed,
    OrderGiven,
    Passed,
    Rallied,
    Reloaded,
    SetOff,
    StoodUp,
    TurnEnded,
)
from game.systems.hell_dorado.options import Gait
from game.systems.hell_dorado.presenter import staging
from game.systems.hell_dorado.presenter.wording import COMMAND_ICON, RELOAD_ICON, command_points, order_name
from game.view import narration as common
from game.view.cast import floater, items_named, named, side_named
from game.view.cues import Announce, Cue, Focus, Hold, Log, Meanwhile, Show, Sound, Step
from game.view.message import Joined, Tone, Toned, msg, nmsg
from game.view.panels import Banner


@singledispatch
def narrate(event: Event, state: State) -> list[Cue]:
    return staging.stage(event, state) or common.narrate(event, state)


@narrate.register
def _(event: Dominated, state: State) -> list[Cue]:
    side = side_named(state, event.side)
    score = Joined(tuple(str(score) for score in sorted((score for _, score in event.scores), reverse=True)), "–")
    line = msg("Domination: {side} (command and fighters, {score}).", side=side, score=score)
    scores = tuple(Step(side_named(state, name), str(points)) for name, points in event.scores)
    if event.by_kills:
        line = msg("Domination: {side} (kills, {score}).", side=side, score=score)
    cues: list[Cue] = [Show(), Log(line, "HD-10", scores)]
    if ambushers := state.part(Battle).ambushers:  # Domination does not decide who starts this round.
        line = msg("Ambush: {side} first, with every fighter.", side=side_named(state, ambushers))
        cues.append(Log(line, "HD-24"))
    return [*cues, Announce(Banner(msg("Round {number}", number=state.round), line, icon="crown"), 1.6)]


@narrate.register
def _(event: Passed, state: State) -> list[Cue]:
    return [Show(), Log(msg("Passes: {side}.", side=side_named(state, event.side)), "HD-10"), Hold(0.3)]


@narrate.register
def _(event: ActivationBegan, state: State) -> list[Cue]:
    return [Focus((state.figures[event.figure].square,)), Show()]


@narrate.register
def _(event: ActivationEnded, state: State) -> list[Cue]:
    return [Show(), Hold(0.15)]


@narrate.register
def _(event: TurnEnded, state: State) -> list[Cue]:
    return [
        Show(),
        *(Log(msg("A state wears off: {who}.", who=named(state, name)), "HD-14") for name in event.recovered),
    ]


@narrate.register
def _(event: SetOff, state: State) -> list[Cue]:
    if event.gait is not Gait.CHARGE:
        return []
    cry = floater(state, event.figure, msg("Charge!"), Tone.ACCENT, "charging-bull")
    return [Log(msg("{who} charges.", who=named(state, event.figure)), "HD-18"), Meanwhile(cry)]


@narrate.register
def _(event: BrokeOff, state: State) -> list[Cue]:
    return [Log(msg("{who} disengages.", who=named(state, event.figure)), "HD-19")]


@narrate.register
def _(event: StoodUp, state: State) -> list[Cue]:
    return [Sound("step"), Show(), Log(msg("{who} stands up.", who=named(state, event.figure)), "HD-14"), Hold(0.2)]


@narrate.register
def _(event: Reloaded, state: State) -> list[Cue]:
    news = floater(state, event.figure, msg("Reloaded"), Tone.PLAIN, RELOAD_ICON)
    return [Sound("lever"), Show(), Log(msg("{who} reloads.", who=named(state, event.figure)), "HD-20"), news]


@narrate.register
def _(event: OrderGiven, state: State) -> list[Cue]:
    name = order_name(state.part(Battle).fighters[event.figure].sheet.orders[event.order])
    who, cost = named(state, event.figure), command_points(event.cost)
    line = msg("{who} gives an order: {order} ({cost}).", who=who, order=Toned(name, Tone.ACCENT), cost=cost)
    return [Show(), Log(line, "HD-22"), floater(state, event.figure, name, Tone.ACCENT, COMMAND_ICON)]


@narrate.register
def _(event: Drank, state: State) -> list[Cue]:
    return [
        Log(
            msg("{who} drinks: {item}.", who=named(state, event.figure), item=items_named(state, (event.item,))),
            "HD-20",
        )
    ]


@narrate.register
def _(event: Healed, state: State) -> list[Cue]:
    who = named(state, event.figure)
    line = nmsg("{who} regains {n} life point.", "{who} regains {n} life points.", event.life, who=who)
    return [
        Sound("potion"),
        Show(),
        Log(line, "hell-dorado#fighter"),
        floater(state, event.figure, f"+{event.life}", Tone.GOOD, "hearts"),
    ]


@narrate.register
def _(event: Rallied, state: State) -> list[Cue]:
    news = floater(state, event.figure, msg("Rallied"), Tone.GOOD, "muscle-up")
    return [Show(), Log(msg("{who} shakes off every state.", who=named(state, event.figure)), "HD-22"), news]
