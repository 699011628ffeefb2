"""The prototype's hero and enemy, and a way to set them on a drawn board."""

from dataclasses import replace

from game.core.setup import Item
from game.core.state import amend
from game.core.words import Words
from game.systems.malhya.battle import Battle, prepare
from game.systems.malhya.sheet import (
    Ability,
    Armour,
    AttackRow,
    AttackSpecial,
    DefenceRow,
    DefenceSpecial,
    Reach,
    Rules,
    Sheet,
    Weapon,
)
from tests.support.boards import drawn

# Faces as printed, from 1. The last two are the same on red, yellow and green.
RED_HD, RED_HDD = 1, 3
YELLOW_HH, YELLOW_HHD, YELLOW_HD, YELLOW_H = 1, 2, 3, 4
GREEN_HD = 1
SPECIAL, BLANK = 5, 6
# Blue and black.
SHIELD, BLUE_SS, BLACK_DODGE, DEFENCE_SPECIAL = 1, 3, 3, 4

DEXTEROUS, LEARNED = (("dexterity", 4),), (("knowledge", 6),)
SWORD = Weapon(
    ("red", "yellow"),
    rows=(
        AttackRow(cost=3, damage=1),
        AttackRow(cost=3, needs=DEXTEROUS, special=(AttackSpecial.REMOVE_DIE,)),
        AttackRow(cost=4, needs=LEARNED, dice=("yellow", "red")),
    ),
)
BUCKLER = Armour(
    melee=("blue", "blue"),
    ranged=("black",),
    rows=(
        DefenceRow(cost=0),
        DefenceRow(cost=1, needs=DEXTEROUS, special=(DefenceSpecial.SHIELD,)),
        DefenceRow(cost=1, needs=LEARNED, special=(DefenceSpecial.CANCEL_SPECIAL,)),
    ),
)
BOW = Weapon(("green", "green"), Reach.RANGED, range=3, rows=(AttackRow(cost=3),))

HERO = Sheet(8, SWORD, BUCKLER, initiative=4, action_points=7, traits=DEXTEROUS + LEARNED)
NOVICE = replace(HERO, traits=())
ARCHER = replace(HERO, weapon=BOW)
GUARD = Sheet(
    2,
    Weapon(("red", "yellow"), special=(AttackSpecial.HIT,)),
    Armour(melee=("blue",), ranged=("black",), special=(DefenceSpecial.SHIELD,)),
    initiative=5,
    move=5,
    ability=Ability(stun_on_hits=3),
)
CROSSBOWMAN = replace(GUARD, weapon=replace(BOW, rows=()))
ITEMS = {"potion": Item(Words.of("Potion"), heals=4), "elixir": Item(Words.of("Elixir"), heals=9)}


def skirmish(picture, sheets=None, **details):
    """Capitals are heroes and small letters guards, unless `sheets` has another sheet for them. `|` ends a row."""
    state = drawn(picture.replace("|", "\n"), **{"system": "malhya", "items": ITEMS} | details)
    usual = {name: HERO if name.isupper() else GUARD for name in state.figures}
    state.parts = (prepare(usual | (sheets or {}), Rules()),)
    return state


def fighter(state, name):
    return state.part(Battle).fighters[name]


def set_fighter(state, name, **changes):
    amend(state.part(Battle).fighters, name, **changes)
