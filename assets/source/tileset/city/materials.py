"""What the city is made of. Floors stay neutral, so that figures and overlays stand out on them."""

from ..materials import Colour, Material

GLARE: Colour = (226, 244, 255)
LAMPLIGHT: Colour = (255, 246, 214)
HAZARD: Colour = (232, 184, 44)
TAR: Colour = (30, 31, 36)

CREAM = Material((192, 186, 174), mottle=0.02, rough=0.03)
SERPENTINE = Material((132, 142, 140), mottle=0.035, rough=0.03)
PARQUET = Material((158, 118, 80), mottle=0.06, rough=0.04, grain=(60, 3))
WOOL = Material((84, 108, 104), mottle=0.04, rough=0.05, grain=(3, 3))
ASPHALT = Material((104, 106, 112), mottle=0.04, rough=0.09, grain=(3, 3))
CONCRETE = Material((154, 153, 148), mottle=0.035, rough=0.2)
GRANITE = Material((140, 136, 132), mottle=0.05, rough=0.3, grain=(12, 12))
SLATE = Material((62, 68, 86), mottle=0.04, rough=0.15)
PLASTER = Material((150, 62, 60), mottle=0.03, rough=0.05)
RED_BRICK = Material((164, 92, 68), mottle=0.08, rough=0.3)
STEEL = Material((160, 168, 180), mottle=0.025, rough=0.02, gloss=0.4, grain=(60, 3))
RUBBER = Material((38, 40, 46), mottle=0.03, rough=0.03, gloss=0.15)
ENAMEL = Material((222, 224, 226), mottle=0.015, rough=0.02, gloss=0.4)
WINDSCREEN = Material((40, 70, 96), mottle=0.05, rough=0, gloss=0.8)
VELVET = Material((40, 48, 84), mottle=0.06, rough=0.2)
RUST = Material((184, 98, 50), mottle=0.05, rough=0.08, gloss=0.15)
PETROL = Material((52, 128, 134), mottle=0.05, rough=0.08, gloss=0.15)
MUSTARD = Material((200, 160, 62), mottle=0.05, rough=0.08, gloss=0.15)
