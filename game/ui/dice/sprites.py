"""Pictures of a die: its artwork, looked up through a ray-cast frame."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.dice.faces import face_art
from game.ui.dice.solid import CUBE, Solid, solid_with
from game.ui.dice.tumble import REST, Tumble, frame, tumbles_of
from game.ui.theme import Colour
from game.view.dice import DieLook


@dataclass(frozen=True, slots=True)
class Die:
    """A die that will land on the face `rolled`, because its artwork is turned through a symmetry of its solid."""

    look: DieLook
    rolled: int
    tumble: Tumble

    @property
    def top_face(self) -> int:
        """The index of the face that points up once it rests."""
        solid = self.tumble.solid
        pose = self.tumble.pose(1) @ solid.symmetry(self.rolled % len(solid.frames))
        return _carried(self.look, self.rolled, solid)[solid.face_towards(pose[2])]

    def picture(self, number: int, edge: float) -> pygame.Surface:
        """A frame of its tumble, centred in a square, for a die `edge` pixels thick."""
        # An even size keeps the centre on the same pixel as the die rises and falls.
        size = 2 * max(1, round(edge * self.tumble.solid.breadth / 2))
        view = frame(self.tumble, number, size)
        # No index is out of range; this mode is merely the quickest.
        pixels = _atlas(self.look, self.rolled, self.tumble.solid, view.face_size).take(view.texels, mode="wrap")
        shade = view.shade
        picture = pygame.image.frombuffer(pixels.data, shade.size, "BGRA")
        picture.blit(shade, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(view.gloss, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        return pygame.transform.smoothscale(picture, (size, size))


@lru_cache(maxsize=64)
def resting(die: Die, edge: float) -> pygame.Surface:
    """The surface is shared: copy it before drawing on it."""
    return die.picture(REST, edge)


@lru_cache(maxsize=96)
def silhouette(tumble: Tumble, edge: float, colour: Colour, opacity: float) -> pygame.Surface:
    """The blurred outline of a resting die, for its shadow or its halo."""
    size = round(edge * 2.1)
    blob = pygame.transform.smoothscale(_blurred_outline(tumble), (size, size))
    blob.fill((*colour, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return blob


@lru_cache(maxsize=128)
def die_picture(look: DieLook, size: int) -> pygame.Surface:
    """A square still of the die with its fullest face up. The surface is shared: copy it before drawing on it."""
    fullness = [(len(face.symbols), face.pips, len(face.numeral), face.numeral) for face in look.faces]
    tumble = tumbles_of(solid_with(len(look.faces)), leftwards=True)[0]
    picture = Die(look, fullness.index(max(fullness)), tumble).picture(REST, size * 0.76)
    still = pygame.Surface((size, size), pygame.SRCALPHA)
    still.blit(picture, picture.get_rect(center=still.get_rect().center))
    return still


@lru_cache(maxsize=16)
def _blurred_outline(tumble: Tumble) -> pygame.Surface:
    square = pygame.Surface((40, 40), pygame.SRCALPHA)
    if tumble.solid is CUBE:
        pygame.draw.rect(square, "white", (9, 9, 22, 22), border_radius=4)
    else:
        pygame.draw.circle(square, "white", (20, 20), 12)
    turned = pygame.transform.rotate(square, tumble.yaw)
    blob = pygame.transform.gaussian_blur(turned.subsurface(square.get_rect(center=turned.get_rect().center)), 2)
    blob.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return blob


def _carried(look: DieLook, rolled: int, solid: Solid) -> list[int]:
    """The look's faces that the solid carries. If they differ in number, the rolled one is still among them."""
    sides = len(solid.frames)
    return [(rolled - rolled % sides + side) % len(look.faces) for side in range(sides)]


@lru_cache(maxsize=64)
def _atlas(look: DieLook, rolled: int, solid: Solid, face_size: int) -> NDArray[np.uint32]:
    """The artwork of every face, in the order of `Frame.texels`, with the rolled one in the place of face 0."""
    carried = _carried(look, rolled, solid)
    artwork = (
        _turned(face_art(look.faces[carried[face]], look.colour, face_size), degrees, solid.fading if place else 0)
        for place, (face, degrees) in enumerate(solid.relabelled(rolled % len(carried)))
    )
    return np.concatenate([np.frombuffer(art.get_buffer().raw, np.uint32) for art in artwork])


def _turned(art: pygame.Surface, degrees: int, fading: float) -> pygame.Surface:
    """The same size as it was. The corners that the turn leaves bare keep the body's colour."""
    turned, square = pygame.transform.rotate(art, degrees), art.copy()
    if fading:
        square.fill(art.get_at((0, 0)))
        turned.set_alpha(round(255 * (1 - fading)))
    square.blit(turned, turned.get_rect(center=square.get_rect().center))
    return square
