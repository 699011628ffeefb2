"""What a map's objects mean to the rules."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from game.core.board import Board, Ground
from game.core.geometry import Facing, Footprint, Square
from game.core.paths import Walker, walks
from game.core.sight import field_of_view
from game.core.terrain import Terrain
from game.paths import MAPS
from game.stealth.heist import Torch
from game.storage.problems import Problem
from game.storage.scenario.findings import Findings, file_named
from game.storage.scenario.profiles import keys_of
from game.storage.scenario.schema import MapKeys
from game.storage.tiled import Layer, MapObject, Shape, TiledMap, read_map, terrain_of, without_pieces
from game.storage.tiled.model import plain_word
from game.storage.yaml import Node, parse, shown, suggestion
from game.view.message import Text, msg

_FIXTURE_CLASSES = ("door", "chest", "lever", "objective")
_USUAL_LIGHT_RADIUS = "5"


class Site:
    def __init__(self, tiled_map: TiledMap, layer_names: Mapping[str, Terrain], findings: Findings) -> None:
        self.tiled_map = tiled_map
        self._findings = findings
        self.fixtures = self._by_name(*_FIXTURE_CLASSES)
        doorways = frozenset(thing.square for thing in self.fixtures.values() if thing.kind == "door")
        self.board = Board(terrain_of(tiled_map, layer_names), doorways)
        self.prizes = [name for name, thing in self.fixtures.items() if thing.kind == "objective"]
        """An objective of the map holds the item of the same name."""
        self.spawns = self._by_name("spawn")
        self.patrols = self._by_name("patrol")
        self.lights = {light.name.strip(): light for light in self._of_class("light") if light.name.strip()}
        self.zones = {name: zone.squares for name, zone in self._by_name("zone").items()}
        self.exits = self.board.passable & frozenset[Square]().union(*(it.squares for it in self._of_class("exit")))

    def square_at(self, typed: Square) -> Square:
        """From the column and row that Tiled shows, which on an infinite map may start anywhere."""
        return typed.moved(-self.tiled_map.first_square.x, -self.tiled_map.first_square.y)

    def as_in_tiled(self, square: Square) -> dict[str, int]:
        return square.moved(*self.tiled_map.first_square)._asdict()

    def facings(self, spawn: MapObject, key: str) -> tuple[Facing, ...]:
        known = {facing.value.replace("_", ""): facing for facing in Facing}
        facings = []
        for word in filter(str.strip, spawn.properties.get(key, "").split(",")):
            if facing := known.get("".join(filter(str.isalpha, word.lower()))):
                facings.append(facing)
            else:
                cause = msg("“{word}” is not a facing.", word=shown(word.strip()))
                self.report(spawn, cause, suggestion(word.strip(), [facing.value for facing in Facing]))
        return tuple(facings)

    def route(self, patrol: MapObject, size: int) -> tuple[Square, ...]:
        """Every square of one lap, or none if it is blocked. A polygon loops, and a polyline goes there and back."""
        corners, loops = patrol.points or (patrol.square,), patrol.shape is Shape.POLYGON
        lap = [corners[0]]
        for start, end in pairwise(corners + corners[:1] if loops else corners):
            length = max(Footprint(start).gap(Footprint(end)))
            fits = self.board.passable.issuperset(Footprint(start, size).squares)
            leg = walks(Ground(self.board), (start,), Walker(size, slowed=False), length).path_to(end) if fits else ()
            if len(leg) < length or not fits:
                cause = msg(
                    "The patrol “{name}” runs into a wall or a pit after column {x}, row {y}.",
                    name=shown(patrol.name),
                    **self.as_in_tiled(start),
                )
                self.report(patrol, cause, msg("Add points to lead it round the obstacle."))
                return ()
            lap += leg
        return tuple(lap[:-1] if loops else lap + lap[-2:0:-1]) or corners[:1]

    def torch(self, name: str) -> Torch:
        light = self.lights[name]
        # A sconce hangs on a wall's south face.
        origin = light.square.moved(0, 1) if light.square in self.board.walls else light.square
        lit = field_of_view(Ground(self.board), origin, self._reach(light)) if origin in self.board else frozenset()
        return Torch(name, lit & self.board.hiding)

    def report(self, thing: MapObject, cause: Text, remedy: Text) -> None:
        self._findings.add(Problem(self.tiled_map.path, thing.line, cause, remedy))

    def _reach(self, light: MapObject) -> int:
        typed = light.properties.get("radius", _USUAL_LIGHT_RADIUS)
        try:
            return max(0, min(int(float(typed)), self.board.width + self.board.height))
        except (ValueError, OverflowError):
            cause = msg("“{key}” cannot be “{text}”.", key="radius", text=shown(typed))
            self.report(light, cause, msg("Write a number, such as 1.5."))
            return 0

    def _of_class(self, *kinds: str) -> Iterator[MapObject]:
        return (thing for thing in self.tiled_map.objects if thing.kind in kinds)

    def _by_name(self, *kinds: str) -> dict[str, MapObject]:
        """Objects with no name, and doors, chests or levers that share one, are told apart by their id."""
        named: dict[str, MapObject] = {}
        for thing in self._of_class(*kinds):
            name = thing.name.strip()
            if name in named and thing.kind not in ("door", "chest", "lever"):
                self.report(
                    thing, msg("Two objects are called “{name}”.", name=shown(name)), msg("Rename one of them.")
                )
            named[name if name and name not in named else f"{thing.kind} #{thing.id}"] = thing
        return named


def read_site(root: Node, findings: Findings) -> Site:
    keys = parse(root.only(*keys_of(MapKeys)), MapKeys)
    tiled_map = read_map(file_named(root.at("map"), keys.map, MAPS))
    layers = _layer_names(tiled_map)
    for name in keys.terrain:
        if plain_word(name) not in layers:
            findings.refers(root.at("terrain", name), name, layers, msg("a layer of the map"))
    names = {name: Terrain[kind.upper()] for name, kind in keys.terrain.items()}
    return Site(without_pieces(tiled_map, names), names, findings)


def _layer_names(tiled_map: TiledMap) -> list[str]:
    """Those of groups too."""
    names = set()
    layer: Layer | None
    for layer in [part.layer for part in tiled_map.layers] + [thing.layer for thing in tiled_map.objects]:
        while layer:
            names.add(plain_word(layer.name))
            layer = layer.group
    return sorted(names)
