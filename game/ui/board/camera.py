"""Which part of the map is on the screen, and how large."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import product
from typing import TypeAlias

from pygame import FRect, Rect, Vector2
from pygame.math import clamp

from game.core.geometry import Square

Pixel: TypeAlias = tuple[int, int]
Cell: TypeAlias = tuple[int, int]
"""A column and a row, in a grid of blocks."""

# The side of a square, in design units.
FARTHEST = 8
SMALLEST_FRAMED = 30
SMALLEST_WHOLE = 44
USUAL = 46
LARGEST_WHOLE = 64
CLOSEST = 110

MARGIN = 1.5
"""Squares kept between the edge of the focus and what must be in view."""
GLIDE_RATE = 7.0
ZOOM_RATE = 20.0
_SLOWEST_GLIDE = 1.0
"""In squares a second. Without it, a glide would creep on, and a moving view costs more to draw."""


def middle(square: Square, size: int = 1) -> Vector2:
    """The centre of a base, in squares."""
    return Vector2(square.x + size / 2, square.y + size / 2)


def cells_of(area: Rect) -> list[Cell]:
    return list(product(range(area.left, area.right), range(area.top, area.bottom)))


@dataclass(frozen=True, slots=True)
class Viewport:
    """The camera for one frame. A square is a whole number of pixels, so that tiles meet without a seam."""

    origin: Pixel
    side: int
    screen: Rect
    focus: Rect
    scale: float

    def pixel(self, point: Vector2) -> Pixel:
        return self.origin[0] + round(point.x * self.side), self.origin[1] + round(point.y * self.side)

    def rect(self, square: Square, size: int = 1) -> Rect:
        return Rect(self.pixel(Vector2(square)), (size * self.side, size * self.side))

    def shifted(self, squares: Vector2) -> "Viewport":
        return replace(self, origin=self.pixel(squares))

    def cells(self, squares: int = 1) -> Rect:
        """The cells on the screen, in a grid whose cells are so many squares wide."""
        step = squares * self.side
        area = self.screen.move(-self.origin[0], -self.origin[1])
        left, top = area.left // step, area.top // step
        return Rect(left, top, (area.right - 1) // step + 1 - left, (area.bottom - 1) // step + 1 - top)

    def shows(self, point: Vector2, reach: float) -> bool:
        """Whether anything within `reach` squares of the point can be on the screen."""
        border = 2 * reach * self.side
        return self.screen.inflate(border, border).collidepoint(self.pixel(point))


class Camera:
    def __init__(self, width: int, height: int) -> None:
        self._map = Rect(0, 0, width, height)
        self._screen = self._focus = Rect(0, 0, 1280, 720)
        self._scale = 1.0
        self._centre = Vector2(width, height) / 2
        """The point of the map that lies in the middle of the focus."""
        self._units = self._wanted_units = float(USUAL)
        self._destination: Vector2 | None = None
        self._pivot: Pixel | None = None
        """The pixel that stays still during the player's zoom."""
        self._stands_back = False
        """Whether the squares are small because it took in a wide scene, and not by the player's wish."""

    def place(self, screen: Rect, focus: Rect, scale: float) -> None:
        self._screen, self._focus, self._scale = screen.copy(), focus.copy(), scale

    def cover(self, width: int, height: int) -> None:
        """The map now has this size."""
        if self._map.size != (width, height):
            self._map = Rect(0, 0, width, height)
            self.pan(0, 0)

    @property
    def viewport(self) -> Viewport:
        origin = self._focus.center - self._centre * self._side
        return Viewport((round(origin.x), round(origin.y)), self._side, self._screen, self._focus, self._scale)

    @property
    def moving(self) -> bool:
        return self._destination is not None or self.zooming

    @property
    def zooming(self) -> bool:
        return self._units != self._wanted_units

    def square_at(self, pixel: Pixel) -> Square | None:
        (left, top), side = self.viewport.origin, self._side
        square = Square(int((pixel[0] - left) // side), int((pixel[1] - top) // side))
        return square if self._map.collidepoint(square) else None

    def centre_of(self, square: Square) -> Pixel:
        return self.viewport.rect(square).center

    def pan(self, dx: float, dy: float) -> None:
        """Drag the map by so many pixels: a positive `dx` moves it to the right."""
        self._destination = None
        self._look_at(self._centre - Vector2(dx, dy) / self._side)

    def zoom(self, factor: float, about_pixel: Pixel) -> None:
        farthest = clamp(self._whole_map_units, FARTHEST, SMALLEST_WHOLE)
        self._wanted_units = clamp(self._wanted_units * factor, farthest, CLOSEST)
        self._pivot, self._destination, self._stands_back = about_pixel, None, False

    def frame(self, squares: Iterable[Square], *, at_once: bool = False) -> None:
        """Show the whole map if it can be played at that size, and else the surroundings of these squares."""
        bounds = _bounds(squares)
        self._wanted_units = self._units_to_frame(bounds)
        wanted, room = bounds or FRect(self._map), self._room
        self._pivot, self._stands_back = None, self._wanted_units < SMALLEST_WHOLE
        self._destination = Vector2(
            _within_map(wanted.centerx, room.x, self._map.width), _within_map(wanted.centery, room.y, self._map.height)
        )
        if at_once:
            self.arrive()

    def close_in(self, square: Square) -> None:
        """Leave a wide opening view for the usual size, at which a melee can be read."""
        if self._stands_back:
            self.frame([square])

    def keep_in_view(self, squares: Iterable[Square]) -> None:
        """Glide only as far as it takes to bring these squares inside the focus."""
        bounds = _bounds(squares)
        if bounds is None:
            return
        wanted = bounds.inflate(2 * MARGIN, 2 * MARGIN).clip(self._map)
        start, room = self._centre if self._destination is None else self._destination, self._room
        end = Vector2(
            _covering(start.x, room.x, wanted.left, wanted.right), _covering(start.y, room.y, wanted.top, wanted.bottom)
        )
        if wanted and start.distance_to(end) * self._side >= 1:
            self._destination = end

    def shows(self, squares: Iterable[Square]) -> bool:
        """Whether it rests, with the middle of each of these squares inside the focus."""
        return not self.moving and all(self._focus.collidepoint(self.centre_of(square)) for square in squares)

    def update(self, seconds: float) -> None:
        if self.zooming:
            rate = GLIDE_RATE if self._pivot is None else ZOOM_RATE
            gap = (self._wanted_units - self._units) * math.exp(-rate * seconds)
            self._resize(self._wanted_units - (gap if abs(gap) > 0.4 else 0))
        if self._destination is not None:
            way = (self._destination - self._centre) * math.exp(-GLIDE_RATE * seconds)
            way.move_towards_ip((0, 0), min(_SLOWEST_GLIDE * seconds, way.length()))
            self._centre = self._destination - way
            if way.length() * self._side < 1:
                self._centre, self._destination = self._destination, None

    def arrive(self) -> None:
        """End any glide or zoom where it was heading."""
        self.update(math.inf)

    @property
    def _side(self) -> int:
        return self._side_at(self._units)

    def _side_at(self, units: float) -> int:
        return max(4, int(units * self._scale))

    @property
    def _whole_map_units(self) -> float:
        return self._units_to_fit(FRect(self._map))

    def _units_to_fit(self, area: FRect) -> float:
        return min(self._focus.width / area.width, self._focus.height / area.height) / self._scale

    def _units_to_frame(self, bounds: FRect | None) -> float:
        """Smaller than usual only if that shows all that is asked for, such as two armies face to face."""
        if (whole := self._whole_map_units) >= SMALLEST_WHOLE:
            return min(whole, LARGEST_WHOLE)
        fitting = self._units_to_fit(bounds.inflate(2, 0.5)) if bounds else USUAL
        return fitting if SMALLEST_FRAMED <= fitting < USUAL else USUAL

    @property
    def _room(self) -> Vector2:
        """The size of the focus in squares, once the zoom rests."""
        return Vector2(self._focus.size) / self._side_at(self._wanted_units)

    def _resize(self, units: float) -> None:
        lever = Vector2(self._pivot or self._focus.center) - self._focus.center
        still = self._centre + lever / self._side
        self._units = units
        self._look_at(still - lever / self._side)

    def _look_at(self, point: Vector2) -> None:
        self._centre = Vector2(clamp(point.x, 0, self._map.width), clamp(point.y, 0, self._map.height))


def _bounds(squares: Iterable[Square]) -> FRect | None:
    rects = [FRect(square, (1, 1)) for square in squares]
    return rects[0].unionall(rects) if rects else None


def _within_map(centre: float, room: float, length: int) -> float:
    """The nearest centre that wastes no room on what lies beyond the map."""
    return length / 2 if room >= length else clamp(centre, room / 2, length - room / 2)


def _covering(centre: float, room: float, low: float, high: float) -> float:
    """The nearest centre from which all of `low` to `high` shows, or its middle if it is too long."""
    return (low + high) / 2 if high - low >= room else clamp(centre, high - room / 2, low + room / 2)
