"""The city's pictures. Maps refer to tiles by place: add new ones at the end."""

from functools import partial

from .. import decor, floors, furniture, regions, stonework
from ..catalogue import Stamp, region
from ..materials import CRIMSON
from ..regions import BLOB, PATCHES, WALLS
from . import gallery, ground, harbour, walls
from .materials import CREAM, MUSTARD, PETROL, RUST, SERPENTINE

_EXHIBITS = (gallery.mask, gallery.jewels, gallery.dagger)
_PAINTS = (RUST, PETROL, MUSTARD)
_SKIES = ((132, 180, 220), (236, 164, 104), (60, 72, 132))

STAMPS = (
    *[Stamp("pale_marble", partial(ground.marble, stone=CREAM))] * 8,
    *[Stamp("dark_marble", partial(ground.marble, stone=SERPENTINE))] * 8,
    *[Stamp("parquet", ground.parquet)] * 5,
    *[Stamp("carpet", ground.carpet)] * 3,
    *[Stamp("asphalt", ground.asphalt)] * 8,
    *[Stamp("concrete", ground.concrete)] * 5,
    *[Stamp("quay", ground.quay)] * 4,
    *[Stamp("planks", floors.planks)] * 4,
    *[Stamp("broken_glass", ground.broken_glass, "noisy")] * 3,
    *region("walls", partial(walls.wall, face=walls.plaster), "wall", BLOB),
    *region("brick_walls", partial(walls.wall, face=walls.brick), "wall", WALLS),
    *region("water", ground.water, "pit", PATCHES),
    *region("shade", regions.shade, "", BLOB),
    *(Stamp("container_along", partial(harbour.container, paint=paint), "wall", 2, 4) for paint in _PAINTS),
    Stamp("platform", ground.platform, "high", 3, 3),
    Stamp("dais", floors.dais, "high", 3, 3),
    *(Stamp("container_across", partial(harbour.container, paint=paint), "wall", 4, 2) for paint in _PAINTS),
    Stamp("van", harbour.van, "wall", 4, 2),
    Stamp("skeleton", gallery.skeleton, "cover", 3, 2),
    Stamp("rug", partial(floors.rug, cloth=CRIMSON.times(0.8)), "", 3, 2),
    Stamp("mosaic", floors.mosaic, "", 2, 2),
    Stamp("sarcophagus", stonework.sarcophagus, "wall", rows=2),
    Stamp("boat", harbour.boat, columns=3),
    Stamp("long_case", partial(gallery.display_case, exhibits=_EXHIBITS[1:]), "cover", columns=2),
    Stamp("bench", gallery.bench, "cover", columns=2),
    Stamp("desk", gallery.desk, "furniture", columns=2),
    Stamp("shutter", walls.shutter, columns=2),
    *(Stamp("case", partial(gallery.display_case, exhibits=(exhibit,)), "cover") for exhibit in _EXHIBITS),
    Stamp("bust", gallery.bust, "cover"),
    Stamp("statue", stonework.statue, "wall"),
    Stamp("pillar", stonework.pillar, "wall"),
    Stamp("rope", gallery.rope, "difficult"),
    Stamp("palm", gallery.palm, "furniture"),
    *[Stamp("shelves", furniture.shelves, "furniture")] * 2,
    Stamp("crate", furniture.crate, "furniture"),
    Stamp("crates", furniture.crates, "furniture"),
    *[Stamp("pallets", harbour.pallets, "cover")] * 2,
    *[Stamp("drums", harbour.drums, "cover")] * 2,
    Stamp("barrier_across", harbour.barrier_across, "cover"),
    Stamp("barrier_along", harbour.barrier_along, "cover"),
    *(Stamp("painting", partial(walls.painting, sky=sky)) for sky in _SKIES),
    Stamp("portrait", walls.portrait),
    Stamp("window", walls.window),
    Stamp("wall_lamp", walls.wall_lamp),
    Stamp("floor_lamp", walls.floor_lamp),
    Stamp("street_lamp", walls.street_lamp),
    Stamp("bollard", harbour.bollard),
    Stamp("cones", harbour.cones),
    Stamp("road_line", ground.road_line),
    Stamp("drain", decor.drain),
    Stamp("puddle", decor.puddle),
    *[Stamp("oil", ground.oil)] * 2,
    *[Stamp("crack", floors.crack)] * 2,
    Stamp("gloom", regions.gloom),
)
