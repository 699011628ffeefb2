"""One game between bots, reduced to what is worth counting."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.bots.players import Player
from game.core.state import State
from game.sim.direct import played_out
from game.sim.ledger import Ledger
from game.stealth.heist import Cause, Heist


@dataclass(frozen=True, slots=True)
class GameReport:
    winner: str | None
    rounds: int
    alarm_round: int | None
    alarm_cause: Cause | None = None
    fallen: frozenset[str] = frozenset()
    """At the end."""
    ledger: Ledger = field(default_factory=Ledger)


def play_game(start: State, seed: int, bots: Mapping[str, Player]) -> GameReport:
    ledger = Ledger()
    return report_on(played_out(start, seed, bots, ledger), ledger)


def report_on(end: State, ledger: Ledger) -> GameReport:
    heist = end.find_part(Heist)
    return GameReport(
        end.outcome.winner if end.outcome else None,
        end.round,
        heist.alarm_round if heist else None,
        heist.alarm.cause if heist and heist.alarm else None,
        frozenset(figure.id for figure in end.figures.values() if figure.fallen),
        ledger,
    )
