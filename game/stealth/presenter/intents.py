"""What a guard means to do about what it has noticed, and why (I-7). It reads only what the intruders know."""

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.state import State
from game.stealth.events import Suspected
from game.stealth.fog import as_known, unexplored
from game.stealth.heist import Heist
from game.stealth.patrols import plan
from game.stealth.vision import Exposure, gaze, is_hiding
from game.view import intent
from game.view.cast import named
from game.view.cues import Cue, Lay, Log
from game.view.intent import Candidate, Intent
from game.view.message import Tone, msg
from game.view.stage import Line, Mark, Route

_EYE = "eye-target"


def explained(state: State, event: Suspected, log: Log) -> list[Cue]:
    """For a guard that the intruders know of."""
    guard, after = state.figures[event.guard], state.copy()
    event.apply(after)
    intruders = state.standing(state.part(Heist).side) if event.noticed else []
    candidates = tuple(_candidate(state, guard, intruder, event) for intruder in intruders)
    aim = Intent(guard.id, candidates, _way(as_known(after), guard.id))
    glance = Lay((Line(guard.square, event.square, Tone.WARNING),), over=True)
    return [*intent.weighed(state, aim), glance, *intent.decided(state, aim, log), Lay()]


def threat(after: State, guard: str, hero: str, exposure: Exposure) -> tuple[Mark, ...]:
    """What the guard would do about a move, given the known state that would follow it."""
    figure, names = after.figures[guard], {"guard": named(after, guard), "hero": named(after, hero)}
    if exposure is Exposure.WATCHED:
        detail = msg("{guard} would see {hero}, and ring the alarm", **names)
        return (intent.threat(figure, msg("Rings the alarm"), Tone.DANGER, detail, _EYE),)
    detail = msg("{guard} would glimpse {hero}, and leave its round", **names)
    way = Route((figure.square, *_way(after, guard)), Tone.WARNING, intended=True, size=figure.size)
    return intent.threat(figure, msg("Comes to look"), Tone.WARNING, detail, _EYE), way


def _way(known: State, guard: str) -> tuple[Square, ...]:
    """Its next walk, as far as the first square that is not explored."""
    squares, dark = [step.square for step in plan(known, known.figures[guard]).steps], unexplored(known)
    return tuple(squares[: next((index for index, square in enumerate(squares) if square in dark), None)])


def _candidate(state: State, guard: Figure, intruder: Figure, event: Suspected) -> Candidate:
    if intruder.id == event.noticed:
        return Candidate(intruder.id, msg("glimpsed"), kept=True)
    if gaze(state, guard).exposure(intruder.footprint):
        return Candidate(intruder.id, msg("farther"))
    return Candidate(intruder.id, msg("hiding") if is_hiding(state, intruder) else msg("out of sight"))
