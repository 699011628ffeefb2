"""Hell Dorado on screen."""

from game.systems.hell_dorado.presenter import cards, menus, narration, panels, piles, questions, tips, working
from game.view.presenter import Presenter

PRESENTER = Presenter(
    stage=panels.stage,
    card=cards.card,
    track=panels.track,
    narrate=narration.narrate,
    menu=menus.menu,
    standing_orders=questions.STANDING_ORDERS,
    tips=tips.TIPS,
    luck=working.luck,
    pile=piles.pile,
)
