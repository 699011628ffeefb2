"""A quick guess at what one fighter could do to another at its next activation, without planning its move."""

from game.core.figures import Figure
from game.core.geometry import Footprint
from game.core.sight import has_cover, sees
from game.systems.hell_dorado.attacks import CONE_LENGTH
from game.systems.hell_dorado.reckoning import band_of
from game.systems.hell_dorado.sheet import Category, Weapon
from game.systems.hell_dorado.tactics.prospects import lone_blow
from game.systems.hell_dorado.tactics.scales import Scales
from game.systems.hell_dorado.targeting import distance

_IN_CONTACT = 1.5
_NOT_YET_IN_CONTACT = 0.6
_ROUND_A_CORNER = 0.5


def range_of(weapon: Weapon) -> float:
    return CONE_LENGTH if weapon.category is Category.CONE else weapon.longest_range


class Threat:
    """Of one fighter to another, wherever the other may stand."""

    def __init__(self, scales: Scales, attacker: Figure, target: Figure) -> None:
        self._scales = scales
        self._ground = scales.state.ground
        self._attacker, self._target, self._base = attacker.id, target.id, attacker.footprint
        self._fighter = fighter = scales.fighters[attacker.id]
        self._veil = scales.fighters[target.id].sheet.abilities.untargetable_beyond
        ranged = fighter.sheet.usable(Category.SHOT, Category.CONE, Category.BLAST)
        self._loaded = [index for index in ranged if index not in fighter.unloaded]
        is_pinned = fighter.knocked_down or any(
            distance(self._base, it.footprint) < _IN_CONTACT
            for it in scales.state.enemies_of(attacker)
            if it.id != target.id
        )
        self._lunge = 0 if is_pinned else fighter.sheet.move * (1 if fighter.stunned else 2)
        self._exchange: float | None = None
        self._volleys: dict[tuple[int, int, bool], float] = {}

    def at(self, base: Footprint) -> float:
        toises = distance(self._base, base)
        if toises < _IN_CONTACT:
            return self._melee()
        can_close = toises <= self._lunge + 1
        if not (can_close or self._loaded):
            return 0
        is_seen = sees(self._ground, self._base, base)
        threat = _NOT_YET_IN_CONTACT * self._melee() * (1 if is_seen else _ROUND_A_CORNER) if can_close else 0
        if is_seen and not 0 < self._veil < toises - self._lunge / 2:
            for index in self._loaded:
                threat = max(threat, self._volley(index, toises, base))
        return threat

    def _melee(self) -> float:
        """Less the riposte. A fighter that would come off worse does not attack."""
        if self._exchange is None:
            self._exchange = max(0, self._blow(self._attacker, self._target) - self._blow(self._target, self._attacker))
        return self._exchange

    def _blow(self, striker: str, struck: str) -> float:
        fighter, target = self._scales.fighters[striker], self._scales.fighters[struck]
        weapons = (fighter.sheet.weapons[index] for index in fighter.sheet.usable(Category.CONTACT))
        fates = (lone_blow(fighter, weapon, target, target.defence) for weapon in weapons)
        return max((self._scales.harm(struck, fate) for fate in fates), default=0)

    def _volley(self, index: int, toises: float, base: Footprint) -> float:
        weapon, target = self._fighter.sheet.weapons[index], self._scales.fighters[self._target]
        if toises - self._lunge / 2 > range_of(weapon):
            return 0
        is_shot = weapon.category is Category.SHOT
        needs = max(band_of(weapon, toises), target.defence) if is_shot else 0
        cover = is_shot and has_cover(self._ground, self._base, base)
        if (index, needs, cover) not in self._volleys:
            fate = lone_blow(self._fighter, weapon, target, needs, cover=cover)
            self._volleys[index, needs, cover] = self._scales.harm(self._target, fate)
        return self._volleys[index, needs, cover]
