"""A monster's choice, as one pure function of the state, the monster and its card (MC-1 to MC-4)."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from game.core.figures import Figure
from game.core.geometry import Footprint, Metric
from game.core.sight import sees
from game.core.state import State, filled_by
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.reasons import Bar, Scope, Sifting, Verdict
from game.systems.monster_cards.sheet import Criterion, MonsterCard, Sheet, Targeting
from game.systems.monster_cards.stalking import Path, Stalker, Weapon, stalker_of

_WANTS_MOST = frozenset({Criterion.HIGHEST_LIFE, Criterion.FARTHEST, Criterion.MOST_CARDS})


@dataclass(frozen=True, slots=True)
class Course:
    """What the monster does if it goes for `target`."""

    target: str
    path: Path
    attacks: bool
    """Whether it can attack that target from the end of the path."""
    fallback: Sifting | None = None
    """If a ranged monster cannot: its choice among those that it can shoot from there."""

    @property
    def victims(self) -> tuple[str, ...]:
        """It attacks one of these, at the players' choice."""
        if self.attacks:
            return (self.target,)
        return self.fallback.kept if self.fallback else ()


@dataclass(frozen=True, slots=True)
class Plan:
    siftings: tuple[Sifting, ...]
    """Only the last keeps anyone."""
    courses: tuple[Course, ...]
    """One for each hero kept. The players choose between them."""


def plan(state: State, monster: Figure, card: MonsterCard) -> Plan:
    """A monster knows nothing of traps."""
    hunt = _Hunt(state, monster, card)
    siftings = hunt.siftings()
    return Plan(siftings, tuple(map(hunt.course, siftings[-1].kept)))


def first_targets(state: State, monster: Figure, card: MonsterCard) -> tuple[str, ...]:
    """The targets of the plan's courses, without the cost of finding their paths."""
    return _Hunt(state, monster, card).siftings()[-1].kept


def weapon_of(sheet: Sheet, card: MonsterCard) -> Weapon:
    return Weapon(max(1, sheet.range + card.range), sheet.cone)


class _Hunt:
    def __init__(self, state: State, monster: Figure, card: MonsterCard) -> None:
        self._battle = state.part(Battle)
        self._monster = monster
        self._fighter = self._battle.fighters[monster.id]
        self._sheet = self._fighter.sheet
        self._weapon = weapon_of(self._sheet, card)
        self._is_simple = self._sheet.ranged and self._battle.rules.options.ranged_targeting is Targeting.SIMPLE
        self._criteria = (Criterion.NEAREST,) if self._is_simple else card.target
        self._state, self._speed = state, max(0, self._sheet.speed + card.speed)
        self._heroes = {hero.id: hero.footprint for hero in state.enemies_of(monster)}

    @cached_property
    def _stalker(self) -> Stalker:
        state, monster = self._state, self._monster
        heroes, allies = filled_by(state.enemies_of(monster)), filled_by(state.allies_of(monster))
        return stalker_of(state.ground, monster.footprint, self._speed, heroes, allies)

    def siftings(self) -> tuple[Sifting, ...]:
        """A melee monster starts with those that it can reach. A ranged one starts with the whole board."""
        if not self._sheet.ranged:
            first = (self._sift(Scope.IN_REACH, self._unreached),)
        elif self._is_simple:
            first = (self._sift(Scope.IN_SIGHT, self._unseen),)
        else:
            return (self._sift(Scope.WHOLE_BOARD),)
        return first if first[0].kept else (*first, self._sift(Scope.WHOLE_BOARD))

    def course(self, hero: str) -> Course:
        return self._go_to_shoot(hero) if self._sheet.ranged else self._go_to_strike(hero)

    def _unreached(self, hero: str) -> Bar | None:
        target = self._heroes[hero]
        is_far = Metric.COUNTED.distance(self._monster.footprint, target) > self._speed + 1
        return Bar.OUT_OF_REACH if is_far or self._stalker.walk_to_contact(target) is None else None

    def _unseen(self, hero: str) -> Bar | None:
        return None if sees(self._state.ground, self._monster.footprint, self._heroes[hero]) else Bar.OUT_OF_SIGHT

    def _go_to_strike(self, hero: str) -> Course:
        """Out of reach, it only moves."""
        target = self._heroes[hero]
        path = self._stalker.walk_to_contact(target)
        return Course(hero, self._stalker.walk_towards(target) if path is None else path, attacks=path is not None)

    def _go_to_shoot(self, hero: str) -> Course:
        stalker, weapon, target = self._stalker, self._weapon, self._heroes[hero]
        path = stalker.walk_to_shoot(target, weapon) if weapon.in_range(stalker.base, target) else None
        if path is None:
            path = stalker.walk_towards(target)
        ground, base = stalker.after(path)
        if not weapon.bar(ground, base, target):
            return Course(hero, path, attacks=True)
        fallback = self._sift(Scope.SHOOTABLE, lambda other: weapon.bar(ground, base, self._heroes[other]), base)
        return Course(hero, path, attacks=False, fallback=fallback)

    def _sift(
        self, scope: Scope, bar: Callable[[str], Bar | None] = lambda _: None, base: Footprint | None = None
    ) -> Sifting:
        """The scope comes first, then a taunt (MC-13), then each criterion for as long as there is a tie."""
        verdicts = {hero: Verdict(hero, bar(hero)) for hero in self._heroes}
        kept = [hero for hero, verdict in verdicts.items() if verdict.dropped is None]
        if (taunter := self._fighter.taunted_by) and taunter in kept:
            verdicts |= {hero: Verdict(hero, Bar.TAUNTED) for hero in kept if hero != taunter}
            kept = [taunter]
        applied: list[Criterion] = []
        for criterion in self._criteria:
            if applied and len(kept) < 2:
                break
            applied.append(criterion)
            values = {hero: self._read(criterion, hero, base or self._monster.footprint) for hero in kept}
            best = min((_rank(criterion, value) for value in values.values()), default=0)
            kept = [hero for hero, value in values.items() if _rank(criterion, value) == best]
            verdicts |= {it: Verdict(it, None if it in kept else criterion, value) for it, value in values.items()}
        return Sifting(scope, tuple(applied), tuple(verdicts.values()))

    def _read(self, criterion: Criterion, hero: str, base: Footprint) -> int | None:
        """What a criterion measures (MC-18)."""
        fighter, hurt_by = self._battle.fighters[hero], self._fighter.hurt_by
        match criterion:
            case Criterion.LOWEST_LIFE | Criterion.HIGHEST_LIFE:
                return fighter.life
            case Criterion.LOWEST_DEFENCE:
                return fighter.defence
            case Criterion.NEAREST | Criterion.FARTHEST:
                return int(Metric.COUNTED.distance(base, self._heroes[hero]))
            case Criterion.MOST_CARDS:
                return len(fighter.hand)
            case Criterion.LAST_TO_HURT:
                return hurt_by.index(hero) if hero in hurt_by else None


def _rank(criterion: Criterion, value: int | None) -> float:
    """The least wins."""
    if value is None:
        return math.inf
    return -value if criterion in _WANTS_MOST else value
