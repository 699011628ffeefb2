"""The faces that do not come from the seed: those staged, those rolled by hand, and those seen before a rewind."""

from dataclasses import dataclass, field, replace

from game.core.tape import Faces, Given, TapeRanOut, Toss
from game.match.presenting import pile_of


@dataclass(frozen=True, slots=True)
class Cup:
    real: frozenset[str] = frozenset()
    """The seats that roll real dice."""
    staged: tuple[Faces, ...] = ()
    seen: dict[str, Given] = field(default_factory=dict)
    """What was given for the rolls that were taken back, by `Toss.key`."""

    def pour(self, toss: Toss, seeded: Faces) -> tuple[Faces | Given, "Cup"]:
        """The toss's faces, and the cup after it. Raises `TapeRanOut` if someone has to roll."""
        if self.staged:
            wished, rest = self.staged[0], replace(self, staged=self.staged[1:])
            return Given(_fitted(wished, toss.sides, seeded), staged=True) if wished else seeded, rest
        if toss.key in self.seen:
            return self.seen[toss.key], self
        if self._is_by_hand(toss):
            raise TapeRanOut(toss)
        return seeded, self

    def _is_by_hand(self, toss: Toss) -> bool:
        """A draw that belongs to no seat is made by hand as soon as anyone plays so. A secret one never is."""
        real = toss.seat in self.real if toss.seat else bool(self.real)
        return real and (bool(toss.dice) or pile_of(toss) is not None)


def _fitted(wished: Faces, sides: tuple[int, ...], seeded: Faces) -> Faces:
    return tuple(
        wished[die] if die < len(wished) and 0 <= wished[die] < count else seeded[die]
        for die, count in enumerate(sides)
    )
