"""What a fighter's attacks and aim are worth against each enemy, from any square, by the exact odds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.table import Option
from game.systems.nephilim.battle import Attempt
from game.systems.nephilim.defences import default_defence
from game.systems.nephilim.exchange import Assault, arm_for
from game.systems.nephilim.options import Aim, Attack, Target
from game.systems.nephilim.planning import as_found_by, bystanders, distance, is_behind, plan
from game.systems.nephilim.tables import MANOEUVRES, MOST_AIM, RATES, Manoeuvre, WeaponKind
from game.systems.nephilim.tactics.prospects import Prospect, odds_of
from game.systems.nephilim.tactics.scales import Scales
from game.systems.nephilim.tactics.threats import Line, line_between
from game.systems.nephilim.terms import total

_MARKS_WEIGHED = 3
_A_MAGAZINE = 0.4
_STILL_IN_THE_SIGHTS = 0.85
_A_STRAY_BULLET = 0.5
"""The share of a friend that is lost, on average, when a rifle misses beside it."""


class Deed(NamedTuple):
    worth: float
    answers: tuple[Option, ...]
    defenceless: bool = False


class Arsenal:
    """It serves for one decision. It never spreads its fire, which costs more than it brings."""

    def __init__(self, scales: Scales, figure: Figure, possible: Sequence[Option]) -> None:
        self._scales, self._figure = scales, figure
        self._fighter = fighter = scales.fighters[figure.id]
        self._scratch = scales.state.copy()
        attacks = [it for it in possible if isinstance(it, Attack) and not it.spread]
        self._blows = [it for it in attacks if not it.manoeuvre.ranged]
        self._shots = [it for it in attacks if it.manoeuvre.ranged]
        self._can_aim = Aim() in possible
        self._gun = fighter.weapon(arm_for(fighter, Manoeuvre.SHOOT, scales.rules))
        self._reach = fighter.weapon(arm_for(fighter, Manoeuvre.STANDARD, scales.rules)).reach
        found = (as_found_by(scales.state, figure, enemy) for enemy in scales.state.enemies_of(figure))
        self.enemies = sorted(found, key=lambda it: (not self._aims_at(it), distance(figure, it)))
        """The one that it is aiming at, then the nearest."""
        self._known: dict[tuple[object, ...], list[Deed]] = {}
        self._favourites: dict[tuple[str, bool], tuple[int, list[tuple[Assault, Prospect]]]] = {}

    @property
    def shoots(self) -> bool:
        return bool(self._shots)

    def deeds_on(self, square: Square) -> Iterator[Deed]:
        """The best few against each enemy in reach or in range."""
        base, marks = self._figure.at(square), 0
        for enemy in self.enemies:
            line = line_between(self._scales.ground, base, enemy.footprint)
            if line.seen and (line.contact or line.metres <= self._reach) and self._blows:
                yield from self._in_melee(square, enemy, line)
            if line.seen and line.metres <= 2 * self._gun.range and self._shots and marks < _MARKS_WEIGHED:
                marks += 1
                yield from self._at_range(square, enemy, line)

    def _aims_at(self, enemy: Figure) -> bool:
        return self._fighter.aiming is not None and self._fighter.aiming.target == enemy.id

    def _planned(self, square: Square, attack: Attack, enemy: Figure) -> Assault:
        self._scratch.figures[self._figure.id] = replace(self._figure, square=square)
        return plan(self._scratch, Attempt(self._figure.id, attack, enemy.id))

    def _in_melee(self, square: Square, enemy: Figure, line: Line) -> list[Deed]:
        """The manoeuvres are compared once for each enemy. Another square only changes the score of the best."""
        board, behind = self._scales.ground.board, is_behind(replace(self._figure, square=square), enemy)
        key = (enemy.id, line.contact, behind, square in board.high or square in board.covering)
        if key not in self._known:
            standard = self._planned(square, Attack(Manoeuvre.STANDARD), enemy)
            if key[:2] not in self._favourites:
                self._favourites[key[:2]] = total(standard.score), self._best_blows(standard, enemy)
            score, blows = self._favourites[key[:2]]
            bonus = total(standard.score) - score
            self._known[key] = [self._blow(it, odds._replace(score=odds.score + bonus), enemy) for it, odds in blows]
        return self._known[key]

    def _best_blows(self, standard: Assault, enemy: Figure) -> list[tuple[Assault, Prospect]]:
        """The best that keeps the fighter's defence, and the best that gives it up."""
        defence, best = default_defence(standard), dict[bool, tuple[float, Assault, Prospect]]()
        for attack in self._blows:
            if _serves(standard, attack.manoeuvre):
                assault = replace(standard, attack=attack)
                prospect = Prospect.of(assault.against(defence))
                worth, _, defenceless = self._blow(assault, prospect, enemy)
                if defenceless not in best or worth > best[defenceless][0]:
                    best[defenceless] = worth, assault, prospect
        return [(assault, prospect) for _, assault, prospect in best.values()]

    def _blow(self, assault: Assault, prospect: Prospect, enemy: Figure) -> Deed:
        scales, odds, row = self._scales, odds_of(prospect), MANOEUVRES[assault.attack.manoeuvre]
        harm = self._in_all(enemy, [scales.harm(assault, assault.weapon, odds)] * row.blows)
        risk = scales.caution * scales.toll(self._figure.id, odds.returned)
        if assault.attack.manoeuvre is Manoeuvre.INSTINCTIVE_SHOT:
            risk += self._friends_at_risk(enemy) * (1 - odds.hits)
        return Deed(harm - risk, (assault.attack, Target(enemy.id)), row.forfeits_defence)

    def _at_range(self, square: Square, enemy: Figure, line: Line) -> list[Deed]:
        key = (enemy.id, line.contact, line.cover, line.metres > self._gun.range, Manoeuvre.SHOOT)
        if key not in self._known:
            assault = self._planned(square, Attack(self._shots[0].manoeuvre), enemy)
            too_close = line.contact and self._gun.kind is WeaponKind.FIREARM and not self._scales.rules.simplified
            deeds = [] if too_close and not assault.around.aim else [self._best_shot(assault, enemy)]
            if self._can_aim and assault.around.aim < MOST_AIM:
                deeds.append(self._aiming(assault, enemy, deeds[0].worth if deeds else 0))
            self._known[key] = deeds
        return self._known[key]

    def _aiming(self, assault: Assault, enemy: Figure, at_once: float) -> Deed:
        """The better shot of the next round, less what that round would have brought anyway."""
        aimed = replace(assault, around=replace(assault.around, aim=assault.around.aim + 1))
        later = _STILL_IN_THE_SIGHTS * self._best_shot(aimed, enemy).worth
        anyway = later / 2 if assault.around.aim else max(at_once, later / 2)
        return Deed(later - anyway, (Aim(), Target(enemy.id)), defenceless=True)

    def _best_shot(self, single: Assault, enemy: Figure) -> Deed:
        scales, gun = self._scales, self._gun
        prospect, friends = Prospect.of(single.against(default_defence(single))), self._friends_at_risk(enemy)
        counted = gun.magazine and not scales.rules.simplified
        shots: dict[tuple[object, int], tuple[float, float]] = {}

        def worth(attack: Attack) -> float:
            for shot in range(attack.shots):
                if (attack.rate, shot) not in shots:
                    odds = odds_of(prospect.at_rate(attack.rate, shot))
                    shots[attack.rate, shot] = scales.harm(single, gun, odds), 1 - odds.hits
            harms, misses = zip(*(shots[attack.rate, shot] for shot in range(attack.shots)), strict=True)
            spent = attack.shots * RATES[attack.rate].cartridges / gun.magazine if counted else 0
            return self._in_all(enemy, harms) - friends * math.fsum(misses) - _A_MAGAZINE * spent

        return max((Deed(worth(it), (it, Target(enemy.id))) for it in self._shots), key=lambda deed: deed.worth)

    def _friends_at_risk(self, enemy: Figure) -> float:
        """It fears stray bullets, but does not count on them: a bot that missed on purpose would be no fun."""
        if not self._scales.strays(self._figure.id):
            return 0
        crowd = bystanders(self._scratch, self._scratch.figures[self._figure.id], enemy)
        return _A_STRAY_BULLET * sum(self._scales.stake(it.id) for it in crowd if it.side == self._figure.side)

    def _in_all(self, enemy: Figure, harms: Sequence[float]) -> float:
        """Each blow takes its share of what the earlier ones have left."""
        stake, dealt = self._scales.stake(enemy.id), 0.0
        for harm in harms:
            dealt += harm * max(0, 1 - dealt / stake)
        return dealt


def _serves(standard: Assault, manoeuvre: Manoeuvre) -> bool:
    """Whether it is worth working out: a Nephilim's standard attack lacks the approach that every other has."""
    if manoeuvre is Manoeuvre.STANDARD:
        return standard.rules.simplified or not standard.attacker.is_nephilim
    if manoeuvre is Manoeuvre.HOLD and standard.target.held_by:
        return False
    return standard.around.contact or MANOEUVRES[manoeuvre].nephilim_only
