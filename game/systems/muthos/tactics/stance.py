"""Where a group is well placed: how far it has got with its errand, whom it could attack there, and who could it."""

from collections.abc import Iterable

from game.core.errands import Aim, duty_of
from game.core.geometry import Metric, Square
from game.systems.muthos.battle import enemy_groups, members
from game.systems.muthos.tactics.rivals import Rival, Troop
from game.systems.muthos.tactics.scales import Scales

_A_SQUARE_NEARER = {Aim.USE: 0.15, Aim.HOLD: 0.08, Aim.FIGHT: 0.08, Aim.SURVIVE: 0.05, Aim.LEAVE: 0.4}
_ALONE_IN_THE_ZONE = 2.0
_THREAT_COMES_TRUE = 0.6
_NEXT_TIME = 0.4
_FOREMOST, _SCATTERED = 5, 14


class Stance:
    """It serves for one decision."""

    def __init__(self, scales: Scales, group: str) -> None:
        state = self._state = scales.state
        figures = members(state, group)
        self._troop = troop = Troop(scales, group)
        self.leader = max(figures, key=lambda figure: (bool(figure.carrying), figure.size))
        self.errand = duty_of(state, self.leader, Metric.MEASURED)
        self.rivals = [Rival(scales, troop, Troop(scales, enemy)) for enemy in enemy_groups(state, group)]
        self._spread = 1 if len(figures) > 1 else 0
        """How far its figures stand from the square that it was sent to."""
        allies = [ally for ally in state.standing(scales.side) if ally not in figures]
        errand = self.errand
        self._must_hold = errand and errand.aim is Aim.HOLD and all(errand.distance(it.square) for it in allies)

    def worth(self, square: Square, actions: int) -> float:
        """With that many actions left to spend there."""
        worth, chances, threats = self.progress(square), [0.0], []
        for rival in self.rivals:
            gap = rival.gap(self.leader.at(square))
            chances.append(self._chance(rival, square, gap, actions))
            threats.append(self._threat(rival, square, gap - self._spread))
        # Enemies have other targets too, so each threat counts for half as much as the one before it.
        return worth + max(chances) + _THREAT_COMES_TRUE * sum(it / 2**rank for rank, it in enumerate(sorted(threats)))

    def progress(self, square: Square) -> float:
        if self.errand is None:
            return 0
        remoteness = self.errand.remoteness(square)
        in_the_zone = _ALONE_IN_THE_ZONE if self._must_hold and not remoteness else 0
        return in_the_zone - _A_SQUARE_NEARER[self.errand.aim] * remoteness

    def foremost(self, squares: Iterable[Square]) -> Square:
        return max(squares, key=self.progress)

    def shortlist(self, squares: Iterable[Square]) -> list[Square]:
        """Those worth a closer look: the foremost, and a scattering of the rest."""
        ranked = sorted(squares, key=self.progress, reverse=True)
        rest = ranked[_FOREMOST:]
        return ranked[:_FOREMOST] + rest[:: -(len(rest) // _SCATTERED + 1)]

    def _chance(self, rival: Rival, square: Square, gap: float, actions: int) -> float:
        """What it could do to the rival, now or at its next activation."""
        troop, chance = self._troop, 0.0
        if gap <= troop.move and rival.exchange > 0:
            chance = rival.exchange * (1 if actions else _NEXT_TIME)
        if gap + self._spread <= troop.range and rival.our_shot and rival.is_seen_from(self.leader.at(square)):
            chance = max(chance, rival.our_shot * (actions + _NEXT_TIME))
        return chance

    def _threat(self, rival: Rival, square: Square, gap: float) -> float:
        """Never positive: a rival that would come off worse does not attack."""
        theirs, threat = rival.troop, 0.0
        if theirs.is_engaged:
            return 0
        if gap <= 2 * theirs.move + 1:
            threat = min(0, rival.exchange - rival.our_shot) * (2 if gap <= theirs.move + 1 else 1)
        if rival.their_shot and gap <= theirs.range + theirs.move:
            stays_put = gap <= theirs.range and rival.is_seen_from(self.leader.at(square))
            threat = min(threat, rival.their_shot * (2 if stays_put else 1))
        return threat
