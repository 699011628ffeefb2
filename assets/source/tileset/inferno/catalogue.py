"""The inferno's pictures. Maps refer to tiles by place: add new ones at the end."""

from functools import partial

from .. import decor, floors, furniture, regions, stonework
from ..catalogue import Stamp, region
from ..materials import COAL, LINEN
from ..regions import BLOB, PATCHES, WALLS
from . import camp, ground, landforms, ruins
from .materials import FORTRESS, OCHRE, PAVING, PLUM, TEAL

STAMPS = (
    *(Stamp("basalt", partial(ground.basalt, pieces=pieces)) for pieces in (2, 3, 4, 5) * 4),
    *(Stamp("road", partial(ground.road, slabs=slabs)) for slabs in floors.PAVINGS[8:] + floors.PAVINGS[12:]),
    *(Stamp("broken_road", partial(ground.road, slabs=slabs, broken=True)) for slabs in floors.PAVINGS[12:] * 2),
    *[Stamp("bone_gravel", ground.bone_gravel, "noisy")] * 3,
    *region("walls", partial(regions.wall, masonry=FORTRESS), "wall", WALLS),
    *region("cliffs", landforms.cliff, "wall", PATCHES),
    *region("lava", landforms.lava, "pit", PATCHES),
    *region("ash", ground.ash, "", PATCHES),
    *region("cinders", ground.cinders, "difficult", BLOB),
    *region("shade", regions.shade, "", BLOB),
    Stamp("seal", ground.seal, "", 4, 4),
    Stamp("great_gate", ruins.great_gate, "wall", 4, 3),
    Stamp("platform", partial(floors.dais, stone=PAVING.times(1.25), inlay=(70, 44, 52)), "high", 3, 3),
    Stamp("bridge", ground.bridge, "", 3, 3),
    Stamp("stairs", floors.stairs, "", 2, 3),
    Stamp("carcass", ruins.carcass, "cover", 3, 2),
    Stamp("teal_tent", partial(camp.tent, cloth=LINEN.times(0.92), stripe=TEAL), "furniture", 2, 2),
    Stamp("ochre_tent", partial(camp.tent, cloth=OCHRE, stripe=COAL.times(1.5)), "furniture", 2, 2),
    Stamp("plum_tent", partial(camp.tent, cloth=PLUM.times(1.35, 0.1), stripe=PLUM.times(0.8)), "furniture", 2, 2),
    Stamp("scorch", ground.scorch, "", 2, 2),
    Stamp("cart", camp.cart, "furniture", columns=2),
    Stamp("kegs", furniture.kegs, "furniture"),
    Stamp("crate", furniture.crate, "furniture"),
    Stamp("crates", furniture.crates, "furniture"),
    Stamp("sacks", furniture.sacks, "furniture"),
    *[Stamp("low_wall_across", ruins.low_wall_across, "cover")] * 2,
    *[Stamp("low_wall_along", ruins.low_wall_along, "cover")] * 2,
    *[Stamp("barricade", camp.barricade, "cover")] * 2,
    *[Stamp("rubble", ruins.rubble, "cover")] * 3,
    *[Stamp("bone_heap", ruins.bone_heap, "cover")] * 2,
    *[Stamp("spikes", landforms.spikes, "wall")] * 3,
    Stamp("idol", ruins.idol, "wall"),
    Stamp("obelisk", ruins.obelisk, "wall"),
    Stamp("pillar", partial(stonework.pillar, stone=PAVING), "wall"),
    Stamp("brazier", decor.brazier),
    Stamp("campfire", camp.campfire),
    Stamp("sconce", decor.sconce),
    Stamp("side_sconce", decor.side_sconce),
    Stamp("banner", partial(camp.banner, cloth=PLUM)),
    Stamp("niche", decor.niche),
    Stamp("stake", camp.stake),
    Stamp("lost_arms", camp.lost_arms),
    Stamp("candles", decor.candles),
    *[Stamp("bones", decor.bones)] * 2,
    *[Stamp("fissure", ground.fissure)] * 4,
    *[Stamp("vent", ground.vent)] * 2,
    *[Stamp("pebbles", landforms.pebbles)] * 3,
)
