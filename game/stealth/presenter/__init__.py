"""The infiltration on screen."""

from game.stealth.presenter import dice, menus, narration, panels, stage, tips
from game.view.presenter import Presenter

PRESENTER = Presenter(
    stage=stage.stage,
    card=panels.card,
    track=panels.track,
    countdowns=panels.countdowns,
    narrate=narration.narrate,
    menu=menus.menu,
    tips=tips.TIPS,
    luck=dice.luck,
)
