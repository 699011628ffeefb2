"""Sheets, and drawn boards on which a turn has begun."""

from dataclasses import replace

from game.core.state import amend
from game.core.table import sift
from game.systems.hell_dorado.actions import actions, aims
from game.systems.hell_dorado.battle import Battle, Intent, prepare
from game.systems.hell_dorado.options import Target, Wield
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.sheet import Category, Sheet, Weapon
from game.systems.keys import NoKeys
from tests.support.boards import HEROES, drawn

AXE = Weapon((2, 4, 6, 8, 10))
BOW = Weapon((2, 3, 5, 7, 9), Category.SHOT, range=3)
BREATH = Weapon((1, 3, 4, 6, 5), Category.CONE, precision=4)
BOMB = Weapon((2, 3, 5, 6, 8), Category.BLAST, range=4, precision=3)


def sheet(*weapons, **keys):
    plain = Sheet(life=12, move=4, combat=3, shooting=3, defence=3, weapons=weapons or (AXE,))
    return replace(plain, **keys)


def unopened(picture, *, scripted=(), changes=None, under=None, setup=None, **sheets):
    """Before the first upkeep. Each figure has the plain sheet, unless one is given under its letter."""
    state = drawn(picture, scripted=scripted, changes=changes, under=under, system="hell_dorado", **setup or {})
    state.parts = (prepare({name: sheets.get(name, sheet()) for name in state.figures}, NoKeys()),)
    return state


def field(picture, *, command=0, **keys):
    """In the first turn, with the capitals to play."""
    state = unopened(picture, **keys)
    state.round = 1
    battle = state.part(Battle)
    battle.command = dict.fromkeys(state.setup.sides, command)
    battle.dominant = battle.to_play = HEROES
    return state


def fighter(state, name):
    return state.part(Battle).fighters[name]


def afflict(state, name, **changes):
    amend(state.part(Battle).fighters, name, **changes)


def on(target, attacker="A"):
    return Intent(attacker, Wield(0), Target(target))


def dice(state, intent):
    """The attacker's pool, by cause."""
    return {cause.value: amount for cause, amount in plan(state, intent).strike.pool.modifiers}


def reasons(state, name="A", action=None):
    """Each option's reason for being refused, or `None`: the fighter's actions, or else the aims of one."""
    figure = state.figures[name]
    candidates = aims(state, figure, action) if action else actions(state, figure)
    return {option: refusal and refusal.reason for option, refusal in candidates.items()}


def targets(state):
    return sorted(aim.figure for aim in sift(aims(state, state.figures["A"], Wield(0)))[0])
