"""A guard's activation: it follows its plan until something interrupts it (I-7, I-8)."""

from game.core.events import DoorMoved, Stepped, Turned
from game.core.figures import Figure
from game.core.fixtures import Door
from game.core.geometry import Facing, Square
from game.core.handling import doorway_is_occupied
from game.core.sight import in_contact
from game.core.state import filled_by
from game.core.table import Table
from game.stealth.detection import check_guards
from game.stealth.events import Alerted, Calmed, DoorMovedUnnoticed, GuardActed
from game.stealth.fog import is_noticed
from game.stealth.heist import Alert, Cause, Heist, alerted_guards, on_duty
from game.stealth.patrols import Plan, Step, plan
from game.stealth.takedown import offer_last_chance


def guard_acts(table: Table, guard_id: str) -> None:
    activation = _Activation(table, guard_id)
    figure = table.state.figures[guard_id]
    intent = plan(table.state, figure) if figure.standing else Plan()
    activation.carry_out(intent)
    table.emit(GuardActed(guard_id, activation.leg, tuple(activation.doors_to_close), intent.waits))
    offer_last_chance(table)


class _Activation:
    def __init__(self, table: Table, guard_id: str) -> None:
        self._table = table
        self._id = guard_id
        self._guards = table.state.part(Heist).guards
        self._interrupted = False
        self.leg = self._guards[guard_id].leg
        self.doors_to_close = list(self._guards[guard_id].doors_to_close)

    @property
    def _figure(self) -> Figure:
        return self._table.state.figures[self._id]

    def carry_out(self, intent: Plan) -> None:
        for stride in self._strides(intent.steps):
            self._take(stride)
            if self._interrupted:
                return
        if intent.leg is not None:
            self.leg = intent.leg
        if intent.turn:
            self._face(intent.turn)
        if intent.looks_round:
            self._look_round()

    def _strides(self, steps: tuple[Step, ...]) -> list[list[Step]]:
        """Runs of steps that end on a free square: a guard squeezing past another cannot stop half-way."""
        others = filled_by([guard for guard in on_duty(self._table.state) if guard.id != self._id])
        strides: list[list[Step]] = [[]]
        for step in steps:
            strides[-1].append(step)
            if others.isdisjoint(self._figure.at(step.square).squares):
                strides.append([])
        return strides[:-1]

    def _take(self, stride: list[Step]) -> None:
        state = self._table.state
        crossed = {square for step in stride for square in self._figure.at(step.square).squares}
        for intruder in state.standing(state.part(Heist).side):
            if not crossed.isdisjoint(intruder.footprint.squares):
                self._bump_into(intruder, stride[0].square)
                return
        for step in stride:
            if not self._clear_the_way(step.square, may_stop=step is stride[0]):
                return
            self._table.emit(Stepped(self._id, step.square))
            self.leg = step.leg
            self._check(stepped=self._id)
            self._close_doors()

    def _bump_into(self, intruder: Figure, ahead: Square) -> None:
        self._face(Facing.towards(self._figure.square, ahead))
        touches = in_contact(self._table.state.ground, self._figure.footprint, intruder.footprint)
        if touches and self._guards[self._id].alert is None:
            self._table.emit(Alerted(self._id, Alert(Cause.FOUND_INTRUDER, self._id, intruder.id)))
        self._interrupted = True

    def _clear_the_way(self, ahead: Square, *, may_stop: bool) -> bool:
        """Turn to the doors ahead and open them. Returns whether the guard still takes the step."""
        for door in self._table.state.closed_doors_on(self._figure.at(ahead).squares):
            self._face(Facing.towards(self._figure.square, ahead))
            if may_stop and self._interrupted:
                break
            self._swing(door)
            if door.id not in self.doors_to_close:
                self.doors_to_close.append(door.id)
            self._check()
        return not (may_stop and self._interrupted)

    def _close_doors(self) -> None:
        """It closes a door on stepping out of the doorway, unless it has just been alerted."""
        state = self._table.state
        doors = [state.fixture(door, Door) for door in self.doors_to_close]
        behind = [door for door in doors if door.square not in self._figure.footprint.squares]
        for door in behind:
            self.doors_to_close.remove(door.id)
            if door.open and not doorway_is_occupied(state, door) and not alerted_guards(state):
                self._swing(door)
                self._check()

    def _swing(self, door: Door) -> None:
        moved = DoorMoved if is_noticed(self._table.state, door.id) else DoorMovedUnnoticed
        self._table.emit(moved(self._id, door.id, open=not door.open))

    def _look_round(self) -> None:
        for _ in Facing:
            self._face(self._figure.facing.turned(1))
            if self._interrupted:
                return
        self._table.emit(Calmed(self._id))
        self._check()

    def _face(self, facing: Facing) -> None:
        if facing is not self._figure.facing:
            self._table.emit(Turned(self._id, facing))
            self._check()

    def _check(self, *, stepped: str | None = None) -> None:
        """A new point of interest ends the activation, and so does any guard's alert (I-22)."""
        interest = self._guards[self._id].interest
        check_guards(self._table, stepped=stepped)
        self._interrupted |= self._guards[self._id].interest != interest or bool(alerted_guards(self._table.state))
