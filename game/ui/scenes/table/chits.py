"""The tokens that lie on the board."""

from collections import Counter
from functools import lru_cache

import pygame

from game.core.state import State, filled_by
from game.match.free_table.tabletop import Tabletop, by_hand
from game.ui.board.camera import Viewport
from game.ui.icons import embossed
from game.ui.lettering import shadowed
from game.ui.photographs import photograph
from game.ui.theme import BLACK, IVORY, WHITE, Typeface, mix
from game.ui.widgets.shapes import rounded
from game.view.kit import Token

_ALONE, _CROWDED = 0.66, 0.42
"""A token's side, in squares."""
_CORNERS = ((0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8))


def draw_chits(surface: pygame.Surface, view: Viewport, state: State) -> None:
    """One lies in the middle of its square. Several kinds, or any beside a figure, go to the corners."""
    piles = Counter(state.part(Tabletop).chits)
    if not piles:
        return
    tokens, taken = by_hand(state).kit(state).tokens, filled_by(state.standing())
    kinds, placed = Counter(chit.square for chit in piles), Counter[object]()
    for chit, count in piles.items():
        is_alone = kinds[chit.square] == 1 and chit.square not in taken
        x, y = (0.5, 0.5) if is_alone else _CORNERS[placed[chit.square] % len(_CORNERS)]
        placed[chit.square] += 1
        picture = chit_picture(tokens[chit.token], max(8, round(view.side * (_ALONE if is_alone else _CROWDED))), count)
        surface.blit(picture, picture.get_rect(center=view.pixel(pygame.Vector2(chit.square) + pygame.Vector2(x, y))))


@lru_cache(maxsize=64)
def chit_picture(token: Token, side: int, count: int = 1) -> pygame.Surface:
    """A square of thick card, which no figure's round base can be taken for."""
    chosen, edge = pygame.Color(token.colour), max(1, side // 12)
    colour, size, radius = (chosen.r, chosen.g, chosen.b), (side - edge, side - edge), side / 5
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    picture.blit(rounded(size, radius, mix(colour, BLACK, 0.7)), (edge // 2, edge))
    face = picture.blit(rounded(size, radius, colour, mix(colour, WHITE, 0.65), max(1, side / 20)))
    inner = max(1, round(side * 0.72))
    emblem = (photograph(token.image, (inner, inner)) if token.image else None) or embossed(token.icon, inner)
    picture.blit(emblem, emblem.get_rect(center=face.center))
    if count > 1:
        number = shadowed(str(count), Typeface.NUMBER, max(8, side // 2), IVORY)
        plate = rounded((number.width + edge, number.height * 3 // 4), radius / 2, BLACK)
        picture.blit(
            number, number.get_rect(center=picture.blit(plate, plate.get_rect(bottomright=picture.size)).center)
        )
    return picture
