"""Guards reacting to what they see and find (I-6, I-7, I-8)."""

from game.core.figures import Figure
from game.core.geometry import Metric
from game.core.sight import in_contact
from game.core.state import State
from game.core.table import Table
from game.stealth.events import AlarmRang, Alerted, Suspected
from game.stealth.fog import look
from game.stealth.heist import Alert, Cause, Heist, Mood, bodies, on_duty
from game.stealth.vision import Exposure, gaze, is_hiding


def check_guards(table: Table, *, stepped: str | None = None) -> set[str]:
    """Run whenever a figure, a body, a facing or a door has changed. Returns the guards whose mood rose.

    `stepped` is the guard whose own step made the change, and who therefore finds what hides next to it.
    """
    look(table)
    state = table.state
    guards = state.part(Heist).guards
    roused = set()
    for figure in on_duty(state):
        before = guards[figure.id]
        if before.mood is Mood.ALERTED:
            continue
        event = _perceived(state, figure, searching=figure.id == stepped)
        if isinstance(event, Alerted) or (event and event.square != before.interest):
            table.emit(event)
        if guards[figure.id].mood is not before.mood:
            roused.add(figure.id)
    return roused


def ring_alarm(table: Table, alert: Alert) -> None:
    if table.state.part(Heist).alarm is None:
        table.emit(AlarmRang(alert))


def _perceived(state: State, guard: Figure, *, searching: bool) -> Alerted | Suspected | None:
    zones = gaze(state, guard)
    intruders = state.standing(state.part(Heist).side)
    for figure in intruders + bodies(state):
        if zones.exposure(figure.footprint) is Exposure.WATCHED:
            cause = Cause.SAW_BODY if figure.fallen else Cause.SAW_INTRUDER
        elif searching and is_hiding(state, figure) and in_contact(state.ground, guard.footprint, figure.footprint):
            cause = Cause.FOUND_BODY if figure.fallen else Cause.FOUND_INTRUDER
        else:
            continue
        return Alerted(guard.id, Alert(cause, guard.id, figure.id))
    if noticed := [figure for figure in intruders if zones.exposure(figure.footprint) is Exposure.NOTICED]:
        nearest = min(noticed, key=lambda figure: Metric.COUNTED.distance(guard.footprint, figure.footprint))
        return Suspected(guard.id, nearest.square, nearest.id)
    return None
