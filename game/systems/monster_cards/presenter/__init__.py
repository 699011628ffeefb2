"""Monster cards on screen."""

from game.systems.monster_cards.presenter import house_rules, menus, narration, panels, piles, questions, rolls, tips
from game.view.presenter import Presenter

PRESENTER = Presenter(
    stage=panels.stage,
    card=panels.card,
    track=panels.track,
    narrate=narration.narrate,
    menu=menus.menu,
    standing_orders=questions.STANDING_ORDERS,
    house_rules=house_rules.HOUSE_RULES,
    tips=tips.TIPS,
    luck=rolls.luck,
    pile=piles.pile,
)
