"""How the events that all systems share are played on screen."""

from functools import singledispatch

from game.core.events import (
    Arrived,
    DoorMoved,
    Fell,
    GameEnded,
    Left,
    LeverPulled,
    RoundBegan,
    Stepped,
    Took,
    Turned,
    Unlocked,
)
from game.core.fixtures import Pedestal
from game.core.state import State
from game.core.table import Event
from game.view.cast import items_named, named
from game.view.cues import Cue, Focus, Hold, Log, Show, Sound, Step
from game.view.goals import reason, verdict
from game.view.message import Joined, Tone, Toned, msg
from game.view.stage import Floater

STEP_SECONDS = 0.14


@singledispatch
def narrate(event: Event, state: State) -> list[Cue]:
    return []


@narrate.register
def _(event: Stepped, state: State) -> list[Cue]:
    return [Sound("step"), Show(STEP_SECONDS, event.figure)]


@narrate.register
def _(event: Turned, state: State) -> list[Cue]:
    return [Show(STEP_SECONDS, event.figure)] if state.round else []


@narrate.register
def _(event: DoorMoved, state: State) -> list[Cue]:
    cues: list[Cue] = [Sound("door"), Show(STEP_SECONDS, event.figure)]
    if state.is_scripted(state.figures[event.figure]):
        return cues
    who = named(state, event.figure)
    line = msg("{who} opens a door.", who=who) if event.open else msg("{who} closes a door.", who=who)
    return [*cues, Log(line, "B-10")]


@narrate.register
def _(event: Unlocked, state: State) -> list[Cue]:
    who = named(state, event.figure)
    if event.forced:
        return [Sound("blow"), Log(msg("{who} forces the lock.", who=who), "B-12")]
    return [Log(msg("{who} turns the key.", who=who), "B-12")]


@narrate.register
def _(event: LeverPulled, state: State) -> list[Cue]:
    line = msg("{who} pulls the lever.", who=named(state, event.figure))
    cues: list[Cue] = [Sound("lever"), Show(), Log(line, "B-12")]
    if any(pedestal.warded and pedestal.lever == event.lever for pedestal in state.fixtures_of(Pedestal)):
        news = msg("The ward is lifted.")
        cues += [Floater(state.fixtures[event.lever].square, news, Tone.GOOD), Log(Toned(news, Tone.GOOD), "I-10")]
    return cues


@narrate.register
def _(event: Took, state: State) -> list[Cue]:
    who, square = named(state, event.figure), state.fixtures[event.container].square
    if not event.items:
        return [
            Sound("chest"),
            Show(),
            Floater(square, msg("Empty"), Tone.MUTED),
            Log(msg("{who} finds nothing.", who=who), "B-21"),
        ]
    items = items_named(state, event.items)
    floater = Floater(square, items, Tone.ACCENT, state.setup.items[event.items[0]].icon)
    return [Sound("chest"), Show(), Log(msg("{who} takes: {items}.", who=who, items=items), "B-12"), floater]


@narrate.register
def _(event: Fell, state: State) -> list[Cue]:
    cues: list[Cue] = [Sound("fall"), Show(), Log(msg("{who} falls.", who=named(state, event.figure)), "B-14")]
    if dropped := state.figures[event.figure].carrying:
        cues.append(Log(msg("On the floor: {items}.", items=items_named(state, dropped)), "B-14"))
    return [*cues, Hold(0.35)]


@narrate.register
def _(event: Arrived, state: State) -> list[Cue]:
    line = msg("{who} joins the fight.", who=named(state, event.figure))
    floater = Floater(event.square, msg("Reinforcement"), Tone.WARNING)
    return [Focus((event.square,)), Sound("door"), Show(), Log(line, "B-20"), floater, Hold(0.6)]


@narrate.register
def _(event: Left, state: State) -> list[Cue]:
    return [Sound("step"), Show(), Log(msg("{who} gets away.", who=named(state, event.figure)), "B-11"), Hold(0.3)]


@narrate.register
def _(event: RoundBegan, state: State) -> list[Cue]:
    last = Step(msg("The scenario’s last round"), str(state.setup.round_limit))
    return [Log(Toned(msg("Round {number}", number=event.round), Tone.MUTED), "board#rounds", (last,))]


@narrate.register
def _(event: GameEnded, state: State) -> list[Cue]:
    return [Show(), Log(Joined((reason(event.outcome), verdict(state, event.outcome)), " "), "B-18"), Hold(0.8)]
