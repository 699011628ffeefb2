"""Sight, contact and cover (B-4, B-5, B-7, B-19)."""

from functools import lru_cache

from game.core.board import Ground
from game.core.geometry import Footprint, Square


@lru_cache(maxsize=8192)
def _gates(dx: int, dy: int) -> tuple[tuple[int, int, int, int], ...]:
    """What a line passes between its two ends, as pairs of offsets that stop it when both block.

    A square that the line crosses is paired with itself; a corner pairs the two squares beside it.
    The arithmetic is in whole numbers, which is what keeps sight exactly symmetric.
    """
    across, down = abs(dx), abs(dy)
    step_x, step_y = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    gates = []
    x = y = 0
    while (x, y) != (dx, dy):
        lead = (2 * abs(x) + 1) * down - (2 * abs(y) + 1) * across
        if lead == 0:
            gates.append((x + step_x, y, x, y + step_y))
        if lead <= 0:
            x += step_x
        if lead >= 0:
            y += step_y
        gates.append((x, y, x, y))
    return tuple(gates[:-1])


@lru_cache(maxsize=64)
def _opaque(ground: Ground) -> frozenset[Square]:
    return ground.board.walls | ground.closed


def _is_clear(opaque: frozenset[Square], start: Square, end: Square) -> bool:
    x, y = start
    for x1, y1, x2, y2 in _gates(end.x - x, end.y - y):
        if (x + x1, y + y1) in opaque and (x + x2, y + y2) in opaque:
            return False
    return True


@lru_cache(maxsize=8192)
def sees(ground: Ground, one: Footprint, other: Footprint) -> bool:
    """Whether any square of one sees any square of the other. The two ends never block."""
    opaque = _opaque(ground)
    return any(_is_clear(opaque, start, end) for start in one.squares for end in other.squares)


@lru_cache(maxsize=2048)
def field_of_view(ground: Ground, origin: Square, radius: int) -> frozenset[Square]:
    """The squares other than walls that `origin` sees, up to a counted distance."""
    board = ground.board
    if ground.closed:
        # Doors only ever take squares away, so the costly pass over the walls serves every state of them.
        candidates = field_of_view(Ground(board), origin, radius)
    else:
        columns = range(max(0, origin.x - radius), min(board.width, origin.x + radius + 1))
        rows = range(max(0, origin.y - radius), min(board.height, origin.y + radius + 1))
        candidates = frozenset(Square(x, y) for y in rows for x in columns if (x, y) not in board.walls)
    opaque = _opaque(ground)
    return frozenset(square for square in candidates if _is_clear(opaque, origin, square))


@lru_cache(maxsize=1024)
def vantages(ground: Ground, size: int, other: Footprint, distance: int) -> frozenset[Square]:
    """Where a figure of that size would see the other, within a counted distance. Walls may be left out."""
    if size == other.size == 1:
        return field_of_view(ground, other.corner, distance)
    return frozenset(it for it in other.corners_within(distance, size) if sees(ground, Footprint(it, size), other))


def in_contact(ground: Ground, one: Footprint, other: Footprint) -> bool:
    """Whether they touch at a side or a corner, or overlap, and see each other."""
    across, down = one.gap(other)
    return across <= 1 and down <= 1 and sees(ground, one, other)


@lru_cache(maxsize=2048)
def contact_corners(ground: Ground, size: int, other: Footprint) -> tuple[Square, ...]:
    """Where a figure of that size would be in contact with the other, whether or not it could stand there."""
    corners = other.corners_within(1, size)
    return tuple(corner for corner in corners if in_contact(ground, Footprint(corner, size), other))


def has_cover(ground: Ground, shooter: Footprint, target: Footprint) -> bool:
    """Whether every line of sight ends on cover, or crosses cover next to the target."""
    if in_contact(ground, shooter, target):
        return False
    opaque, covering = _opaque(ground), ground.board.covering
    around = Footprint(target.corner.moved(-1, -1), target.size + 2).squares
    # Cover stops a line as a wall would, so a corner counts when both squares beside it shelter the target.
    shelter = frozenset(square for square in around if square in covering or square in opaque)
    lines = [(start, end) for start in shooter.squares for end in target.squares if _is_clear(opaque, start, end)]
    return bool(lines) and all(end in covering or not _is_clear(shelter, start, end) for start, end in lines)
