"""What a batch of games adds up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from game.sim.games import GameReport


@dataclass(frozen=True, slots=True)
class Tally:
    games: int
    wins: dict[str, int]
    """Every side is listed, even one that never won."""
    draws: int
    alarms: int
    mean_rounds: float | None


def tally_of(games: Sequence[GameReport], sides: Iterable[str]) -> Tally:
    winners = Counter(game.winner for game in games)
    return Tally(
        games=len(games),
        wins={side: winners[side] for side in sides},
        draws=winners[None],
        alarms=sum(game.alarm_round is not None for game in games),
        mean_rounds=fmean(game.rounds for game in games) if games else None,
    )
