"""Carries a running position over to a scenario whose files have been edited.

Three states take part: the position, and the scenario's start before and after the edit. Whatever play has left as it
started follows the files, and whatever play has changed stays.
"""

from dataclasses import fields, replace
from typing import Any, TypeVar

from game.core.events import Fell
from game.core.figures import Figure, Status
from game.core.fixtures import Bundle, Door
from game.core.geometry import Footprint, Square
from game.core.setup import Phase
from game.core.state import State, amend
from game.match.carrying import Member, carried_over, member_of, refresh, repost
from game.match.deployment.plan import Deployment
from game.match.free_table.room import company, free_squares
from game.match.free_table.tabletop import Tabletop, by_hand
from game.stealth.fog import survey
from game.stealth.heist import Heist, Mood
from game.systems.registry import SYSTEMS

T = TypeVar("T")

_UNMOVED = Square(0, 0)


def can_follow(old: State, new: State) -> bool:
    """Whether a game of the old start can go on under the new: it has the same system, sides and phases."""
    return _frame(old) == _frame(new)


def reloaded(position: State, old: State, new: State, shift: Square = _UNMOVED) -> State:
    """`position` lies between two actions. `shift` is how far the map's own tiles have moved on the grid."""
    state, old = _shifted(position, shift), _shifted(old, shift)
    _follow_setup(state, old, new)
    _follow_fixtures(state, old, new)
    state = _follow_cast(state, old, new)
    _find_room(state, position)
    if state.find_part(Heist):
        _follow_heist(state, old, new)
    _follow_other_parts(state, old, new)
    by_hand(state).tidy(state)
    return state


def _frame(start: State) -> object:
    setup, heist, deployment = start.setup, start.find_part(Heist), start.find_part(Deployment)
    seats = {name: side.scripted for name, side in setup.sides.items()}
    return setup.system, setup.starts_in, seats, heist and heist.side, deployment and deployment.guarding


def _followed(kept: T, old: T, new: T) -> T:
    """A record whose untouched fields take their new values."""
    record: Any = kept
    untouched = (it.name for it in fields(record) if getattr(kept, it.name) == getattr(old, it.name))
    followed: T = replace(record, **{name: getattr(new, name) for name in untouched})
    return followed


def _shifted(original: State, shift: Square) -> State:
    state = original.copy()
    for records in state.figures, state.fixtures:
        for name, record in records.items():
            amend(records, name, square=record.square.moved(*shift))
    if heist := state.find_part(Heist):
        heist.explored = frozenset(square.moved(*shift) for square in heist.explored)
    return state


def _follow_setup(state: State, old: State, new: State) -> None:
    """An item that the files have dropped may still be in someone's hands."""
    kept = state.setup
    sides = {
        name: side if side != old.setup.sides[name] else kept.sides[name] for name, side in new.setup.sides.items()
    }
    state.setup = replace(new.setup, sides=sides, looks=kept.looks, items=kept.items | new.setup.items)
    state.rounds_held = {claim: rounds for claim, rounds in state.rounds_held.items() if claim[1] in new.setup.zones}


def _follow_fixtures(state: State, old: State, new: State) -> None:
    kept, state.fixtures = state.fixtures, dict(new.fixtures)
    for name, fixture in new.fixtures.items():
        if type(kept.get(name)) is type(old.fixtures.get(name)) is type(fixture):
            state.fixtures[name] = _followed(kept[name], old.fixtures[name], fixture)
    for bundle in kept.values():
        if isinstance(bundle, Bundle):
            name = f"bundle {len(state.fixtures)}"  # As `Fell` names them, or the next one could take this name.
            square = _nearest(bundle.square, 1, state.setup.board.passable) or _UNMOVED
            state.fixtures[name] = replace(bundle, id=name, square=square)


def _follow_cast(state: State, old: State, new: State) -> State:
    changes: dict[str, Member | None] = {}
    for name in new.figures:
        if name in old.figures and name in state.figures:
            changes[name] = _changed_member(state, member_of(old, name), member_of(new, name))
        else:
            changes[name] = _newcomer(state, member_of(new, name))
    for name in old.figures:
        if name in state.figures and name not in new.figures:
            _drop_findings(state, state.figures[name], old.figures[name])
            changes[name] = None
    rules = by_hand(new).rules(new)
    changes |= {it.id: None for it in state.standing() if it.id not in changes and _is_outlawed(state, it, rules)}
    after = carried_over(state, changes, rules)
    for name in new.figures:
        if name not in old.figures:
            refresh(after, name)
    return after


def _changed_member(state: State, old: Member, new: Member) -> Member:
    """An edited sheet replaces even one that was changed by hand."""
    kept, name = member_of(state, new.figure.id), new.figure.id
    state.figures[name] = _followed(kept.figure, old.figure, new.figure)
    return Member(
        state.figures[name],
        _followed(kept.look, old.look, new.look),
        kept.sheet if new.sheet == old.sheet else new.sheet,
        new.traits,
    )


def _newcomer(state: State, member: Member) -> Member:
    """It joins its group wherever that has got to."""
    figure = member.figure
    if fellow := next((it for it in company(state, figure) if it.standing), None):
        figure = replace(figure, square=fellow.square)
    if figure.id in state.figures:
        state.figures[figure.id] = figure
    return replace(member, figure=figure)


