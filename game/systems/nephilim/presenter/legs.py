"""A fighter's moves, as deeds."""

from dataclasses import replace
from functools import cache
from itertools import chain

from game.core.engagement import contact_squares
from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.handling import GoTo
from game.systems.nephilim.battle import rules_of
from game.systems.nephilim.combinations import gives_up
from game.systems.nephilim.movement import destinations, route
from game.systems.nephilim.options import Move, Pace
from game.systems.nephilim.planning import is_behind
from game.systems.nephilim.presenter.wording import metres, phrases, price
from game.view.menu import Deed
from game.view.message import Text, Tone, msg
from game.view.offers import Offers, nearer_to, reach_area
from game.view.stage import Area, AreaStyle, Mark, Route, Tag

GUARDED = (Pace.WALK, Pace.DOUBLE)
"""The paces that leave a fighter its defence."""
HURRIED = (Pace.DOUBLE, Pace.SPRINT)
_LOOKS = {
    Pace.WALK: ("walking-boot", Tone.FRIEND),
    Pace.DOUBLE: ("run", Tone.WARNING),
    Pace.SPRINT: ("sprint", Tone.DANGER),
}
_HINTS: dict[Pace, Text] = {
    Pace.WALK: msg("Move, then attack or act."),
    Pace.DOUBLE: msg("Double move."),
    Pace.SPRINT: msg("Sprint."),
}


class Legs:
    def __init__(self, offers: Offers, figure: Figure) -> None:
        self._offers, self._state, self._figure = offers, offers.state, figure
        self.squares = cache(self._destinations)
        """Those that take this pace, cheapest first: none, if it is not on offer."""

    def usual_area(self) -> tuple[Mark, ...]:
        """The walk, and round it what a double move adds."""
        state, figure, walk, double = self._state, self._figure, *map(self.squares, GUARDED)
        far = (Area(reach_area(state, figure, (*walk, *double)).squares, AreaStyle.HASTE),) if double else ()
        return (*far, reach_area(state, figure, walk)) if walk else far

    def hurried_area(self) -> tuple[Mark, ...]:
        styles = zip(map(self.squares, HURRIED), (AreaStyle.REACH, AreaStyle.HASTE), strict=True)
        return tuple(Area(frozenset(squares), style) for squares, style in styles if squares)

    def go(self, pace: Pace, square: Square) -> Deed:
        figure, (icon, tone) = self._figure, _LOOKS[pace]
        path, length = route(self._state, figure, pace, square)
        marks = (
            Route((figure.square, *path), tone, size=figure.size),
            Tag(square, metres(length), tone, icon, size=figure.size, detail=msg("the length of the move")),
        )
        hint = phrases(_HINTS[pace], price(gives_up(self._state, figure, Move(pace))))
        return self._offers.deed(Move(pace), Deed((GoTo(square),), hint, marks))

    def aim(self, square: Square, paces: tuple[Pace, ...]) -> Deed | None:
        """The square itself, or else as near to it as these paces go."""
        exact = (self.go(pace, square) for pace in paces if square in self.squares(pace))
        return next(exact, None) or self.approach(Footprint(square), paces)

    def closing(self, enemy: Figure) -> Square | None:
        """Where a walk brings it into contact: behind the enemy, if it can and that counts."""
        beside = contact_squares(self._state, self._figure, [enemy])
        squares = (square for square in self.squares(Pace.WALK) if square in beside)
        if rules_of(self._state).simplified:
            return next(squares, None)
        return max(squares, key=lambda square: is_behind(replace(self._figure, square=square), enemy), default=None)

    def approach(self, goal: Footprint, paces: tuple[Pace, ...]) -> Deed | None:
        square = nearer_to(self._state, self._figure, goal, chain.from_iterable(map(self.squares, paces)))
        return next((self.go(pace, square) for pace in paces if square in self.squares(pace)), None)

    def _destinations(self, pace: Pace) -> list[Square]:
        return destinations(self._state, self._figure, pace) if Move(pace).key in self._offers.request.options else []
