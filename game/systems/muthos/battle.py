"""Muthos's share of the state, and its groups."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.state import Part, State
from game.systems.muthos.sheet import Options, Rules, Sheet

ACTIONS = 2


@dataclass(frozen=True, slots=True)
class Fighter:
    sheet: Sheet
    life: int


@dataclass(frozen=True, slots=True)
class LastMove:
    """What is needed to let single figures end it somewhere else (MU-12)."""

    origins: tuple[tuple[str, Square], ...]
    """Where each figure that may still be adjusted set off from."""
    budget: int
    charged: str | None


@dataclass(frozen=True, slots=True)
class Activation:
    group: str
    actions: int = ACTIONS
    """Those left."""
    doors: int = 0
    """The squares that doors have taken off its next move."""
    last_move: LastMove | None = None


class Spare(NamedTuple):
    striker: str
    target: str


@dataclass
class Battle(Part):
    fighters: dict[str, Fighter]
    options: Options
    acted: frozenset[str] = frozenset()
    """The groups that have had their activation in this round."""
    ambushers: str | None = None
    token: str | None = None
    """The side whose token is out of the bag."""
    activation: Activation | None = None
    spares: tuple[Spare, ...] = ()
    """The spare dice given so far in the melee under way."""
    needs: int = 0
    """The face that the last dice thrown need, which a screen must know to show what they mean."""


def prepare(sheets: Mapping[str, Sheet], rules: Rules) -> Battle:
    return Battle({name: Fighter(sheet, sheet.resistance) for name, sheet in sheets.items()}, rules.options)


def fighter_of(state: State, figure: Figure) -> Fighter:
    return state.part(Battle).fighters[figure.id]


def group_of(figure: Figure) -> str:
    """A group has the id of its first figure, even once that one has fallen."""
    return figure.group or figure.id


def members(state: State, group: str) -> list[Figure]:
    """Those that are standing."""
    return [figure for figure in state.figures.values() if (figure.group or figure.id) == group and figure.standing]


def groups(state: State, side: str | None = None) -> list[str]:
    """Those with a figure standing."""
    return list(dict.fromkeys(map(group_of, state.standing(side))))


def side_of(state: State, group: str) -> str:
    return state.figures[group].side


def enemy_groups(state: State, group: str) -> list[str]:
    return list(dict.fromkeys(map(group_of, state.enemies_of(state.figures[group]))))


def move_of(state: State, group: str) -> int:
    """That of its slowest figure."""
    return min((fighter_of(state, figure).sheet.move for figure in members(state, group)), default=0)


def activation_of(state: State, group: str) -> Activation:
    """Its activation so far, or a fresh one if it is not the group that is acting."""
    activation = state.part(Battle).activation
    return activation if activation and activation.group == group else Activation(group)


def move_left(state: State, group: str) -> int:
    return move_of(state, group) - activation_of(state, group).doors
