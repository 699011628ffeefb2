"""Where each panel goes, in design units. The side columns keep their width, and the board gets the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.widgets import Box

GAP = 8
PADDING = 14
TRAY = (222, 270)
TALLY_HEIGHT = 95
"""The foot of the tray, which is blank until dice are thrown."""
BILLING_HEIGHT = 74
TRACK_HEIGHT = 62
BAR_HEIGHT = 96
HAND_HEIGHT = 151
STRIP_HEIGHT = 38

_MARGIN = 12
_LEFT_WIDTH = 236
_RIGHT_WIDTH = 246
_TOOLS_HEIGHT = 36
_MAIN_HEIGHT = 50


@dataclass(frozen=True, slots=True)
class Regions:
    left: Box
    middle: Box
    board: Box
    roll: Box
    tray: Box
    journal: Box
    tools: Box
    main: Box


def regions(screen: Box, headroom: float = 0) -> Regions:
    """`headroom` is kept free between the track and the board."""
    inside = screen.inflate(-2 * _MARGIN, -2 * _MARGIN)
    left = inside.move_to(width=_LEFT_WIDTH)
    right = Box(inside.right - _RIGHT_WIDTH, inside.top, _RIGHT_WIDTH, inside.height)
    middle = Box(left.right + GAP, inside.top, right.left - left.right - 2 * GAP, inside.height)
    roll = right.move_to(height=BILLING_HEIGHT + TRAY[1] + _MARGIN)
    main = foot(right, _MAIN_HEIGHT)
    tools = foot(above(right, main), _TOOLS_HEIGHT)
    board = Box(middle.left, middle.top + TRACK_HEIGHT + GAP + headroom, middle.width, 0)
    board.height = middle.bottom - BAR_HEIGHT - STRIP_HEIGHT - 2 * GAP - board.top
    tray = Box((roll.centerx - TRAY[0] / 2, roll.top + BILLING_HEIGHT), TRAY)
    return Regions(left, middle, board, roll, tray, below(above(right, tools), roll), tools, main)


def foot(room: Box, height: float, width: float | None = None) -> Box:
    """A box at the bottom of the room, centred."""
    return Box(0, 0, room.width if width is None else width, height).move_to(midbottom=room.midbottom)


def above(room: Box, taken: Box) -> Box:
    return room.move_to(height=taken.top - GAP - room.top)


def below(room: Box, taken: Box) -> Box:
    return Box(room.left, taken.bottom + GAP, room.width, room.bottom - taken.bottom - GAP)


def over_strip(panel: Box) -> float:
    """The top of the decision strip that stands on this panel, which no tooltip should hide."""
    return panel.top - GAP - STRIP_HEIGHT


def columns(row: Box, needs: Sequence[float], gap: float) -> list[Box]:
    """Cut a row into boxes as equal as their needed widths allow, or in proportion to them if it is too short."""
    room = row.width - gap * (len(needs) - 1)
    if sum(needs) > room:
        widths = [need * room / sum(needs) for need in needs]
    else:
        ranked = sorted(needs, reverse=True)
        level = min(((room - sum(ranked[:wide])) / (len(needs) - wide) for wide in range(len(needs))), default=0)
        widths = [max(need, level) for need in needs]
    return [
        Box(row.left + sum(widths[:index]) + gap * index, row.top, width, row.height)
        for index, width in enumerate(widths)
    ]
