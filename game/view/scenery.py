"""The objects, exits and zones of the board, in any system."""

from collections.abc import Iterator

from game.core.fixtures import Bundle, Chest, Container, Door, Fixture, Lever, Pedestal
from game.core.objectives import Hold, Steal, missing_prize, progress, sides_in
from game.core.setup import Phase
from game.core.state import State
from game.view.cast import tone_of
from game.view.message import Joined, Text, Tone, Toned, msg, pmsg
from game.view.stage import Area, AreaStyle, Mark, Prop, Tag


def props(state: State) -> tuple[Prop, ...]:
    return tuple(prop for fixture in state.fixtures.values() if (prop := _prop(state, fixture)))


def landmarks(state: State) -> tuple[Mark, ...]:
    setup = state.setup
    held = {goal.zone for side in setup.sides.values() for goal in side.objectives if isinstance(goal, Hold)}
    zones = tuple(Area(squares, AreaStyle.ZONE) for name, squares in setup.zones.items() if name in held)
    exits = (Area(setup.exits, AreaStyle.EXIT),) if setup.exits else ()
    scores = (_score(state, name) for name, zone in setup.zones.items() if zone and name in held)
    return (*exits, *zones, *_signposts(state), *(scores if state.phase is Phase.COMBAT else ()))


def _score(state: State, name: str) -> Tag:
    """Over a zone to hold: whether it is contested, and the rounds that each side has won in it."""
    zone = state.setup.zones[name]
    present = sides_in(state, zone)
    parts: list[Text] = [pmsg("zone", "Contested")] if len(present) > 1 else []
    for side in state.setup.sides.values():
        for goal in (goal for goal in side.objectives if isinstance(goal, Hold) and goal.zone == name):
            done, needed = progress(state, side.id, goal)
            if done or present == {side.id}:
                parts.append(Toned(Joined((side.name, f"{done}/{needed}"), " "), tone_of(state, side.id)))
    top = min(square.y for square in zone)
    top_row = sorted(square for square in zone if square.y == top)
    return Tag(
        top_row[len(top_row) // 2],
        Joined(tuple(parts), " · ") if parts else pmsg("zone", "To hold"),
        Tone.ACCENT,
        "knight-banner",
        detail=msg("a round counts for a side that ends it alone in this zone"),
    )


def _signposts(state: State) -> Iterator[Mark]:
    """Where each thing to be stolen lies, even in a room not seen yet; once it is taken, where the exit is."""
    setup = state.setup
    thefts = {
        goal.item: side.id for side in setup.sides.values() for goal in side.objectives if isinstance(goal, Steal)
    }
    for container in state.fixtures_of(Container):
        for item in (setup.items[name] for name in container.contents if name in thefts):
            if not isinstance(container, Chest):
                yield Tag(
                    container.square,
                    item.name,
                    Tone.ACCENT,
                    item.icon,
                    signpost=True,
                    detail=msg("what you have come to steal"),
                )
    if setup.exits and any(not missing_prize(state, side) for side in thefts.values()):
        yield Tag(
            min(setup.exits),
            pmsg("place", "Exit"),
            Tone.GOOD,
            "exit-door",
            signpost=True,
            detail=msg("the way out, once you have what you came for"),
        )


def _prop(state: State, fixture: Fixture) -> Prop | None:
    name, square = fixture.id, fixture.square
    match fixture:
        case Door():
            passable = state.setup.board.passable
            lie = "across" if square.moved(0, -1) in passable and square.moved(0, 1) in passable else "along"
            sprite = f"door_{lie}_{'open' if fixture.open else 'closed'}"
            return Prop(name, sprite, square, "padlock" if fixture.locked and not fixture.open else None)
        case Chest():
            sprite = "chest_open" if fixture.emptied else "chest_closed"
            return Prop(name, sprite, square, "padlock" if fixture.locked else None)
        case Lever():
            return Prop(name, "lever_down" if fixture.pulled else "lever_up", square)
        case Pedestal(emptied=True):
            return Prop(name, "objective_taken", square)
        case Pedestal():
            return Prop(name, "objective", square, warded=fixture.warded)
        case Bundle(emptied=False):
            items = [state.setup.items[item] for item in fixture.contents]
            return Prop(name, "bundle", square, min(items, key=lambda item: (item.heals, item.treasure)).icon)
    return None
