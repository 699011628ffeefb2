"""The things on the board that the cursor jumps between."""

import math

from game.core.geometry import Square
from game.ui.scenes.play.controls import Controls
from game.view.stage import Ring, Stage

_CLOSE = 10
"""In squares. Enemies this near come before doors and friends."""


def next_target(controls: Controls, stage: Stage, cursor: Square | None, step: int) -> Square | None:
    """The next thing on show that the tool in hand can be used on, nearest first. Failing any, one that it refuses."""
    state, figure = controls.request.state, controls.menu.figure
    origin = state.figures[figure].square if figure else Square(0, 0)
    opposed = {it.id for it in state.figures.values() if figure and it.side != state.figures[figure].side}
    foes = {piece.square for piece in stage.pieces if piece.id in opposed and not piece.fallen}
    things = foes | {it.square for it in stage.pieces if it.id not in opposed} | {it.square for it in stage.props}
    things |= {mark.square for mark in controls.marks if isinstance(mark, Ring)}
    # The cursor starts on the figure in hand, so that leads the ring.
    close = {origin} | {square for square in foes if math.dist(square, origin) <= _CLOSE}
    ring = sorted(things, key=lambda square: (square not in close, math.dist(square, origin), square))[::step]
    start = ring.index(cursor) + 1 if cursor in ring else 0
    refused = None
    for square in ring[start:] + ring[:start]:
        if (deed := controls.deed_at(square)) and deed.possible:
            return square
        refused = refused or (square if deed else None)
    return refused
