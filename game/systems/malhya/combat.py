"""The combat round: one activation after another, in order of initiative."""

from game.core.rounds import begin_round, bring_reinforcements, end_round
from game.core.state import State
from game.core.table import Forfeit, Table
from game.systems.malhya.battle import Battle
from game.systems.malhya.enemies import enemy_acts
from game.systems.malhya.events import ActivationEnded, Ambushed, Refilled
from game.systems.malhya.heroes import hero_acts
from game.systems.malhya.initiative import activate_next, contenders
from game.systems.system import Opening


def open_combat(table: Table, opening: Opening) -> None:
    if opening.ambushers:
        table.emit(Ambushed(opening.ambushers))


def act(table: Table) -> None:
    state = table.state
    active = state.part(Battle).active
    if state.between_rounds:
        begin_round(table)
        bring_reinforcements(table)
    elif active is not None:
        figure = state.figures[active]
        (enemy_acts if state.is_scripted(figure) else hero_acts)(table, figure)
    elif contenders(state):
        activate_next(table)
    else:
        table.emit(Refilled())
        end_round(table)


def forfeit(state: State) -> Forfeit | None:
    active = state.part(Battle).active
    return Forfeit(state.figures[active].side, ActivationEnded(active)) if active else None
