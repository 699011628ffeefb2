"""A quick guess at what a group and one enemy group could do to each other, without planning their moves."""

from functools import cached_property

from game.core.geometry import Footprint
from game.core.sight import sees
from game.systems.muthos.battle import Battle, members, move_of
from game.systems.muthos.engagement import engagement
from game.systems.muthos.layout import distance
from game.systems.muthos.melee import Pool
from game.systems.muthos.planning import range_of, whole_band
from game.systems.muthos.sheet import capacity
from game.systems.muthos.tactics.scales import Scales, wounds_from


class Troop:
    """What the guesses need to know of one group."""

    def __init__(self, scales: Scales, group: str) -> None:
        state = scales.state
        self.group = group
        self.pool = whole_band(state, group).whole
        self.bases = [figure.footprint for figure in members(state, group)]
        self.move, self.range = move_of(state, group), range_of(state, group)
        self.dice = sum(member.sheet.attack for member in self.pool.members)
        self.is_engaged = group in engagement(state).foes


class Rival:
    """An enemy group as one of ours sees it. Every worth is to our side."""

    def __init__(self, scales: Scales, ours: Troop, theirs: Troop) -> None:
        self._scales = scales
        self._ours = ours
        self.troop = theirs

    def gap(self, base: Footprint) -> float:
        return min([distance(base, theirs) for theirs in self.troop.bases])

    def is_seen_from(self, base: Footprint) -> bool:
        ground = self._scales.state.ground
        return any(sees(ground, base, theirs) for theirs in self.troop.bases)

    @cached_property
    def exchange(self) -> float:
        """One strike between the two. A group that is already fighting has only half its dice to spare."""
        ours, theirs = self._ours.pool, self.troop.pool
        taken = self._harm(self._dice_in_contact(theirs, ours), ours)
        return self._harm(self._dice_in_contact(ours, theirs), theirs) + (taken / 2 if self.troop.is_engaged else taken)

    @cached_property
    def our_shot(self) -> float:
        return self._harm(self._ours.dice, self.troop.pool) if self._ours.range and not self.troop.is_engaged else 0

    @cached_property
    def their_shot(self) -> float:
        return self._harm(self.troop.dice, self._ours.pool) if self.troop.range and not self.troop.is_engaged else 0

    def _harm(self, dice: int, pool: Pool) -> float:
        return self._scales.toll(pool, wounds_from(dice, pool.sheet)) if dice else 0

    def _dice_in_contact(self, strikers: Pool, struck: Pool) -> int:
        options = self._scales.state.part(Battle).options
        places = len(struck.members) * max(1, capacity(struck.sheet) // options.bulk(strikers.sheet))
        front, support = strikers.members[:places], strikers.members[places:]
        return sum(member.sheet.attack for member in front) + options.support_dice(len(support))
