"""What can happen in a Hell Dorado turn. The events of an attack are in `attack_events`."""

from dataclasses import dataclass, replace

from game.core.geometry import Square
from game.core.state import State, amend
from game.core.table import Event
from game.systems.hell_dorado.battle import Activation, Battle, activation_of
from game.systems.hell_dorado.options import Gait


@dataclass(frozen=True, slots=True)
class Ambushed(Event):
    side: str

    def apply(self, state: State) -> None:
        state.part(Battle).ambushers = self.side


@dataclass(frozen=True, slots=True)
class CommandRefilled(Event):
    pools: tuple[tuple[str, int], ...]

    def apply(self, state: State) -> None:
        state.part(Battle).command = dict(self.pools)


@dataclass(frozen=True, slots=True)
class Dominated(Event):
    side: str
    scores: tuple[tuple[str, int], ...]
    by_kills: bool
    """Whether the scores are last turn's kills, and not command plus fighters."""

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.dominant, battle.kills = self.side, {}


@dataclass(frozen=True, slots=True)
class LeadGiven(Event):
    side: str

    def apply(self, state: State) -> None:
        state.part(Battle).to_play = self.side


@dataclass(frozen=True, slots=True)
class Passed(Event):
    side: str

    def apply(self, state: State) -> None:
        _hand_over(state, self.side)


@dataclass(frozen=True, slots=True)
class ActivationBegan(Event):
    figure: str

    def apply(self, state: State) -> None:
        state.part(Battle).activation = Activation(self.figure)


@dataclass(frozen=True, slots=True)
class ActivationEnded(Event):
    figure: str

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.activation = None
        amend(battle.fighters, self.figure, acted=True)
        _hand_over(state, state.figures[self.figure].side)


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    """States count down (HD-10)."""

    recovered: tuple[str, ...]
    """The fighters for which a state ends."""

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.ambushers = battle.to_play = None
        for name, fighter in battle.fighters.items():
            pain, stunned = max(0, fighter.pain - 1), max(0, fighter.stunned - 1)
            amend(battle.fighters, name, acted=False, pain=pain, stunned=stunned)


@dataclass(frozen=True, slots=True)
class SetOff(Event):
    """Comes before the steps of a move."""

    figure: str
    gait: Gait
    destination: Square

    def apply(self, state: State) -> None:
        _set_gait(state, self.figure, self.gait)


@dataclass(frozen=True, slots=True)
class MoveSpent(Event):
    figure: str
    toises: float

    def apply(self, state: State) -> None:
        activation = activation_of(state, state.figures[self.figure])
        state.part(Battle).activation = replace(activation, spent=activation.spent + self.toises)


@dataclass(frozen=True, slots=True)
class BrokeOff(Event):
    figure: str

    def apply(self, state: State) -> None:
        _set_gait(state, self.figure, Gait.BREAK_OFF)


@dataclass(frozen=True, slots=True)
class StoodUp(Event):
    figure: str

    def apply(self, state: State) -> None:
        amend(state.part(Battle).fighters, self.figure, knocked_down=False)
        _set_gait(state, self.figure, Gait.RISE)


@dataclass(frozen=True, slots=True)
class Reloaded(Event):
    figure: str

    def apply(self, state: State) -> None:
        amend(state.part(Battle).fighters, self.figure, unloaded=())


@dataclass(frozen=True, slots=True)
class OrderGiven(Event):
    figure: str
    order: int
    target: str
    cost: int

    def apply(self, state: State) -> None:
        battle, figure = state.part(Battle), state.figures[self.figure]
        battle.command[figure.side] -= self.cost
        battle.activation = replace(activation_of(state, figure), ordered=True)


@dataclass(frozen=True, slots=True)
class Healed(Event):
    figure: str
    life: int

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        amend(fighters, self.figure, life=fighters[self.figure].life + self.life)


@dataclass(frozen=True, slots=True)
class Rallied(Event):
    figure: str

    def apply(self, state: State) -> None:
        amend(state.part(Battle).fighters, self.figure, pain=0, stunned=0, knocked_down=False)


def _set_gait(state: State, figure: str, gait: Gait) -> None:
    state.part(Battle).activation = replace(activation_of(state, state.figures[figure]), gait=gait)


def _hand_over(state: State, side: str) -> None:
    sides = list(state.setup.sides)
    state.part(Battle).to_play = sides[(sides.index(side) + 1) % len(sides)]
