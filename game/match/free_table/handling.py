"""Figures moved, turned and hurt, and doors swung. Every edit may raise `RefusedError`."""

from game.core.events import Fell
from game.core.figures import Figure, Status
from game.core.fixtures import Door
from game.core.geometry import Facing, Square
from game.core.rounds import room_for
from game.core.state import State, amend, filled_by
from game.core.tape import TapeTable
from game.match.carrying import refresh, repost
from game.match.free_table.room import company, free_squares, places
from game.match.free_table.tabletop import Change, RefusedError, by_hand, told
from game.systems.by_hand import Checklist, Counter
from game.systems.registry import SYSTEMS
from game.view.cast import floater, group_named, named
from game.view.cues import Focus, Log, Meanwhile, Sound
from game.view.message import Joined, Tone, msg


def lifted_with(state: State, figure: Figure) -> list[Figure]:
    """The first standing figure of a group takes the others along."""
    standing = [member for member in company(state, figure) if member.standing]
    return standing if standing[:1] == [figure] else [figure]


def move(state: State, figure: Figure, square: Square) -> Change:
    """A group keeps its formation where there is room for it."""
    lifted, after = lifted_with(state, figure), state.copy()
    names, offset = [it.id for it in lifted], (square.x - figure.square.x, square.y - figure.square.y)
    squares, free = [it.square.moved(*offset) for it in lifted], free_squares(state, names)
    if not all(free.issuperset(it.at(corner).squares) for it, corner in zip(lifted, squares, strict=True)):
        squares = places(state, square, [it.size for it in lifted], names)
    for name, corner in zip(names, squares, strict=True):
        amend(after.figures, name, square=corner)
        repost(after, name)
    by_hand(after).tidy(after)
    who = (group_named if len(lifted) > 1 else named)(state, figure.id)
    return told(after, msg("Moved: {who}.", who=who), Sound("step"))


def turn(state: State, figure: Figure, facing: Facing) -> Change:
    after = state.copy()
    amend(after.figures, figure.id, facing=facing)
    repost(after, figure.id)
    return told(after, msg("Turned: {who}.", who=named(state, figure.id)))


def door_at(state: State, square: Square | None) -> Door | None:
    return next((door for door in state.fixtures_of(Door) if door.square == square), None)


def swing(state: State, door: Door) -> Change:
    if door.open and door.square in filled_by(state.standing()):
        raise RefusedError(msg("A figure is in the doorway."))
    after = state.copy()
    amend(after.fixtures, door.id, open=not door.open, locked=False)
    by_hand(after).tidy(after)
    return told(after, msg("A door is closed.") if door.open else msg("A door is opened."), Sound("door"))


def count(state: State, figure: Figure, counter: Counter, step: int) -> Change:
    value, after = counter.value + step, state.copy()
    if not 0 <= value <= counter.most:
        raise RefusedError(msg("It can go no higher.") if step > 0 else msg("It can go no lower."))
    by_hand(after).set_counter(after, figure, counter.key, value)
    if counter.vital:
        _stand_or_fall(after, figure, stands=all(it.value for it in by_hand(after).counters(after, figure) if it.vital))
    line = msg(
        "{who}: {counter} {value}/{most}.",
        who=named(state, figure.id),
        counter=counter.label,
        value=value,
        most=counter.most,
    )
    words, tone = (f"+{step}", Tone.GOOD) if step > 0 else (f"−{-step}", Tone.DANGER)
    return told(after, line, Meanwhile(floater(state, figure.id, words, tone, counter.icon)))


def toggle(state: State, figure: Figure, checklist: Checklist, place: int) -> Change:
    after, box, who = state.copy(), checklist.boxes[place], named(state, figure.id)
    by_hand(after).toggle(after, figure, checklist.key, place)
    what = Joined((checklist.label, box.label), " · ")
    if box.ticked:
        return told(after, msg("Cleared for {who}: {what}.", who=who, what=what))
    return told(after, msg("Ticked for {who}: {what}.", who=who, what=what))


def restore(state: State, figure: Figure) -> Change:
    after = state.copy()
    refresh(after, figure.id)
    _stand_or_fall(after, figure, stands=True)
    return told(after, msg("As good as new: {who}.", who=named(state, figure.id)))


def next_turn(state: State) -> Change:
    """In a game with no rules, whose one action is to pass the turn on."""
    system, table, shown = SYSTEMS[state.setup.system], TapeTable(state.copy(), (), seed=None), state.copy()
    system.act(table)
    cues = []
    for event in table.events:
        cues += system.presenter.narrate(event, shown)
        event.apply(shown)
    lines = tuple(cue for cue in cues if isinstance(cue, Log))
    return Change(table.state, lines, tuple(cue for cue in cues if isinstance(cue, Focus | Sound)))


def _stand_or_fall(state: State, figure: Figure, *, stands: bool) -> None:
    if figure.standing and not stands:
        Fell(figure.id).apply(state)
    elif stands and not figure.standing:
        if (square := room_for(state, figure)) is None:
            raise RefusedError(msg("There is no room there."))
        amend(state.figures, figure.id, status=Status.STANDING, square=square)
    if stands != figure.standing:
        repost(state, figure.id)
    by_hand(state).tidy(state)
