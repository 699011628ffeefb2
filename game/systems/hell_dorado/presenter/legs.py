"""A fighter's moves, as deeds."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import chain

from game.core.engagement import contact_squares
from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.handling import GoTo
from game.systems.hell_dorado import targeting
from game.systems.hell_dorado.attacks import Shot
from game.systems.hell_dorado.battle import Intent, fighter_of
from game.systems.hell_dorado.movement import destinations, route
from game.systems.hell_dorado.options import Gait, Move, Target, Wield
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.reach import after_move
from game.systems.hell_dorado.reckoning import total
from game.view.cast import named
from game.view.menu import Deed
from game.view.message import Text, Tone, msg, pmsg
from game.view.offers import Offers, corners_over, nearer_to, reach_area
from game.view.stage import Area, AreaStyle, Mark, Route, Tag

GAITS = (Gait.CHARGE, Gait.WALK, Gait.RETREAT, Gait.RUN)
"""The best comes first."""
GAIT_NAMES: dict[Gait, Text] = {
    Gait.WALK: pmsg("action", "Walk"),
    Gait.RUN: pmsg("action", "Run"),
    Gait.CHARGE: pmsg("action", "Charge"),
    Gait.RETREAT: pmsg("action", "Retreat"),
}
GAIT_ICONS = {Gait.WALK: "walking-boot", Gait.RUN: "run", Gait.CHARGE: "charging-bull", Gait.RETREAT: "boot-prints"}
GAIT_HINTS: dict[Gait, Text] = {
    Gait.WALK: msg("Walk, then attack, shoot or use an object."),
    Gait.RUN: msg("Run twice as far. Only an attack in contact can follow, with one die fewer."),
    Gait.CHARGE: msg("Charge in a straight line, and attack with one die more."),
    Gait.RETREAT: msg("Walk away from the melee."),
}
_SHORT_HINTS: dict[Gait, Text] = {Gait.WALK: msg("Walk as near as you can."), Gait.RUN: msg("Run as near as you can.")}
_TONES = {Gait.RUN: Tone.WARNING, Gait.CHARGE: Tone.ACCENT}


class Legs:
    def __init__(self, offers: Offers, figure: Figure) -> None:
        self._offers, self._state, self._figure = offers, offers.state, figure
        self.squares = cache(self._destinations)
        """Where a gait can take it, cheapest first: nowhere, if it is not on offer."""

    def area(self, gaits: Iterable[Gait]) -> tuple[Mark, ...]:
        """The walk, and round it all that haste adds to it."""
        state, figure = self._state, self._figure
        near = [square for gait in gaits if gait is not Gait.RUN for square in self.squares(gait)]
        if Gait.RUN not in gaits or not self.squares(Gait.RUN):
            return (reach_area(state, figure, near),) if near else ()
        far = reach_area(state, figure, (*self.squares(Gait.WALK), *self.squares(Gait.RUN)))
        return (Area(far.squares, AreaStyle.HASTE), reach_area(state, figure, near)) if near else (far,)

    def go(self, gait: Gait, square: Square) -> Deed:
        figure, tone = self._figure, _TONES.get(gait, Tone.FRIEND)
        way = Route((figure.square, *route(self._state, figure, gait, square).path), tone, size=figure.size)
        detail = msg("how {who} would move", who=named(self._state, figure.id))
        tag = Tag(square, GAIT_NAMES[gait], tone, GAIT_ICONS[gait], size=figure.size, detail=detail)
        return self._offers.deed(Move(gait), Deed((GoTo(square),), GAIT_HINTS[gait], (way, tag)))

    def aim(self, square: Square, gaits: tuple[Gait, ...]) -> Deed | None:
        """A large base goes just far enough to step on the square, or else wherever it can while covering it."""
        corners = corners_over(self._figure, square)
        return next((self.go(gait, at) for at in corners for gait in gaits if at in self.squares(gait)), None)

    def closing(self, enemy: Figure, gaits: tuple[Gait, ...]) -> tuple[Gait, Square] | None:
        """The best move into contact that leaves time to strike."""
        beside = contact_squares(self._state, self._figure, [enemy])
        moves = ((gait, at) for gait in gaits if gait is not Gait.RETREAT for at in self.squares(gait) if at in beside)
        return next(moves, None)

    def firing_place(self, wield: Wield, enemy: Figure) -> Square | None:
        """The shortest walk, clear of any melee, to the easiest shot at the enemy."""
        state, figure, aim = self._state, self._figure, Target(enemy.id)
        weapon = fighter_of(state, figure).sheet.weapons[wield.weapon]
        melee = contact_squares(state, figure, state.enemies_of(figure))

        def is_clear(square: Square) -> bool:
            there = replace(figure, square=square)
            return not targeting.unseen(state, there, enemy) and not targeting.aims(state, there, weapon)[aim]

        def difficulty(square: Square) -> tuple[int, int]:
            shot = plan(after_move(state, figure, Gait.WALK, square), Intent(figure.id, wield, aim))
            assert isinstance(shot, Shot)
            return shot.strike.difficulty.needs, total(shot.target.protection)

        places = (square for square in self.squares(Gait.WALK) if square not in melee and is_clear(square))
        return min(places, key=difficulty, default=None)

    def approach(self, goal: Footprint, gaits: tuple[Gait, ...]) -> Deed | None:
        square = nearer_to(self._state, self._figure, goal, chain.from_iterable(map(self.squares, gaits)))
        gait = next((gait for gait in gaits if square in self.squares(gait)), None)
        if square is None or gait is None:
            return None
        return replace(self.go(gait, square), hint=_SHORT_HINTS.get(gait, GAIT_HINTS[gait]))

    def _destinations(self, gait: Gait) -> list[Square]:
        return destinations(self._state, self._figure, gait) if Move(gait).key in self._offers.request.options else []
