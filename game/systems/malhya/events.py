"""What can happen in a Malhya combat."""

from dataclasses import dataclass

from game.core.figures import Status
from game.core.geometry import Square
from game.core.state import State, amend
from game.core.table import Event, Hurt, Notice
from game.systems.malhya.battle import Battle
from game.systems.malhya.sheet import AttackSpecial, DefenceSpecial


@dataclass(frozen=True, slots=True)
class Ambushed(Event):
    side: str

    def apply(self, state: State) -> None:
        state.part(Battle).ambushers = self.side


@dataclass(frozen=True, slots=True)
class Refilled(Event):
    """The round's end. A stunned hero gets back half its points, and is stunned no more (MA-4, MA-6)."""

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.ambushers = None
        for name, fighter in battle.fighters.items():
            points = fighter.sheet.action_points // 2 if fighter.stunned else fighter.sheet.action_points
            stunned = fighter.stunned and state.is_scripted(state.figures[name])
            amend(battle.fighters, name, points=points, bought=0, acted=False, stunned=stunned)


@dataclass(frozen=True, slots=True)
class Spent(Event):
    figure: str
    points: int

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        amend(fighters, self.figure, points=fighters[self.figure].points - self.points)


@dataclass(frozen=True, slots=True)
class Hastened(Event):
    figure: str
    points: int

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        fighter = fighters[self.figure]
        amend(fighters, self.figure, points=fighter.points - self.points, bought=fighter.bought + self.points)


@dataclass(frozen=True, slots=True)
class ActivationBegan(Event):
    figure: str

    def apply(self, state: State) -> None:
        state.part(Battle).active = self.figure


@dataclass(frozen=True, slots=True)
class ActivationEnded(Event):
    figure: str

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.active = None
        amend(battle.fighters, self.figure, acted=True)


@dataclass(frozen=True, slots=True)
class Declared(Event):
    attacker: str
    defender: str
    row: int

    def apply(self, state: State) -> None:
        state.part(Battle).declared = (self.attacker, self.row)


@dataclass(frozen=True, slots=True)
class Defended(Notice):
    defender: str
    row: int | None


@dataclass(frozen=True, slots=True)
class SpecialsCancelled(Notice):
    count: int


@dataclass(frozen=True, slots=True)
class AttackSpecialFired(Notice):
    effects: tuple[AttackSpecial, ...]


@dataclass(frozen=True, slots=True)
class DefenceSpecialFired(Notice):
    effects: tuple[DefenceSpecial, ...]


@dataclass(frozen=True, slots=True)
class DieRemoved(Notice):
    die: int


@dataclass(frozen=True, slots=True)
class BonusAdded(Notice):
    """What the two rows give without any die."""

    hits: int
    damage: int
    shields: int


@dataclass(frozen=True, slots=True)
class Struck(Event):
    attacker: str
    defender: str
    hits: int
    shields: int
    cancelled: bool
    landed: bool
    damage: int

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.declared = None
        amend(battle.fighters, self.defender, life=max(0, battle.fighters[self.defender].life - self.damage))

    @property
    def hurt(self) -> Hurt:
        return Hurt(self.defender, self.damage, (self.attacker,))


@dataclass(frozen=True, slots=True)
class Stunned(Event):
    figure: str

    def apply(self, state: State) -> None:
        amend(state.part(Battle).fighters, self.figure, stunned=True)


@dataclass(frozen=True, slots=True)
class AttackLost(Event):
    """A stunned enemy comes to its senses instead of attacking."""

    figure: str

    def apply(self, state: State) -> None:
        amend(state.part(Battle).fighters, self.figure, stunned=False)


@dataclass(frozen=True, slots=True)
class Healed(Event):
    figure: str
    patient: str
    item: str
    life: int
    square: Square
    """Where the patient then stands: someone may have stepped onto a fallen hero's square."""

    def apply(self, state: State) -> None:
        carrying = list(state.figures[self.figure].carrying)
        carrying.remove(self.item)
        amend(state.figures, self.figure, carrying=tuple(carrying))
        amend(state.figures, self.patient, status=Status.STANDING, square=self.square)
        fighters = state.part(Battle).fighters
        amend(fighters, self.patient, life=fighters[self.patient].life + self.life)
