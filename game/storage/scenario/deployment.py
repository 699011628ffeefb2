"""The keys `deploy` and `posts` of a scenario."""

from game.core.geometry import Square
from game.match.deployment.plan import Deployment, Post
from game.storage.scenario.cast import Cast, Casting
from game.storage.scenario.schema import FigureEntry, InfiltrationEntry, SeatKind
from game.storage.yaml import Node, shown
from game.view.message import msg


def read_deployment(casting: Casting, cast: Cast) -> Deployment | None:
    """A scripted side's keys are checked, but give it nothing to decide."""
    sides, infiltration = casting.scenario.sides, casting.scenario.infiltration
    players = [name for name, side in sides.items() if side.seat is not SeatKind.SCRIPTED]
    zones = {name: _zone(casting, cast, name, side.deploy) for name, side in sides.items() if side.deploy is not None}
    deployment = Deployment({side: zone for side, zone in zones.items() if side in players})
    if infiltration and (posts := _posts(casting, cast, infiltration)):
        guarding = next((side for side in players if side != infiltration.intruders), None)
        if guarding and casting.scenario.sneaks:
            deployment.posts, deployment.guarding = posts, guarding
            _check_some_are_held(casting, cast, deployment)
    return deployment if deployment.zones or deployment.posts else None


def _zone(casting: Casting, cast: Cast, side: str, name: str) -> frozenset[Square]:
    site, findings, node = casting.site, casting.findings, casting.root.at("sides", side, "deploy")
    if (infiltration := casting.scenario.infiltration) and side != infiltration.intruders:
        remedy = msg("Remove “deploy”, and list their spawns and patrols as the “posts” of “infiltration”.")
        findings.add(node.problem(msg("Guards do not deploy in a zone."), remedy))
        return frozenset()
    if not findings.refers(node, name, site.zones, msg("a zone of the map")):
        return frozenset()
    for role in cast.roles.values():
        figure = role.figure
        if figure.side == side and figure.standing and not site.zones[name].issuperset(figure.footprint.squares):
            cause = msg("This figure does not start wholly inside the zone “{zone}”.", zone=shown(name))
            findings.add(role.node.problem(cause, msg("Move it into the zone, or enlarge the zone.")))
    return site.zones[name] & site.board.passable


def _posts(casting: Casting, cast: Cast, entry: InfiltrationEntry) -> tuple[Post, ...]:
    posts: dict[Square, Post] = {}
    for index, name in enumerate(entry.posts):
        node = casting.root.at("infiltration", "posts", index)
        if (post := _post(casting, cast, name, node)) and posts.setdefault(post.square, post) is not post:
            cause = msg("“{name}” starts on the same square as another post.", name=shown(name))
            casting.findings.add(node.problem(cause, msg("Move one of them.")))
    return tuple(posts.values())


def _post(casting: Casting, cast: Cast, name: str, node: Node) -> Post | None:
    """A post that a guard holds is taken from that guard, with its own facing and a route that suits its size."""
    site = casting.site
    if not casting.findings.refers(node, name, site.spawns | site.patrols, msg("a spawn or a patrol of the map")):
        return None
    for listing in cast.listings:
        role = cast.roles.get(listing.id)
        if role and role.figure.standing and name in (listing.entry.at, listing.entry.patrol):
            return role.post
    entry = FigureEntry("", at=name) if name in site.spawns else FigureEntry("", patrol=name)
    if not (route := casting.route(entry, node, size=1)):
        return None
    post = Post(route, *casting.facings(entry, route))
    if not post.suits(site.board, size=1):
        cause = msg("“{name}” is in a wall or a pit.", name=shown(name))
        casting.findings.add(node.problem(cause, msg("Move it onto the floor.")))
    return post


def _check_some_are_held(casting: Casting, cast: Cast, deployment: Deployment) -> None:
    figures = (role.figure for role in cast.roles.values())
    squares = {figure.square for figure in figures if figure.side == deployment.guarding and figure.standing}
    if cast.whole and squares.isdisjoint(post.square for post in deployment.posts):
        cause = msg("No guard starts on any of these posts, so none could be moved.")
        remedy = msg("Add the spawns and patrols of the guards that their player may move.")
        casting.findings.add(casting.root.at("infiltration", "posts").problem(cause, remedy))
