"""Every combat system, by the id that scenarios use."""

from typing import Any

from game.systems.hell_dorado.record import HELL_DORADO
from game.systems.malhya.record import MALHYA
from game.systems.monster_cards.record import MONSTER_CARDS
from game.systems.muthos.record import MUTHOS
from game.systems.nephilim.record import NEPHILIM
from game.systems.none.record import NONE
from game.systems.system import System

SYSTEMS: dict[str, System[Any, Any]] = {
    system.id: system for system in (MALHYA, HELL_DORADO, NEPHILIM, MUTHOS, MONSTER_CARDS, NONE)
}
