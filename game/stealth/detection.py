"""Guards reacting to what they see and find (I-6, I-7, I-8)."""

from game.core.figures import Figure
from game.core.geometry import Footprint, Metric
from game.core.sight import in_contact
from game.core.state import State, filled_by
from game.core.table import Event, Table
from game.stealth.events import AlarmRang, Alerted, Suspected
from game.stealth.fog import look
from game.stealth.heist import Alert, Cause, Heist, Mood, bodies, on_duty
from game.stealth.vision import Exposure, gaze, hiding_places


def check_guards(table: Table, *, stepped: str | None = None) -> set[str]:
    """Run whenever a figure, a body, a facing or a door has changed. Returns the guards whose mood rose.

    `stepped` is the guard whose own step made the change, and who therefore finds what hides next to it.
    """
    look(table)
    guards = table.state.part(Heist).guards
    roused = set()
    for event in _reactions(table.state, stepped):
        before = guards[event.guard].mood
        table.emit(event)
        if guards[event.guard].mood is not before:
            roused.add(event.guard)
    if roused:
        look(table)
    return roused


def foresee(state: State, *changes: Event) -> State:
    """A copy of the state after these changes, and after the guards' reactions to each (I-11)."""
    state = state.copy()
    for change in changes:
        change.apply(state)
        for reaction in _reactions(state):
            reaction.apply(state)
    return state


def is_absorbed(state: State, guard: Figure) -> bool:
    """Whether it is alerted or has an intruder in view, and so pays no heed to a noise (I-21)."""
    return state.part(Heist).guards[guard.id].mood is Mood.ALERTED or _perceived(state, guard) is not None


def ring_alarm(table: Table, alert: Alert) -> None:
    if table.state.part(Heist).alarm is None:
        table.emit(AlarmRang(alert))


def _reactions(state: State, stepped: str | None = None) -> list[Alerted | Suspected]:
    heist, reactions = state.part(Heist), []
    to_find = filled_by(state.standing(heist.side) + bodies(state))
    for figure in on_duty(state):
        guard, searching = heist.guards[figure.id], figure.id == stepped
        if guard.mood is Mood.ALERTED or not (searching or gaze(state, figure).takes_in(to_find)):
            continue
        event = _perceived(state, figure, searching=searching)
        if isinstance(event, Alerted) or (event and event.square != guard.interest):
            reactions.append(event)
    return reactions


def _perceived(state: State, guard: Figure, *, searching: bool = False) -> Alerted | Suspected | None:
    zones = gaze(state, guard)
    intruders = state.standing(state.part(Heist).side)
    for figure in intruders + bodies(state):
        if searching and _touches_hiding_place(state, guard, figure):
            cause = Cause.FOUND_BODY if figure.fallen else Cause.FOUND_INTRUDER
        elif zones.exposure(figure.footprint) is Exposure.WATCHED or (searching and _treads_on(guard, figure)):
            cause = Cause.SAW_BODY if figure.fallen else Cause.SAW_INTRUDER
        else:
            continue
        return Alerted(guard.id, Alert(cause, guard.id, figure.id))
    if noticed := [figure for figure in intruders if zones.exposure(figure.footprint) is Exposure.NOTICED]:
        nearest = min(noticed, key=lambda figure: Metric.COUNTED.distance(guard.footprint, figure.footprint))
        return Suspected(guard.id, nearest.square, nearest.id)
    return None


def _touches_hiding_place(state: State, guard: Figure, figure: Figure) -> bool:
    places = hiding_places(state).intersection(figure.footprint.squares)
    return any(in_contact(state.ground, guard.footprint, Footprint(place)) for place in places)


def _treads_on(guard: Figure, body: Figure) -> bool:
    return guard.footprint.gap(body.footprint) == (0, 0)
