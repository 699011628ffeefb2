"""What can happen in a melee or a shot, in the order in which it happens."""

from dataclasses import dataclass, field

from game.core.state import State, amend
from game.core.table import Event, Hurt, Notice, Why
from game.systems.muthos.battle import Battle, Spare
from game.systems.muthos.melee import Assault, Band, Melee, Pool, Share, Volley
from game.systems.muthos.rout import Rout
from game.systems.muthos.verdict import Camp, Nerve, Remnant


@dataclass(frozen=True, slots=True)
class MeleeBegan(Notice):
    melee: Melee


@dataclass(frozen=True, slots=True)
class ShotAimed(Notice):
    group: str
    target: str
    assaults: tuple[Assault, ...]


@dataclass(frozen=True, slots=True)
class SpareGiven(Event):
    spare: Spare

    def apply(self, state: State) -> None:
        state.part(Battle).spares += (self.spare,)


@dataclass(frozen=True, slots=True)
class DiceShared(Notice):
    """One for each band of a camp, just before that camp strikes."""

    band: Band
    shares: tuple[Share, ...]


@dataclass(frozen=True, slots=True)
class Throwing(Event):
    """One of its kinds comes just before every roll."""

    why: Why
    dice: int
    needs: int

    def apply(self, state: State) -> None:
        state.part(Battle).needs = self.needs


@dataclass(frozen=True, slots=True)
class Attacking(Throwing):
    """The dice are in the order of the volley's shares."""

    volley: Volley
    pool: Pool


@dataclass(frozen=True, slots=True)
class Scored(Notice):
    group: str
    pool: Pool
    hits: int


@dataclass(frozen=True, slots=True)
class Saving(Throwing):
    """The topic tells armour from invulnerability."""

    pool: Pool
    hits: int


@dataclass(frozen=True, slots=True)
class Saved(Notice):
    why: Why
    pool: Pool
    cancelled: int
    left: int


@dataclass(frozen=True, slots=True)
class Wounded(Event):
    figure: str
    wounds: int
    life: int
    """What it has left. At 0, a `Fell` follows."""
    strikers: tuple[str, ...] = field(default=(), repr=False)
    """Who threw each of the dice. Hits are saved together, so no wound is any one figure's."""

    def apply(self, state: State) -> None:
        amend(state.part(Battle).fighters, self.figure, life=self.life)

    @property
    def hurt(self) -> Hurt:
        return Hurt(self.figure, self.wounds, self.strikers)


@dataclass(frozen=True, slots=True)
class Decided(Notice):
    melee: Melee
    attackers: Remnant
    defenders: Remnant
    winner: Camp | None


@dataclass(frozen=True, slots=True)
class Steeling(Throwing):
    """A bravery test."""

    group: str
    nerve: Nerve


@dataclass(frozen=True, slots=True)
class Held(Notice):
    group: str


@dataclass(frozen=True, slots=True)
class Broke(Notice):
    group: str


@dataclass(frozen=True, slots=True)
class PushedBack(Notice):
    """Comes before the steps."""

    rout: Rout


@dataclass(frozen=True, slots=True)
class Eliminated(Notice):
    """It has been pushed off the table. Each of its figures then falls."""

    group: str


@dataclass(frozen=True, slots=True)
class FreeStriking(Throwing):
    pool: Pool


@dataclass(frozen=True, slots=True)
class FreeStruck(Notice):
    pool: Pool
    wounds: int


@dataclass(frozen=True, slots=True)
class MeleeEnded(Event):
    def apply(self, state: State) -> None:
        state.part(Battle).spares = ()
