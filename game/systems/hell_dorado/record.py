"""Hell Dorado's line in the registry."""

from game.systems.hell_dorado import checks, combat, tactics
from game.systems.hell_dorado.battle import prepare
from game.systems.hell_dorado.by_hand import HellDoradoByHand
from game.systems.hell_dorado.calculator import CALCULATING
from game.systems.hell_dorado.duel import DUELLING
from game.systems.hell_dorado.presenter import PRESENTER
from game.systems.hell_dorado.sheet import Sheet
from game.systems.keys import NoKeys
from game.systems.system import System

HELL_DORADO = System(
    id="hell_dorado",
    name="Hell Dorado",
    sheet=Sheet,
    rules=NoKeys,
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
    by_hand=HellDoradoByHand(),
)
