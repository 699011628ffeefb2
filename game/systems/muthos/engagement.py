"""Who fights whom, who supports, and how much of each figure's capacity is used (MU-2, MU-10).

It all follows from where the figures stand, so nothing of it is stored.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.core.state import State
from game.systems.muthos.layout import Layout, Stand, chained, layout_of


class Load(NamedTuple):
    """`used` can pass `capacity` with a single opponent, since one is always allowed."""

    used: int
    capacity: int


@dataclass(frozen=True, slots=True)
class Engagement:
    """It is cached: do not change it."""

    opponents: dict[str, tuple[str, ...]]
    """For each figure that fights, those that it fights, the ones that face it squarely first."""
    loads: dict[str, Load]
    """For the same figures."""
    supporters: frozenset[str]
    foes: dict[str, tuple[str, ...]]
    """For each engaged group, the enemy groups that it touches, with room to fight them or not."""

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Each pair of opponents, once."""
        return [(one, other) for one, others in self.opponents.items() for other in others if one < other]


def engagement(state: State) -> Engagement:
    return engagement_in(layout_of(state))


@lru_cache(maxsize=1024)
def engagement_in(layout: Layout) -> Engagement:
    contacts = _contacts(layout)
    pairing = _Pairing(contacts)
    foes: dict[str, dict[str, None]] = {}
    for one, other in contacts:
        foes.setdefault(one.group, {})[other.group] = foes.setdefault(other.group, {})[one.group] = None
    touching = {stand.id for pair in contacts for stand in pair}
    supporters = set()
    for group in pairing.groups:
        stands = layout.of(group)
        pressing = chained([stand for stand in stands if stand.id in touching], stands, layout.touch)
        supporters |= {stand.id for stand in pressing if stand.id not in pairing.opponents}
    loads = {it.id: Load(pairing.used[it.id], it.capacity) for it in layout.stands if it.id in pairing.opponents}
    return Engagement(pairing.opponents, loads, frozenset(supporters), {name: tuple(it) for name, it in foes.items()})


def has_room(layout: Layout, moved: Stand) -> bool:
    """Whether the figure would fight from there, and put nobody out of the fight.

    The first of its group may take the place of other figures, as long as each of their groups still fights.
    """
    before, after = fighting(layout, but=moved), fighting(layout.with_moved(moved))
    if moved.id not in after:
        return False
    if moved.group in before.values():
        return before.keys() <= after.keys()
    return set(before.values()) <= set(after.values())


def fighting(layout: Layout, *, but: Stand | None = None) -> dict[str, str]:
    """The figures that have an opponent, each with its group."""
    stands = tuple(stand for stand in layout.stands if not but or stand.id != but.id)
    return _fighting(Layout(layout.ground, stands))


@lru_cache(maxsize=4096)
def _fighting(layout: Layout) -> dict[str, str]:
    opponents = _Pairing(_contacts(layout)).opponents
    return {stand.id: stand.group for stand in layout.stands if stand.id in opponents}


def _contacts(layout: Layout) -> list[tuple[Stand, Stand]]:
    """Enemies that touch: by a side first, then by a corner."""
    found = []
    # For each side, the enemies that come later in the layout.
    later = {side: layout.enemies(side) for side in {stand.side for stand in layout.stands}}
    for one in layout.stands:
        (x, y), size = one.base
        for side, enemies in later.items():
            if side != one.side:
                del enemies[0]
        for other in later[one.side]:
            (other_x, other_y), other_size = other.base
            is_near = -other_size <= other_x - x <= size and -other_size <= other_y - y <= size
            if is_near and layout.touch(one, other):
                found.append((one, other))
    return sorted(found, key=lambda pair: sum(pair[0].base.gap(pair[1].base)))


class _Pairing:
    """Turns contacts into fights for as long as both figures have room, serving first those that have none."""

    def __init__(self, contacts: list[tuple[Stand, Stand]]) -> None:
        self.opponents: dict[str, tuple[str, ...]] = {}
        self.used: Counter[str] = Counter()
        self.groups: set[str] = set()
        priorities: tuple[Callable[[Stand, Stand], bool], ...] = (
            lambda one, other: not (self.used[one.id] or self.used[other.id]),
            lambda one, other: not self.groups.issuperset((one.group, other.group)),
            lambda one, other: not (self.used[one.id] and self.used[other.id]),
            lambda one, other: other.id not in self.opponents.get(one.id, ()),
        )
        for is_due in priorities:
            for one, other in contacts:
                if is_due(one, other) and self._takes(one, other) and self._takes(other, one):
                    self._add(one, other)
                    self._add(other, one)

    def _takes(self, stand: Stand, opponent: Stand) -> bool:
        return not self.used[stand.id] or self.used[stand.id] + opponent.bulk <= stand.capacity

    def _add(self, stand: Stand, opponent: Stand) -> None:
        self.opponents[stand.id] = (*self.opponents.get(stand.id, ()), opponent.id)
        self.used[stand.id] += opponent.bulk
        self.groups.add(stand.group)
