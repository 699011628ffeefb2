"""Where a fighter is well placed: how far it has got with its errand, and what could hit it there."""

from collections.abc import Iterable

from game.core.errands import Aim, duty_of
from game.core.figures import Figure
from game.core.geometry import Footprint, Metric, Square
from game.systems.nephilim.planning import distance
from game.systems.nephilim.tables import CLOSE
from game.systems.nephilim.tactics.scales import Scales
from game.systems.nephilim.tactics.threats import Threat

_A_METRE_NEARER = {Aim.USE: 0.3, Aim.HOLD: 0.2, Aim.FIGHT: 0.15, Aim.SURVIVE: 0.1, Aim.LEAVE: 0.5}
_IN_THE_ZONE = (3.0, 0.8)
"""For the first of its side, and for the second, who is there in case the first falls."""
_NEAR_ENOUGH = 0.85
"""How much less a step towards the enemy is worth to a fighter that is already in range."""
_A_ROUND_HELD = 2.5
_THREAT_COMES_TRUE = 0.5
_BUNCHED = 4.0
_THREATS_WEIGHED = 5
_FOREMOST, _SHELTERED, _SCATTERED = 4, 3, 5


class Stance:
    """It serves for one decision."""

    def __init__(self, scales: Scales, figure: Figure) -> None:
        state = self._state = scales.state
        self._figure = figure
        self._caution = scales.caution * _THREAT_COMES_TRUE
        self.errand = duty_of(state, figure, Metric.MEASURED)
        enemies = sorted(state.enemies_of(figure), key=lambda it: distance(figure, it))
        self._threats = [Threat(scales, enemy, figure) for enemy in enemies[:_THREATS_WEIGHED]]
        fighter = scales.fighters[figure.id]
        spells = (spell.range for spell in fighter.sheet.spells if spell.hostile and not fighter.has_melee_weapon)
        self._range = max([fighter.weapon(fighter.in_hand).range, *spells])
        rifles = [enemy.id for enemy in enemies if scales.strays(enemy.id)]
        self._crowd = [it for it in state.standing() if it.id not in (figure.id, *rifles)] if rifles else []
        self._for_holding = self._worth_of_holding()
        self._exposures: dict[Square, tuple[float, float]] = {}

    def worth(self, square: Square, *, defenceless: bool = False) -> float:
        return self.progress(square) - self._caution * self._exposure(square)[defenceless]

    def progress(self, square: Square) -> float:
        if self.errand is None:
            return 0
        remoteness = self.errand.remoteness(square)
        if self.errand.aim is Aim.FIGHT:
            remoteness -= _NEAR_ENOUGH * min(remoteness, self._range)
        return self._for_holding * (not remoteness) - _A_METRE_NEARER[self.errand.aim] * remoteness

    def foremost(self, squares: Iterable[Square]) -> list[Square]:
        return self.ranked(squares)[:_FOREMOST]

    def shortlist(self, squares: Iterable[Square]) -> list[Square]:
        """Those worth a closer look: the foremost, the foremost in cover, and a scattering of the rest."""
        ranked = self.ranked(squares)
        covering, rest = self._state.setup.board.covering, ranked[_FOREMOST:]
        sheltered = [square for square in rest if square in covering][:_SHELTERED]
        return list(dict.fromkeys(ranked[:_FOREMOST] + sheltered + rest[:: len(rest) // _SCATTERED + 1]))

    def ranked(self, squares: Iterable[Square]) -> list[Square]:
        return sorted(squares, key=self.errand.remoteness) if self.errand else list(squares)

    def _exposure(self, square: Square) -> tuple[float, float]:
        if square not in self._exposures:
            base = self._figure.at(square)
            threats, strays = [threat.at(base) for threat in self._threats], self._stray_bullets(base)
            defended, defenceless = _together(it[0] for it in threats), _together(it[1] for it in threats)
            self._exposures[square] = defended + strays, defenceless + strays
        return self._exposures[square]

    def _stray_bullets(self, base: Footprint) -> float:
        """A rifle sprays friends who bunch together, unless one of its own side is among them."""
        near = [it for it in self._crowd if Metric.MEASURED.distance(base, it.footprint) <= CLOSE]
        return _BUNCHED * len(near) if all(it.side == self._figure.side for it in near) else 0

    def _worth_of_holding(self) -> float:
        """It grows as either side nears its count of rounds."""
        errand = self.errand
        if errand is None or errand.aim is not Aim.HOLD:
            return 0
        holders = sum(not errand.distance(ally.square) for ally in self._state.allies_of(self._figure))
        urgency = 1 + _A_ROUND_HELD * max(self._state.rounds_held.values(), default=0) / _IN_THE_ZONE[0]
        return urgency * _IN_THE_ZONE[holders] if holders < len(_IN_THE_ZONE) else 0


def _together(threats: Iterable[float]) -> float:
    """Enemies have other targets too, so each threat counts for less than the one before it."""
    return sum(threat * 0.6**rank for rank, threat in enumerate(sorted(threats, reverse=True)))
