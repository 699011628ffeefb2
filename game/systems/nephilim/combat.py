"""The round: the order is settled, each group acts, then holds, poisons and agonies take their toll."""

from game.core.figures import Figure
from game.core.rounds import begin_round, bring_reinforcements, end_round
from game.core.state import State
from game.core.table import Forfeit, Option, Table, Why
from game.systems.nephilim.aftermath import apply
from game.systems.nephilim.battle import Battle, captive_of, fighter_of, roller_of
from game.systems.nephilim.corrosion import spread_poison
from game.systems.nephilim.events import TurnEnded
from game.systems.nephilim.options import Decline, Squeeze, Topic
from game.systems.nephilim.order import settle_order
from game.systems.nephilim.result_events import Agonised
from game.systems.nephilim.results import Departure, Harm, Result
from game.systems.nephilim.round_events import Ambushed, GroupOpened, RoundClosed, Settling
from game.systems.nephilim.turn import begin_turn, fighter_acts
from game.systems.nephilim.wounds import die, suffer
from game.systems.system import Opening


def open_combat(table: Table, opening: Opening) -> None:
    if side := opening.ambushers:
        table.emit(Ambushed(side, tuple(figure.id for figure in table.state.standing() if figure.side != side)))


def act(table: Table) -> None:
    state = table.state
    battle = state.part(Battle)
    if state.between_rounds:
        begin_round(table)
        bring_reinforcements(table)
        if battle.next_round:
            _settle(table, battle.next_round, spells=True)
    elif battle.order is None:
        settle_order(table)
    elif battle.turn:
        fighter_acts(table, state.figures[battle.turn.figure])
    elif figure := _next_in_the_group(state):
        begin_turn(table, figure)
    elif battle.stood:
        _settle(table, battle.pending)
    elif battle.groups_opened < len(battle.order):
        group = battle.order[battle.groups_opened]
        table.emit(GroupOpened(group, tuple(name for name in group.figures if state.figures[name].standing)))
    else:
        _close_round(table)


def forfeit(state: State) -> Forfeit | None:
    turn = state.part(Battle).turn
    return Forfeit(state.figures[turn.figure].side, TurnEnded(turn.figure)) if turn else None


def _next_in_the_group(state: State) -> Figure | None:
    group = state.part(Battle).group
    members = (state.figures[name] for name in (group.figures if group else ()))
    return next((it for it in members if it.standing and not fighter_of(state, it).acted), None)


def _settle(table: Table, results: tuple[Result, ...], *, spells: bool = False) -> None:
    """In one action, so that the game cannot end between two results that are simultaneous. Exits come last."""
    table.emit(Settling(results, spells))
    for result in sorted(results, key=lambda it: isinstance(it, Departure)):
        apply(table, result)


def _close_round(table: Table) -> None:
    state = table.state
    for name in list(state.figures):
        _squeeze(table, state.figures[name])
    for name in list(state.figures):
        figure = state.figures[name]
        fighter = fighter_of(state, figure)
        if figure.standing and fighter.poisoning:
            spread_poison(table, figure, fighter.poisoning)
        if fighter.agony:
            table.emit(Agonised(name, fighter.agony - 1))
            if fighter.agony == 1:
                die(table, figure)
    table.emit(RoundClosed())
    end_round(table)


def _squeeze(table: Table, holder: Figure) -> None:
    if captive := captive_of(table.state, holder):
        options: list[Option] = [Squeeze(), Decline()]
        choice = roller_of(table.state, holder).choose(table, Why(Topic.SQUEEZE, holder.id, captive.id), options)
        if isinstance(choice, Squeeze):
            suffer(table, Harm(captive.id, holder.id, 1))
