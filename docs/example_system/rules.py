"""The rules of Brawl."""

from dataclasses import dataclass
from enum import Enum

from game.core.dice import d6
from game.core.engagement import engaged_with
from game.core.events import Fell
from game.core.figures import Figure
from game.core.handling import EndTurn, GoTo, barred_doors, walk
from game.core.paths import Walker, Walks, stops, walks
from game.core.rounds import begin_round, bring_reinforcements, end_round
from game.core.state import State, filled_by
from game.core.table import Option, Table, Why

from .battle import Punched, TurnEnded, fighter_of

NEEDS = 4


class Topic(Enum):
    TURN = "turn"
    PUNCH = "punch"


@dataclass(frozen=True, slots=True)
class Punch(Option):
    target: str


def act(table: Table) -> None:
    if table.state.between_rounds:
        begin_round(table)
        bring_reinforcements(table)
    elif figure := next_to_act(table.state):
        take_turn(table, figure)
    else:
        end_round(table)


def next_to_act(state: State) -> Figure | None:
    return next((it for it in state.standing() if fighter_of(state, it.id).last_round < state.round), None)


def take_turn(table: Table, figure: Figure) -> None:
    state = table.state
    options = options_of(state, figure)
    choice = options[0]
    if not state.is_scripted(figure):
        choice = table.choose(figure.side, Why(Topic.TURN, figure.id), options, default=choice)
    match choice:
        case GoTo(square):
            walk(table, figure, reach(state, figure).path_to(square))
        case Punch(target):
            hits = count_hits(table, figure, target)
            table.emit(Punched(figure.id, target, hits))
            if not fighter_of(state, target).life:
                table.emit(Fell(target))
    table.emit(TurnEnded(figure.id))


def count_hits(table: Table, figure: Figure, target: str) -> int:
    pool = [d6(needs=NEEDS)] * fighter_of(table.state, figure.id).sheet.attack
    return sum(table.roll(figure.side, Why(Topic.PUNCH, figure.id, target), pool))


def options_of(state: State, figure: Figure) -> list[Option]:
    """The best comes first: a punch, or else the square with the shortest walk to an enemy."""
    enemies = tuple(enemy.square for enemy in state.enemies_of(figure))
    left = walks(state.ground, enemies, Walker(door_cost=1)).costs
    squares = stops(reach(state, figure).costs, figure.size, filled_by(state.standing()))
    squares.sort(key=lambda square: left.get(square, float("inf")))
    return [*(Punch(enemy.id) for enemy in engaged_with(state, figure)), *map(GoTo, squares), EndTurn()]


def reach(state: State, figure: Figure) -> Walks:
    blocked = filled_by(state.enemies_of(figure)) | barred_doors(state, figure)
    walker = Walker(figure.size, blocked=blocked, door_cost=1)
    return walks(state.ground, (figure.square,), walker, fighter_of(state, figure.id).sheet.move)
