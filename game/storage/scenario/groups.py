"""Groups: several figures from one entry of a scenario, or from one pick of a list."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.core.board import Ground
from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.paths import Walker, walks
from game.core.sight import in_contact
from game.core.words import Words
from game.storage.scenario.profiles import Profile, look_of
from game.storage.scenario.roles import Role, numbered

_ROOM_SOUGHT = 6


def formed(
    role: Role, profiles: Sequence[Profile], ground: Ground, free: frozenset[Square], others: Sequence[Square] = ()
) -> Role | None:
    """The role as a group with a figure of each profile, its own being the first. `None` if they do not all fit.

    The others stand where `others` says, then on the nearest `free` squares, each touching one that is already there.
    """
    if len(profiles) == 1:
        return role
    leader, members = replace(role.figure, group=role.figure.id), list[Role]()
    for number, (profile, name) in enumerate(zip(profiles, _names(profiles), strict=True), 1):
        entry, figure, route = profile.entry, leader, role.route
        if members:
            square = _place([member.figure for member in members], entry.size, ground, free, others[number - 2 :])
            if square is None:
                return None
            identity = member_id(leader.id, number)
            figure = replace(leader, id=identity, square=square, size=entry.size, carrying=entry.carries)
            route = (square,)
        look = replace(look_of(entry, name), group=role.look.name)
        members.append(Role(role.node, figure, look, profile, route, role.turns))
    return replace(role, members=tuple(members))


def member_id(group: str, number: int) -> str:
    """From the second figure on: the first has the group's own id."""
    return f"{group}.{number}"


def _names(profiles: Sequence[Profile]) -> Iterator[Words]:
    names = [profile.entry.each or profile.entry.name for profile in profiles]
    seen: Counter[Words] = Counter()
    for name in names:
        seen[name] += 1
        yield numbered(name, seen[name] if names.count(name) > 1 else None)


def _place(
    placed: list[Figure], size: int, ground: Ground, free: frozenset[Square], wanted: Sequence[Square]
) -> Square | None:
    room = free.difference(*(figure.footprint.squares for figure in placed))
    if wanted:
        return wanted[0] if room.issuperset(Footprint(wanted[0], size).squares) else None
    for square in walks(ground, (placed[0].square,), Walker(size, slowed=False), _ROOM_SOUGHT).costs:
        base = Footprint(square, size)
        if room.issuperset(base.squares) and any(in_contact(ground, base, figure.footprint) for figure in placed):
            return square
    return None
