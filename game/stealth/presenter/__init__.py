"""The infiltration on screen."""

from game.stealth.presenter import dice, house_rules, menus, narration, panels, stage, tips
from game.view.presenter import Presenter

PRESENTER = Presenter(
    stage=stage.stage,
    card=panels.card,
    track=panels.track,
    countdowns=panels.countdowns,
    narrate=narration.narrate,
    menu=menus.menu,
    house_rules=house_rules.HOUSE_RULES,
    tips=tips.TIPS,
    luck=dice.luck,
)
