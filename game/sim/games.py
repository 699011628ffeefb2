"""One game between bots, reduced to what is worth counting."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.bots.players import Player, play_out
from game.core.state import State
from game.match.match import Match
from game.stealth.heist import Heist


@dataclass(frozen=True, slots=True)
class GameReport:
    winner: str | None
    rounds: int
    alarm_round: int | None


def report_of(match: Match, bots: Mapping[str, Player]) -> GameReport:
    """Play the match to its end."""
    for _ in play_out(match, bots):
        pass
    return report_on(match.checkpoint)


def report_on(end: State) -> GameReport:
    heist = end.find_part(Heist)
    return GameReport(end.outcome.winner if end.outcome else None, end.round, heist.alarm_round if heist else None)
