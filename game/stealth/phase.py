"""The infiltration's round: the intruders, then each guard, then the clock (I-1)."""

from dataclasses import replace

from game.core.events import Turned
from game.core.geometry import Facing
from game.core.rounds import begin_round, end_round
from game.core.state import State, filled_by
from game.core.table import Forfeit, Table, Why
from game.stealth.clock import count_ward_down, tick
from game.stealth.detection import check_guards
from game.stealth.events import GuardActed, GuardsTurnBegan, IntrudersTurnBegan, PatrolStarted
from game.stealth.fog import look
from game.stealth.guards import guard_acts
from game.stealth.heist import Heist, Topic, on_duty
from game.stealth.intruders import intruder_acts
from game.stealth.takedown import offer_last_chance
from game.stealth.vision import gaze


def prepare(table: Table) -> None:
    """Start each patrol somewhere along its route."""
    state = table.state
    heist = state.part(Heist)
    for figure in on_duty(state) if heist.random_starts else ():
        if not heist.guards[figure.id].is_sentry and (starts := _fair_starts(state, figure.id)):
            leg, facing = table.draw(figure.side, Why(Topic.PATROL_START, figure.id), starts)
            table.emit(PatrolStarted(figure.id, leg))
            table.emit(Turned(figure.id, facing))
    look(table)


def act(table: Table) -> None:
    """Play the next action of the round, whoever's it is."""
    heist = table.state.part(Heist)
    if table.state.between_rounds:
        begin_round(table)
        table.emit(IntrudersTurnBegan())
        check_guards(table)
    elif heist.guards_to_act is None:
        intruder_acts(table)
    elif heist.guards_to_act:
        guard_acts(table, heist.guards_to_act[0])
    else:
        tick(table)
        offer_last_chance(table)
        count_ward_down(table)
        end_round(table)


def forfeit(state: State) -> Forfeit | None:
    """The intruders share one turn, and so give it up together."""
    heist = state.part(Heist)
    if heist.guards_to_act is None:
        return Forfeit(heist.side, GuardsTurnBegan(tuple(guard.id for guard in on_duty(state))))
    for name in heist.guards_to_act[:1]:
        guard = heist.guards[name]
        return Forfeit(state.figures[name].side, GuardActed(name, guard.leg, guard.doors_to_close))
    return None


def _fair_starts(state: State, guard_id: str) -> list[tuple[int, Facing]]:
    """The legs at which the guard is in nobody's way, is in no doorway, and sees no intruder."""
    heist = state.part(Heist)
    route = heist.guards[guard_id].route
    taken = filled_by([figure for figure in state.standing() if figure.id != guard_id]) | state.setup.board.doorways
    intruders = filled_by(state.standing(heist.side))
    starts = []
    for leg, square in enumerate(route):
        figure = replace(state.figures[guard_id], square=square, facing=Facing.towards(route[leg - 1], square))
        if taken.isdisjoint(figure.footprint.squares) and all(map(intruders.isdisjoint, gaze(state, figure))):
            starts.append((leg, figure.facing))
    return starts
