"""The action bar before the first round: a figure in hand, and a click to put it down."""

from dataclasses import dataclass, replace

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.handling import GoTo
from game.core.state import State, filled_by
from game.core.tape import Request
from game.match.deployment.placing import free_places, party, party_at
from game.match.deployment.plan import Accept, Assign, Deployment, Post, Take, Topic
from game.match.deployment.posting import holders, reposting
from game.stealth.vision import gaze
from game.view.cast import group_named, named, ring
from game.view.menu import Deed, Menu, Peek, Selection, Tool
from game.view.message import Text, Tone, msg, pmsg
from game.view.panels import Slot
from game.view.stage import Area, AreaStyle, Mark, Ring, Route


def menu(request: Request, peek: Peek, selection: tuple[str, ...]) -> Menu:
    state = request.state
    names = tuple(option.figure for option in request.options.values() if isinstance(option, Take))
    figure = state.figures[next((name for name in selection if name in names), names[0])]
    others = [state.figures[name] for name in names if name != figure.id]
    marks: tuple[Mark, ...] = (ring(figure, Tone.ACCENT),)
    followers: tuple[tuple[str, str], ...] = ()
    if request.why.topic is Topic.GUARD:
        tools, hint = _Posting(state, figure, others).tools(), msg("Keep every guard on the post that it has now.")
    else:
        followers = tuple((member.id, other.id) for other in others for member in party(state, other)[1:])
        others += (state.figures[name] for name, _ in followers)
        marks += tuple(ring(member, Tone.ACCENT) for member in party(state, figure)[1:])
        tools, hint = _Placing(state, figure, others).tools(), msg("Leave all your other figures where they stand.")
        marks += tuple(ring(other, Tone.MUTED) for other in others)
    accept = Tool(Slot("accept", "check-mark", pmsg("places", "Accept"), hint), lambda: Deed((Accept(),), hint))
    in_hand = Selection((figure.id,), names, names, together=False, followers=followers)
    return Menu(figure.id, tools, accept, selection=in_hand, marks=marks)


@dataclass(frozen=True, slots=True)
class _Placing:
    """A click on one of the `others` is left to select it."""

    state: State
    figure: Figure
    others: list[Figure]

    @property
    def _zone(self) -> frozenset[Square]:
        return self.state.part(Deployment).zones[self.figure.side]

    def tools(self) -> tuple[Tool, ...]:
        slot = Slot("place", "meeple", pmsg("action", "Place"), msg("Put the figure in hand on a square of your zone."))
        instruction = msg("Place this figure in your zone, pick another, or accept the places as they are.")
        return (Tool(slot, None, self._aim, lambda: (Area(self._zone, AreaStyle.REACH),), instruction),)

    def _aim(self, square: Square) -> Deed | None:
        figure = self.figure
        if square in filled_by(self.others):
            return None
        if square not in self._zone:
            return Deed((), msg("This square is not in your zone."))
        corners = [corner for corner in free_places(self.state, figure) if square in figure.at(corner).squares]
        if not corners:
            return Deed((), msg("There is no room."))
        # A large base is centred on the pointer, and slides aside where it must.
        x, y = square.moved(-((figure.size - 1) // 2), -((figure.size - 1) // 2))
        corner = min(corners, key=lambda corner: abs(corner.x - x) + abs(corner.y - y))
        hint = msg("Place {who} here.", who=group_named(self.state, figure.id))
        places = party_at(self.state, figure, corner).items()
        rings = tuple(Ring(place, self.state.figures[name].size, Tone.GOOD) for name, place in places)
        return Deed((Take(figure.id), GoTo(corner)), hint, rings)


@dataclass(frozen=True, slots=True)
class _Posting:
    state: State
    guard: Figure
    others: list[Figure]

    def tools(self) -> tuple[Tool, ...]:
        post = Slot("post", "eye-target", pmsg("action", "Post"), msg("Give the guard in hand a post or a patrol."))
        exchange = Slot(
            "exchange",
            "meeple-group",
            pmsg("action", "Exchange"),
            msg("Two guards take each other’s posts."),
            refusal=None if self.others else msg("No other guard can be moved."),
        )
        instruction = msg("Give this guard a post or a patrol, pick another guard, or accept the posts as they are.")
        rings = tuple(ring(other, Tone.ACCENT) for other in self.others)
        return (
            Tool(post, None, self._aim_at_post, self._starts, instruction),
            Tool(exchange, None, self._aim_at_guard, lambda: rings, msg("Choose a ringed target.")),
        )

    def _starts(self) -> tuple[Mark, ...]:
        return tuple(Area(frozenset({post.square}), AreaStyle.REACH) for post in self.state.part(Deployment).posts)

    def _aim_at_post(self, square: Square) -> Deed | None:
        """Any square of a patrol stands for it. A click on another guard is left to select it."""
        if square in filled_by(self.others):
            return None
        posts = [post for post in self.state.part(Deployment).posts if square in post.route]
        return self._deed(min(posts, key=lambda post: post.square != square)) if posts else None

    def _aim_at_guard(self, square: Square) -> Deed | None:
        held = holders(self.state).items()
        return next((self._deed(post) for post, guard in held if square in guard.footprint.squares), None)

    def _deed(self, post: Post) -> Deed:
        guard = self.guard
        if reposting(self.state, guard, post) is None:
            return Deed((), msg("There is no room."))
        gazes = [gaze(self.state, replace(guard, square=post.square, facing=way)) for way in (post.facing, *post.turns)]
        watched = Area(frozenset[Square]().union(*(each.watched for each in gazes)), AreaStyle.WATCHED)
        lap = (Route((*post.route, post.square), Tone.GOOD, size=guard.size),) if len(post.route) > 1 else ()
        marks = (watched, *lap, Ring(post.square, guard.size, Tone.GOOD))
        return Deed((Take(guard.id), Assign(post.square)), self._hint(post), marks)

    def _hint(self, post: Post) -> Text:
        who, holder = named(self.state, self.guard.id), holders(self.state).get(post, self.guard)
        if holder != self.guard:
            return msg("{who} and {other} exchange posts.", who=who, other=named(self.state, holder.id))
        if len(post.route) > 1:
            return msg("{who} walks this patrol.", who=who)
        return msg("{who} stands watch here.", who=who)
