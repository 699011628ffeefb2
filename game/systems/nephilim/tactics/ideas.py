"""What a fighter could do with the rest of its turn. Each idea is worth its deed plus the place that it ends in."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice

from game.core.engagement import contact_squares
from game.core.figures import Figure
from game.core.fixtures import Door
from game.core.geometry import Square
from game.core.handling import EndTurn, GoTo, Leave
from game.core.sight import sees
from game.core.table import Option
from game.systems.nephilim.actions import aims
from game.systems.nephilim.battle import turn_of
from game.systems.nephilim.movement import allowances, destinations, pace_so_far
from game.systems.nephilim.options import Aimed, Attack, BreakFree, Candidates, Hindrance, Move, Pace, StandUp
from game.systems.nephilim.tactics.arsenal import Arsenal, Deed
from game.systems.nephilim.tactics.chores import chores, chores_here
from game.systems.nephilim.tactics.scales import Scales
from game.systems.nephilim.tactics.sorcery import Sorcery
from game.systems.nephilim.tactics.stance import Stance
from game.systems.nephilim.tactics.threats import line_between

_ERRAND_DONE = 8.0
_WORTH_THE_STEPS = 0.02
_QUARRIES_WEIGHED = 3
_SIDES_OF_A_QUARRY = 2
_VANTAGES_TRIED, _VANTAGES = 20, 3
_MENDED_BY_MOVING = (Hindrance.OUT_OF_REACH, Hindrance.OUT_OF_RANGE, Hindrance.OUT_OF_SIGHT, Hindrance.TOO_CLOSE)
_NOTHING = Deed(0, (EndTurn(),))


def best_of(deeds: Iterable[Deed]) -> Deed:
    """The first of the best, once the noise of floating point is rounded off."""
    return max(deeds, key=lambda deed: round(deed.worth, 9), default=_NOTHING)


class Ideas:
    """Thinks for one fighter, among its actions. It serves for one decision."""

    def __init__(self, scales: Scales, figure: Figure, actions: Candidates) -> None:
        self._scales, self._state, self._figure = scales, scales.state, figure
        self._legal = [option for option, refusal in actions.items() if not refusal]
        possible = [it for it, refusal in actions.items() if not refusal or refusal.reason in _MENDED_BY_MOVING]
        self._arsenal, self._sorcery = Arsenal(scales, figure, possible), Sorcery(scales, figure, possible)
        self._stance = Stance(scales, figure)

    def best(self) -> tuple[Option, ...]:
        """A fighter that has made most of its walk has chosen its place, and does not think again."""
        for reflex in (StandUp(), BreakFree()):
            if reflex in self._legal:
                return (reflex,)
        state, figure = self._state, self._figure
        has_moved = 2 * turn_of(state, figure).spent > allowances(state, figure)[Pace.WALK]
        paces = [] if has_moved else [option.pace for option in self._legal if isinstance(option, Move)]
        return best_of([next(self.on_the_spot()), *(idea for pace in paces for idea in self.moves(pace))]).answers

    def on_the_spot(self) -> Iterator[Deed]:
        """What the rules allow from where it stands, best first."""
        state, figure, pace = self._state, self._figure, pace_so_far(self._state, self._figure)
        deeds = chain(chores_here(self._scales, figure, self._legal), self._deeds_on(figure.square, Pace.WALK))
        ideas = [self._placed(deed, figure.square, pace) for deed in deeds if deed.answers[0] in self._legal]
        for idea in sorted(ideas, key=lambda idea: -round(idea.worth, 9)):
            action, *aim = idea.answers
            if not (isinstance(action, Aimed) and aims(state, figure, action)[aim[0]]):
                yield idea

    def moves(self, pace: Pace) -> Iterator[Deed]:
        for square in self._worth_a_look(pace):
            deed = best_of(self._placed(it, square, pace) for it in (_NOTHING, *self._deeds_on(square, pace)))
            yield Deed(deed.worth - _WORTH_THE_STEPS, (Move(pace), GoTo(square)))

    def _placed(self, deed: Deed, square: Square, pace: Pace) -> Deed:
        hurried = pace is Pace.SPRINT or (pace is Pace.DOUBLE and isinstance(deed.answers[0], Attack))
        return Deed(deed.worth + self._stance.worth(square, defenceless=deed.defenceless or hurried), deed.answers)

    def _deeds_on(self, square: Square, pace: Pace) -> Iterator[Deed]:
        """Those for which the pace leaves time."""
        chore = self._errand_on(square)
        if chore and (pace is Pace.WALK or chore == Leave()):
            yield Deed(_ERRAND_DONE, (chore,))
        if pace is Pace.WALK:
            yield from chain(self._arsenal.deeds_on(square), self._sorcery.casts_on(square), [self._best_anywhere])
        elif pace is Pace.DOUBLE:
            yield from (deed for deed in self._arsenal.deeds_on(square) if not deed.defenceless)

    @cached_property
    def _best_anywhere(self) -> Deed:
        return best_of(chain(chores(self._scales, self._figure, self._legal), self._sorcery.preparations()))

    def _worth_a_look(self, pace: Pace) -> list[Square]:
        stance, reach = self._stance, destinations(self._state, self._figure, pace)
        squares = stance.shortlist(reach) if pace is Pace.WALK else stance.foremost(reach)
        if pace is not Pace.SPRINT:
            squares += self._beside_enemies(reach)
        if pace is Pace.WALK and self._arsenal.shoots:
            squares += self._vantages(reach)
        if self._lock and pace is Pace.WALK:
            squares += islice(filter(self._errand_on, reach), 1)
        return list(dict.fromkeys(squares))

    def _beside_enemies(self, reach: list[Square]) -> Iterator[Square]:
        """The foremost squares in contact with each, and the farthest, which is likely to be behind it."""
        for enemy in self._arsenal.enemies[:_QUARRIES_WEIGHED]:
            around = contact_squares(self._state, self._figure, [enemy])
            beside = [square for square in reach if square in around]
            yield from self._stance.foremost(beside)[:_SIDES_OF_A_QUARRY] + beside[-1:]

    def _vantages(self, reach: list[Square]) -> list[Square]:
        """Squares from which its first choice of a target is in the open, or failing that in sight."""
        if not self._arsenal.enemies:
            return []
        ground, figure, mark = self._scales.ground, self._figure, self._arsenal.enemies[0].footprint
        seen = (square for square in self._stance.ranked(reach) if sees(ground, figure.at(square), mark))
        tried = islice(seen, _VANTAGES_TRIED)
        return sorted(tried, key=lambda square: line_between(ground, figure.at(square), mark).cover)[:_VANTAGES]

    @cached_property
    def _lock(self) -> Door | None:
        return self._stance.errand.lock(self._state, self._figure) if self._stance.errand else None

    def _errand_on(self, square: Square) -> Option | None:
        errand = self._stance.errand
        if errand is None or (errand.distance(square) and not self._lock):
            return None
        return errand.deed_or_force(self._state, replace(self._figure, square=square), self._lock)
