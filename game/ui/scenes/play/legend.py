"""The board's tooltip. It stands in a corner, where it hides neither the path nor the odds under the pointer."""

from collections.abc import Sequence

import pygame

from game.core.geometry import Square
from game.match import presenting
from game.ui.board.camera import Camera
from game.ui.input import Pixel
from game.ui.scenes.play.playback import Playback
from game.ui.widgets import Box, Hotspot, Style, Tip
from game.ui.widgets.tooltip import draw_tooltip
from game.view import legend
from game.view.message import Text
from game.view.stage import Mark, Route

_DELAY = 0.5
_ROOM = (304, 130)
_LIFT = 26
"""Clear of the line of prompts at the foot of the board."""


class Legend:
    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._subject: tuple[Square | None, str | None, int, tuple[Text, ...]] | None = None
        self._wait = 0.0
        self._way: list[Square] = []
        self.tip: Tip | None = None

    def point_at(
        self,
        square: Square | None,
        figure: str | None,
        actor: str | None,
        laid: Sequence[Mark],
        preview: Sequence[Mark],
    ) -> None:
        """`figure` is the one shown on that square, and `actor` the one in hand."""
        odds = legend.of_tags(preview)
        self._way = [piece.square for piece in self._playback.stage.pieces if piece.id == actor]
        self._way += (step for mark in preview if isinstance(mark, Route) for step in mark.squares)
        subject = square, figure, id(self._playback.stage), odds
        if subject != self._subject:
            self._subject, self._wait = subject, _DELAY
            self.tip = self._describe(square, figure, laid, odds) if square else None

    def update(self, seconds: float) -> None:
        self._wait -= seconds

    def draw(self, surface: pygame.Surface, style: Style, board: pygame.Rect, camera: Camera, square: Square) -> None:
        if self.tip and self._wait <= 0:
            pieces = [camera.centre_of(piece.square) for piece in self._playback.stage.pieces]
            way = [camera.centre_of(step) for step in self._way]
            room = clearest_corner(style, board, camera.centre_of(square), pieces, way)
            draw_tooltip(surface, Hotspot(style, Box(room.midbottom, (0, 0)), tip=self.tip))

    def _describe(self, square: Square, figure: str | None, laid: Sequence[Mark], odds: Sequence[Text]) -> Tip | None:
        state, stage = self._playback.state, self._playback.stage
        ground = (*odds, *legend.of_square(state, stage, square, laid))
        piece = next((piece for piece in stage.pieces if piece.id == figure), None)
        if piece is None:
            return Tip(lines=ground) if ground else None
        card = presenting.card(state, state.figures[piece.id])
        spent = any(turn.spent for turn in presenting.track(state).turns if turn.figure == piece.id)
        lines = (*legend.of_piece(piece, card, stage, spent=spent), *ground)
        return Tip(card.name, lines) if lines else None


def clearest_corner(
    style: Style, board: pygame.Rect, pointer: Pixel, pieces: Sequence[Pixel], way: Sequence[Pixel] = ()
) -> Box:
    """It spares the pointer, then the acting figure and its `way`, then the other pieces. The foot comes first."""
    left = Box((0, 0), _ROOM).move_to(left=board.left / style.scale, bottom=board.bottom / style.scale - _LIFT)
    top_left = left.move_to(top=board.top / style.scale)

    def nuisance(corner: Box) -> tuple[bool, int, bool, int, int]:
        hides = style.rect(corner).collidepoint
        distance = abs(style.rect(corner).centerx - pointer[0])
        return hides(pointer), sum(map(hides, way)), corner is top_left, sum(map(hides, pieces)), -distance

    return min(left, left.move_to(right=board.right / style.scale), top_left, key=nuisance)
