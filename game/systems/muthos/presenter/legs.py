"""A group's marches, and the adjustment of its single figures, as deeds."""

from functools import cached_property

from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.handling import GoTo
from game.core.state import filled_by
from game.systems.muthos.battle import members
from game.systems.muthos.engagement import engagement
from game.systems.muthos.movement import adjustments, destinations, march_formation
from game.systems.muthos.options import Adjust, March, Withdraw
from game.systems.muthos.planning import whole_band
from game.systems.muthos.presenter import forecasts, sights
from game.systems.muthos.presenter.wording import lead
from game.view.cast import named, portrait
from game.view.menu import Deed
from game.view.message import Text, Tone, msg
from game.view.offers import Offers, corners_over, nearness_to, reach_area
from game.view.stage import Area, AreaStyle, Ghost, Line, Mark

MARCH_HINT = msg("March: one figure makes for the square, and the others gather round it.")
WITHDRAW_HINT = msg("Leave the melee. The enemy has a free strike: two dice, with no save.")


class Legs:
    def __init__(self, offers: Offers, group: str) -> None:
        self._offers, self._state, self._group = offers, offers.state, group
        self._lead = lead(self._state, group)
        self.action: March | Withdraw = Withdraw() if offers.of(Withdraw) else March()

    @cached_property
    def squares(self) -> list[Square]:
        """Nearest first, and none if the move is refused."""
        return [] if self._offers.refusal(self.action) else destinations(self._state, self._group)

    def area(self) -> tuple[Mark, ...]:
        if not self.squares:
            return ()
        if isinstance(self.action, Withdraw):
            return (_covered(self._lead, self.squares),)
        own = (figure.square for figure in members(self._state, self._group))
        return (reach_area(self._state, self._lead, (*self.squares, *own)),)

    def aim(self, square: Square) -> Deed | None:
        """To the square, or else as near to it as the group can get."""
        corner = next((it for it in corners_over(self._lead, square) if it in self.squares), None)
        return self._go(corner, msg("March here.")) if corner else self.approach(Footprint(square))

    def approach(self, goal: Footprint) -> Deed | None:
        if not self.squares:
            return None
        nearness = nearness_to(self._state, goal, self._lead.size)
        square = min(self.squares, key=nearness)
        now = min(nearness(figure.square) for figure in members(self._state, self._group))
        hint = msg("Out of reach: march as near as possible.")
        return self._go(square, hint) if nearness(square) < now else None

    def _go(self, square: Square, march_hint: Text) -> Deed:
        state, group = self._state, self._group
        planned = march_formation(state, group, square)
        if isinstance(self.action, March):
            marks = tuple(sights.formation(state, planned, Tone.FRIEND))
            return self._offers.deed(self.action, Deed((GoTo(square),), march_hint, marks))
        enemy = state.figures[engagement(state).foes[group][0]]
        odds = forecasts.withdrawal(state, whole_band(state, group).whole, enemy.side)
        marks = tuple(sights.formation(state, planned, Tone.WARNING))
        return self._offers.deed(self.action, Deed((GoTo(square),), WITHDRAW_HINT, marks, *odds))


class Adjuster:
    """Where one figure could end its group's last move instead."""

    def __init__(self, offers: Offers, figure: Figure) -> None:
        self._offers, self._state, self._figure = offers, offers.state, figure

    @cached_property
    def _squares(self) -> list[Square]:
        return list(adjustments(self._state, self._figure.id))

    def area(self) -> tuple[Mark, ...]:
        return (_covered(self._figure, self._squares),)

    def aim(self, square: Square) -> Deed | None:
        """Another figure that could be adjusted is left to be selected."""
        state, figure = self._state, self._figure
        others = [state.figures[it.figure] for it in self._offers.of(Adjust) if it.figure != figure.id]
        if square in filled_by(others):
            return None
        corner = next((it for it in corners_over(figure, square) if it in self._squares), None)
        if corner is None and square in figure.footprint.squares:
            return None
        if corner is None:
            return Deed((), msg("It must end where it could have gone, with its group, and with room to fight."))
        way = Line(figure.square, corner, Tone.FRIEND, (figure.size, figure.size))
        hint = msg("Put {who} here instead. It costs nothing.", who=named(state, figure.id))
        marks = (way, Ghost(portrait(state, figure.id), corner, figure.size))
        return self._offers.deed(Adjust(figure.id), Deed((GoTo(corner),), hint, marks))


def _covered(figure: Figure, corners: list[Square]) -> Area:
    return Area(frozenset(square for corner in corners for square in figure.at(corner).squares), AreaStyle.REACH)
