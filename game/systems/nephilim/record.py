"""Nephilim's line in the registry."""

from game.systems.nephilim import checks, combat, tactics
from game.systems.nephilim.battle import prepare
from game.systems.nephilim.by_hand import NephilimByHand
from game.systems.nephilim.calculator import CALCULATING
from game.systems.nephilim.duel import DUELLING
from game.systems.nephilim.presenter import PRESENTER
from game.systems.nephilim.sheet import ScenarioKeys, Sheet
from game.systems.system import System

NEPHILIM = System(
    id="nephilim",
    name="Nephilim Légende",
    sheet=Sheet,
    rules=ScenarioKeys,
    check_rules=checks.check_rules,
    check_sheet=checks.check_sheet,
    prepare=prepare,
    open=combat.open_combat,
    act=combat.act,
    forfeit=combat.forfeit,
    duelling=DUELLING,
    calculating=CALCULATING,
    presenter=PRESENTER,
    tactics=tactics.careful,
    simple_tactics=tactics.simple,
    by_hand=NephilimByHand(),
)
