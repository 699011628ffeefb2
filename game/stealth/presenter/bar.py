"""The intruders' action bar."""

from dataclasses import replace
from functools import cached_property

from game.core.geometry import Footprint, Square
from game.core.handling import Leave
from game.stealth.fog import as_known, unexplored
from game.stealth.heist import Heist, on_duty
from game.stealth.intruders import pebble_squares
from game.stealth.options import COSTS, Ambush, Drag, Gait, Move, Pebble, Peek, TakeDown
from game.stealth.presenter import previews
from game.stealth.routes import Manner, destinations, plan_party, risks, unseen_walks
from game.stealth.vision import is_behind, is_hiding
from game.view.cast import ring
from game.view.menu import Deed, Tool
from game.view.message import Tone, msg, pmsg
from game.view.offers import Offers, first_deed, nearness_to, reach_area, usable_at
from game.view.panels import Slot
from game.view.stage import Area, AreaStyle, Mark, Ring

_APPROACHES_TRIED = 12


class Bar:
    """Moves are made by the whole party; everything else by its first member."""

    def __init__(self, alone: Offers, together: Offers, party: list[str]) -> None:
        self.alone = alone
        self._together = together
        self._state = as_known(alone.state)
        self._party = [self._state.figures[name] for name in party]
        self._figure = self._party[0]

    def tools(self) -> tuple[Tool, ...]:
        sneak = Slot("sneak", "tabi-boot", msg("Sneak"), msg("One square a point, in silence."), 1, tone=Tone.FRIEND)
        run = Slot(
            "run", "sprint", pmsg("action", "Run"), msg("Two squares a point, but two noise dice."), 1, tone=Tone.FRIEND
        )
        ambush_hint = msg("Ring the alarm yourselves: all of you then act before any guard.")
        ambush = self.alone.button(
            Slot("ambush", "sword-clash", msg("Ambush"), ambush_hint, tone=Tone.DANGER), Ambush()
        )
        return (
            self._moving(sneak, Gait.SNEAK),
            self._moving(run, Gait.RUN),
            self._takedown,
            self._pebble(),
            *self._handling,
            *([self._peek()] if self._state.part(Heist).fog else []),
            self._drag(),
            replace(ambush, confirms=True),
            *self.alone.leaving(),
        )

    @cached_property
    def _handling(self) -> list[Tool]:
        return self.alone.handling(COSTS, lambda option: previews.handling(self._state, self._figure, option))

    @cached_property
    def _takedown(self) -> Tool:
        hint = msg("Certain from behind or from hiding. Otherwise it needs 4 or more on a die.")
        slot = Slot("takedown", "knockout", pmsg("action", "Takedown"), hint, COSTS[TakeDown], tone=Tone.DANGER)
        guards = {option: self._state.figures[option.guard].footprint for option in self.alone.of(TakeDown)}
        absent = msg("No guard within reach.")
        return self.alone.aimed(slot, guards, lambda option: previews.takedown(self._state, option), absent=absent)

    def _peek(self) -> Tool:
        hint = msg("See through a closed door until you move.")
        slot = Slot("peek", "door-watcher", msg("Peek"), hint, COSTS[Peek])
        doors = {option: Footprint(self._state.fixtures[option.door].square) for option in self.alone.of(Peek)}

        def preview(option: Peek) -> Deed:
            return Deed((), hint, (Ring(*doors[option], Tone.ACCENT),))

        return self.alone.aimed(slot, doors, preview, absent=msg("No closed door within reach."))

    def _pebble(self) -> Tool:
        hint = msg("Guards within 4 squares of where it lands go to look.")
        slot = Slot(
            "pebble", "stone-pile", msg("Pebble"), hint, COSTS[Pebble], self.alone.refusal(Pebble()), Tone.WARNING
        )
        squares = frozenset(pebble_squares(self._state, self._figure))

        def aim(square: Square) -> Deed | None:
            return (
                self.alone.deed(Pebble(), previews.pebble(self._state, self._figure, square))
                if square in squares
                else None
            )

        return Tool(
            slot,
            aim=aim,
            marks=lambda: (Area(squares, AreaStyle.REACH),),
            instruction=msg("Choose where the pebble lands."),
        )

    def _drag(self) -> Tool:
        slot = Slot("drag", "pull", msg("Drag"), msg("Haul a body along, for one more point a square."), 2)
        drags = self.alone.of(Drag)
        if not drags:
            return Tool(replace(slot, refusal=msg("No body within reach.")))
        # Of several bodies, one that can be moved and still lies in the open comes first.
        movable = [drag for drag in drags if not self.alone.refusal(drag)] or drags
        option = min(movable, key=lambda drag: is_hiding(self._state, self._state.figures[drag.body]))
        manner = Manner(body=option.body)
        squares = frozenset(destinations(self._state, self._figure, manner))

        def aim(square: Square) -> Deed | None:
            return (
                self.alone.deed(option, previews.move(self._state, [self._figure], manner, square))
                if square in squares
                else None
            )

        def marks() -> tuple[Mark, ...]:
            return Area(squares, AreaStyle.REACH), ring(self._state.figures[option.body], Tone.ACCENT)

        return Tool(
            replace(slot, refusal=self.alone.refusal(option)), None, aim, marks, msg("Choose where to drag the body.")
        )

    def _moving(self, slot: Slot, gait: Gait) -> Tool:
        """In hand, it also does the obvious thing to whatever is clicked: use it, or walk up to it."""
        manner = Manner(gait)

        def reach() -> list[Square]:
            return list(dict.fromkeys(s for figure in self._party for s in destinations(self._state, figure, manner)))

        def aim(square: Square) -> Deed | None:
            if square == self._figure.square and Leave().key in self.alone.request.options:
                return self.alone.deed(Leave(), Deed((), msg("Leave the board by the exit.")))
            goal = self._thing_at(square)
            if goal and (deed := first_deed([self._takedown, *self._handling], square)):
                return deed
            squares = reach()
            if square in squares and not goal:
                return self._together.deed(Move(gait), previews.move(self._state, self._party, manner, square))
            return self._approach(goal or Footprint(square), squares, manner)

        return Tool(
            replace(slot, refusal=self._together.refusal(Move(gait))),
            aim=aim,
            marks=lambda: (reach_area(self._state, self._figure, reach()),),
            instruction=msg("Choose a square to go to, or a door, an object or a guard."),
        )

    def _thing_at(self, square: Square) -> Footprint | None:
        guards = (guard.footprint for guard in on_duty(self._state) if square in guard.footprint.squares)
        return next(guards, Footprint(square) if usable_at(self._state, square) else None)

    def _approach(self, goal: Footprint, squares: list[Square], manner: Manner) -> Deed | None:
        """To the square nearest to the goal that can be reached unseen, and behind it if it is a guard."""
        state, figure = self._state, self._figure
        is_known = goal.corner not in unexplored(state) and goal.corner in state.setup.board.passable
        if not is_known or any(goal.corner in ally.footprint.squares for ally in state.standing(figure.side)):
            return None
        nearness = nearness_to(state, goal, figure.size)
        guard = next((guard for guard in on_duty(state) if guard.footprint == goal), None)

        def rank(square: Square) -> tuple[float, bool]:
            return nearness(square), guard is not None and not is_behind(guard, replace(figure, square=square))

        here = min(nearness(member.square) for member in self._party)
        nearer = [square for square in squares if nearness(square) < here and square not in goal.squares]
        unseen = {square for member in self._party for square in unseen_walks(state, member, manner).costs}
        for square in sorted(filter(unseen.__contains__, nearer), key=rank)[:_APPROACHES_TRIED]:
            if not risks(state, plan_party(state, self._party, manner, square)[0]):
                move = previews.move(state, self._party, manner, square, stops_short=True)
                return self._together.deed(Move(manner.gait), move)
        if nearer:
            return Deed((), msg("A guard would spot you on the way. To risk it, choose a square."))
        if here == 0 and nearness(figure.square):
            return Deed((), msg("Another hero is next to it: pick that one alone."))
        return Deed((), msg("There is no way to come nearer."))
