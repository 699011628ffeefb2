"""What things are made of."""

from dataclasses import dataclass, replace
from typing import Self

Colour = tuple[float, float, float]

BLACK: Colour = (6, 6, 12)
JOINT: Colour = (44, 40, 38)
MOSS: Colour = (84, 116, 48)
THREAD: Colour = (236, 190, 96)
PALE: Colour = (240, 238, 228)


@dataclass(frozen=True)
class Material:
    """A surface: `mottle` varies its colour, `rough` its height, in blotches whose width and height are `grain`."""

    colour: Colour
    mottle: float = 0.05
    rough: float = 0.15
    gloss: float = 0.0
    grain: tuple[float, float] = (22, 22)

    def times(self, brightness: float, warmth: float = 0) -> Self:
        red, green, blue = (channel * brightness for channel in self.colour)
        return replace(self, colour=(red * (1 + warmth), green, blue * (1 - warmth)))

    def turned(self) -> Self:
        """The same, with its grain a quarter turn round."""
        return replace(self, grain=(self.grain[1], self.grain[0]))


FLAGSTONE = Material((168, 161, 150), mottle=0.06, rough=0.5)
CAPSTONE = Material((80, 88, 112), mottle=0.08, rough=0.7)
ROCK = Material((26, 29, 42), mottle=0.1, rough=1.2)
BRICK = Material((158, 142, 126), mottle=0.08, rough=0.6)
MARBLE = Material((206, 202, 194), mottle=0.04, rough=0.16, gloss=0.12)
PLANK = Material((150, 110, 76), mottle=0.07, rough=0.07, grain=(70, 3))
OAK = Material((128, 78, 42), mottle=0.1, rough=0.06, gloss=0.08, grain=(60, 3))
PINE = Material((206, 154, 88), mottle=0.09, rough=0.06, grain=(60, 3))
IRON = Material((76, 80, 92), mottle=0.08, gloss=0.5)
GOLD = Material((240, 184, 62), mottle=0.05, rough=0.08, gloss=0.8)
BONE = Material((232, 222, 194))
LINEN = Material((228, 218, 196), mottle=0.03, rough=0.5)
SACKING = Material((196, 162, 108), mottle=0.07, rough=0.7, grain=(14, 22))
CRIMSON = Material((156, 32, 44), mottle=0.07, rough=0.3)
AZURE = Material((48, 80, 146), mottle=0.07, rough=0.3)
GREEN = Material((54, 112, 84), mottle=0.07, rough=0.3)
RUBY = Material((226, 40, 52), rough=0, gloss=0.9)
CRYSTAL = Material((132, 216, 250), rough=0, gloss=0.7)
COAL = Material((44, 38, 38), rough=0.5, gloss=0.2)
