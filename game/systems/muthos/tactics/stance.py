"""Where a group is well placed: how far it has got with its errand, whom it could attack there, and who could it."""

from collections.abc import Iterable

from game.core.errands import Aim, duty_of
from game.core.geometry import Metric, Square
from game.core.objectives import Hold, progress
from game.core.state import State
from game.systems.muthos.battle import enemy_groups, members
from game.systems.muthos.tactics.rivals import Rival, Troop
from game.systems.muthos.tactics.scales import Scales

_A_SQUARE_NEARER = {Aim.USE: 0.15, Aim.HOLD: 0.12, Aim.FIGHT: 0.1, Aim.SURVIVE: 0.05, Aim.LEAVE: 0.4}
_A_ROUND_IN_THE_ZONE = (10.0, 3.0, 2.0)
"""By how many more some side needs after it: none, one, or more."""
_A_SHOOTER_HANGS_BACK = 0.3
_THREAT_COMES_TRUE = 0.25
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
        must_hold = errand and errand.aim is Aim.HOLD and all(errand.distance(it.square) for it in allies)
        self._in_the_zone = _stake_of_a_zone(state) if must_hold else 0
        self._haste = _A_SHOOTER_HANGS_BACK if troop.range > troop.move else 1

    def worth(self, square: Square, actions: int) -> float:
        """With that many actions left to spend there."""
        gaps = [(rival, rival.gap(self.leader.at(square))) for rival in self.rivals]
        chance = max((self._chance(rival, square, gap, actions) for rival, gap in gaps), default=0)
        threats = (min(self._charged(rival, gap), self._shot_at(rival, square, gap)) for rival, gap in gaps)
        return self.progress(square) + chance + _exposure(threats)

    def worth_in_melee(self, square: Square, foe: Rival | None = None) -> float:
        """Nobody can shoot at it there, but other enemies can join in."""
        base = self.leader.at(square)
        threats = (self._charged(rival, rival.gap(base)) for rival in self.rivals if rival is not foe)
        return self.progress(square) + _exposure(threats)

    def progress(self, square: Square) -> float:
        if self.errand is None:
            return 0
        remoteness = self.errand.remoteness(square)
        return self._haste * (-_A_SQUARE_NEARER[self.errand.aim] * remoteness if remoteness else self._in_the_zone)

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

    def _charged(self, rival: Rival, gap: float) -> float:
        """Never positive: a rival that would come off worse does not attack. From near by, it has time to strike."""
        theirs, walk = rival.troop, gap - self._spread - 1
        if theirs.is_engaged or walk > 2 * theirs.move:
            return 0
        return min(0, rival.exchange - rival.our_shot) * (2.5 if walk <= theirs.move else 1.5)

    def _shot_at(self, rival: Rival, square: Square, gap: float) -> float:
        """Twice, unless the rival has to move first."""
        theirs, flight = rival.troop, gap - self._spread
        if not rival.their_shot or flight > theirs.range + theirs.move:
            return 0
        return rival.their_shot * (2 if flight <= theirs.range and rival.is_seen_from(self.leader.at(square)) else 1)


def _exposure(threats: Iterable[float]) -> float:
    """Enemies have other targets too, so each threat counts for half as much as the one before it."""
    return _THREAT_COMES_TRUE * sum(threat * 0.5**rank for rank, threat in enumerate(sorted(threats)))


def _stake_of_a_zone(state: State) -> float:
    """To hold it and to deny it are worth the same."""
    sides = state.setup.sides.values()
    counts = (progress(state, side.id, goal) for side in sides for goal in side.objectives if isinstance(goal, Hold))
    to_go = min((count.needed - count.done for count in counts if not count.met), default=1)
    return _A_ROUND_IN_THE_ZONE[min(to_go, len(_A_ROUND_IN_THE_ZONE)) - 1]
