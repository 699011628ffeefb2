"""What Greece is made of. The ground stays soft in colour, so that figures and overlays stand out on it."""

from ..materials import MOSS, Colour, Material
from ..regions import Masonry

GLAZE: Colour = (40, 30, 28)
AEGEAN: Colour = (48, 100, 140)

DRY_GRASS = Material((140, 141, 96), mottle=0.03, rough=0.08, grain=(3, 9))
MEADOW = Material((104, 130, 78), mottle=0.03, rough=0.08, grain=(3, 9))
EARTH = Material((156, 132, 102), mottle=0.03, rough=0.2, grain=(8, 8))
SAND = Material((186, 170, 136), mottle=0.015, rough=0.04, grain=(3, 3))
MUD = Material((92, 88, 58), mottle=0.06, rough=0.2, grain=(8, 8))
PENTELIC = Material((218, 210, 192), mottle=0.03, rough=0.2, gloss=0.06)
LIMESTONE = Material((178, 172, 158), mottle=0.06, rough=0.7)
TERRACOTTA = Material((204, 112, 62), mottle=0.04, rough=0.05, gloss=0.25)
OLIVE = Material((116, 140, 92), mottle=0.08, rough=0.2, grain=(6, 6))
CYPRESS = Material((48, 88, 56), mottle=0.12, rough=0.6, grain=(4, 9))
LAUREL = Material((72, 120, 60), mottle=0.08, rough=0.2, grain=(6, 6))
REED = Material((134, 164, 78), mottle=0.06, rough=0)

ASHLAR = Masonry(SAND.times(1.12, 0.06), LIMESTONE.times(0.7), SAND.times(0.88, 0.1), MOSS)
