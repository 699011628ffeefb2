"""The table of a duel, which has no board and nobody to ask."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from game.core.dice import Die
from game.core.events import Drawn, Rolled
from game.core.state import State
from game.core.table import Arguments, C, Event, R, Table, Unattended, Why
from game.core.tape import Faces


class DuelTable(Unattended, ABC):
    @abstractmethod
    def next_faces(self, sides: list[int]) -> Faces:
        """For dice with that many faces each, or for one pile."""

    @abstractmethod
    def emit(self, event: Event) -> None: ...

    def settled(self, seat: str, roll: Rolled) -> Rolled:
        """The roll as it counts. A table that takes real dice changes its faces here."""
        return roll

    @property
    def state(self) -> State:
        raise LookupError("a duel has no board")

    def roll(self, seat: str, why: Why, pool: Sequence[Die[R]]) -> tuple[R, ...]:
        if not pool:
            return ()
        faces = self.next_faces([len(die.readings) for die in pool])
        roll = self.settled(seat, Rolled(why, tuple(die.name for die in pool), faces))
        self.emit(roll)
        return tuple(die.readings[face] for die, face in zip(pool, roll.faces, strict=True))

    def draw(self, seat: str, why: Why, pile: Sequence[C]) -> C:
        (index,) = self.next_faces([len(pile)])
        self.emit(Drawn(why, index))
        return pile[index]

    def merged(self, rule: Callable[[Table, *Arguments], R], *arguments: *Arguments) -> R:
        return rule(self, *arguments)
