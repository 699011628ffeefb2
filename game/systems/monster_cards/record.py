"""Monster cards' line in the registry."""

from game.systems.monster_cards import checks, combat, tactics
from game.systems.monster_cards.battle import prepare
from game.systems.monster_cards.by_hand import MonsterCardsByHand
from game.systems.monster_cards.calculator import CALCULATING
from game.systems.monster_cards.duel import DUELLING
from game.systems.monster_cards.presenter import PRESENTER
from game.systems.monster_cards.sheet import Rules, Sheet
from game.systems.system import System
from game.view.message import msg

MONSTER_CARDS = System(
    id="monster_cards",
    name=msg("Monster cards"),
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
    by_hand=MonsterCardsByHand(),
)
