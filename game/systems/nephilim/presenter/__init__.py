"""Nephilim on screen."""

from game.systems.nephilim.presenter import cards, house_rules, menus, narration, panels, questions, tips, tray
from game.view.presenter import Presenter

PRESENTER = Presenter(
    stage=panels.stage,
    card=cards.card,
    track=panels.track,
    countdowns=panels.countdowns,
    narrate=narration.narrate,
    menu=menus.menu,
    standing_orders=questions.STANDING_ORDERS,
    house_rules=house_rules.HOUSE_RULES,
    tips=tips.TIPS,
    luck=tray.luck,
    dice_owners=tray.dice_owners,
)
