"""The symbol dice (MA-1)."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Annotated, NamedTuple

from annotated_types import MaxLen, MinLen

from game.core.dice import Die

HIT, DAMAGE, SHIELD, SPECIAL, DODGE, BLANK = "HDS*X-"
MOST_SYMBOLS = 4


class DieKind(Enum):
    MELEE_ATTACK = "melee_attack"
    RANGED_ATTACK = "ranged_attack"
    MELEE_DEFENCE = "melee_defence"
    RANGED_DEFENCE = "ranged_defence"

    @property
    def attacks(self) -> bool:
        return self in (DieKind.MELEE_ATTACK, DieKind.RANGED_ATTACK)

    @property
    def symbols(self) -> str:
        return HIT + DAMAGE + SPECIAL if self.attacks else SHIELD + DODGE + SPECIAL


@dataclass(frozen=True, slots=True)
class SymbolDie:
    kind: DieKind
    faces: Annotated[tuple[str, ...], MinLen(6), MaxLen(6)]
    colour: Annotated[str, "colour"] = "#e9dfc6"

    def __hash__(self) -> int:
        """Every die of the game is part of the key to an attack's odds."""
        return hash(self.faces)


class Symbols(NamedTuple):
    """What a face, or a whole roll, shows."""

    hits: int = 0
    damage: int = 0
    shields: int = 0
    specials: int = 0
    dodges: int = 0


STANDARD_DICE = {
    "red": SymbolDie(DieKind.MELEE_ATTACK, ("HD", "HD", "HDD", "D", "*", "-"), "#b81f26"),
    "yellow": SymbolDie(DieKind.MELEE_ATTACK, ("HH", "HHD", "HD", "H", "*", "-"), "#e8b52c"),
    "green": SymbolDie(DieKind.RANGED_ATTACK, ("HD", "HD", "HHD", "H", "*", "-"), "#4caf45"),
    "blue": SymbolDie(DieKind.MELEE_DEFENCE, ("S", "S", "SS", "*", "-", "-"), "#2a5cc0"),
    "black": SymbolDie(DieKind.RANGED_DEFENCE, ("S", "S", "X", "*", "-", "-"), "#26242c"),
}


def spelt(face: str) -> str:
    """A face's letters. YAML cannot take a bare `*`, nor always a bare `-`, so each has a word too."""
    return face.upper().replace("SPECIAL", SPECIAL).replace("BLANK", "").replace(BLANK, "").replace(" ", "")


@lru_cache(maxsize=64)
def reading(name: str, die: SymbolDie) -> Die[Symbols]:
    letters = (HIT, DAMAGE, SHIELD, SPECIAL, DODGE)
    return Die(name, tuple(Symbols(*map(spelt(face).count, letters)) for face in die.faces))


def total(faces: tuple[Symbols, ...]) -> Symbols:
    return Symbols(*map(sum, zip(*faces, strict=True)))
