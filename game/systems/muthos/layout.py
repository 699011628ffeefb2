"""Where everyone stands, as one frozen value: what formations try out, and what their caches are keyed by."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.core.board import Ground
from game.core.geometry import Footprint, Metric, Square
from game.core.handling import barred_doors
from game.core.sight import contact_corners, in_contact, sees
from game.core.state import State
from game.systems.muthos.battle import Battle, group_of
from game.systems.muthos.sheet import capacity

COHESION = 2

distance = Metric.MEASURED.distance


class Stand(NamedTuple):
    """One standing figure."""

    id: str
    side: str
    group: str
    base: Footprint
    attack: int
    bulk: int
    capacity: int
    barred: frozenset[Square]
    """The doors that it has no key for."""

    def at(self, square: Square) -> "Stand":
        return self._replace(base=Footprint(square, self.base.size))


class Layout(NamedTuple):
    ground: Ground
    stands: tuple[Stand, ...]

    def stand(self, figure: str) -> Stand:
        return next(stand for stand in self.stands if stand.id == figure)

    def of(self, *groups: str) -> list[Stand]:
        return [stand for stand in self.stands if stand.group in groups]

    def enemies(self, side: str) -> list[Stand]:
        return [stand for stand in self.stands if stand.side != side]

    def with_moved(self, moved: Stand) -> "Layout":
        return Layout(self.ground, tuple(moved if stand.id == moved.id else stand for stand in self.stands))

    def taken(self, *, but: Stand) -> frozenset[Square]:
        return filled(stand for stand in self.stands if stand.id != but.id)

    def beside(self, stand: Stand, others: Iterable[Stand]) -> frozenset[Square]:
        """Where the figure would be in contact with one of the others."""
        return frozenset[Square]().union(*(contact_corners(self.ground, stand.base.size, it.base) for it in others))

    def touch(self, one: Stand, other: Stand) -> bool:
        return in_contact(self.ground, one.base, other.base)

    def are_close(self, one: Stand, other: Stand) -> bool:
        """Whether they are near enough to hold a group together (MU-1)."""
        return distance(one.base, other.base) <= COHESION and sees(self.ground, one.base, other.base)

    def is_together(self, group: str) -> bool:
        stands = self.of(group)
        return len(chained(stands[:1], stands, self.are_close)) == len(stands)


@dataclass(frozen=True, slots=True)
class _Sources:
    """All that a layout is made from. They are seldom replaced, so comparing them is far cheaper than hashing them."""

    records: tuple[object, ...]
    state: State = field(compare=False)

    def __hash__(self) -> int:
        return 0


def layout_of(state: State) -> Layout:
    battle = state.part(Battle)
    records = *state.figures.values(), *state.fixtures.values(), *battle.fighters.values()
    return _laid_out(_Sources((state.setup.board, battle.options, *records), state))


@lru_cache(maxsize=2)
def _laid_out(sources: _Sources) -> Layout:
    state = sources.state
    battle, stands = state.part(Battle), []
    for figure in state.standing():
        sheet = battle.fighters[figure.id].sheet
        numbers = sheet.attack, battle.options.bulk(sheet), capacity(sheet)
        barred = barred_doors(state, figure)
        stands.append(Stand(figure.id, figure.side, group_of(figure), figure.footprint, *numbers, barred))
    return Layout(state.ground, tuple(stands))


def filled(stands: Iterable[Stand]) -> frozenset[Square]:
    return frozenset([square for stand in stands for square in stand.base.squares])


def chained(first: Sequence[Stand], stands: Sequence[Stand], linked: Callable[[Stand, Stand], bool]) -> list[Stand]:
    """The first ones, then all that are linked to them from figure to figure."""
    chain = list(first)
    for link in chain:
        chain += [stand for stand in stands if stand not in chain and linked(link, stand)]
    return chain
