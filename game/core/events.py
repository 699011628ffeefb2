"""The events that every system shares."""

from dataclasses import dataclass, field

from game.core.figures import Status
from game.core.fixtures import Bundle, Container, Pedestal
from game.core.geometry import Facing, Square
from game.core.setup import Phase
from game.core.state import Outcome, State, amend
from game.core.table import Event, Why


class Chance(Event):
    """Counts towards the roll number, from which seeded dice take their faces."""

    __slots__ = ()

    def apply(self, state: State) -> None:
        state.rolls += 1

    @property
    def reveals(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class Rolled(Chance):
    why: Why
    dice: tuple[str, ...]
    faces: tuple[int, ...]
    """From 0."""
    staged: bool = field(default=False, kw_only=True, repr=False)


@dataclass(frozen=True, slots=True)
class Drawn(Chance):
    why: Why
    index: int
    staged: bool = field(default=False, kw_only=True, repr=False)


@dataclass(frozen=True, slots=True)
class Stepped(Event):
    figure: str
    square: Square

    def apply(self, state: State) -> None:
        facing = Facing.towards(state.figures[self.figure].square, self.square)
        amend(state.figures, self.figure, square=self.square, facing=facing)


@dataclass(frozen=True, slots=True)
class Turned(Event):
    figure: str
    facing: Facing

    def apply(self, state: State) -> None:
        amend(state.figures, self.figure, facing=self.facing)


@dataclass(frozen=True, slots=True)
class Placed(Event):
    """Put on a square without walking there."""

    figure: str
    square: Square

    def apply(self, state: State) -> None:
        amend(state.figures, self.figure, square=self.square)


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    figure: str
    square: Square

    def apply(self, state: State) -> None:
        amend(state.figures, self.figure, square=self.square, status=Status.STANDING)


@dataclass(frozen=True, slots=True)
class Left(Event):
    figure: str

    def apply(self, state: State) -> None:
        amend(state.figures, self.figure, status=Status.OUT)


@dataclass(frozen=True, slots=True)
class Fell(Event):
    """The figure drops all that it carries (B-14)."""

    figure: str

    def apply(self, state: State) -> None:
        figure = state.figures[self.figure]
        if figure.carrying:
            bundle = Bundle(f"bundle {len(state.fixtures)}", figure.square, figure.carrying)
            state.fixtures[bundle.id] = bundle
        amend(state.figures, self.figure, status=Status.FALLEN, carrying=())


@dataclass(frozen=True, slots=True)
class DoorMoved(Event):
    figure: str
    door: str
    open: bool

    def apply(self, state: State) -> None:
        amend(state.fixtures, self.door, open=self.open)


@dataclass(frozen=True, slots=True)
class Unlocked(Event):
    figure: str
    fixture: str
    forced: bool

    def apply(self, state: State) -> None:
        amend(state.fixtures, self.fixture, locked=False)


@dataclass(frozen=True, slots=True)
class LeverPulled(Event):
    figure: str
    lever: str

    def apply(self, state: State) -> None:
        amend(state.fixtures, self.lever, pulled=True)
        for pedestal in list(state.fixtures_of(Pedestal)):
            if pedestal.lever == self.lever:
                amend(state.fixtures, pedestal.id, warded=False)


@dataclass(frozen=True, slots=True)
class Stocked(Event):
    chest: str
    item: str

    def apply(self, state: State) -> None:
        amend(state.fixtures, self.chest, contents=(*state.fixture(self.chest, Container).contents, self.item))


@dataclass(frozen=True, slots=True)
class Took(Event):
    figure: str
    container: str
    items: tuple[str, ...]
    surprise: bool

    def apply(self, state: State) -> None:
        amend(state.fixtures, self.container, contents=(), emptied=True)
        amend(state.figures, self.figure, carrying=state.figures[self.figure].carrying + self.items)

    @property
    def reveals(self) -> bool:
        return self.surprise


@dataclass(frozen=True, slots=True)
class Drank(Event):
    figure: str
    item: str

    def apply(self, state: State) -> None:
        carrying = list(state.figures[self.figure].carrying)
        carrying.remove(self.item)
        amend(state.figures, self.figure, carrying=tuple(carrying))


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int

    def apply(self, state: State) -> None:
        state.round = self.round


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    held: tuple[tuple[str, str], ...]
    """Each zone held, after the side that holds it."""

    def apply(self, state: State) -> None:
        state.rounds_ended = state.round
        for claim in self.held:
            state.rounds_held[claim] = state.rounds_held.get(claim, 0) + 1


@dataclass(frozen=True, slots=True)
class PhaseChanged(Event):
    phase: Phase

    def apply(self, state: State) -> None:
        state.phase = self.phase
        if self.phase is Phase.COMBAT:
            state.rounds_before_combat = state.round


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    outcome: Outcome

    def apply(self, state: State) -> None:
        state.outcome = self.outcome