def _drop_findings(state: State, figure: Figure, as_it_started: Figure) -> None:
    """What a removed figure has picked up stays on the floor, since the game may need it."""
    found = tuple(item for item in figure.carrying if item not in as_it_started.carrying)
    square = _nearest(figure.square, 1, state.setup.board.passable) or _UNMOVED
    amend(state.figures, figure.id, carrying=found, square=square)
    Fell(figure.id).apply(state)


def _is_outlawed(state: State, figure: Figure, rules: object) -> bool:
    """A figure that was added by hand may need a die or a card that the rules have lost."""
    check, sheet = SYSTEMS[state.setup.system].check_sheet, member_of(state, figure.id).sheet
    before, after = (any(check(sheet, it, state.is_scripted(figure))) for it in (by_hand(state).rules(state), rules))
    return after and not before


def _find_room(state: State, position: State) -> None:
    """Those who have not moved keep their squares first. One for whom the map has no room leaves the board."""
    free = free_squares(state, state.figures)
    fitting = {it.id for it in state.standing() if free.issuperset(it.footprint.squares)}
    for figure in sorted(
        state.figures.values(), key=lambda it: (it.id not in fitting, it != position.figures.get(it.id))
    ):
        square = _nearest(figure.square, figure.size, free if figure.standing else state.setup.board.passable)
        if square is None:
            amend(state.figures, figure.id, square=_UNMOVED, status=Status.WAITING, arrival=None)
        elif square != figure.square:
            amend(state.figures, figure.id, square=square)
        if square and figure.standing:
            free -= frozenset(figure.at(square).squares)


def _nearest(wanted: Square, size: int, free: frozenset[Square]) -> Square | None:
    if free.issuperset(Footprint(wanted, size).squares):
        return wanted
    fitting = (square for square in free if free.issuperset(Footprint(square, size).squares))
    return min(fitting, key=lambda square: (_gap(square, wanted), square), default=None)


def _gap(one: Square, other: Square) -> int:
    return (one.x - other.x) ** 2 + (one.y - other.y) ** 2


def _follow_heist(state: State, old: State, new: State) -> None:
    heist, before, after = state.part(Heist), old.part(Heist), new.part(Heist)
    heist.fog, heist.random_starts = after.fog, after.random_starts and heist.random_starts == before.random_starts
    if after.thresholds != before.thresholds:
        heist.thresholds = tuple(it for it in after.thresholds if it.at > heist.clock)
    lit = {torch.name for torch in heist.torches}
    heist.torches = tuple(torch for it in after.thresholds for torch in it.torches if torch.name in lit)
    heist.explored = frozenset(square for square in heist.explored if square in state.setup.board)
    doors = {door.square for door in state.fixtures_of(Door)}
    for name, figure in state.figures.items():
        if (figure.side == heist.side) == (name in heist.guards):
            repost(state, name)
        if name in heist.guards:
            _follow_guard(state, figure, before, after)
        elif heist.intruders[name].peeking not in doors:
            amend(heist.intruders, name, peeking=None)
    if state.phase is Phase.INFILTRATION and (news := survey(state)):
        news.apply(state)


def _follow_guard(state: State, figure: Figure, before: Heist, after: Heist) -> None:
    """It takes up a redrawn patrol at the nearest square, and stands sentry if it has no way left to walk."""
    guards, passable = state.part(Heist).guards, state.setup.board.passable
    guard, old, new = guards[figure.id], before.guards.get(figure.id), after.guards.get(figure.id)
    if new and (old is None or (old.route, old.turns) != (new.route, new.turns)):
        nearest = min(range(len(new.route)), key=lambda leg: _gap(new.route[leg], figure.square))
        guard = replace(guard, route=new.route, turns=new.turns, leg=new.leg if new.is_sentry else nearest)
    if guard.interest and guard.interest not in state.setup.board:
        guard = replace(guard, interest=None, mood=Mood.CALM if guard.mood is Mood.SUSPICIOUS else guard.mood)
    doors = tuple(name for name in guard.doors_to_close if isinstance(state.fixtures.get(name), Door))
    guards[figure.id] = replace(guard, doors_to_close=doors)
    if not passable.issuperset(guard.route):
        amend(guards, figure.id, route=(figure.square,), turns=(figure.facing,), leg=0)


def _follow_other_parts(state: State, old: State, new: State) -> None:
    if deployment := state.find_part(Deployment):
        before, after = (start.find_part(Deployment) or Deployment({}) for start in (old, new))
        followed = _followed(deployment, before, after)
        deployment.zones, deployment.posts = dict(followed.zones), followed.posts
    if tabletop := state.find_part(Tabletop):
        kit, board = by_hand(state).kit(state), state.setup.board
        sizes = {name: len(pack.cards) for name, pack in kit.packs.items()}
        tabletop.chits = tuple(it for it in tabletop.chits if it.token in kit.tokens and it.square in board)
        tabletop.dealt = tuple(it for it in tabletop.dealt if it.card < sizes.get(it.pack, 0))
        tabletop.templates = tabletop.templates if board.rows == old.setup.board.rows else ()
