"""Whether a change to a scenario changes who wins, from games played in pairs on the same seeds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.sim.games import GameReport
from game.sim.statistics import RISK, detectable, mcnemar


@dataclass(frozen=True, slots=True)
class Shift:
    """What the change does to one side's wins."""

    side: str
    gained: int
    """The seeds on which it wins only with the change."""
    lost: int
    difference: float
    p_value: float
    """Already multiplied by the number of sides tested (Bonferroni)."""
    detectable: float | None

    @property
    def beyond_chance(self) -> bool:
        return self.p_value < RISK


def compare(unchanged: Sequence[GameReport], changed: Sequence[GameReport], sides: Sequence[str]) -> list[Shift]:
    """Of two sides that never draw, only the first is tested, since the other's wins say the same."""
    pairs = [(before.winner, after.winner) for before, after in zip(unchanged, changed, strict=True)]
    tested = sides[:1] if len(sides) == 2 and not any(None in pair for pair in pairs) else sides
    shifts = []
    for side in tested:
        wins = Counter((before == side, after == side) for before, after in pairs)
        gained, lost = wins[False, True], wins[True, False]
        p_value = min(1.0, mcnemar(gained, lost) * len(tested))
        least = detectable(len(pairs), gained + lost, RISK / len(tested))
        shifts.append(Shift(side, gained, lost, (gained - lost) / len(pairs), p_value, least))
    return shifts
