"""The arithmetic behind the log lines of an infiltration. It counts only the guards that the intruders know of."""

from game.core.events import Rolled
from game.core.geometry import Metric
from game.core.state import State
from game.stealth.events import NoiseMade, Pounced, Suspected
from game.stealth.heist import Alert, Cause, Heist, Topic
from game.stealth.noise import NOISE_DIE, distance_to_known_ears
from game.stealth.vision import is_hiding
from game.view.cues import Step, Working
from game.view.message import Text, msg, nmsg

_FARTHEST_EAR = 24
"""Further than any noise carries, so that the working can say by how much one fell short."""


def of_roll(state: State, roll: Rolled) -> Working:
    if roll.why.topic is not Topic.NOISE:
        return ()
    is_loud = state.part(Heist).intruders[roll.why.figure or ""].traits.loud
    loud = (Step(msg("Loud"), msg("One more die on every noise roll.")),) if is_loud else ()
    carries = [NOISE_DIE.readings[face] for face in roll.faces]
    total = Step(msg("Sum of the dice"), f"{' + '.join(map(str, carries))} = {sum(carries)}")
    return (*loud, total) if len(carries) > 1 else loud


def of_noise(state: State, noise: NoiseMade) -> Working:
    carry = Step(msg("The noise carries") if noise.rolled else msg("A pebble always carries"), _squares(noise.carry))
    distance = distance_to_known_ears(state, noise.sources, _FARTHEST_EAR)
    if distance is None:
        return (carry,)
    return (
        carry,
        Step(msg("Way to the nearest known guard who listens"), _squares(distance)),
        Step(msg("Does it reach that guard?"), msg("Yes") if distance <= noise.carry else msg("No")),
    )


def of_suspicion(state: State, event: Suspected) -> Working:
    return _sighting(state, event.guard, event.noticed) if event.noticed else ()


def of_alert(state: State, alert: Alert) -> Working:
    if alert.guard and alert.culprit and alert.cause in (Cause.SAW_INTRUDER, Cause.SAW_BODY):
        return _sighting(state, alert.guard, alert.culprit)
    return ()


def of_takedown(state: State, event: Pounced) -> Working:
    if event.rolled:
        return (Step(msg("Result"), msg("Success") if event.success else msg("Failure")),)
    is_hidden = is_hiding(state, state.figures[event.figure])
    return (Step(msg("No roll is needed"), msg("From hiding") if is_hidden else msg("From behind")),)


def _sighting(state: State, guard: str, seen: str) -> Working:
    distance = Metric.COUNTED.distance(state.figures[guard].footprint, state.figures[seen].footprint)
    sight = state.part(Heist).guards[guard].traits.sight
    return Step(msg("Distance"), _squares(round(distance))), Step(msg("The guard’s sight"), _squares(sight))


def _squares(count: int) -> Text:
    return nmsg("{n} square", "{n} squares", count)
