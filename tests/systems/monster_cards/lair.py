"""A game from a drawing, in the players' first turn. Capitals are heroes, and small letters monsters."""

from dataclasses import replace

from game.core.state import amend
from game.core.words import Words
from game.systems.monster_cards.battle import PLAYS, Battle, prepare
from game.systems.monster_cards.combat import act
from game.systems.monster_cards.options import Pick
from game.systems.monster_cards.sheet import Card, Criterion, MonsterCard, Options, Rules, Sheet, Targeting
from tests.support.boards import drawn
from tests.support.tables import rolls, scripted

HERO = Sheet(life=6, speed=4, attack=1)
SKELETON = Sheet(life=3, speed=4, attack=1)
ARCHER = Sheet(life=3, speed=3, attack=1, range=5)
HIT, MISS = rolls(4), rolls(3)
FIRST_CARD = rolls(1)


def card(**effects):
    return Card(Words.of("card"), **effects)


def wants(*criteria, **changes):
    return MonsterCard(criteria, **changes)


def holding(*cards, **changes):
    """A hero whose deck is these cards. `lair` puts one of each in its hand."""
    return replace(HERO, deck=cards, **changes)


def lair(picture, *deck, targeting=Targeting.FULL, setup=None, **sheets):
    """`deck` is the monsters'. A sheet's keyword lists the figures that have it, as in `AB=HERO`."""
    state = drawn(picture, system="monster_cards", **setup or {})
    given = {letter: sheet for letters, sheet in sheets.items() for letter in letters}
    everyone = {name: given.get(name, HERO if name.isupper() else SKELETON) for name in state.figures}
    battle = prepare(everyone, Rules(deck or (wants(Criterion.LOWEST_LIFE),), Options(targeting)))
    for name in filter(str.isupper, everyone):
        hand = tuple(range(len(everyone[name].deck)))
        pile = tuple(index for index, it in enumerate(everyone[name].deck) for _ in range(it.copies - 1))
        amend(battle.fighters, name, hand=hand, pile=pile, moves=everyone[name].speed, plays=PLAYS)
    state.parts, state.round = (battle,), 1
    return state


def fighter(state, name):
    return state.part(Battle).fighters[name]


def change(state, name, **fields):
    amend(state.part(Battle).fighters, name, **fields)
    return state


def played(state, *answers):
    """The next action of the combat."""
    table = scripted(state, *answers)
    act(table)
    return table


def hero_does(state, hero, *answers):
    return played(state, Pick(hero), *answers)


def monster_does(state, *answers):
    """The players' turn is over, and the next monster draws the first card left."""
    for name in filter(str.isupper, state.figures):
        change(state, name, done=True)
    return played(state, FIRST_CARD, *answers)


def reasons(sifting):
    return {verdict.hero: verdict.dropped for verdict in sifting.verdicts}
