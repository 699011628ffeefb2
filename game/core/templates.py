"""Cones and blasts as true shapes, and how a blast deviates (B-8, B-9).

Points are in squares from the map's north-west corner, so the centre of square (0, 0) is (0.5, 0.5).
Bearings are in degrees, clockwise from north.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from game.core.board import Ground
from game.core.dice import Die
from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.state import State

CONE_WIDTH = 45
BEARINGS = range(0, 360, 5)
CLOCK = Die("d12", tuple(range(1, 13)))
"""The direction of a deviation, with 12 as north."""

_NOISE = 1e-9
"""Lengths closer than this are equal, so that rounding never tells a shape from its mirror image."""
_SHORT_OF_A_WALL = 0.01
_ARC_STEP = 3.75
_PAST_A_CORNER = 0.01


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, bearing: float, distance: float) -> "Point":
        angle = math.radians(bearing)
        return Point(self.x + distance * math.sin(angle), self.y - distance * math.cos(angle))

    def bearing_to(self, other: "Point") -> float:
        return math.degrees(math.atan2(other.x - self.x, self.y - other.y)) % 360


def centre_of(base: Footprint) -> Point:
    return Point(base.corner.x + base.size / 2, base.corner.y + base.size / 2)


@dataclass(frozen=True, slots=True)
class Cone:
    """A sector of a circle, whose origin is its tip."""

    origin: Point
    bearing: int
    radius: float

    @staticmethod
    def from_base(shooter: Footprint, bearing: int, length: float) -> "Cone":
        return Cone(centre_of(shooter).moved(bearing, shooter.size / 2), bearing, length)

    def distance_to(self, point: Point) -> float:
        """0 for a point inside."""
        reach = math.dist(self.origin, point)
        beyond_edge = math.radians(max(0, abs(_turn(self.bearing, self.origin.bearing_to(point))) - CONE_WIDTH / 2))
        along, across = reach * math.cos(beyond_edge), reach * math.sin(beyond_edge)
        return math.hypot(along - min(max(along, 0), self.radius), across)


@dataclass(frozen=True, slots=True)
class Blast:
    """A disc, whose origin is its centre."""

    origin: Point
    radius: float

    @staticmethod
    def on(square: Square, radius: float) -> "Blast":
        return Blast(centre_of(Footprint(square)), radius)

    def distance_to(self, point: Point) -> float:
        """0 for a point inside."""
        return max(0, math.dist(self.origin, point) - self.radius)


Template: TypeAlias = Cone | Blast


def covers(ground: Ground, template: Template, base: Footprint) -> bool:
    """Whether the shape overlaps the round base, by more than a touch, and its origin sees one of the squares."""
    if template.distance_to(centre_of(base)) >= base.size / 2 - _NOISE:
        return False
    origin = template.origin
    for square in base.squares:
        end = centre_of(Footprint(square))
        if _first_wall(ground, origin, origin.bearing_to(end), math.dist(origin, end)) is None:
            return True
    return False


def figures_under(state: State, template: Template) -> list[Figure]:
    """Those that are standing, friend and foe alike."""
    ground = state.ground
    return [figure for figure in state.standing() if covers(ground, template, figure.footprint)]


def deviated(ground: Ground, blast: Blast, hour: int, distance: float) -> Blast:
    """The blast moved towards an hour of the clock. Walls and closed doors stop it; the edge of the map does not."""
    bearing = hour * 30
    wall = _first_wall(ground, blast.origin, bearing, distance)
    return Blast(blast.origin.moved(bearing, distance if wall is None else wall - _SHORT_OF_A_WALL), blast.radius)


def nearest_bearing(shooter: Footprint, point: Point) -> int:
    """The bearing that a cone can take which points most nearly at the point."""
    return stepped_bearing(centre_of(shooter), point, BEARINGS.step)


def stepped_bearing(pivot: tuple[float, float], point: tuple[float, float], step: int) -> int:
    """The multiple of `step` that is nearest to the bearing from the pivot to the point."""
    return round(Point(*pivot).bearing_to(Point(*point)) / step) * step % 360


def outline(ground: Ground, template: Template) -> tuple[Point, ...]:
    """The part of the shape that its origin sees, as a clockwise polygon. It is for drawing: `covers` decides."""
    origin, radius = template.origin, template.radius
    middle, width = (template.bearing, CONE_WIDTH) if isinstance(template, Cone) else (0, 360)
    turns = {step * _ARC_STEP - width / 2 for step in range(round(width / _ARC_STEP) + 1)}
    for corner in _wall_corners(ground, template):
        turn = _turn(middle, origin.bearing_to(corner))
        turns.update(side for side in (turn - _PAST_A_CORNER, turn + _PAST_A_CORNER) if abs(side) < width / 2)
    rim = []
    for turn in sorted(turns):
        wall = _first_wall(ground, origin, middle + turn, radius)
        rim.append(origin.moved(middle + turn, radius if wall is None else wall))
    return (origin, *rim) if isinstance(template, Cone) else tuple(rim[:-1])


def _turn(start: float, end: float) -> float:
    """The shorter way round from one bearing to another, positive when clockwise."""
    return (end - start + 180) % 360 - 180


def _blocks(ground: Ground, x: int, y: int) -> bool:
    return (x, y) in ground.board.walls or (x, y) in ground.closed


def _wall_corners(ground: Ground, template: Template) -> set[Point]:
    (x, y), span = map(math.floor, template.origin), math.ceil(template.radius) + 1
    return {
        Point(column + right, row + down)
        for column in range(x - span, x + span + 1)
        for row in range(y - span, y + span + 1)
        if _blocks(ground, column, row)
        for right in (0, 1)
        for down in (0, 1)
    }


def _first_wall(ground: Ground, start: Point, bearing: float, length: float) -> float | None:
    """How far a ray runs before a wall or a closed door stops it, by the rule of sight (B-4)."""
    heading = Point(0, 0).moved(bearing, 1)
    x, step_x, next_x, stride_x = _crossings(start.x, heading.x)
    y, step_y, next_y, stride_y = _crossings(start.y, heading.y)
    run = 0.0
    while run <= length + _NOISE:
        if _blocks(ground, x, y):
            return run
        run = min(next_x, next_y)
        across, down = next_x <= run + _NOISE, next_y <= run + _NOISE
        if across and down and run <= length and _blocks(ground, x + step_x, y) and _blocks(ground, x, y + step_y):
            return run
        if across:
            x, next_x = x + step_x, next_x + stride_x
        if down:
            y, next_y = y + step_y, next_y + stride_y
    return None


def _crossings(start: float, heading: float) -> tuple[int, int, float, float]:
    """Along one axis: a ray's first square, its step, the run to the first grid line, and the run between lines."""
    if abs(heading) < _NOISE:
        return math.floor(start), 0, math.inf, math.inf
    step = 1 if heading > 0 else -1
    first = math.floor(start + step * _NOISE)
    return first, step, (first + (step > 0) - start) / heading, 1 / abs(heading)
