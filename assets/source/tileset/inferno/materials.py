"""What hell is made of. The ground stays grey, so that figures and overlays stand out on it."""

import numpy as np

from ..canvas import Canvas
from ..fields import Field, ramp
from ..materials import Colour, Material
from ..regions import Masonry

SOOT: Colour = (30, 24, 26)
EMBER: Colour = (255, 104, 24)
HEAT: tuple[Colour, ...] = ((128, 20, 12), (216, 54, 12), (255, 124, 22), (255, 196, 70), (255, 240, 170))

BASALT = Material((130, 122, 120), mottle=0.05, rough=0.55)
ASH = Material((168, 160, 152), mottle=0.015, rough=0)
PAVING = Material((184, 166, 142), mottle=0.06, rough=0.5)
CRAG = Material((80, 70, 80), mottle=0.04, rough=0.3, gloss=0.1)
OBSIDIAN = Material((76, 66, 88), mottle=0.08, rough=0.7, gloss=0.35)
BRIMSTONE = Material((160, 98, 76), mottle=0.1, rough=0.7)
CLINKER = Material((54, 42, 42), mottle=0.12, rough=0.7, grain=(10, 10))
SULPHUR = Material((206, 186, 84), mottle=0.1, rough=0.4, grain=(5, 5))
BRONZE = Material((176, 122, 62), mottle=0.1, rough=0.15, gloss=0.6)
OCHRE = Material((196, 140, 62), mottle=0.04, rough=0.3)
PLUM = Material((104, 56, 104), mottle=0.05, rough=0.3)
TEAL = Material((52, 112, 116), mottle=0.05, rough=0.3)

FORTRESS = Masonry(OBSIDIAN, Material((28, 23, 34), mottle=0.1, rough=1.2), BRIMSTONE, EMBER)


def melt(canvas: Canvas, shape: Field, heat: Field) -> None:
    """Fill a shape with molten rock, from dull red where `heat` is 0 to nearly white where it is 1."""
    inside = ramp(shape, 0.5, -0.5)
    for number, colour in enumerate(HEAT):
        canvas.stain(inside * np.clip(heat * (len(HEAT) - 1) - number + 1, 0 if number else 1, 1), colour)


def smoulder(canvas: Canvas, shape: Field, halo: float = 7) -> None:
    """A thin shape that glows from within."""
    canvas.stain(ramp(shape, halo, -halo / 2) * 0.55, HEAT[1])
    melt(canvas, shape, 0.45 - shape * 0.22)
