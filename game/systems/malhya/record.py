"""Malhya's line in the registry."""

from game.systems.malhya import checks, combat, tactics
from game.systems.malhya.battle import prepare
from game.systems.malhya.by_hand import MalhyaByHand
from game.systems.malhya.calculator import CALCULATING
from game.systems.malhya.duel import DUELLING
from game.systems.malhya.presenter import PRESENTER
from game.systems.malhya.sheet import Rules, Sheet
from game.systems.system import System

MALHYA = System(
    id="malhya",
    name="Malhya",
    sheet=Sheet,
    rules=Rules,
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
    by_hand=MalhyaByHand(),
)
