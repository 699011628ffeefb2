"""The lit map under its veil, kept as blocks in a bounded cache and brought up to date a few a frame."""

import math
from collections import OrderedDict
from dataclasses import dataclass
from heapq import nsmallest

from pygame import Rect, Surface, Vector2

from game.storage.tiled import TiledMap
from game.ui.board.atmosphere import Wash
from game.ui.board.backcloth import Backcloth
from game.ui.board.camera import Cell, Viewport, cells_of
from game.ui.board.fog import ALL_UNKNOWN, Veil, veiled
from game.ui.board.light import Lighting
from game.ui.board.lit_map import LitMap
from game.ui.board.rock import BLOCK, rock
from game.ui.board.tile_art import Rhythm, frame_at

MOST_PIXELS = 10_000_000
MISSING_A_FRAME = 2
STALE_A_FRAME = 1
VEILED_A_FRAME = 3
ANIMATED_A_FRAME = 3
LONGEST_STEP = 100
"""The milliseconds by which animations move on at once: where there are too many, they slow down and do not jump."""
LOOK_AHEAD = 4
"""How many blocks beyond the screen are built in frames that have time to spare."""


@dataclass(slots=True)
class _Block:
    lit: Surface
    recipe: tuple[int, int]
    """The side of a square and the version of the lighting that `lit` was made for."""
    rhythms: tuple[Rhythm, ...]
    moment: int
    """The time that its animated tiles show, in milliseconds."""
    veiled: Surface | None = None
    clarity: bytes = b""
    veiled_in_frame: int = 0

    def shows(self, moment: int) -> bool:
        return all(frame_at(rhythm, moment) == frame_at(rhythm, self.moment) for rhythm in self.rhythms)


