"""What a fighter could do with the rest of its activation. Each idea is worth its deed plus the place it ends in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from game.core.engagement import contact_squares, engaged_with
from game.core.errands import Aim
from game.core.figures import Figure
from game.core.fixtures import Door
from game.core.geometry import Square
from game.core.handling import Drink, EndTurn, Force, GoTo, Leave, Use
from game.core.ideas import Idea, best_of
from game.core.sight import sees
from game.core.table import Option
from game.systems.hell_dorado.battle import Intent
from game.systems.hell_dorado.movement import destinations
from game.systems.hell_dorado.options import Disengage, Gait, Give, Move, Reload, StandUp, Target, Wield
from game.systems.hell_dorado.orders import life_restored
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.reach import after_move
from game.systems.hell_dorado.reckoning import band_of
from game.systems.hell_dorado.sheet import Category
from game.systems.hell_dorado.tactics.aiming import uses_of
from game.systems.hell_dorado.tactics.scales import Scales
from game.systems.hell_dorado.tactics.stance import Stance
from game.systems.hell_dorado.tactics.threats import range_of
from game.systems.hell_dorado.targeting import distance

_ERRAND_DONE = 8.0
_A_WEAPON_LOADED = 1.5
_QUARRIES_WEIGHED = 4
_SIDES_OF_A_QUARRY = 3
_MARKS_WEIGHED = 2
_BEST_FIRST = (Gait.CHARGE, Gait.WALK, Gait.RETREAT, Gait.RUN)


class Ideas:
    """Thinks for one fighter, among the actions that are legal now. It serves for one decision."""

    def __init__(self, scales: Scales, figure: Figure, legal: Sequence[Option]) -> None:
        self._scales = scales
        self._state = scales.state
        self._figure = figure
        self._fighter = scales.fighters[figure.id]
        self._legal = legal

    def best(self) -> tuple[Option, ...]:
        """Standing up and orders come first, since they leave time for the rest."""
        if StandUp() in self._legal:
            return (StandUp(),)
        order = best_of(self._uses(Give))
        if order and order.worth > 0:
            return order.answers
        on_the_spot = best_of(self._on_the_spot()) or Idea(0, (EndTurn(),))
        if not any(isinstance(option, Move | Disengage) for option in self._legal):
            return on_the_spot.answers
        staying = on_the_spot._replace(worth=on_the_spot.worth + self._stance.worth(self._figure.square))
        return (best_of([staying, *self.moves(), *self._breaking_off()]) or staying).answers

    def moves(self) -> Iterator[Idea]:
        stance, reach = self._stance, self._reach
        for square in stance.shortlist(reach):
            yield self._going(square, 0)
        yield from self._assaults()
        yield from self._firing_positions()
        yield from self._errands()

    @cached_property
    def _stance(self) -> Stance:
        return Stance(self._scales, self._figure)

    @cached_property
    def _reach(self) -> dict[Square, Gait]:
        squares: dict[Square, Gait] = {}
        for gait in _BEST_FIRST:
            for square in destinations(self._state, self._figure, gait) if Move(gait) in self._legal else ():
                squares.setdefault(square, gait)
        return squares

    @cached_property
    def _walks(self) -> list[Square]:
        return [square for square, gait in self._reach.items() if gait is Gait.WALK]

    def _going(self, square: Square, deed: float) -> Idea:
        reloads = self._fighter.unloaded and self._reach[square] is Gait.WALK
        deed = max(deed, _A_WEAPON_LOADED) if reloads and square not in self._contacts else deed
        return Idea(self._stance.worth(square) + deed, (Move(self._reach[square]), GoTo(square)))

    @cached_property
    def _contacts(self) -> frozenset[Square]:
        return contact_squares(self._state, self._figure, self._stance.enemies)

    def _uses(self, kind: type[Wield | Give]) -> Iterator[Idea]:
        for means in self._legal:
            if isinstance(means, kind):
                yield from uses_of(self._scales, self._state, self._figure, means)

    def _on_the_spot(self) -> Iterator[Idea]:
        state, figure = self._state, self._figure
        yield Idea(0, (EndTurn(),))
        yield from self._uses(Wield)
        for option in self._legal:
            match option:
                case Reload():
                    yield Idea(_A_WEAPON_LOADED, (option,))
                case Drink(item):
                    life = life_restored(state, figure, state.setup.items[item].heals)
                    yield Idea(self._scales.relief(figure.id, life), (option,))
                case Leave() | Force() | Use() if option == self._deed_on(figure.square):
                    yield Idea(_ERRAND_DONE, (option,))

    def _assaults(self) -> Iterator[Idea]:
        """On each enemy in reach, with each gait that gets there, from the best of the first few squares."""
        state, figure = self._state, self._figure
        weapons = self._fighter.sheet.usable(Category.CONTACT)
        for enemy in self._stance.enemies[:_QUARRIES_WEIGHED] if weapons else ():
            beside = sorted(contact_squares(state, figure, [enemy]).intersection(self._reach))
            for gait in (Gait.CHARGE, Gait.WALK, Gait.RUN):
                squares = sorted((it for it in beside if self._reach[it] is gait), key=self._stance.progress)
                if squares:
                    square = max(squares[-_SIDES_OF_A_QUARRY:], key=self._stance.worth)
                    later = after_move(state, figure, gait, square)
                    attacks = (plan(later, Intent(figure.id, Wield(it), Target(enemy.id))) for it in weapons)
                    yield self._going(square, max(map(self._scales.worth, attacks)))

    def _firing_positions(self) -> Iterator[Idea]:
        figure, sheet = self._figure, self._fighter.sheet
        for index in sheet.usable(Category.SHOT, Category.CONE, Category.BLAST):
            if index not in self._fighter.unloaded:
                marks = self._stance.enemies[:_MARKS_WEIGHED]
                for square in dict.fromkeys(filter(None, (self._vantage(index, mark) for mark in marks))):
                    later = after_move(self._state, figure, Gait.WALK, square)
                    if shot := best_of(uses_of(self._scales, later, later.figures[figure.id], Wield(index))):
                        yield self._going(square, shot.worth)

    def _vantage(self, index: int, mark: Figure) -> Square | None:
        """The best of the squares that a walk reaches and from which the mark is in sight, at the shortest range."""
        weapon, ground, target = self._fighter.sheet.weapons[index], self._state.ground, mark.footprint
        veil = self._scales.fighters[mark.id].sheet.abilities.untargetable_beyond
        longest = min(range_of(weapon), veil) if veil else range_of(weapon)
        bands: dict[int, list[Square]] = {}
        for square in self._walks:
            toises = distance(self._figure.at(square), target)
            if toises <= longest and square not in self._contacts:
                bands.setdefault(band_of(weapon, toises) if weapon.range else 0, []).append(square)
        for band in sorted(bands):
            if in_sight := [it for it in bands[band] if sees(ground, self._figure.at(it), target)]:
                return max(self._stance.shortlist(in_sight), key=self._stance.worth)
        return None

    def _errands(self) -> Iterator[Idea]:
        """Leaving is the one deed that a run leaves time for."""
        errand = self._stance.errand
        if errand is None or (errand.aim is Aim.FIGHT and not self._lock):
            return
        for square, gait in self._reach.items():
            if square not in self._contacts and (self._lock or not errand.distance(square)):
                deed = self._deed_on(square)
                if deed and (gait is Gait.WALK or deed == Leave()):
                    yield self._going(square, _ERRAND_DONE)
                    return

    @cached_property
    def _lock(self) -> Door | None:
        errand = self._stance.errand
        return errand.lock(self._state, self._figure) if errand else None

    def _deed_on(self, square: Square) -> Option | None:
        errand = self._stance.errand
        return errand.deed_or_force(self._state, replace(self._figure, square=square), self._lock) if errand else None

    def _breaking_off(self) -> Iterator[Idea]:
        state, figure, stance = self._state, self._figure, self._stance
        if Disengage() in self._legal:
            blows = (
                Intent(enemy.id, Wield(weapon), Target(figure.id), parting=True)
                for enemy in engaged_with(state, figure)
                for weapon in self._scales.fighters[enemy.id].sheet.usable(Category.CONTACT)
            )
            parting = min((self._scales.worth(plan(state, blow)) for blow in blows), default=0)
            refuge = max(map(stance.worth, stance.shortlist(destinations(state, figure, Gait.RETREAT))))
            yield Idea(parting + refuge, (Disengage(),))
