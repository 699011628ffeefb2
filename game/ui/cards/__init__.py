"""Pictures of playing cards."""

from game.ui.cards.painter import card_picture
from game.ui.cards.stock import CARD_SIZE

__all__ = ["CARD_SIZE", "card_picture"]
