"""Nephilim on screen."""

from game.systems.nephilim.presenter import cards, menus, narration, panels, questions, tips, tray
from game.view.presenter import Presenter

PRESENTER = Presenter(
    stage=panels.stage,
    card=cards.card,
    track=panels.track,
    countdowns=panels.countdowns,
    narrate=narration.narrate,
    menu=menus.menu,
    standing_orders=questions.STANDING_ORDERS,
    tips=tips.TIPS,
    luck=tray.luck,
)
