"""Finds the moments of a game between bots that are worth showing."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from game.bots.players import Player, decide
from game.core.events import Rolled
from game.core.geometry import Square
from game.core.state import State
from game.core.table import Event
from game.match.match import Match, Snapshot
from game.match.presenting import narrate
from game.stealth.events import AlarmRang
from game.view.overlays import Blaze

_GAMES = (Player.SIMPLE, Player.BOT, Player.BOT)
"""The simple bot is soon seen and soon fights. The careful one sneaks, and throws its grenades."""
_MOST_STEPS = 250
_MOST_ROLLS = 6
"""An action with more takes too long to watch."""


class Feat(Enum):
    ROLL = "roll"
    BLAST = "blast"
    FALL = "fall"
    ALARM = "alarm"
    TABLE = "table"
    """A game with no rules has only its table and its dice to show."""


@dataclass(frozen=True, slots=True)
class Highlight:
    """One action. Of two of the same feat, the one with the higher `score` is the better."""

    feat: Feat
    before: State
    events: tuple[Event, ...]
    score: int
    squares: tuple[Square, ...]
    """Where it happens."""


def scout(start: State, seed: int) -> Iterator[Highlight | None]:
    """Each `next` plays one step of a few games, and gives `None` unless that ends an action worth showing."""
    for game, player in enumerate(_GAMES):
        match, events = Match(Snapshot(start, seed + game)), list[Event]()
        for _ in range(_MOST_STEPS):
            if match.over:
                break
            before = match.checkpoint
            events += match.advance(*(decide(player, match, match.request) if match.request else ()))
            if match.request:
                yield None
            else:
                yield _highlight(before, tuple(events), match.checkpoint)
                events.clear()


def _highlight(before: State, events: tuple[Event, ...], after: State) -> Highlight | None:
    """A guard's cry makes the best alarm, and one large handful the best roll."""
    rolls = [event for event in events if isinstance(event, Rolled)]
    alert = next((event.alert for event in events if isinstance(event, AlarmRang)), None)
    names = [name for roll in rolls for name in (roll.why.figure, roll.why.target)]
    if alert:
        feat, names = Feat.ALARM, [alert.guard, alert.culprit]
    elif not 0 < len(rolls) <= _MOST_ROLLS:
        return None
    elif _blazes(before, events):
        feat = Feat.BLAST
    else:
        fell = any(after.figures[figure.id].fallen for figure in before.standing())
        feat = Feat.FALL if fell else Feat.ROLL
    squares = tuple(
        square for name in after.figures if name in names for square in after.figures[name].footprint.squares
    )
    score = int(alert.guard is not None) if alert else 2 * max(len(roll.faces) for roll in rolls) - len(rolls)
    return Highlight(feat, before, events, score, squares) if squares else None


def _blazes(before: State, events: tuple[Event, ...]) -> bool:
    state = before.copy()
    for event in events:
        if any(isinstance(cue, Blaze) for cue in narrate(event, state)):
            return True
        event.apply(state)
    return False
