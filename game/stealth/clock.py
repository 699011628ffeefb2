"""The clock and the ward's countdown (I-10)."""

from game.core.rounds import bring_in
from game.core.table import Table
from game.stealth.detection import check_guards, ring_alarm
from game.stealth.events import ThresholdReached, Ticked, WardCounted
from game.stealth.heist import Alert, Cause, Heist

WARD_ROUNDS = 3


def tick(table: Table) -> None:
    heist = table.state.part(Heist)
    table.emit(Ticked())
    while heist.thresholds and heist.thresholds[0].at <= heist.clock and heist.alarm is None:
        threshold = heist.thresholds[0]
        table.emit(ThresholdReached(threshold))
        for patrol in threshold.patrols:
            bring_in(table, table.state.figures[patrol])
        if threshold.alarm:
            ring_alarm(table, Alert(Cause.CLOCK))
        else:
            check_guards(table)


def trip_ward(table: Table) -> None:
    """A second ward does not put off the first."""
    if table.state.part(Heist).ward is None:
        table.emit(WardCounted(WARD_ROUNDS))


def count_ward_down(table: Table) -> None:
    heist = table.state.part(Heist)
    if heist.ward is not None and heist.alarm is None:
        table.emit(WardCounted(heist.ward - 1))
        if heist.ward == 0:
            ring_alarm(table, Alert(Cause.WARD))
