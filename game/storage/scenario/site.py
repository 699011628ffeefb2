"""What a map's objects mean to the rules."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from game.core.board import Board, Ground
from game.core.fixtures import Chest, Door, Fixture, Lever, Pedestal
from game.core.geometry import Facing, Footprint, Square
from game.core.paths import Walker, walks
from game.core.sight import field_of_view
from game.core.terrain import Terrain
from game.stealth.heist import Torch
from game.storage.problems import Problem
from game.storage.scenario.findings import Findings
from game.storage.tiled import MapObject, Shape, TiledMap, terrain_of
from game.storage.yaml import shown, suggestion
from game.view.message import Text, msg

_FIXTURE_CLASSES = ("door", "chest", "lever", "objective")
_USUAL_LIGHT_RADIUS = 5


class Site:
    def __init__(self, tiled_map: TiledMap, layer_names: Mapping[str, Terrain], findings: Findings) -> None:
        self._map = tiled_map
        self._findings = findings
        self._fixtures = self._by_name(*_FIXTURE_CLASSES)
        doorways = frozenset(thing.square for thing in self._fixtures.values() if thing.kind == "door")
        self.board = Board(terrain_of(tiled_map, layer_names), doorways)
        self.spawns = self._by_name("spawn")
        self.patrols = self._by_name("patrol")
        self.lights = {light.name.strip(): light for light in self._of_class("light") if light.name.strip()}
        self.zones = {name: zone.squares for name, zone in self._by_name("zone").items()}
        self.exits = self.board.passable & frozenset[Square]().union(*(it.squares for it in self._of_class("exit")))

    def fixtures(self) -> dict[str, Fixture]:
        return {name: self._fixture(name, thing) for name, thing in self._fixtures.items()}

    def facings(self, spawn: MapObject, key: str) -> tuple[Facing, ...]:
        known = {facing.value.replace("_", ""): facing for facing in Facing}
        facings = []
        for word in filter(str.strip, spawn.properties.get(key, "").split(",")):
            if facing := known.get("".join(filter(str.isalpha, word.lower()))):
                facings.append(facing)
            else:
                cause = msg("“{word}” is not a facing.", word=shown(word.strip()))
                self._report(spawn, cause, suggestion(word.strip(), [facing.value for facing in Facing]))
        return tuple(facings)

    def route(self, patrol: MapObject, size: int) -> tuple[Square, ...]:
        """Every square of one lap: a polygon is a loop, and a polyline is walked there and back."""
        corners, loops = patrol.points or (patrol.square,), patrol.shape is Shape.POLYGON
        lap = [corners[0]]
        for start, end in pairwise(corners + corners[:1] if loops else corners):
            length = max(Footprint(start).gap(Footprint(end)))
            walker = Walker(size, slowed=False)
            leg = walks(Ground(self.board), (start,), walker, length).path_to(end) if start in self.board else ()
            if len(leg) < length or not self.board.passable.issuperset(Footprint(start, size).squares):
                cause = msg(
                    "The patrol “{name}” runs into a wall or a pit after column {x}, row {y}.",
                    name=shown(patrol.name),
                    x=start.x,
                    y=start.y,
                )
                self._report(patrol, cause, msg("Add points to lead it round the obstacle."))
            lap += leg
        return tuple(lap[:-1] if loops else lap + lap[-2:0:-1]) or corners[:1]

    def torch(self, name: str) -> Torch:
        light = self.lights[name]
        try:
            radius = min(
                float(light.properties.get("radius", _USUAL_LIGHT_RADIUS)), self.board.width + self.board.height
            )
            reach = max(0, int(radius))
        except (ValueError, OverflowError):
            reach = _USUAL_LIGHT_RADIUS
        # A sconce hangs on a wall's south face.
        origin = light.square.moved(0, 1) if light.square in self.board.walls else light.square
        return Torch(name, field_of_view(Ground(self.board), origin, reach) & self.board.hiding)

    def _fixture(self, name: str, thing: MapObject) -> Fixture:
        def is_set(flag: str) -> bool:
            return thing.properties.get(flag, "").lower() == "true"

        square, key = thing.square, thing.properties.get("key")
        if square not in self.board or (thing.kind == "door" and square not in self.board.passable):
            cause = msg("“{name}” is in a wall or off the map.", name=shown(name))
            self._report(thing, cause, msg("Move it onto the floor."))
        match thing.kind:
            case "door":
                return Door(name, square, is_set("open"), is_set("locked"), key)
            case "chest":
                return Chest(name, square, locked=is_set("locked"), key=key)
            case "lever":
                return Lever(name, square)
        return Pedestal(name, square, (name,), warded=is_set("warded"), lever=self._lever_of(thing))

    def _lever_of(self, objective: MapObject) -> str | None:
        """The property holds the lever's name, or its id when it was picked in Tiled as an object."""
        wanted = objective.properties.get("lever", "").strip()
        levers = {name: thing for name, thing in self._fixtures.items() if thing.kind == "lever"}
        found = next((name for name, lever in levers.items() if wanted in (name, str(lever.id))), None)
        if wanted and found is None:
            cause = msg("There is no lever called “{name}”.", name=shown(wanted))
            self._report(objective, cause, suggestion(wanted, levers) if levers else msg("Add one first."))
        return found

    def _of_class(self, *kinds: str) -> Iterator[MapObject]:
        return (thing for thing in self._map.objects if thing.kind in kinds)

    def _by_name(self, *kinds: str) -> dict[str, MapObject]:
        """Objects with no name, and doors, chests or levers that share one, are told apart by their id."""
        named: dict[str, MapObject] = {}
        for thing in self._of_class(*kinds):
            name = thing.name.strip()
            if name in named and thing.kind not in ("door", "chest", "lever"):
                self._report(
                    thing, msg("Two objects are called “{name}”.", name=shown(name)), msg("Rename one of them.")
                )
            named[name if name and name not in named else f"{thing.kind} #{thing.id}"] = thing
        return named

    def _report(self, thing: MapObject, cause: Text, remedy: Text) -> None:
        self._findings.add(Problem(self._map.path, thing.line, cause, remedy))
