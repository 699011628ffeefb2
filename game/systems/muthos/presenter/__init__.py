"""Muthos on screen."""

from game.systems.muthos.presenter import cards, house_rules, menus, narration, panels, piles, questions, tips, working
from game.view.presenter import Presenter

PRESENTER = Presenter(
    stage=panels.stage,
    card=cards.card,
    track=panels.track,
    narrate=narration.narrate,
    menu=menus.menu,
    standing_orders=questions.STANDING_ORDERS,
    house_rules=house_rules.HOUSE_RULES,
    tips=tips.TIPS,
    luck=working.luck,
    pile=piles.pile,
)
