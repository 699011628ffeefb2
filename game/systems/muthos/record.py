"""Muthos's line in the registry."""

from game.systems.muthos import checks, combat, tactics
from game.systems.muthos.battle import prepare
from game.systems.muthos.by_hand import MuthosByHand
from game.systems.muthos.calculator import CALCULATING
from game.systems.muthos.duel import DUELLING
from game.systems.muthos.presenter import PRESENTER
from game.systems.muthos.sheet import Rules, Sheet
from game.systems.system import System

MUTHOS = System(
    id="muthos",
    name="Muthos",
    sheet=Sheet,
    rules=Rules,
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
    by_hand=MuthosByHand(),
)
