"""Greece's pictures. Maps refer to tiles by place: add new ones at the end."""

from functools import partial

from .. import decor, floors, regions, stonework
from ..catalogue import Stamp, region
from ..inferno.camp import campfire, tent
from ..inferno.ground import road
from ..materials import LINEN, PALE, THREAD
from ..regions import PATCHES, WALLS
from . import ground, nature, temple
from .materials import ASHLAR, DRY_GRASS, EARTH, LAUREL, OLIVE, PENTELIC, SAND, TERRACOTTA

_FLAGS = partial(road, stone=PENTELIC.times(0.87))

STAMPS = (
    *[Stamp("grass", partial(ground.grass, turf=DRY_GRASS))] * 12,
    *(Stamp("paving", partial(_FLAGS, slabs=slabs)) for slabs in floors.PAVINGS[4:]),
    *(Stamp("broken_paving", partial(_FLAGS, slabs=slabs, broken=True)) for slabs in floors.PAVINGS[12:] * 2),
    *region("walls", partial(regions.wall, masonry=ASHLAR), "wall", WALLS),
    *region("meadow", ground.meadow, "", PATCHES),
    *region("earth", partial(ground.bare, soil=EARTH), "", PATCHES),
    *region("sand", partial(ground.bare, soil=SAND), "", PATCHES),
    *region("marsh", ground.marsh, "difficult", PATCHES),
    *region("water", ground.water, "pit", PATCHES),
    Stamp("mosaic", temple.mosaic, "", 4, 4),
    Stamp("platform", temple.platform, "high", 3, 3),
    *[Stamp("olive", partial(nature.tree, leaf=OLIVE), "wall", 2, 2)] * 2,
    Stamp("oak", partial(nature.tree, leaf=LAUREL), "wall", 2, 2),
    *[Stamp("crag", partial(nature.rocks, count=7, largest=58), "wall", 2, 2)] * 2,
    Stamp("tent", partial(tent, cloth=LINEN, stripe=TERRACOTTA), "furniture", 2, 2),
    Stamp("fleece", temple.fleece, "", 2, 2),
    Stamp("fallen_column", temple.fallen_column, "cover", columns=2),
    Stamp("altar", temple.altar, "cover", columns=2),
    Stamp("column", partial(stonework.pillar, stone=PENTELIC.times(1.08)), "wall"),
    Stamp("stump", temple.stump, "cover"),
    Stamp("amphorae", temple.amphorae, "cover"),
    *[Stamp("cypress", nature.cypress, "wall")] * 2,
    *(Stamp("shrub", partial(nature.shrub, leaf=leaf), "cover") for leaf in (LAUREL, OLIVE)),
    *[Stamp("rocks", partial(nature.rocks, count=5, largest=27), "cover")] * 3,
    *[Stamp("reeds", nature.reeds, "difficult")] * 3,
    *[Stamp("pebbles", partial(nature.rocks, count=5, largest=6))] * 3,
    *(Stamp("flowers", partial(ground.flowers, petal=petal)) for petal in (PALE, (214, 70, 50), THREAD)),
    Stamp("lilies", decor.lilies),
    Stamp("brazier", decor.brazier),
    Stamp("campfire", campfire),
    Stamp("lost_shield", temple.lost_shield),
    *[Stamp("bones", decor.bones)] * 2,
)
