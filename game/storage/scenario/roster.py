"""The figures of a scenario, kept so that its starting state can be made again from other lists."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.paths import Walker, walks
from game.core.state import State, filled_by
from game.match.deployment.plan import Deployment, Post
from game.stealth.heist import Heist
from game.storage.scenario.groups import formed
from game.storage.scenario.infiltration import enlisted
from game.storage.scenario.muster import Muster
from game.storage.scenario.profiles import Profile, look_of
from game.storage.scenario.roles import Role, numbered
from game.systems.system import System
from game.view.message import Text, msg

_ROOM_SOUGHT = 6


class ListError(ValueError):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Roster:
    bare: State
    """With no figure in it, and without the system's part."""
    roles: dict[str, Role]
    system: System[Any, Any]
    rules: object
    musters: dict[str, Muster]
    """Those of the sides that can still pick."""

    def starting_state(self) -> State:
        roles, bare = {it.figure.id: it for role in self.roles.values() for it in role.everyone}, self.bare.copy()
        battle = self.system.prepare({name: role.profile.sheet for name, role in roles.items()}, self.rules)
        parts = (enlisted(part, roles.values()) if isinstance(part, Heist) else part for part in bare.parts)
        setup = replace(bare.setup, looks={name: role.look for name, role in roles.items()})
        return State(setup, {name: role.figure for name, role in roles.items()}, bare.fixtures, (battle, *parts))

    def with_list(self, side: str, picks: Sequence[str]) -> "Roster":
        """The scenario's own figures keep their names and places as far as the list has them. Raises `ListError`."""
        muster = self.musters[side]
        if breach := muster.breach(picks):
            raise ListError(breach)
        wanted, roles, vacated = Counter(picks), dict(self.roles), []
        for figure, profile in muster.spare.items():
            wanted[profile] -= 1
            if wanted[profile] < 0:
                vacated.append(roles.pop(figure).post)
        for profile in sorted(wanted.elements(), key=lambda name: -muster.profiles[name].entry.size):
            recruit = partial(
                _recruit, side, profile, muster.profiles[profile], roles=roles, alone=wanted[profile] == 1
            )
            role = self._placed(side, muster.profiles[profile], recruit, vacated, roles.values())
            roles[role.figure.id] = role
        if not any(role.figure.side == side and role.figure.standing for role in roles.values()):
            raise ListError(msg("Pick at least one figure."))
        return replace(self, roles=roles, musters={name: it for name, it in self.musters.items() if name != side})

    def fault(self, side: str, picks: Sequence[str]) -> Text | None:
        """Why this list cannot be played, if it cannot."""
        try:
            self.with_list(side, picks)
        except ListError as error:
            return error.reason
        return None

    def parade(self, side: str) -> tuple[State, dict[str, Figure]]:
        """A state to draw cards from, and in it a fresh figure of each profile that the side may have."""
        post, roles = self._own_posts(side)[0], dict(self.roles)
        figures = {}
        for name, profile in self.musters[side].profiles.items():
            role = _recruit(side, name, profile, post, roles, alone=False)
            roles[role.figure.id] = replace(role, look=replace(role.look, name=profile.entry.name))
            figures[name] = role.figure
        return replace(self, roles=roles).starting_state(), figures

    def _placed(
        self, side: str, profile: Profile, recruit: Callable[[Post], Role], vacated: list[Post], roles: Iterable[Role]
    ) -> Role:
        """The recruit at the first post with room for all its figures."""
        ground, board, size = self.bare.ground, self.bare.setup.board, profile.entry.size
        deployment = self.bare.find_part(Deployment) or Deployment({})
        taken = filled_by([it.figure for role in roles for it in role.everyone if it.figure.standing])
        free = deployment.zones.get(side, board.passable) - taken - ground.closed
        listed = deployment.posts if deployment.guarding == side else ()
        for post in (*vacated, *listed, *self._open_ground(side, deployment)):
            fits = free.issuperset(Footprint(post.square, size).squares) and post.suits(board, size)
            if fits and (role := formed(recruit(post), [profile] * profile.entry.count, ground, free)):
                return role
        raise ListError(msg("There is no room on the board for {who}.", who=profile.entry.name))

    def _open_ground(self, side: str, deployment: Deployment) -> Iterator[Post]:
        """The squares of the side's zone, or with none those round its own places, the nearest first."""
        own = self._own_posts(side)
        starts, facing = tuple(post.square for post in own), own[0].facing
        nearby = walks(self.bare.ground, starts, Walker(slowed=False), _ROOM_SOUGHT).costs
        squares: Iterable[Square] = (*nearby, *sorted(deployment.zones.get(side, ())))
        return (Post((square,), facing, (facing,)) for square in squares)

    def _own_posts(self, side: str) -> list[Post]:
        own = [role for role in self.roles.values() if role.figure.side == side]
        return [role.post for role in [role for role in own if role.figure.standing] or own]


def _recruit(side: str, key: str, profile: Profile, post: Post, roles: dict[str, Role], *, alone: bool) -> Role:
    """It is numbered after the others of its profile, unless there are none and it is picked `alone`."""
    entry = profile.entry
    names = {role.look.name for role in roles.values()}
    identity, name = key, entry.name
    if not alone or key in roles or any(role.profile is profile for role in roles.values()):
        numbers = count(2 if name in names else 1)
        number = next(n for n in numbers if f"{key}_{n}" not in roles and numbered(name, n) not in names)
        identity, name = f"{key}_{number}", numbered(name, number)
    figure = Figure(identity, side, post.square, entry.size, post.facing, carrying=entry.carries)
    look = look_of(entry, name)
    return Role(profile.node, figure, look, profile, post.route, post.turns)
