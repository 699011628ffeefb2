"""Each side's luck: what its dice gave, against what they could be expected to give."""

from collections.abc import Iterator, Sequence
from math import sqrt

from game.core.dice import Die
from game.core.state import State
from game.core.table import R, Why
from game.core.tape import TapeTable
from game.match import presenting
from game.match.history import Entry, play_out
from game.match.match import Match
from game.view.luck import Measure, Roll, Tally


def luck_of_sides(match: Match) -> dict[str, tuple[Tally, ...]]:
    """One total a measure, for each side that rolled. It replays the history, which holds nothing that was undone."""
    totals: dict[str, dict[Measure, Tally]] = {side: {} for side in match.checkpoint.setup.sides}
    for before, entry in zip(match.states, match.history, strict=False):
        for side, tally in _tallies(before, entry):
            so_far = totals[side].get(tally.measure)
            totals[side][tally.measure] = so_far + tally if so_far else tally
    measures = dict.fromkeys(measure for tallies in totals.values() for measure in tallies)
    return {side: tuple(own[it] for it in measures if it in own) for side, own in totals.items() if own}


def fortune(tallies: Sequence[Tally]) -> float:
    """How well the dice fell on the whole, in standard deviations, each measure weighing the same."""
    return sum(tally.fortune for tally in tallies) / sqrt(len(tallies))


class _Witness(TapeTable):
    def __init__(self, before: State, entry: Entry) -> None:
        super().__init__(before.copy(), entry.tape, seed=None)
        self.tallies: list[tuple[str, Tally]] = []

    def roll(self, seat: str, why: Why, pool: Sequence[Die[R]]) -> tuple[R, ...]:
        readings = super().roll(seat, why, pool)
        if pool:
            roll = Roll(seat, why, tuple(pool), readings)
            self.tallies += ((seat, tally) for tally in presenting.luck(self.state, roll))
        return readings


def _tallies(before: State, entry: Entry) -> Iterator[tuple[str, Tally]]:
    if not all(isinstance(answer, str) for answer in entry.tape):
        witness = _Witness(before, entry)
        play_out(witness)
        yield from witness.tallies
