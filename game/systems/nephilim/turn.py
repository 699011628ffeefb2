"""A fighter's turn: its intention, its move, then one action."""

from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.handling import Drink, EndTurn, GoTo, Handle, Leave, Swing, handle
from game.core.table import Option, Table, Why, sift
from game.systems.nephilim import deeds, options
from game.systems.nephilim.actions import actions, aims
from game.systems.nephilim.aftermath import befall, leave
from game.systems.nephilim.attacking import attack, cast
from game.systems.nephilim.battle import fighter_of, roller_of, rules_of
from game.systems.nephilim.combinations import Forfeit, declarations, gives_up
from game.systems.nephilim.events import (
    ActionPaid,
    Declared,
    Drew,
    MoveSpent,
    Reloaded,
    StoodUp,
    TurnBegan,
    TurnEnded,
    TurnLost,
)
from game.systems.nephilim.instinct import instinct
from game.systems.nephilim.movement import DOOR_COST, move
from game.systems.nephilim.options import Aimed, Attack, Combination, Declare, Decline, Move, StandUp, Target, Topic
from game.systems.nephilim.planning import most_targets
from game.systems.nephilim.results import Exposure
from game.systems.nephilim.wounds import let_go


def begin_turn(table: Table, figure: Figure) -> None:
    state = table.state
    fighter = fighter_of(state, figure)
    table.emit(TurnBegan(figure.id))
    if fighter.stupor:
        table.emit(TurnLost(figure.id, fighter.stupor.turns - 1))
        _end_turn(table, figure, EndTurn(), owed=fighter.owes_action)
    elif not (rules_of(state).simplified or fighter.held_by):
        why = Why(Topic.INTENTION, figure.id)
        choice = roller_of(state, figure).choose(table, why, *sift(declarations(state, figure)))
        if isinstance(choice, Declare) and choice.combination is not Combination.OPEN:
            table.emit(Declared(figure.id, choice.combination))
            _pay(table, figure, choice)


def fighter_acts(table: Table, figure: Figure) -> None:
    """The turn ends with its action, or by itself when nothing is left to do.

    A move into contact runs straight on to the next question, so that one gesture can close in and strike.
    """
    state = table.state
    owed = fighter_of(state, figure).owes_action
    answers = instinct(state, figure) if state.is_scripted(figure) else _ask(table, figure)
    _pay(table, figure, answers[0])
    _perform(table, figure, answers)
    figure = state.figures[figure.id]
    if not isinstance(answers[0], Move | StandUp | Swing) or sift(actions(state, figure))[0] == [EndTurn()]:
        _end_turn(table, figure, answers[0], owed=owed)
    elif isinstance(answers[0], Move) and engaged_with(state, figure) and not state.is_scripted(figure):
        fighter_acts(table, figure)


def _ask(table: Table, figure: Figure) -> tuple[Option, ...]:
    legal, refused = sift(actions(table.state, figure))
    why = Why(Topic.ACTION, figure.id)
    action = table.choose(figure.side, why, legal, default=EndTurn(), refused=refused, staged=True)
    if not isinstance(action, Aimed):
        return (action,)
    legal, refused = sift(aims(table.state, figure, action))
    why = Why(Topic.SQUARE if isinstance(action, Move) else Topic.TARGET, figure.id)
    chosen = [table.choose(figure.side, why, legal, default=legal[0], refused=refused, staged=True)]
    while isinstance(action, Attack) and len(chosen) < min(most_targets(action), len(legal)):
        left = [*([Decline()] if len(chosen) > 1 else []), *(it for it in legal if it not in chosen)]
        why = Why(Topic.FURTHER_TARGET, figure.id)
        further = table.choose(figure.side, why, left, default=left[0], refused=refused, staged=True)
        if isinstance(further, Decline):
            break
        chosen.append(further)
    return action, *chosen


def _pay(table: Table, figure: Figure, option: Option) -> None:
    forfeits = gives_up(table.state, figure, option)
    if Forfeit.HOLD in forfeits:
        let_go(table, figure)
    if Forfeit.DEFENCE in forfeits and not fighter_of(table.state, figure).exposed:
        befall(table, Exposure(figure.id, figure.id))


def _perform(table: Table, figure: Figure, answers: tuple[Option, ...]) -> None:
    figures = table.state.figures
    match answers:
        case Move(pace), GoTo(square):
            move(table, figure, pace, square)
        case Attack() as option, *aimed:
            attack(table, figure, option, [aim.figure for aim in aimed if isinstance(aim, Target)])
        case options.Aim(), Target(target):
            deeds.take_aim(table, figure, target)
        case options.Cast(spell), Target(target):
            cast(table, figure, spell, figures[target])
        case options.Tend(consequence), Target(target):
            deeds.tend(table, figure, consequence, figures[target])
        case options.Execute(), Target(target):
            deeds.execute(table, figure, figures[target])
        case (Handle() as chore,):
            _handle(table, figure, chore)
        case (option,):
            _perform_unaimed(table, figure, option)


def _perform_unaimed(table: Table, figure: Figure, option: Option) -> None:
    fighter = fighter_of(table.state, figure)
    match option:
        case StandUp():
            table.emit(StoodUp(figure.id))
            table.emit(MoveSpent(figure.id, fighter.initiative / 2, on_the_spot=True))
        case options.Reload() if fighter.in_hand is not None:
            table.emit(Reloaded(figure.id, fighter.in_hand))
        case options.Draw(arm):
            table.emit(Drew(figure.id, arm))
        case options.Prepare(spell):
            deeds.prepare_spell(table, figure, spell)
        case options.BreakFree() if fighter.held_by:
            deeds.break_free(table, figure, table.state.figures[fighter.held_by])
        case options.Concede():
            deeds.concede(table, figure)
        case Leave():
            leave(table, figure)
        case Drink(item):
            deeds.drink(table, figure, item)


def _handle(table: Table, figure: Figure, chore: Handle) -> None:
    if isinstance(chore, Swing):
        table.emit(MoveSpent(figure.id, DOOR_COST, on_the_spot=True))
    handle(table, figure, chore)


def _end_turn(table: Table, figure: Figure, last: Option, *, owed: bool) -> None:
    if owed:
        table.emit(ActionPaid(figure.id))
    table.emit(TurnEnded(figure.id, isinstance(last, options.Aim), isinstance(last, options.Prepare)))
