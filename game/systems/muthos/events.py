"""What can happen in a Muthos round. The events of a melee or a shot are in `fight_events`."""

from dataclasses import dataclass, replace

from game.core import events
from game.core.state import State, amend
from game.core.table import Event, Notice
from game.systems.muthos.battle import Activation, Battle, LastMove, activation_of, group_of
from game.systems.muthos.formation import DOOR_COST, Route


@dataclass(frozen=True, slots=True)
class Ambushed(Event):
    side: str

    def apply(self, state: State) -> None:
        state.part(Battle).ambushers = self.side


@dataclass(frozen=True, slots=True)
class TokenDrawn(Event):
    side: str
    bag: tuple[str, ...]
    """The side of each token that could have come out."""

    def apply(self, state: State) -> None:
        state.part(Battle).token = self.side


@dataclass(frozen=True, slots=True)
class BagEmptied(Event):
    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.acted, battle.ambushers, battle.token = frozenset(), None, None


@dataclass(frozen=True, slots=True)
class ActivationBegan(Event):
    group: str

    def apply(self, state: State) -> None:
        state.part(Battle).activation = Activation(self.group)


@dataclass(frozen=True, slots=True)
class ActivationEnded(Event):
    group: str

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.activation = battle.token = None
        battle.acted |= {self.group}


@dataclass(frozen=True, slots=True)
class ActionSpent(Event):
    """Comes first in any action but a move."""

    group: str

    def apply(self, state: State) -> None:
        activation = activation_of(state, self.group)
        state.part(Battle).activation = replace(activation, actions=activation.actions - 1, last_move=None)


@dataclass(frozen=True, slots=True)
class DoorPaid(Event):
    group: str

    def apply(self, state: State) -> None:
        activation = activation_of(state, self.group)
        state.part(Battle).activation = replace(activation, doors=activation.doors + DOOR_COST, last_move=None)


@dataclass(frozen=True, slots=True)
class SetOff(Event):
    """Spends an action, and comes before the steps of a march, a withdrawal or a charge."""

    group: str
    routes: tuple[Route, ...]
    move: LastMove

    def apply(self, state: State) -> None:
        actions = activation_of(state, self.group).actions - 1
        state.part(Battle).activation = Activation(self.group, actions, last_move=self.move)


@dataclass(frozen=True, slots=True)
class RanksClosed(Notice):
    """Comes before the steps."""

    group: str
    routes: tuple[Route, ...]


@dataclass(frozen=True, slots=True)
class Adjusted(Event):
    """Comes before the figure is placed."""

    figure: str

    def apply(self, state: State) -> None:
        activation = activation_of(state, group_of(state.figures[self.figure]))
        if last := activation.last_move:
            origins = tuple(origin for origin in last.origins if origin[0] != self.figure)
            state.part(Battle).activation = replace(activation, last_move=replace(last, origins=origins))


@dataclass(frozen=True, slots=True)
class Drank(events.Drank):
    life: int
    """Regained."""

    def apply(self, state: State) -> None:
        events.Drank.apply(self, state)
        fighters = state.part(Battle).fighters
        amend(fighters, self.figure, life=fighters[self.figure].life + self.life)
