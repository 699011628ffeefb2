"""The faces that do not come from the seed: those staged, those rolled by hand, and those seen before a rewind."""

from dataclasses import dataclass, field, replace

from game.core.tape import Faces, Given, Toss
from game.match.presenting import pile_of


@dataclass(frozen=True, slots=True)
class Cup:
    real: frozenset[str] = frozenset()
    """The seats that roll real dice."""
    staged: tuple[Faces, ...] = ()
    seen: dict[str, Given] = field(default_factory=dict)
    """What was given for the rolls that were taken back, by `Toss.key`."""

    def pour(self, toss: Toss, seeded: Faces) -> tuple[Faces | Given, "Cup"]:
        """The faces of a toss that nobody rolls by hand, and the cup after it."""
        if self.staged:
            wished, rest = self.staged[0], replace(self, staged=self.staged[1:])
            return Given(_fitted(wished, toss.sides, seeded), staged=True) if wished else seeded, rest
        return self.seen.get(toss.key, seeded) if self.seen else seeded, self

    def wants_a_hand(self, toss: Toss) -> bool:
        """A draw that belongs to no seat is made by hand as soon as anyone plays so. A secret one never is."""
        real = toss.seat in self.real if toss.seat else bool(self.real)
        return real and not self.staged and toss.key not in self.seen and (bool(toss.dice) or pile_of(toss) is not None)


def _fitted(wished: Faces, sides: tuple[int, ...], seeded: Faces) -> Faces:
    return tuple(
        wished[die] if die < len(wished) and 0 <= wished[die] < count else seeded[die]
        for die, count in enumerate(sides)
    )
