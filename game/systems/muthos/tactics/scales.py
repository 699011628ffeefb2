"""What wounds, shots and melees are worth to one side, by the exact odds. A warrior is worth about two."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

from game.core.errands import is_key
from game.core.state import State
from game.odds.explorer import mean
from game.systems.muthos.battle import members, move_of
from game.systems.muthos.chances import fate_of, free_strike_odds, melee_odds
from game.systems.muthos.melee import Assault, Band, Melee, Member, Pool, Share, Volley
from game.systems.muthos.rout import heading_of, rout_of
from game.systems.muthos.sheet import Sheet

_ORDINARY_DICE = 4
_SHARE_FOR_THE_LAST_BLOW = 0.25
_A_SHOOTER = 1.3
_KEY_FIGURE = 2.0
_CAUTION = 0.9
_WORTH_A_LOOK = 0.02
"""The chance of a rout below which its path is not worked out."""


class Scales:
    """It serves for one decision."""

    def __init__(self, state: State, side: str) -> None:
        self.state = state
        self.side = side
        self.caution = _CAUTION * (1 - (state.round / state.setup.round_limit) ** 2)
        """How much its own wounds weigh. It wears off as time runs out, so that no stand-off lasts."""
        self._keys = {figure.id for figure in state.standing() if is_key(state, figure)}

    def melee(self, state: State, melee: Melee) -> float:
        """Of one strike, whoever makes it. The state may be one in which a group has already moved."""
        odds, worth = melee_odds(melee), 0.0
        for prospect in (odds.attackers, odds.defenders):
            worth += sum(self.toll(fate.pool, fate.wounds) for fate in prospect.fates)
            for group, chance in prospect.routs.items():
                worth += chance * self._rout(state, melee, melee.band(group), chance)
        return worth

    def shot(self, assaults: Iterable[Assault]) -> float:
        return sum(self.toll(assault.pool, fate_of(assault).wounds) for assault in assaults)

    def free_strike(self, band: Band) -> float:
        return self.toll(band.whole, free_strike_odds())

    def toll(self, pool: Pool, wounds: Mapping[int, float]) -> float:
        """From the chance of each number of wounds. It is negative when the figures are its own."""
        losses = [0.0]
        for member in sorted(pool.members, key=lambda member: member.life):
            value = self._value(member)
            for _ in range(member.life):
                losses.append(losses[-1] + (1 - _SHARE_FOR_THE_LAST_BLOW) * value / member.sheet.resistance)
            losses[-1] += _SHARE_FOR_THE_LAST_BLOW * value
        lost = sum(chance * losses[min(count, len(losses) - 1)] for count, chance in wounds.items())
        return -self.caution * lost if pool.side == self.side else lost

    def _value(self, member: Member) -> float:
        return _strength(member.sheet) * (_KEY_FIGURE if member.id in self._keys else 1)

    def _rout(self, state: State, melee: Melee, band: Band, chance: float) -> float:
        is_at_risk = chance >= _WORTH_A_LOOK and _has_its_back_to_the_edge(state, melee, band.group)
        if is_at_risk and rout_of(state, melee, band.group).leaves_table:
            return self.toll(band.whole, {band.whole.life: 1})
        return self.free_strike(band)


@lru_cache(maxsize=1024)
def wounds_from(dice: int, sheet: Sheet) -> dict[int, float]:
    """What that many attack dice do to a profile."""
    pool = Pool("", "", scripted=True, members=(Member("", sheet, sheet.resistance),))
    return fate_of(Assault(pool, (Volley("", "", (Share("", "", dice),)),))).wounds


@lru_cache(maxsize=256)
def _strength(sheet: Sheet) -> float:
    """A figure deals its dice for as long as it lasts, and two such figures are worth twice one: hence the root."""
    dice_to_fell = sheet.resistance * _ORDINARY_DICE / mean(wounds_from(_ORDINARY_DICE, sheet))
    return math.sqrt(max(1, sheet.attack) * dice_to_fell / 2) * (_A_SHOOTER if sheet.range else 1)


def _has_its_back_to_the_edge(state: State, melee: Melee, group: str) -> bool:
    dx, dy = (round(part * (move_of(state, group) + 1)) for part in heading_of(state, melee, group))
    squares = (square for figure in members(state, group) for square in figure.footprint.squares)
    return any(square.moved(dx, dy) not in state.setup.board for square in squares)
