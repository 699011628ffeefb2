"""One game between bots, reduced to what is worth counting."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.bots.players import Player, play_out
from game.core.events import PhaseChanged
from game.core.setup import Phase
from game.match.match import Match


@dataclass(frozen=True, slots=True)
class GameReport:
    winner: str | None
    rounds: int
    alarm_round: int | None


def report_of(match: Match, bots: Mapping[str, Player]) -> GameReport:
    """Play the match to its end."""
    alarm_round = None
    for event in play_out(match, bots):
        if event == PhaseChanged(Phase.ALARM):
            alarm_round = match.checkpoint.round
    end = match.checkpoint
    return GameReport(end.outcome.winner if end.outcome else None, end.round, alarm_round)
