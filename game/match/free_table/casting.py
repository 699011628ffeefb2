"""Who is on the table: figures added, changed and taken off. Every edit may raise `RefusedError`."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count

from game.core.events import Fell
from game.core.figures import Figure, Status
from game.core.geometry import Square
from game.core.setup import Item, Look
from game.core.state import State, amend
from game.core.words import Words
from game.match.carrying import Member, carried_over, member_of, repost
from game.match.free_table.room import company, places
from game.match.free_table.tabletop import Change, RefusedError, by_hand, told
from game.stealth.heist import Traits
from game.systems.registry import SYSTEMS
from game.systems.system import Flaw
from game.view.cast import group_named, named, side_named
from game.view.cues import Sound
from game.view.message import msg

_MOST_FIGURES = 500


@dataclass(frozen=True, slots=True)
class Mould:
    """A profile, from which figures are made. With a `count` above 1 it makes a group, whose figures are `each`."""

    key: str
    look: Look
    sheet: object
    size: int = 1
    count: int = 1
    each: Words = field(default_factory=Words)
    carries: tuple[tuple[str, Item], ...] = ()
    traits: Traits = field(default_factory=Traits)


def flaws_of(state: State, sheet: object, side: str) -> tuple[Flaw, ...]:
    check = SYSTEMS[state.setup.system].check_sheet
    return tuple(check(sheet, by_hand(state).rules(state), state.setup.sides[side].scripted))


def add(state: State, mould: Mould, side: str, square: Square) -> Change:
    _refuse_flaws(state, [mould.sheet], side)
    if len(state.figures) + mould.count > _MOST_FIGURES:
        raise RefusedError(msg("There are more than {most} figures.", most=_MOST_FIGURES))
    members = _members(state, mould, side, places(state, square, [mould.size] * mould.count))
    after = with_members(state, mould, members)
    return told(after, msg("Added: {who}.", who=group_named(after, members[0].figure.id)), Sound("step"))


def sample(state: State, mould: Mould, side: str) -> tuple[State, Figure]:
    """A state to draw the profile's card from, and its figure there."""
    figure, sheet = _members(state, mould, side, [Square(0, 0)])[0].figure, mould.sheet
    return with_members(state, mould, [Member(figure, mould.look, sheet, mould.traits)]), figure


def with_members(state: State, mould: Mould, members: list[Member]) -> State:
    stocked = replace(state, setup=replace(state.setup, items=dict(mould.carries) | state.setup.items))
    return carried_over(stocked, {member.figure.id: member for member in members})


def remove(state: State, figure: Figure) -> Change:
    """What the scenario may need stays on the floor."""
    after = state.copy()
    if needed := tuple(item for item in figure.carrying if not state.setup.items[item].heals):
        amend(after.figures, figure.id, carrying=needed)
        Fell(figure.id).apply(after)
    return told(carried_over(after, {figure.id: None}), msg("Removed: {who}.", who=named(state, figure.id)))


def remove_group(state: State, figure: Figure) -> Change:
    after = state
    for member in company(state, figure):
        after = remove(after, member).state
    return told(after, msg("Removed: {who}.", who=group_named(state, figure.id)))


def rewrite(state: State, figure: Figure, sheet: object) -> Change:
    """The figures of its group that had the same sheet get the new one too."""
    _refuse_flaws(state, [sheet], figure.side)
    members = [member_of(state, it.id) for it in company(state, figure)]
    alike = (member for member in members if member.sheet == member_of(state, figure.id).sheet)
    after = carried_over(state, {member.figure.id: replace(member, sheet=sheet) for member in alike})
    return told(after, msg("New sheet: {who}.", who=named(state, figure.id)))


def rename(state: State, figure: Figure, name: str) -> Change:
    member = member_of(state, figure.id)
    after = carried_over(state, {figure.id: replace(member, look=replace(member.look, name=Words.of(name)))})
    return told(after, msg("{who} is now called {name}.", who=named(state, figure.id), name=named(after, figure.id)))


def change_side(state: State, figure: Figure, side: str) -> Change:
    """Its whole group goes over, and any activation that it had begun is ended."""
    group = [it for it in state.figures.values() if it.id == figure.id or (figure.group and it.group == figure.group)]
    _refuse_flaws(state, (member_of(state, it.id).sheet for it in group), side)
    after = state.copy()
    for member in group:
        amend(after.figures, member.id, status=Status.WAITING)
    by_hand(after).tidy(after)
    for member in group:
        amend(after.figures, member.id, side=side, status=member.status)
        repost(after, member.id)
    return told(after, msg("Now with {side}: {who}.", who=group_named(after, figure.id), side=side_named(after, side)))


def _refuse_flaws(state: State, sheets: Iterable[object], side: str) -> None:
    for sheet in sheets:
        for flaw in flaws_of(state, sheet, side):
            raise RefusedError(
                msg("This sheet does not suit {side}. {cause}", side=side_named(state, side), cause=flaw.cause)
            )


def _members(state: State, mould: Mould, side: str, squares: list[Square]) -> list[Member]:
    first = next(key for n in count(1) if (key := f"{mould.key}_{n}") not in state.figures)
    present = (it for it in state.figures.values() if it.status is not Status.WAITING or it.arrival)
    taken = {look.group or look.name for look in (state.setup.looks[figure.id] for figure in present)}
    is_first = not taken & {mould.look.name, mould.look.name.numbered(1)}
    name = (
        mould.look.name if is_first else next(it for n in count(2) if (it := mould.look.name.numbered(n)) not in taken)
    )
    figure = Figure(first, side, squares[0], mould.size, carrying=tuple(item for item, _ in mould.carries))
    if len(squares) == 1:
        return [Member(figure, replace(mould.look, name=name), mould.sheet, mould.traits)]
    return [
        Member(
            replace(figure, id=f"{first}.{number}" if number > 1 else first, square=square, group=first),
            replace(mould.look, name=(mould.each or mould.look.name).numbered(number), group=name),
            mould.sheet,
            mould.traits,
        )
        for number, square in enumerate(squares, 1)
    ]
