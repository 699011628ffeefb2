"""The events of a round: who acts when, and what waits until a group has acted."""

from dataclasses import dataclass, replace

from game.core.state import State, amend
from game.core.table import Event, Notice
from game.systems.nephilim.battle import Battle, Group
from game.systems.nephilim.fighter import Lasting
from game.systems.nephilim.results import Result


@dataclass(frozen=True, slots=True)
class Ambushed(Event):
    side: str
    unaware: tuple[str, ...]

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.ambushers = self.side
        for name in self.unaware:
            amend(battle.fighters, name, unaware=True)


@dataclass(frozen=True, slots=True)
class Seized(Event):
    """A Nephilim spends a point of Sapience, or an initiate gives up a degree of Sun."""

    figure: str
    sun: bool

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        fighter = battle.fighters[self.figure]
        battle.priority += (self.figure,)
        if self.sun:
            amend(battle.fighters, self.figure, ka=replace(fighter.ka, sun=fighter.ka.sun - 1), sacrificed=True)
        else:
            amend(battle.fighters, self.figure, sapience=fighter.sapience - 1)


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Notice):
    bonuses: tuple[tuple[str, int], ...]
    """Each fighter of one side, with its d6, in the order of the dice."""


@dataclass(frozen=True, slots=True)
class Ordered(Event):
    groups: tuple[Group, ...]

    def apply(self, state: State) -> None:
        state.part(Battle).order = self.groups


@dataclass(frozen=True, slots=True)
class GroupOpened(Event):
    """Its members may defend again (NE-7)."""

    group: Group
    standing: tuple[str, ...]

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.groups_opened += 1
        battle.stood = {name: state.figures[name].square for name in self.standing} if len(self.standing) > 1 else {}
        members = [state.figures[name] for name in self.standing]
        battle.faced = {it.id: it.facing for it in members} if len({it.side for it in members}) > 1 else {}
        for name in self.standing:
            amend(battle.fighters, name, exposed=False, unaware=False)


@dataclass(frozen=True, slots=True)
class Deferred(Event):
    result: Result
    to_next_round: bool = False

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        if self.to_next_round:
            battle.next_round += (self.result,)
        else:
            battle.pending += (self.result,)


@dataclass(frozen=True, slots=True)
class Settling(Event):
    """The results that were deferred follow: those of a group, or else the last round's spells."""

    results: tuple[Result, ...]
    spells: bool = False

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.stood, battle.faced, battle.pending = {}, {}, ()
        if self.spells:
            battle.next_round = ()


@dataclass(frozen=True, slots=True)
class RoundClosed(Event):
    """Whatever lasts a round, or counts rounds, moves on."""

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.priority, battle.order, battle.groups_opened = (), None, 0
        for name, fighter in battle.fighters.items():
            battle.fighters[name] = replace(
                fighter,
                acted=False,
                defences=0,
                composed=False,
                drawing=False,
                unsettled=fighter.unsettled_next,
                unsettled_next=False,
                curse=_worn(fighter.curse),
                ward=_worn(fighter.ward),
            )


def _worn(effect: Lasting | None) -> Lasting | None:
    return Lasting(effect.amount, effect.rounds - 1) if effect and effect.rounds else None
