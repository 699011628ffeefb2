"""Malhya on screen."""

from game.systems.malhya.presenter import menus, narration, panels, questions, tips, working
from game.view.presenter import Presenter

PRESENTER = Presenter(
    stage=panels.stage,
    card=panels.card,
    track=panels.track,
    narrate=narration.narrate,
    menu=menus.menu,
    standing_orders=questions.STANDING_ORDERS,
    tips=tips.TIPS,
    luck=working.luck,
)
