"""Who wins a melee, and what its losers must roll to hold (MU-6, MU-15)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from game.systems.muthos.melee import Band, Pool
from game.systems.muthos.sheet import Trait


class Camp(Enum):
    ATTACKERS = "attackers"
    DEFENDERS = "defenders"


class Remnant(NamedTuple):
    """All that the result needs to know of some bands after their losses."""

    wounds: int = 0
    """Suffered, and not capped by the life that they had."""
    figures: int = 0
    might: bool = False
    braveries: tuple[int | None, ...] = ()
    """For each band. `None` for one with no figure left."""

    def joined(self, other: "Remnant") -> "Remnant":
        return Remnant(
            self.wounds + other.wounds,
            self.figures + other.figures,
            self.might or other.might,
            self.braveries + other.braveries,
        )


class Nerve(NamedTuple):
    """The terms of one group's bravery test."""

    bravery: int
    outnumbering: int
    """+1, 0 or −1, before might."""
    cancelled: bool
    """Whether might cancels it."""

    @property
    def modifier(self) -> int:
        return 0 if self.cancelled else self.outnumbering

    @property
    def needs(self) -> int:
        return self.bravery - self.modifier


def remnant(band: Band, wounds: Sequence[int]) -> Remnant:
    """`wounds` are those of each of its pools."""
    sheets = [pool.sheet for pool, taken in zip(band.pools, wounds, strict=True) for _ in range(survivors(pool, taken))]
    might = any(Trait.MIGHT in sheet.traits for sheet in sheets)
    return Remnant(sum(wounds), len(sheets), might, (commonest(sheet.bravery for sheet in sheets),))


def survivors(pool: Pool, wounds: int) -> int:
    lives = sorted(member.life for member in pool.members)
    while lives and wounds >= lives[0]:
        wounds -= lives.pop(0)
    return len(lives)


def commonest(braveries: Iterable[int]) -> int | None:
    """The best of them on a tie."""
    counts = Counter(braveries)
    return min(counts, key=lambda bravery: (-counts[bravery], bravery), default=None)


def winner(attackers: Remnant, defenders: Remnant) -> Camp | None:
    if attackers.wounds == defenders.wounds:
        return None
    return Camp.ATTACKERS if attackers.wounds < defenders.wounds else Camp.DEFENDERS


def nerves(losers: Remnant, winners: Remnant) -> tuple[Nerve | None, ...]:
    """For each band of the losers, its test if it takes one."""
    outnumbering = (losers.figures >= 2 * winners.figures) - (2 * losers.figures <= winners.figures)
    cancelled = (outnumbering > 0 and winners.might) or (outnumbering < 0 and losers.might)
    return tuple(
        Nerve(bravery, outnumbering, cancelled) if bravery is not None and winners.figures else None
        for bravery in losers.braveries
    )
