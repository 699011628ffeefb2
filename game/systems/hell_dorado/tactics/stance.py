"""Where a fighter is well placed: how far it has got with its errand, and what could hit it there."""

from collections.abc import Iterable

from game.core.errands import Aim, duty_of
from game.core.figures import Figure
from game.core.geometry import Metric, Square
from game.systems.hell_dorado.tactics.scales import Scales
from game.systems.hell_dorado.tactics.threats import Threat
from game.systems.hell_dorado.targeting import distance

_A_TOISE_NEARER = {Aim.USE: 0.3, Aim.HOLD: 0.15, Aim.FIGHT: 0.25, Aim.SURVIVE: 0.1, Aim.LEAVE: 0.6}
_FIRST_IN_THE_ZONE = 4.0
_THREAT_COMES_TRUE = 0.4
_THREATS_WEIGHED = 7
_FOREMOST, _SHELTERED, _SCATTERED = 8, 4, 8


class Stance:
    """It serves for one decision."""

    def __init__(self, scales: Scales, figure: Figure) -> None:
        state = self._state = scales.state
        self._figure = figure
        self._caution = scales.caution * _THREAT_COMES_TRUE
        self.errand = errand = duty_of(state, figure, Metric.MEASURED)
        self.enemies = sorted(state.enemies_of(figure), key=lambda it: distance(figure.footprint, it.footprint))
        """Nearest first."""
        self._threats = [Threat(scales, enemy, figure) for enemy in self.enemies[:_THREATS_WEIGHED]]
        self._must_hold = errand is not None and errand.aim is Aim.HOLD and not self._is_held_by_an_ally()
        self._worths: dict[Square, float] = {}

    def worth(self, square: Square) -> float:
        if square not in self._worths:
            self._worths[square] = self.progress(square) - self._caution * self._exposure(square)
        return self._worths[square]

    def progress(self, square: Square) -> float:
        if self.errand is None:
            return 0
        remoteness = self.errand.remoteness(square)
        return _FIRST_IN_THE_ZONE * (self._must_hold and not remoteness) - _A_TOISE_NEARER[self.errand.aim] * remoteness

    def shortlist(self, squares: Iterable[Square]) -> list[Square]:
        """Those worth a closer look: the foremost, the foremost in cover, and a scattering of the rest."""
        ranked = sorted(squares, key=self.progress, reverse=True)
        covering, rest = self._state.setup.board.covering, ranked[_FOREMOST:]
        sheltered = [square for square in rest if square in covering][:_SHELTERED]
        return list(dict.fromkeys(ranked[:_FOREMOST] + sheltered + rest[:: -(len(rest) // _SCATTERED + 1)]))

    def _exposure(self, square: Square) -> float:
        """Enemies have other targets too, so each threat counts for half as much as the one before it."""
        base = self._figure.at(square)
        threats = sorted((threat.at(base) for threat in self._threats), reverse=True)
        return sum(threat * 0.5**rank for rank, threat in enumerate(threats))

    def _is_held_by_an_ally(self) -> bool:
        errand, allies = self.errand, self._state.allies_of(self._figure)
        return errand is not None and any(not errand.distance(ally.square) for ally in allies)
