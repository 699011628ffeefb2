"""Brawl's sheet, its share of the state, and the events that change it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Le

from game.core.state import Part, State, amend
from game.core.table import Event, Hurt
from game.systems.keys import NoKeys


@dataclass(frozen=True, slots=True)
class Sheet:
    life: Annotated[int, Ge(1), Le(20)]
    attack: Annotated[int, Ge(1), Le(6)]
    move: Annotated[int, Ge(0), Le(12)] = 4


@dataclass(frozen=True, slots=True)
class Fighter:
    sheet: Sheet
    life: int
    last_round: int = 0
    """The last in which it has had its turn."""


@dataclass
class Battle(Part):
    fighters: dict[str, Fighter]


def prepare(sheets: Mapping[str, Sheet], rules: NoKeys) -> Battle:
    return Battle({name: Fighter(sheet, sheet.life) for name, sheet in sheets.items()})


def fighter_of(state: State, figure: str) -> Fighter:
    return state.part(Battle).fighters[figure]


@dataclass(frozen=True, slots=True)
class Punched(Event):
    figure: str
    target: str
    hits: int

    def apply(self, state: State) -> None:
        life = fighter_of(state, self.target).life - self.hits
        amend(state.part(Battle).fighters, self.target, life=max(0, life))

    @property
    def hurt(self) -> Hurt:
        return Hurt(self.target, self.hits, (self.figure,))


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    figure: str

    def apply(self, state: State) -> None:
        amend(state.part(Battle).fighters, self.figure, last_round=state.round)
