"""Everything about a game at one moment."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, Self, TypeVar

from game.core.board import Ground
from game.core.codec import Variant
from game.core.figures import Figure
from game.core.fixtures import Door, Fixture
from game.core.geometry import Square
from game.core.setup import Phase, Setup


class Part(Variant):
    """The share of the state that one rule set owns: a dataclass of frozen values and of dictionaries of them."""

    def copy(self) -> Self:
        twin = copy.copy(self)
        vars(twin).update({name: dict(value) for name, value in vars(self).items() if type(value) is dict})
        return twin


P = TypeVar("P", bound=Part)
F = TypeVar("F", bound=Fixture)


class Ending(Enum):
    OBJECTIVES = "objectives"
    NOBODY_LEFT = "nobody_left"
    ROUND_LIMIT = "round_limit"
    CONCEDED = "conceded"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: str | None
    ending: Ending


@dataclass(slots=True)
class State:
    """Only events change it, so that replaying them on a copy keeps the screen's picture exact."""

    setup: Setup
    figures: dict[str, Figure]
    fixtures: dict[str, Fixture] = field(default_factory=dict)
    parts: tuple[Part, ...] = ()
    phase: Phase = Phase.BRIEFING
    round: int = 0
    rounds_ended: int = 0
    rounds_before_combat: int = 0
    rounds_held: dict[tuple[str, str], int] = field(default_factory=dict)
    """By side and zone."""
    rolls: int = 0
    outcome: Outcome | None = None

    def copy(self) -> "State":
        return replace(
            self,
            figures=dict(self.figures),
            fixtures=dict(self.fixtures),
            parts=tuple(part.copy() for part in self.parts),
            rounds_held=dict(self.rounds_held),
        )

    def find_part(self, kind: type[P]) -> P | None:
        for part in self.parts:
            if type(part) is kind:
                return part
        return None

    def part(self, kind: type[P]) -> P:
        part = self.find_part(kind)
        if part is None:
            raise LookupError(f"this game has no {kind.__name__}")
        return part

    def fixture(self, fixture_id: str, kind: type[F]) -> F:
        fixture = self.fixtures[fixture_id]
        if not isinstance(fixture, kind):
            raise LookupError(f"{fixture_id} is not a {kind.__name__}")
        return fixture

    def fixtures_of(self, kind: type[F]) -> Iterator[F]:
        return (fixture for fixture in self.fixtures.values() if isinstance(fixture, kind))

    def closed_doors_on(self, squares: tuple[Square, ...]) -> list[Door]:
        return [door for door in self.fixtures_of(Door) if door.square in squares and not door.open]

    @property
    def ground(self) -> Ground:
        closed = [door.square for door in self.fixtures.values() if type(door) is Door and not door.open]
        return Ground(self.setup.board, frozenset(closed))

    @property
    def between_rounds(self) -> bool:
        return self.round == self.rounds_ended

    def standing(self, side: str | None = None) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.standing and side in (None, figure.side)]

    def enemies_of(self, figure: Figure) -> list[Figure]:
        return [other for other in self.figures.values() if other.standing and other.side != figure.side]

    def allies_of(self, figure: Figure) -> list[Figure]:
        return [it for it in self.figures.values() if it.side == figure.side and it.standing and it.id != figure.id]

    def is_scripted(self, figure: Figure) -> bool:
        return self.setup.sides[figure.side].scripted


def filled_by(figures: list[Figure]) -> frozenset[Square]:
    return frozenset([square for figure in figures for square in figure.footprint.squares])


def amend(records: dict[str, Any], key: str, **changes: object) -> None:
    """Swap a frozen record for a changed copy."""
    records[key] = replace(records[key], **changes)
