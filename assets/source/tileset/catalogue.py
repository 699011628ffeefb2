"""The dungeon's pictures, and their places on a sheet. Maps refer to tiles by place: add new ones at the end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count

from . import decor, floors, furniture, regions, stonework
from .canvas import Canvas
from .materials import AZURE, CRIMSON, GREEN
from .regions import BLOB, Joins

COLUMNS = 16


@dataclass(frozen=True)
class Stamp:
    """A picture of one tile or more. `terrain` is its tiles' class; `joins` is its Wang id in the set of its name."""

    name: str
    paint: Callable[[Canvas], None]
    terrain: str = ""
    columns: int = 1
    rows: int = 1
    joins: Joins | None = None

    def tiles(self, first: int) -> list[int]:
        """The ids that it covers, row by row, when its north-west tile is `first`."""
        return [first + row * COLUMNS + column for row in range(self.rows) for column in range(self.columns)]


def region(name: str, paint: Callable[[Canvas, Joins], None], terrain: str, shapes: tuple[Joins, ...]) -> list[Stamp]:
    return [Stamp(name, partial(_fitted, paint, joins), terrain, joins=joins) for joins in shapes]


def _fitted(paint: Callable[[Canvas, Joins], None], joins: Joins, canvas: Canvas) -> None:
    paint(canvas, joins)


# A stamp that is listed several times comes out differently each time.
STAMPS = (
    *(Stamp("flagstones", partial(floors.flagstones, slabs=slabs)) for slabs in floors.PAVINGS),
    *[Stamp("planks", floors.planks)] * 8,
    *[Stamp("gravel", floors.gravel, "noisy")] * 3,
    *[Stamp("loose_boards", floors.loose_boards, "noisy")] * 2,
    *[Stamp("rubble", stonework.rubble, "cover")] * 3,
    *region("walls", regions.wall, "wall", BLOB + (Joins.E | Joins.W,) * 5 + (Joins.N | Joins.S,) * 4),
    *region("shade", regions.shade, "", BLOB),
    *region("water", regions.water, "pit", BLOB),
    Stamp("dais", floors.dais, "high", 3, 3),
    Stamp("red_rug", partial(floors.rug, cloth=CRIMSON), "", 3, 2),
    Stamp("blue_rug", partial(floors.rug, cloth=AZURE), "", 3, 2),
    Stamp("mosaic", floors.mosaic, "", 2, 2),
    Stamp("stairs", floors.stairs, "", 2, 2),
    *(Stamp("bed", partial(furniture.bed, blanket=cloth), "furniture", rows=2) for cloth in (AZURE, CRIMSON, GREEN)),
    Stamp("pew", furniture.pew, "furniture", rows=2),
    Stamp("sarcophagus", stonework.sarcophagus, "wall", rows=2),
    Stamp("table", furniture.table, "furniture", columns=2),
    *[Stamp("shelves", furniture.shelves, "furniture")] * 3,
    Stamp("barrel", furniture.barrel, "furniture"),
    Stamp("kegs", furniture.kegs, "furniture"),
    Stamp("crate", furniture.crate, "furniture"),
    Stamp("crates", furniture.crates, "furniture"),
    Stamp("pillar", stonework.pillar, "wall"),
    Stamp("statue", stonework.statue, "wall"),
    Stamp("brazier", decor.brazier),
    Stamp("sconce", decor.sconce),
    Stamp("side_sconce", decor.side_sconce),
    Stamp("red_banner", partial(decor.banner, cloth=CRIMSON)),
    Stamp("blue_banner", partial(decor.banner, cloth=AZURE)),
    Stamp("niche", decor.niche),
    Stamp("gate", decor.gate),
    Stamp("window", decor.window),
    Stamp("web", decor.web),
    *[Stamp("bones", decor.bones)] * 2,
    Stamp("candles", decor.candles),
    Stamp("book", decor.open_book),
    *[Stamp("crack", floors.crack)] * 4,
    *[Stamp("moss", decor.moss)] * 2,
    *[Stamp("chips", partial(stonework.stones, count=7, largest=5, spread=36))] * 2,
    Stamp("puddle", decor.puddle),
    Stamp("straw", decor.straw),
    Stamp("lilies", decor.lilies),
    Stamp("crystals", decor.crystals),
    Stamp("drain", decor.drain),
    Stamp("gloom", regions.gloom),
    Stamp("tombstone", stonework.tombstone),
    Stamp("sacks", furniture.sacks, "furniture"),
)


def layout(stamps: Sequence[Stamp] = STAMPS) -> Iterator[tuple[int, Stamp]]:
    """Each stamp with the id of its north-west tile: the first place on the sheet where it fits."""
    taken: set[int] = set()
    for stamp in stamps:
        places = (place for place in count() if place % COLUMNS + stamp.columns <= COLUMNS)
        first = next(place for place in places if taken.isdisjoint(stamp.tiles(place)))
        taken.update(stamp.tiles(first))
        yield first, stamp
