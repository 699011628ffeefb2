"""Turns a request's options into tools and deeds. Every presenter builds its menus with this."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from game.core.figures import Figure
from game.core.fixtures import Chest, Door, Fixture, Lever
from game.core.geometry import STEPS, Footprint, Square
from game.core.handling import EndTurn, Force, Handle, Leave, Obstacle, Swing, Use
from game.core.paths import Walker, walks
from game.core.sight import in_contact
from game.core.state import State, filled_by
from game.core.table import Option, Refusal
from game.core.tape import Request
from game.view.cast import billed, items_named, named, ring
from game.view.menu import Deed, Tool
from game.view.message import Joined, Text, Tone, msg, nmsg, pmsg
from game.view.panels import Slot
from game.view.stage import Area, AreaStyle, Mark, Ring

Kind = TypeVar("Kind", bound=Option)
_FARTHEST_AIM = 60


@dataclass(frozen=True, slots=True)
class Offers:
    request: Request
    explain: Callable[[State, Refusal], Text]
    earlier: tuple[Option, ...] = ()
    """The answers to the stages before this request."""

    @property
    def state(self) -> State:
        return self.request.state

    def of(self, kind: type[Kind]) -> list[Kind]:
        """The available options of that kind, then the refused ones."""
        return [
            option for option in (*self.request.options.values(), *self.request.refused) if isinstance(option, kind)
        ]

    def refusal(self, option: Option) -> Text | None:
        refusal = self.request.refused.get(option)
        return self.explain(self.state, refusal) if refusal else None

    def deed(self, option: Option, preview: Deed) -> Deed:
        """The preview with the answers that carry it out, or else with the reason why not."""
        if (refusal := self.refusal(option)) is not None:
            return Deed((), refusal)
        return replace(preview, answers=(*self.earlier, option, *preview.answers))

    def button(self, slot: Slot, option: Option, marks: tuple[Mark, ...] = ()) -> Tool:
        deed = self.deed(option, Deed((), slot.hint, marks))
        return Tool(replace(slot, refusal=self.refusal(option)), lambda: deed)

    def naming(self, option: Option, figure: Figure, hint: Text) -> Tool:
        """An answer that is a figure: its button gives it, and so does a click on the figure."""
        face, name = billed(self.state, figure.id)
        button = self.button(Slot(option.key, "hood", name, hint, portrait=face), option, (ring(figure, Tone.ACCENT),))
        deed = self.deed(option, Deed(()))
        return replace(button, aim=lambda square: deed if square in figure.footprint.squares else None)

    def aimed(
        self, slot: Slot, targets: Mapping[Kind, Footprint], preview: Callable[[Kind], Deed], *, absent: Text
    ) -> Tool:
        """A tool for options that each have a place on the board. With just one of them, it needs no aiming."""
        available = [option for option in targets if option not in self.request.refused]

        def do(option: Kind) -> Deed:
            return self.deed(option, preview(option) if option in available else Deed(()))

        def aim(square: Square) -> Deed | None:
            return next((do(option) for option, place in targets.items() if square in place.squares), None)

        refusal = None if available else next(filter(None, map(self.refusal, targets)), absent)
        return Tool(
            replace(slot, refusal=refusal),
            deed=(lambda: do(available[0])) if len(available) == 1 else None,
            aim=aim,
            marks=lambda: tuple(Ring(*targets[option], Tone.ACCENT) for option in available),
            instruction=msg("Choose a ringed target."),
        )

    def handling(self, costs: Mapping[type[Option], int], preview: Callable[[Handle], Deed]) -> list[Tool]:
        """The tools for doors, objects and locks, each only on a map that has some."""
        fixtures = self.state.fixtures

        def tool(kind: type[Handle], slot: Slot, absent: Text) -> Tool:
            targets = {option: Footprint(fixtures[option.fixture].square) for option in self.of(kind)}
            return self.aimed(replace(slot, cost=costs[kind]), targets, preview, absent=absent)

        tools = []
        if any(isinstance(fixture, Door) for fixture in fixtures.values()):
            slot = Slot("door", "wooden-door", msg("Door"), msg("Open or close a door next to you."))
            tools.append(tool(Swing, slot, msg("No door within reach.")))
        hint = msg("Open a chest, pull a lever or pick something up.")
        tools.append(tool(Use, Slot("use", "hand", pmsg("action", "Use"), hint), msg("Nothing to use within reach.")))
        if any(isinstance(fixture, Door | Chest) and fixture.locked for fixture in fixtures.values()):
            slot = Slot("force", "crowbar", pmsg("action", "Force"), msg("Break a lock whose key you do not have."))
            tools.append(tool(Force, slot, msg("No lock to force within reach.")))
        return tools

    def handling_at_hand(self, costs: Mapping[type[Option], int]) -> list[Tool]:
        """For a long bar: only the tools for which something is within reach, and with no cost on them."""

        def preview(option: Handle) -> Deed:
            place = Ring(self.state.fixtures[option.fixture].square, 1, Tone.ACCENT)
            return Deed((), describe_handling(self.state, option), (place,))

        squares = [self.state.fixtures[option.fixture].square for option in self.of(Handle)]
        tools = (tool for tool in self.handling(costs, preview) if any(map(tool.aim, squares)))
        return [replace(tool, slot=replace(tool.slot, cost=None)) for tool in tools]

    def leaving(self) -> list[Tool]:
        if not self.state.setup.exits:
            return []
        slot = Slot("leave", "exit-door", pmsg("action", "Escape"), msg("Leave the board by the exit."), tone=Tone.GOOD)
        return [
            self.button(slot, Leave())
            if self.of(Leave)
            else Tool(replace(slot, refusal=msg("Stand on the exit first.")))
        ]

    def ending(self, hint: Text) -> Tool:
        return self.button(Slot("end", "hourglass", msg("End turn"), hint), EndTurn())

    def ending_without(self, forgotten: Iterable[str]) -> Tool:
        """Whoever has played only some of their figures may think that it passes to the next one."""
        who = Joined(tuple(named(self.state, figure) for figure in forgotten))
        return replace(self.ending(msg("Still to play: {who}.", who=who)), confirms=True)


def explain_obstacle(state: State, refusal: Refusal) -> Text:
    match refusal.reason:
        case Obstacle.TOO_DEAR:
            return nmsg("It takes {n} action point.", "It takes {n} action points.", refusal.amount)
        case Obstacle.DOORWAY_OCCUPIED:
            return msg("Someone is in the doorway.")
        case Obstacle.PRIZE_MISSING:
            return msg("You cannot leave without: {item}.", item=items_named(state, (refusal.subject,)))
    return msg("There is no room.")


def describe_handling(state: State, option: Handle) -> Text:
    fixture = state.fixtures[option.fixture]
    if isinstance(option, Force):
        return msg("Force the lock")
    match fixture:
        case Door():
            return msg("Close the door") if fixture.open else msg("Open the door")
        case Chest():
            return msg("Open the chest")
        case Lever():
            return msg("Pull the lever")
    return msg("Take: {items}", items=items_named(state, getattr(fixture, "contents", ())))


def usable_at(state: State, square: Square) -> Fixture | None:
    """An object that a click on its square would use, rather than walk onto."""
    for fixture in state.fixtures.values():
        is_spent = any(getattr(fixture, flag, False) for flag in ("open", "pulled", "emptied"))
        if fixture.square == square and not is_spent:
            return fixture
    return None


def nearness_to(state: State, goal: Footprint, size: int) -> Callable[[Square], float]:
    """How far a figure standing on a square would still be from the goal: 0 in contact, else the walk left."""
    ground = state.ground
    left = walks(ground, goal.squares, Walker(door_cost=1), _FARTHEST_AIM).costs
    return lambda square: 0 if in_contact(ground, Footprint(square, size), goal) else left.get(square, math.inf)


def nearer_to(state: State, figure: Figure, goal: Footprint, squares: Iterable[Square]) -> Square | None:
    """The first of the squares that are nearest to the goal, unless the figure is as near already."""
    nearness = nearness_to(state, goal, figure.size)
    square = min((figure.square, *squares), key=nearness)
    return None if square == figure.square else square


def reach_area(state: State, figure: Figure, destinations: Iterable[Square]) -> Area:
    """Where the figure's base could end up. Figures in the midst of it are taken in, to keep the outline plain."""
    squares = {square for corner in (figure.square, *destinations) for square in figure.at(corner).squares}
    filled = filled_by(state.standing())
    for sides in (2, 4):  # Those at the rim of a crowd, and then those at its heart.
        squares |= {it for it in filled if sum(it.moved(*step) in squares for step in STEPS[::2]) >= sides}
    return Area(frozenset(squares), AreaStyle.REACH)


def corners_over(figure: Figure, square: Square) -> tuple[Square, ...]:
    """Where the figure's base would cover the square, starting with the place that is just far enough."""
    size, (x, y) = figure.size, figure.square
    nearest = Square(max(min(square.x, x), square.x - size + 1), max(min(square.y, y), square.y - size + 1))
    return nearest, *Footprint(square.moved(1 - size, 1 - size), size).squares


def first_deed(tools: Iterable[Tool], square: Square) -> Deed | None:
    return next(filter(None, (tool.aim(square) for tool in tools)), None)


def points(count: int) -> Text:
    return nmsg("{n} point", "{n} points", count)