class Ground:
    def __init__(self, tiled_map: TiledMap, lighting: Lighting, veil: Veil) -> None:
        self._map, self._lighting, self._veil = LitMap(tiled_map, lighting), lighting, veil
        self._grid = Rect(0, 0, math.ceil(tiled_map.width / BLOCK), math.ceil(tiled_map.height / BLOCK))
        self._blocks: OrderedDict[Cell, _Block] = OrderedDict()
        self._pixels = 0
        self._backcloth = Backcloth()
        self._resting_side = 0
        self._frame = 0
        self._moment = self._next_moment = self._clock_at_step = 0
        self._coming: dict[Cell, _Block] = {}
        """Blocks of the next moment. They wait for one another, so that a lake ripples as one."""

    def complete(self, view: Viewport) -> None:
        """Bring all that is on the screen up to date, however long it takes."""
        self._resting_side = view.side
        clarities = self._clarities(view)
        for cell in self._stale(list(clarities), view):
            self._light(cell, view)
        for cell in self._misveiled(clarities):
            self._cover(cell, clarities[cell])

    def draw(self, surface: Surface, view: Viewport, wash: Wash, clock: float, *, zooming: bool) -> None:
        """`clock` is the time of the animated tiles, in seconds."""
        if not self._frame:
            self.complete(view)
        self._frame += 1
        if not zooming:
            self._resting_side = view.side
        clarities = self._clarities(view)
        self._catch_up(clarities, view, round(1000 * clock), zooming=zooming)
        surround = self._lighting.surround
        pictures = {cell: rock(*cell, self._resting_side, surround) for cell in cells_of(view.cells(BLOCK))}
        for cell in clarities.keys() & self._blocks.keys():
            self._blocks.move_to_end(cell)
            pictures[cell] = self._blocks[cell].veiled or pictures[cell]
        self._backcloth.draw(surface, view, pictures, wash)

    def look_ahead(self, view: Viewport) -> bool:
        """Build one block that lies just off the screen. Returns whether any was wanted."""
        wanted = self._stale(self._near(view, 1), view)
        if not wanted and self._pixels < MOST_PIXELS // 2:
            wanted = [cell for cell in self._near(view, LOOK_AHEAD) if cell not in self._blocks]
        for cell in wanted[:1]:
            self._light(cell, view)
            self._cover(cell, self._veil.around(cell))
        return bool(wanted)

    def _catch_up(self, clarities: dict[Cell, bytes], view: Viewport, clock: int, *, zooming: bool) -> None:
        """One frame's share of the work, the most noticeable first."""
        shown = list(clarities)
        relit = [cell for cell in shown if cell not in self._blocks][:MISSING_A_FRAME]
        if not relit and not zooming:
            relit = nsmallest(STALE_A_FRAME, self._stale(shown, view), key=lambda cell: _off_centre(cell, view))
        for cell in relit:
            self._light(cell, view)
            self._cover(cell, clarities[cell])
        waiting = self._misveiled(clarities)
        for cell in waiting[: max(VEILED_A_FRAME, len(waiting) // 5)]:
            self._cover(cell, clarities[cell])
        if not (relit or waiting or zooming):
            self._animate(clarities, view, clock)

    def _animate(self, clarities: dict[Cell, bytes], view: Viewport, clock: int) -> None:
        """Prepare a few blocks of the next moment, and show them once all are ready."""
        moment = self._next_moment
        due = [cell for cell in clarities if cell not in self._coming and not self._blocks[cell].shows(moment)]
        for cell in due[:ANIMATED_A_FRAME]:
            block = self._coming[cell] = self._block(cell, view, moment)
            self._veil_over(block, cell, clarities[cell])
        if len(due) <= ANIMATED_A_FRAME or len(self._coming) >= len(clarities):  # Panning brings ever more.
            while self._coming:
                self._keep(*self._coming.popitem(), view)
            self._moment, self._next_moment = moment, moment + min(clock - self._clock_at_step, LONGEST_STEP)
            self._clock_at_step = clock

    def _near(self, view: Viewport, margin: int) -> list[Cell]:
        return cells_of(view.cells(BLOCK).inflate(2 * margin, 2 * margin).clip(self._grid))

    def _clarities(self, view: Viewport) -> dict[Cell, bytes]:
        """Of the blocks on the screen that are not plain rock."""
        return {cell: clarity for cell in self._near(view, 0) if (clarity := self._veil.around(cell)) != ALL_UNKNOWN}

    def _stale(self, cells: list[Cell], view: Viewport) -> list[Cell]:
        recipe = view.side, self._lighting.version
        return [cell for cell in cells if cell not in self._blocks or self._blocks[cell].recipe != recipe]

    def _misveiled(self, clarities: dict[Cell, bytes]) -> list[Cell]:
        """The blocks whose fog has changed, from the one that has waited longest."""
        cells = [cell for cell in clarities if cell in self._blocks and self._blocks[cell].clarity != clarities[cell]]
        return sorted(cells, key=lambda cell: self._blocks[cell].veiled_in_frame)

    def _cover(self, cell: Cell, clarity: bytes) -> None:
        self._coming.pop(cell, None)
        self._veil_over(self._blocks[cell], cell, clarity)

    def _veil_over(self, block: _Block, cell: Cell, clarity: bytes) -> None:
        block.veiled = veiled(block.lit, cell, clarity, self._lighting.surround)
        block.clarity, block.veiled_in_frame = clarity, self._frame

    def _light(self, cell: Cell, view: Viewport) -> None:
        self._keep(cell, self._block(cell, view, self._moment), view)

    def _block(self, cell: Cell, view: Viewport, moment: int) -> _Block:
        lit = self._map.block(cell, view.side, moment)
        return _Block(lit, (view.side, self._lighting.version), self._map.rhythms(cell), moment)

    def _keep(self, cell: Cell, block: _Block, view: Viewport) -> None:
        self._coming.pop(cell, None)
        if cell in self._blocks:
            self._forget(cell)
        self._blocks[cell] = block
        self._pixels += block.lit.width**2
        needed = view.cells(BLOCK).inflate(2, 2)
        while self._pixels > MOST_PIXELS and (
            spare := next((other for other in self._blocks if other != cell and not needed.collidepoint(other)), None)
        ):
            self._forget(spare)

    def _forget(self, cell: Cell) -> None:
        self._pixels -= self._blocks.pop(cell).lit.width ** 2


def _off_centre(cell: Cell, view: Viewport) -> float:
    return math.dist(view.pixel(BLOCK * (Vector2(cell) + Vector2(0.5))), view.focus.center)
