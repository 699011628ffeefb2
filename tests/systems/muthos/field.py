"""Sheets, and drawn boards on which a round has begun."""

from game.core.state import amend
from game.core.table import sift
from game.systems.muthos.actions import actions, aims
from game.systems.muthos.battle import Battle, members, prepare
from game.systems.muthos.engagement import engagement
from game.systems.muthos.sheet import Armour, Options, Rules, Sheet, Trait
from tests.support.boards import drawn

WARRIOR = Sheet(2, attack=1, bravery=4, armour=Armour.MEDIUM)
LEVY = Sheet(2, attack=1, bravery=4)
ARCHER = Sheet(1, attack=1, bravery=5, range=6)
HERACLES = Sheet(3, attack=2, bravery=3, traits=(Trait.INVULNERABLE, Trait.MIGHT))
HERO = Sheet(3, attack=2, bravery=3)
HYLAS = Sheet(2, attack=2, bravery=4, armour=Armour.LIGHT)
DRAGON = Sheet(4, attack=4, bravery=3, armour=Armour.HEAVY)
HYDRA = Sheet(6, attack=6, bravery=2)


def field(picture, *groups, options=None, scripted=(), changes=None, under=None, setup=None, **sheets):
    """Each of `groups` is a string of letters. A sheet is given under its letters, and the rest are levies."""
    state = drawn(picture, scripted=scripted, changes=changes, under=under, system="muthos", **setup or {})
    for group in groups:
        for name in group:
            amend(state.figures, name, group=group[0])
    given = {name: sheet for names, sheet in sheets.items() for name in names}
    state.parts = (prepare({name: given.get(name, LEVY) for name in state.figures}, Rules(options or Options())),)
    state.round = 1
    return state


def lives(state, names):
    return [state.part(Battle).fighters[name].life for name in names]


def wound(state, name):
    amend(state.part(Battle).fighters, name, life=lives(state, name)[0] - 1)


def ranks(state, group):
    """How many of its figures are in contact, and how many in support."""
    found, names = engagement(state), [figure.id for figure in members(state, group)]
    return sum(name in found.opponents for name in names), sum(name in found.supporters for name in names)


def reasons(state, group="A", action=None):
    """Each option's reason for being refused, or `None`: the group's actions, or else the aims of one."""
    candidates = aims(state, group, action) if action else actions(state, group)
    return {option: refusal and refusal.reason for option, refusal in candidates.items()}


def squares(state, action, group="A"):
    return {aim.square for aim in sift(aims(state, group, action))[0]}
