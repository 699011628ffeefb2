"""How a system's share of the state is changed by hand, outside its rules: on the free table, or by a reload."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from game.core.figures import Figure
from game.core.state import State, amend
from game.systems.keys import NoKeys
from game.view.kit import Kit
from game.view.message import Text, msg

FighterT = TypeVar("FighterT")
RulesT = TypeVar("RulesT")


@dataclass(frozen=True, slots=True)
class Counter:
    """A number of a fighter that can be set from 0 to `most`. At 0, a `vital` one fells the figure."""

    key: str
    icon: str
    label: Text
    value: int
    most: int
    vital: bool = False


@dataclass(frozen=True, slots=True)
class Checkbox:
    icon: str
    label: Text
    ticked: bool


@dataclass(frozen=True, slots=True)
class Checklist:
    """Boxes of a fighter that can be ticked and cleared in any order."""

    key: str
    icon: str
    label: Text
    boxes: tuple[Checkbox, ...]


class ByHand(Generic[FighterT, RulesT]):
    """A fighter is the frozen record of one figure, which has its `sheet`. Methods change the state they are given.

    As it stands, it suits a system with no keys of its own, whose fighters and sheets have a `life`.
    """

    def fighters(self, state: State) -> dict[str, FighterT]:
        """The state's own dictionary, which the system's part calls `fighters`."""
        return cast(dict[str, FighterT], next(part.fighters for part in state.parts if hasattr(part, "fighters")))

    def refitted(self, fighter: FighterT, fresh: FighterT) -> FighterT:
        """The fighter with the sheet of `fresh`, and as much of what has befallen it as still makes sense."""
        old, new = cast(Any, fighter), cast(Any, fresh)
        return cast(FighterT, replace(old, sheet=new.sheet, life=as_spent(old.life, old.sheet.life, new.life)))

    def rules(self, state: State) -> RulesT:
        """The scenario's own dice, cards and options."""
        return cast(RulesT, NoKeys())

    def set_rules(self, state: State, rules: RulesT) -> None:
        pass

    def tidy(self, state: State) -> None:
        """Drop whatever no longer holds, now that figures have been moved, felled or taken off."""

    def counters(self, state: State, figure: Figure) -> tuple[Counter, ...]:
        fighter = cast(Any, self.fighters(state)[figure.id])
        return (life_counter(fighter.life, fighter.sheet.life),)

    def set_counter(self, state: State, figure: Figure, key: str, value: int) -> None:
        amend(self.fighters(state), figure.id, **{key: value})

    def checklists(self, state: State, figure: Figure) -> tuple[Checklist, ...]:
        return ()

    def toggle(self, state: State, figure: Figure, key: str, place: int) -> None:
        """Tick or clear a box of one of its `checklists`."""

    def kit(self, state: State) -> Kit:
        return Kit()


class Refereed(ByHand[FighterT, RulesT], ABC):
    """Lets the free table order an attack, which the system's rules then play."""

    @abstractmethod
    def activate(self, state: State, attacker: Figure, defender: Figure) -> None:
        """In a round of combat, give the attacker a whole activation now. If it is left scripted, it acts by itself."""

    @abstractmethod
    def stand_down(self, state: State, before: State, attacker: Figure) -> None:
        """Once it has attacked, give back what that cost it, and put the turn order back as it was `before`."""


def life_counter(left: int, most: int) -> Counter:
    return Counter("life", "hearts", msg("Life"), left, most, vital=True)


def as_spent(left: int, most: int, new_most: int) -> int:
    """What is left of a changed maximum, if as much is gone as before. A change never takes the last point."""
    return min(new_most, max(min(left, 1), new_most - (most - left))) if left or not most else 0


def take_in_hand(state: State, side: str) -> None:
    """Have a scripted side asked like a player's."""
    sides = dict(state.setup.sides)
    amend(sides, side, scripted=False)
    state.setup = replace(state.setup, sides=sides)


def copy_fields(target: object, source: object, *names: str) -> None:
    for name in names:
        setattr(target, name, getattr(source, name))


def put_back(fighters: dict[str, Any], earlier: dict[str, Any], figure: str, *names: str) -> None:
    amend(fighters, figure, **{name: getattr(earlier[figure], name) for name in names})
