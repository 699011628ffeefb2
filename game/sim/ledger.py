"""What is noted of a game while it is played, since its last state no longer shows it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.core.events import Fell
from game.core.geometry import Square
from game.core.state import State
from game.core.table import Event
from game.stealth.events import Alerted, Suspected


@dataclass(slots=True)
class Ledger:
    dealt: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    """By figure, to its enemies only."""
    suffered: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    falls: list[Square] = field(default_factory=list)
    detections: set[Square] = field(default_factory=set)
    """Where an intruder or a body was, when a guard noticed or saw it."""

    def note(self, events: Iterable[Event], after: State) -> None:
        """Take in one action."""
        figures = after.figures
        for event in events:
            if hurt := event.hurt:
                self.suffered[hurt.victim] += hurt.damage
                for striker in hurt.by:
                    if figures[striker].side != figures[hurt.victim].side:
                        self.dealt[striker] += hurt.damage / len(hurt.by)
            elif type(event) is Fell:
                self.falls.append(figures[event.figure].square)
            elif type(event) is Suspected and event.noticed:
                self.detections.add(event.square)
            elif type(event) is Alerted and event.alert.culprit:
                self.detections.add(figures[event.alert.culprit].square)
