"""A quick guess at what one fighter could do to another at its next turn, without planning its move."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from game.core.board import Ground
from game.core.figures import Figure
from game.core.geometry import Footprint, Metric
from game.core.sight import has_cover, in_contact, sees
from game.systems.nephilim.chances import chance_of_success
from game.systems.nephilim.exchange import Assault, arm_for
from game.systems.nephilim.movement import allowances
from game.systems.nephilim.options import Attack, Pace, Roller
from game.systems.nephilim.scores import Circumstances, defence_score
from game.systems.nephilim.tables import Defence, Manoeuvre
from game.systems.nephilim.tactics.prospects import Prospect, odds_of
from game.systems.nephilim.tactics.scales import Scales
from game.systems.nephilim.terms import total

_A_DOUBLE_MOVE_AWAY = 0.5
_ROUND_A_CORNER = 0.4
_SPARED_BY_A_DODGE = 0.6
_AIMED_AT_IT, _YET_TO_AIM, _AIMED_ELSEWHERE = 1.5, 0.5, 0.2


class Line(NamedTuple):
    """From an attacker to its target."""

    metres: float
    contact: bool
    seen: bool
    cover: bool


@lru_cache(maxsize=65536)
def line_between(ground: Ground, attacker: Footprint, target: Footprint) -> Line:
    seen = sees(ground, attacker, target)
    contact, cover = in_contact(ground, attacker, target), seen and has_cover(ground, attacker, target)
    return Line(Metric.MEASURED.distance(attacker, target), contact, seen, cover)


class Threat:
    """Of one fighter to another, wherever the other may stand."""

    def __init__(self, scales: Scales, attacker: Figure, target: Figure) -> None:
        self._scales, self._base = scales, attacker.footprint
        self._rollers = Roller(attacker.id), Roller(target.id)
        self._attacker, self._target = scales.fighters[attacker.id], scales.fighters[target.id]
        self._walk = allowances(scales.state, attacker)[Pace.WALK]
        self._range = self._attacker.weapon(arm_for(self._attacker, Manoeuvre.SHOOT, scales.rules)).range
        self._shots: dict[tuple[bool, bool], float] = {}

    def at(self, base: Footprint) -> tuple[float, float]:
        """If the target defends itself, and if it has given that up."""
        if self._attacker.stupor or self._attacker.held_by:
            return 0, 0
        line = line_between(self._scales.ground, self._base, base)
        in_view = 1 if line.seen else _ROUND_A_CORNER
        if self._range:
            shot = in_view * self._shot(line) if line.metres <= 2 * self._range else 0
            return shot, shot
        if line.metres > 2 * self._walk + 1:
            return 0, 0
        blow = self._blow * in_view * (1 if line.metres <= self._walk + 1 else _A_DOUBLE_MOVE_AWAY)
        return blow * self._past_a_dodge, blow

    @cached_property
    def _blow(self) -> float:
        powerful = self._attacker.is_nephilim and not self._scales.rules.simplified
        return self._undefended(Manoeuvre.POWERFUL if powerful else Manoeuvre.STANDARD, Circumstances())

    @cached_property
    def _past_a_dodge(self) -> float:
        rules = self._scales.rules
        score = total(defence_score(self._target, Defence.DODGE, Manoeuvre.STANDARD, rules))
        return 1 if rules.simplified else 1 - _SPARED_BY_A_DODGE * chance_of_success(score)

    def _shot(self, line: Line) -> float:
        key = line.cover, line.metres > self._range + self._walk
        if key not in self._shots:
            aiming, weight, rounds = self._attacker.aiming, 1 if self._scales.rules.simplified else _YET_TO_AIM, 1
            if aiming and aiming.target == self._rollers[1].figure:
                weight, rounds = _AIMED_AT_IT, aiming.rounds
            elif aiming or (self._attacker.arm and self._attacker.arm.left == 0):
                weight = _AIMED_ELSEWHERE
            around = Circumstances(self._range + key[1], contact=False, cover=line.cover, aim=rounds)
            self._shots[key] = weight * self._undefended(Manoeuvre.SHOOT, around)
        return self._shots[key]

    def _undefended(self, manoeuvre: Manoeuvre, around: Circumstances) -> float:
        scales = self._scales
        assault = Assault(self._attacker, self._target, Attack(manoeuvre), around, scales.rules, self._rollers)
        return scales.harm(assault, assault.weapon, odds_of(Prospect.of(assault.against(Defence.NONE))))
