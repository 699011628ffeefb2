"""A deck on show, in the top left corner of the board."""

from game.ui.cards import CARD_SIZE
from game.ui.hud.fan import Pose, aura, posed
from game.ui.hud.marks import counter
from game.ui.theme import BLACK
from game.ui.widgets import Box, Hotspot, Picture, Sheet, Style, Tip, Widget
from game.view.cards import Deck

DECK_KEY = "deck"
_ZOOM = 0.46
_CARDS_A_LAYER = 4
_MOST_LAYERS = 4


def top_card(board: Box) -> Pose:
    return Pose(*_place(board).center, zoom=_ZOOM, turn=0)


def deck_panel(style: Style, board: Box, deck: Deck | None) -> list[Widget]:
    """The pile thins as it is drawn."""
    if deck is None:
        return []
    box = _place(board)
    sheet = Sheet(style, box.size, margin=12)
    sheet.put(aura(style.scale, BLACK, 0, _ZOOM), sheet.box.center)
    for depth in reversed(range(min(_MOST_LAYERS, 1 + deck.left // _CARDS_A_LAYER))):
        card = posed(style, deck.back, 0, _ZOOM, dim=bool(depth) or not deck.left)
        sheet.put(card, sheet.box.move(1.5 * depth, 1.5 * depth).center)
    sheet.put(counter(style, str(deck.left)), sheet.box.move(-2, -2).bottomright)
    return [
        Picture(style, box, sheet.surface),
        Hotspot(style, box, key=DECK_KEY, tip=Tip(deck.back.title, deck.detail)),
    ]


def _place(board: Box) -> Box:
    return Box(board.left + 2, board.top + 2, CARD_SIZE[0] * _ZOOM, CARD_SIZE[1] * _ZOOM)
