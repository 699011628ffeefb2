"""Each side's luck: what its dice gave, against what they could be expected to give."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import sqrt

from game.core.dice import Die
from game.core.table import R, Why
from game.core.tape import TapeRanOut, TapeTable
from game.match import presenting
from game.match.match import Action, Match
from game.match.phases import play_action
from game.view.luck import Measure, Roll, Tally


def luck_of_sides(match: Match) -> dict[str, tuple[Tally, ...]]:
    """One total a measure, for each side that rolled. It replays the history, which holds nothing that was undone."""
    totals: dict[str, dict[Measure, Tally]] = {side: {} for side in match.checkpoint.setup.sides}
    for action in match.history:
        for side, tally in _tallies(action, match.seed):
            so_far = totals[side].get(tally.measure)
            totals[side][tally.measure] = so_far + tally if so_far else tally
    measures = dict.fromkeys(measure for tallies in totals.values() for measure in tallies)
    return {side: tuple(own[it] for it in measures if it in own) for side, own in totals.items() if own}


def fortune(tallies: Sequence[Tally]) -> float:
    """How well the dice fell on the whole, in standard deviations, each measure weighing the same."""
    return sum(tally.fortune for tally in tallies) / sqrt(len(tallies))


class _Witness(TapeTable):
    def __init__(self, action: Action, seed: int) -> None:
        super().__init__(action.before.copy(), action.tape, seed)
        self.tallies: list[tuple[str, Tally]] = []
        self._played = len(action.tape)

    def roll(self, seat: str, why: Why, pool: Sequence[Die[R]]) -> tuple[R, ...]:
        readings = super().roll(seat, why, pool)
        # An action cut short by a concession goes on to dice that nobody rolled.
        if pool and self.position <= self._played:
            roll = Roll(seat, why, tuple(pool), readings)
            self.tallies += ((seat, tally) for tally in presenting.luck(self.state, roll))
        return readings


def _tallies(action: Action, seed: int) -> Iterator[tuple[str, Tally]]:
    if any(isinstance(answer, tuple) for answer in action.tape):
        witness = _Witness(action, seed)
        with suppress(TapeRanOut):
            play_action(witness)
        yield from witness.tallies
