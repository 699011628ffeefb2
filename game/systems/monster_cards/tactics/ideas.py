"""The plays that a hero could make, each with a rough worth in points of life."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.core.figures import Figure
from game.core.geometry import Facing, Footprint, Square
from game.core.handling import GoTo
from game.core.table import Option
from game.core.templates import centre_of
from game.systems.monster_cards.aiming import PLAIN, incurable, life_lost, patients, reach_of, squares
from game.systems.monster_cards.attack import aimed_blow, commonest_card
from game.systems.monster_cards.chances import deviation_odds, dice_odds
from game.systems.monster_cards.hazards import shove
from game.systems.monster_cards.options import Attack, Dose, Name, Play, Spend
from game.systems.monster_cards.sheet import Bomb, Card, Heal, Shield, Strike, Trap
from game.systems.monster_cards.tactics.outlook import Outlook

_KILL = 0.5
"""For each attack die that a fallen figure no longer rolls."""
_REVIVAL = 4
_A_DEFENCE_DIE = 0.4
_A_CARD = 0.2
_TRAP_SPRINGS = 0.6
_OWN_SIDE = 1.5
"""How much worse it is to hurt a friend than it is good to hurt a foe."""


class Idea(NamedTuple):
    gain: float
    square: Square
    """Where the hero must stand."""
    answers: tuple[Option, ...]


def card_ideas(outlook: Outlook, index: int) -> Iterator[Idea]:
    card = outlook.fighter.sheet.deck[index]
    riders = _riders(outlook, card)
    for gain, square, aim in _aims(outlook, card):
        yield Idea(gain + riders, square, (Play(index), *aim))


def plain_ideas(outlook: Outlook) -> Iterator[Idea]:
    """Attacks and potions, paid for with the card that is the least missed."""
    state, hero, card = outlook.state, outlook.hero, commonest_card(outlook.fighter)
    for gain, square, aim in _strikes(outlook, PLAIN):
        yield Idea(gain - _A_CARD, square, (Attack(card), *aim))
    for item in hero.carrying:
        if life := state.setup.items[item].heals:
            for patient, gain, square in _cures(outlook, Heal(life)):
                if patient.fallen or 2 * outlook.fighters[patient.id].life <= life_lost(state, patient):
                    yield Idea(gain, square, (Spend(card), Dose(item, patient.id)))


def _aims(outlook: Outlook, card: Card) -> Iterator[Idea]:
    match card.effect:
        case Strike(sweep=True) as strike:
            yield from _sweeps(outlook, strike)
        case Strike() as strike:
            yield from _strikes(outlook, strike)
        case Heal() as heal:
            yield from (Idea(gain, square, (Name(it.id),)) for it, gain, square in _cures(outlook, heal))
        case Shield() as shield:
            yield from _shields(outlook, shield)
        case Trap() as trap:
            yield from _traps(outlook, trap)
        case Bomb() as bomb:
            yield from _bombs(outlook, bomb)
        case None:
            yield Idea(0, outlook.hero.square, ())


def _riders(outlook: Outlook, card: Card) -> float:
    """A dash is worth nothing here: it is played when there is somewhere to go."""
    gain = _A_CARD * card.draw * bool(outlook.fighter.plays)
    if (card.guard or card.taunt) and outlook.peril(outlook.hero.square):
        gain += _A_DEFENCE_DIE * card.guard
        frailest = min((outlook.fighters[it.id].life for it in outlook.state.allies_of(outlook.hero)), default=math.inf)
        if card.taunt and outlook.fighter.life > frailest:
            near = [it for it in outlook.enemies if max(it.footprint.gap(outlook.hero.footprint)) <= card.taunt]
            gain += _A_DEFENCE_DIE * sum(outlook.fighters[it.id].taunted_by is None for it in near)
    return gain


@lru_cache(maxsize=2048)
def _damage_worth(attack: int, defence: int, life: int, menace: int, extra: int = 0) -> float:
    """`extra` is damage that needs no dice."""
    chances = dice_odds(attack, defence).items()
    return sum(p * (life + _KILL * menace if damage + extra >= life else damage + extra) for damage, p in chances)


def _hurting(outlook: Outlook, victim: Figure, attack: int, defence: int, extra: int = 0) -> float:
    fighter = outlook.fighters[victim.id]
    return _damage_worth(attack, defence, fighter.life, fighter.sheet.attack, extra)


def _strikes(outlook: Outlook, strike: Strike) -> Iterator[Idea]:
    """A push is tried from every side."""
    state, hero = outlook.state, outlook.hero
    distance = reach_of(state, hero, strike)
    for enemy in outlook.enemies:
        if (best := outlook.vantage(enemy.footprint, distance)) is None:
            continue
        blow = aimed_blow(state, replace(hero, square=best), enemy, strike)
        for square in outlook.beside(enemy.footprint) if strike.push and distance == 1 else (best,):
            harm = shove(state, replace(hero, square=square), enemy, strike.push).harm if strike.push else None
            gain = _hurting(outlook, enemy, blow.attack, blow.defence, harm.damage if harm else 0)
            yield Idea(gain, square, (Name(enemy.id),))


def _sweeps(outlook: Outlook, strike: Strike) -> Iterator[Idea]:
    attack = max(1, outlook.fighter.sheet.attack + strike.dice)
    gains: dict[Square, float] = {}
    for enemy in outlook.enemies:
        gain = _hurting(outlook, enemy, attack, max(0, outlook.fighters[enemy.id].defence - strike.pierce))
        for square in outlook.beside(enemy.footprint):
            gains[square] = gains.get(square, 0) + gain
    return (Idea(gain, square, ()) for square, gain in gains.items())


def _cures(outlook: Outlook, heal: Heal) -> Iterator[tuple[Figure, float, Square]]:
    state, hero = outlook.state, outlook.hero
    for patient in patients(state, hero):
        if incurable(state, patient):
            continue
        square = hero.square if patient.id == hero.id else outlook.vantage(patient.footprint, heal.range)
        if square:
            lost, sheet = life_lost(state, patient), outlook.fighters[patient.id].sheet
            yield patient, min(heal.life, lost) * lost / sheet.life + _REVIVAL * patient.fallen, square


def _shields(outlook: Outlook, shield: Shield) -> Iterator[Idea]:
    for ally in outlook.state.allies_of(outlook.hero):
        if outlook.peril(ally.square) and (square := outlook.vantage(ally.footprint, shield.range)):
            frailty = 1 + 1 / outlook.fighters[ally.id].life
            yield Idea(_A_DEFENCE_DIE * shield.dice * frailty / 2, square, (Name(ally.id),))


def _traps(outlook: Outlook, trap: Trap) -> Iterator[Idea]:
    """On the straight line from the hero to a monster that has yet to close in."""
    hero = outlook.hero
    free = set(squares(outlook.state, hero, trap))
    for enemy in outlook.enemies:
        fighter = outlook.fighters[enemy.id]
        if fighter.sheet.ranged or any(
            max(it.footprint.gap(enemy.footprint)) <= 1 for it in patients(outlook.state, hero)
        ):
            continue
        square = enemy.square
        while square not in free and square != hero.square:
            square = square.moved(*Facing.towards(square, hero.square).step)
        if square in free:
            gain = min(trap.damage, fighter.life) + _KILL * fighter.sheet.attack
            yield Idea(
                gain * _TRAP_SPRINGS ** max(enemy.footprint.gap(Footprint(square))), hero.square, (GoTo(square),)
            )


def _bombs(outlook: Outlook, bomb: Bomb) -> Iterator[Idea]:
    """At the best of the squares that hold an enemy or lie between two, counting on a true throw."""
    hero = outlook.hero
    marks = {
        Square((one.square.x + other.square.x) // 2, (one.square.y + other.square.y) // 2): None
        for one, other in combinations_with_replacement(outlook.enemies, 2)
        if math.dist(one.square, other.square) <= 2 * bomb.radius + 1
    }
    stakes = [(it, _stake(outlook, bomb, it)) for it in outlook.state.standing() if it.id != hero.id]
    gains = {mark: sum(stake for it, stake in stakes if _is_caught(bomb, mark, it.footprint)) for mark in marks}
    for mark in sorted(gains, key=gains.__getitem__, reverse=True):
        is_open = mark in outlook.ground.board.passable and mark not in outlook.ground.closed
        if is_open and (square := outlook.vantage(Footprint(mark), bomb.range)):
            own = _stake(outlook, bomb, hero) if _is_caught(bomb, mark, hero.at(square)) else 0
            yield Idea((gains[mark] + own) * deviation_odds(bomb).get(None, 0), square, (GoTo(mark),))
            return


def _stake(outlook: Outlook, bomb: Bomb, figure: Figure) -> float:
    gain = _hurting(outlook, figure, bomb.dice, outlook.fighters[figure.id].defence)
    return -_OWN_SIDE * gain if figure.side == outlook.hero.side else gain


def _is_caught(bomb: Bomb, mark: Square, base: Footprint) -> bool:
    return math.dist(centre_of(Footprint(mark)), centre_of(base)) < bomb.radius + base.size / 2
