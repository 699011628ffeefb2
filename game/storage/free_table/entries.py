"""The figures of a position, as the entries of a scenario."""

from collections import Counter

from game.core.figures import Figure, Status
from game.core.geometry import Facing, Square
from game.core.state import State
from game.core.words import Words
from game.match.carrying import member_of
from game.stealth.heist import Heist
from game.storage.free_table.profiles import Profiles, unnumbered
from game.storage.scenario.schema import (
    FigureEntry,
)
from game.storage.scenario.site import Site


class Entries:
    """`heist` is the infiltration, unless the alarm has ended it."""

    def __init__(self, state: State, heist: Heist | None, site: Site, profiles: Profiles) -> None:
        self._state, self._heist, self._site, self._profiles = state, heist, site, profiles
        groups = self._groups()
        self._entries = {group[0].id: self._entry(group) for group in groups}
        self.ids = self._ids_in_the_file(groups)

    def of(self, side: str) -> tuple[FigureEntry, ...]:
        return tuple(entry for name, entry in self._entries.items() if self._state.figures[name].side == side)

    def _groups(self) -> list[list[Figure]]:
        """Those who stand, and those who have yet to come. A lone figure is a group of one."""
        expected = {name for it in (self._heist.thresholds if self._heist else ()) for name in it.patrols}
        groups: dict[str, list[Figure]] = {}
        for figure in self._state.figures.values():
            if figure.standing or (figure.status is Status.WAITING and (figure.arrival or figure.id in expected)):
                groups.setdefault(figure.group or figure.id, []).append(figure)
        return list(groups.values())

    def _entry(self, group: list[Figure]) -> FigureEntry:
        state, leader = self._state, group[0]
        moulds = {figure.id: self._profiles.of(member_of(state, figure.id)) for figure in group}
        mould, look = moulds[leader.id], state.setup.looks[leader.id]
        own, others = ([it for it in group if (moulds[it.id] == mould) == alike] for alike in (True, False))
        others.sort(key=lambda figure: moulds[figure.id].key)
        joined = Counter(moulds[figure.id] for figure in others)
        name, patrol, post = look.group or look.name, self._patrol(leader), self._post(leader)
        brought = Counter(leader.carrying) - Counter(item for item, _ in mould.carries)
        fought = state.round - state.rounds_before_combat if not self._heist else 0
        return FigureEntry(
            mould.key,
            None if patrol else post or self._as_in_tiled(leader.square),
            patrol,
            name=Words() if unnumbered(name) == mould.look.name else name,
            facing=None if patrol or post or leader.facing is Facing.SOUTH else leader.facing,
            carries=tuple(item for item in brought.elements() if item not in (*self._site.prizes, *state.setup.loot)),
            arrives=None if leader.standing or not leader.arrival else max(1, leader.arrival - max(0, fought - 1)),
            count=None if len(own) == mould.count else len(own),
            joined_by=tuple(it.key for it, number in joined.items() for _ in range(max(1, number // it.count))),
            others_at=tuple(self._as_in_tiled(it.square) for it in (*own[1:], *others)) if leader.standing else (),
        )

    def _as_in_tiled(self, square: Square) -> Square:
        return Square(**self._site.as_in_tiled(square))

    def _patrol(self, figure: Figure) -> str | None:
        """A guard that has not been moved by hand goes back to the start of its round."""
        guard = self._heist.guards.get(figure.id) if self._heist else None
        patrols = self._site.patrols.items() if guard and not guard.is_sentry else ()
        return next(
            (name for name, line in patrols if guard and self._site.route(line, figure.size) == guard.route), None
        )

    def _post(self, figure: Figure) -> str | None:
        """The spawn of a sentry that looks several ways in turn, which only the map can say."""
        guard = self._heist.guards.get(figure.id) if self._heist else None
        spawns = self._site.spawns.items() if guard and len(guard.turns) > 1 else ()
        return next((name for name, spawn in spawns if spawn.square == figure.square), None)

    def _ids_in_the_file(self, groups: list[list[Figure]]) -> dict[str, str]:
        """For each figure, the id that the loader will give its entry."""
        copies, seen, ids = Counter(entry.profile for entry in self._entries.values()), Counter[str](), dict[str, str]()
        for side in self._state.setup.sides:
            for group in (group for group in groups if group[0].side == side):
                profile = self._entries[group[0].id].profile
                seen[profile] += 1
                ids |= {it.id: f"{profile}_{seen[profile]}" if copies[profile] > 1 else profile for it in group}
        return ids
