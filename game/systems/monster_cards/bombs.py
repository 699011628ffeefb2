"""A bomb: its throw, its deviation and its blast (MC-16)."""

from game.core.board import Ground
from game.core.dice import d6
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.state import State
from game.core.table import Table, Why
from game.core.templates import CLOCK, Blast, deviated, figures_under
from game.systems.monster_cards.attack import resolve
from game.systems.monster_cards.attack_events import BombLanded, BombThrown
from game.systems.monster_cards.battle import Battle, Blow
from game.systems.monster_cards.options import Topic
from game.systems.monster_cards.sheet import Bomb


def throw_bomb(table: Table, hero: Figure, bomb: Bomb, square: Square) -> None:
    state = table.state
    table.emit(BombThrown(hero.id, square, bomb.needs))
    hour = roll_deviation(table, hero.side, hero.id, bomb)
    blast = landing(state.ground, bomb, square, hour)
    covered = figures_under(state, blast)
    table.emit(BombLanded(hero.id, blast, hour, tuple(figure.id for figure in covered), square))
    if covered:
        resolve(table, tuple(bomb_blow(state, hero, bomb, figure) for figure in covered))


def roll_deviation(table: Table, seat: str, hero: str, bomb: Bomb) -> int | None:
    """The hour towards which the bomb deviates, if it does."""
    (is_true,) = table.roll(seat, Why(Topic.THROW_ROLL, hero), [d6(needs=bomb.needs)])
    return None if is_true else table.roll(seat, Why(Topic.DIRECTION_ROLL, hero), [CLOCK])[0]


def landing(ground: Ground, bomb: Bomb, square: Square, hour: int | None) -> Blast:
    blast = Blast.on(square, bomb.radius)
    return blast if hour is None else deviated(ground, blast, hour, bomb.deviation)


def bomb_blow(state: State, hero: Figure, bomb: Bomb, victim: Figure) -> Blow:
    fighter = state.part(Battle).fighters[victim.id]
    return Blow(hero.id, victim.id, bomb.dice, fighter.defence, shield=fighter.shield)
