"""What can happen during an infiltration."""

from dataclasses import dataclass

from game.core.events import DoorMoved
from game.core.geometry import Square
from game.core.state import State, amend
from game.core.table import Event, Notice
from game.stealth.heist import Alert, Heist, Mood, Threshold


@dataclass(frozen=True, slots=True)
class IntrudersTurnBegan(Event):
    def apply(self, state: State) -> None:
        heist = state.part(Heist)
        heist.guards_to_act = None
        for name, intruder in heist.intruders.items():
            amend(heist.intruders, name, points=intruder.traits.action_points)


@dataclass(frozen=True, slots=True)
class GuardsTurnBegan(Event):
    guards: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.part(Heist).guards_to_act = self.guards


@dataclass(frozen=True, slots=True)
class GuardActed(Event):
    figure: str
    leg: int
    doors_to_close: tuple[str, ...] = ()
    waited: bool = False

    def apply(self, state: State) -> None:
        heist = state.part(Heist)
        amend(heist.guards, self.figure, leg=self.leg, doors_to_close=self.doors_to_close, waited=self.waited)
        if heist.guards_to_act is not None:
            heist.guards_to_act = tuple(guard for guard in heist.guards_to_act if guard != self.figure)


@dataclass(frozen=True, slots=True)
class PatrolStarted(Event):
    figure: str
    leg: int

    def apply(self, state: State) -> None:
        guards = state.part(Heist).guards
        amend(guards, self.figure, leg=self.leg)
        amend(state.figures, self.figure, square=guards[self.figure].route[self.leg])


@dataclass(frozen=True, slots=True)
class Spent(Event):
    figure: str
    points: int

    def apply(self, state: State) -> None:
        intruders = state.part(Heist).intruders
        amend(intruders, self.figure, points=intruders[self.figure].points - self.points)


@dataclass(frozen=True, slots=True)
class Peeked(Event):
    """With no `door`, the intruder leaves the keyhole."""

    figure: str
    door: Square | None

    def apply(self, state: State) -> None:
        amend(state.part(Heist).intruders, self.figure, peeking=self.door)


@dataclass(frozen=True, slots=True)
class Looked(Event):
    discovered: frozenset[Square]
    sighted: frozenset[str]
    footsteps: frozenset[Square]
    news: bool
    doors: frozenset[str] = frozenset()
    """Those that turn out to have moved."""

    def apply(self, state: State) -> None:
        heist = state.part(Heist)
        if self.discovered:
            heist.explored |= self.discovered
        heist.sighted, heist.footsteps = self.sighted, self.footsteps
        heist.swung_unnoticed -= self.doors

    @property
    def reveals(self) -> bool:
        return self.news


@dataclass(frozen=True, slots=True)
class DoorMovedUnnoticed(DoorMoved):
    def apply(self, state: State) -> None:
        DoorMoved.apply(self, state)
        state.part(Heist).swung_unnoticed ^= {self.door}


@dataclass(frozen=True, slots=True)
class Halted(Notice):
    """The intruder stopped short on seeing a guard ahead."""

    figure: str


@dataclass(frozen=True, slots=True)
class HeldBack(Notice):
    """These intruders did not follow the one before them, who met a guard."""

    figures: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PebbleThrown(Notice):
    figure: str
    square: Square


@dataclass(frozen=True, slots=True)
class NoiseMade(Notice):
    figure: str
    sources: tuple[Square, ...]
    carry: int
    rolled: bool


@dataclass(frozen=True, slots=True)
class Suspected(Event):
    guard: str
    square: Square
    noticed: str | None
    """The intruder noticed; `None` for a noise."""

    def apply(self, state: State) -> None:
        amend(state.part(Heist).guards, self.guard, mood=Mood.SUSPICIOUS, interest=self.square)


@dataclass(frozen=True, slots=True)
class Calmed(Event):
    figure: str

    def apply(self, state: State) -> None:
        amend(state.part(Heist).guards, self.figure, mood=Mood.CALM, interest=None)


@dataclass(frozen=True, slots=True)
class Alerted(Event):
    guard: str
    alert: Alert

    def apply(self, state: State) -> None:
        amend(state.part(Heist).guards, self.guard, mood=Mood.ALERTED, alert=self.alert)


@dataclass(frozen=True, slots=True)
class Pounced(Event):
    """An attempt at a takedown."""

    figure: str
    guard: str
    rolled: bool
    success: bool

    def apply(self, state: State) -> None:
        state.part(Heist).takedowns += self.success


@dataclass(frozen=True, slots=True)
class Ticked(Event):
    def apply(self, state: State) -> None:
        state.part(Heist).clock += 1


@dataclass(frozen=True, slots=True)
class ThresholdReached(Event):
    threshold: Threshold

    def apply(self, state: State) -> None:
        heist = state.part(Heist)
        heist.thresholds = heist.thresholds[1:]
        heist.torches += self.threshold.torches


@dataclass(frozen=True, slots=True)
class WardCounted(Event):
    rounds_left: int

    def apply(self, state: State) -> None:
        state.part(Heist).ward = self.rounds_left


@dataclass(frozen=True, slots=True)
class AlarmRang(Event):
    alert: Alert

    def apply(self, state: State) -> None:
        heist = state.part(Heist)
        heist.alarm, heist.alarm_round = self.alert, state.round

    @property
    def reveals(self) -> bool:
        return True
