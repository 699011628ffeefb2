"""Sheets, and drawn boards on which a round has begun."""

from dataclasses import replace
from functools import cache

from game.core.geometry import Facing, Square
from game.core.handling import GoTo
from game.core.state import amend
from game.paths import SCENARIOS
from game.storage.scenario.profiles import keys_of
from game.storage.scenario.schema import ProfileEntry
from game.storage.yaml import parse, read_yaml
from game.systems.nephilim.actions import actions, aims
from game.systems.nephilim.battle import Attempt, Battle, prepare
from game.systems.nephilim.combat import act
from game.systems.nephilim.defences import defences
from game.systems.nephilim.events import TurnBegan
from game.systems.nephilim.fighter import Track
from game.systems.nephilim.options import Attack, Defend, Target
from game.systems.nephilim.planning import plan
from game.systems.nephilim.result_events import Harmed
from game.systems.nephilim.results import Harm
from game.systems.nephilim.round_events import Ordered
from game.systems.nephilim.sheet import Ka, Kind, Rules, ScenarioKeys, Sheet, Weapon
from game.systems.nephilim.tables import Ammunition, Defence, Manoeuvre, Model, Rate
from game.systems.nephilim.turn import fighter_acts
from game.systems.nephilim.wounds import suffer
from tests.support.boards import drawn
from tests.support.tables import rolls, scripted

SWORD = Weapon(model=Model.SWORD)
MAUL = Weapon(damage=3)
PISTOL = Weapon(model=Model.HANDGUN, ammunition=Ammunition.JACKETED, range=10, magazine=6)
RIFLE = Weapon(
    model=Model.LONG_GUN, ammunition=Ammunition.ASSAULT_RIFLE, range=20, magazine=30, fastest_rate=Rate.CONTINUOUS_BURST
)
JAVELIN = Weapon(model=Model.JAVELIN, range=5, magazine=2)
BOW = Weapon(model=Model.HUNTING_BOW, range=10, magazine=1)
STANDARD, SHOOT = Attack(Manoeuvre.STANDARD), Attack(Manoeuvre.SHOOT)


def nephilim(weapon=SWORD, **keys):
    """No two of its Ka are equal, and it has neither a damage bonus nor an extra box."""
    return replace(Sheet(Kind.NEPHILIM, skill=4, ka=Ka(fire=4, water=2, air=3, moon=1), weapon=weapon), **keys)


def npc(weapon=SWORD, **keys):
    return replace(Sheet(threat=5, weapon=weapon), **keys)


def initiate(weapon=SWORD, **keys):
    return npc(weapon, **{"kind": Kind.INITIATE, "ka": Ka(sun=3)} | keys)


@cache
def library():
    """The bundled profiles' sheets and entries, by name."""
    profiles = read_yaml(SCENARIOS / "library" / "nephilim.yaml").at("profiles").content
    common = keys_of(ProfileEntry)
    return {
        name: (parse(node, Sheet, other_keys=common), parse(node.only(*common), ProfileEntry))
        for name, node in profiles.items()
    }


def unopened(picture, *, rules=None, scripted=(), changes=None, under=None, setup=None, **sheets):
    """Before the first round. Capitals are Nephilim who face east, and small letters NPCs who face west."""
    letters = {sign for sign in picture if sign.isalpha()}
    facings = {name: {"facing": Facing.EAST if name.isupper() else Facing.WEST} for name in letters}
    changes = facings | {name: facings.get(name, {}) | fields for name, fields in (changes or {}).items()}
    state = drawn(picture, scripted=scripted, changes=changes, under=under, system="nephilim", **setup or {})
    cast = {name: sheets.get(name, nephilim() if name.isupper() else npc()) for name in state.figures}
    state.parts = (prepare(cast, ScenarioKeys(rules or Rules())),)
    return state


def field(picture, **keys):
    state = unopened(picture, **keys)
    state.round = 1
    return state


def d100(number):
    return rolls(number // 10 % 10 or 10, number % 10 or 10)


def play(state, name, *script):
    """One action of that fighter, whose turn begins unless it is under way."""
    turn = state.part(Battle).turn
    if turn is None or turn.figure != name:
        TurnBegan(name).apply(state)
    table = scripted(state, *script)
    fighter_acts(table, state.figures[name])
    return table


def run(state, *script, until):
    """The combat's own actions, up to the first event of that kind."""
    table = scripted(state, *script)
    while not table.all(until):
        act(table)
    return table


def at_round_end(state):
    state.round, state.part(Battle).order = state.rounds_ended + 1, ()
    return state


def fighter(state, name):
    return state.part(Battle).fighters[name]


def afflict(state, name, **changes):
    amend(state.part(Battle).fighters, name, **changes)


def assault(state, attack=STANDARD, attacker="A", target="a", **keys):
    return plan(state, Attempt(attacker, attack, target, **keys))


def named(terms):
    return {cause.value: amount for cause, amount in terms}


def reasons(state, name="A", action=None):
    """Each option's reason for being refused, or `None`: the fighter's actions, or else the aims of one."""
    figure = state.figures[name]
    candidates = aims(state, figure, action) if action else actions(state, figure)
    return {option: refusal and refusal.reason for option, refusal in candidates.items()}


def tough(weapon=SWORD, **keys):
    """It has only one way to absorb a blow, so it is asked nothing."""
    return npc(weapon, boxes=(30,) * 6, consequences=(), **keys)


def duel(attacker=None, defender=None, picture="Aa", **keys):
    return field(picture, A=attacker or nephilim(MAUL), a=defender or tough(), **keys)


def strike(state, manoeuvre, defence, *script):
    asked = [Defend(Defence(defence))] if defence else []
    return play(state, "A", Attack(Manoeuvre(manoeuvre)), Target("a"), *asked, *script)


def harms(table):
    return [(event.harm.figure, event.harm.degrees) for event in table.all(Harmed)]


def refused(state, attack=STANDARD, **keys):
    return {it.defence.value: why.reason for it, why in defences(assault(state, attack, **keys)).items() if why}


def hurt(state, name, degrees, *script, track=Track.PHYSICAL):
    suffer(scripted(state, *script), Harm(name, name, degrees, track))


def order(state, *script):
    return ["".join(group.figures) for group in run(state, *script, until=Ordered).only(Ordered).groups]


def to(column):
    return GoTo(Square(column, 0))
