"""An infiltration from a drawing (see `tests.support.boards`), and short ways to play it."""

from itertools import pairwise

from game.core.events import Stepped
from game.core.figures import Status
from game.core.geometry import Facing, Square
from game.core.handling import EndTurn, GoTo
from game.core.setup import Phase
from game.core.tape import TapeRanOut, TapeTable
from game.stealth import phase
from game.stealth.heist import Guard, Heist, Intruder, Threshold, Torch, Traits
from game.stealth.options import Gait, Move, Pebble, Pick
from tests.support.boards import HEROES, drawn
from tests.support.tables import scripted

N, NE, E, SE, S, SW, W, NW = Facing
SNEAK, RUN = Move(Gait.SNEAK), Move(Gait.RUN)
BODY, OFF_BOARD = {"status": Status.FALLEN}, {"status": Status.WAITING}


def heist(picture, *, facing=None, patrols=None, turns=None, traits=None, clock=(), fog=False, changes=None, **drawing):
    """The start of the intruders' first turn. Capitals are intruders, and small letters guards, who face east.

    patrols: by guard, the corners of its lap after its own square.
    turns: by sentry, the ways in which it faces.
    traits: by figure, fields of `Traits`.
    """
    part = Heist(HEROES, {}, {}, tuple(clock), fog)
    changes = dict(changes or {})
    for name in filter(str.islower, set(picture)):
        changes[name] = {"facing": (facing or {}).get(name, E)} | changes.get(name, {})
    drawing["parts"] = (part, *drawing.get("parts", ()))
    state = drawn(picture, changes=changes, starts_in=Phase.INFILTRATION, **drawing)
    for name, figure in state.figures.items():
        profile = Traits(**(traits or {}).get(name, {}))
        if figure.side == HEROES:
            part.intruders[name] = Intruder(profile)
        else:
            route = _lap(figure.square, (patrols or {}).get(name, ()))
            part.guards[name] = Guard(profile, route, (turns or {}).get(name, (figure.facing,)))
    phase.act(scripted(state))
    return state


def _lap(start, corners):
    route = []
    for square, corner in pairwise([start, *corners, start]):
        while square != corner:
            route.append(square := Square(*square))
            square = square.moved(*Facing.towards(square, Square(*corner)).step)
    return tuple(route) or (start,)


def torch_on(*squares, at=1):
    return Threshold(at, torches=(Torch("torch", frozenset(Square(*square) for square in squares)),))


def to(x, y):
    return GoTo(Square(x, y))


def do(state, intruder, *answers):
    """Play one action of that intruder. Like the next two, it returns the table, which holds the events."""
    table = scripted(state, Pick(intruder), *answers)
    phase.act(table)
    return table


def throw(state, intruder, x, y):
    return do(state, intruder, Pebble(), to(x, y))


def end_turn(state, *answers):
    """Play on to the intruders' next turn, or to the alarm."""
    table = scripted(state, Pick(state.standing(HEROES)[0].id), EndTurn(), *answers)
    this_round = state.round
    while state.round == this_round and not alarm(state):
        phase.act(table)
    return table


def question(state, *answers):
    """What is asked after these answers. The state is left as it was."""
    try:
        phase.act(TapeTable(state.copy(), [answer.key for answer in answers], seed=0))
    except TapeRanOut as pause:
        return pause.request
    return None


def offered(state, intruder):
    return set(question(state, Pick(intruder)).options.values())


def refusal(state, intruder, option):
    return question(state, Pick(intruder)).refused[option].reason


def targets(state, intruder, action):
    return {option.square for option in question(state, Pick(intruder), action).options.values()}


def walked(table, figure):
    return [step.square for step in table.all(Stepped) if step.figure == figure]


def at(state, figure):
    return state.figures[figure].square


def points(state, intruder):
    return state.part(Heist).intruders[intruder].points


def guard(state, name):
    return state.part(Heist).guards[name]


def alarm(state):
    return state.part(Heist).alarm
