"""A fighter's activation: perhaps a move, perhaps an order, and one action (HD-11)."""

from game.core.engagement import engaged_with
from game.core.events import Drank
from game.core.figures import Figure
from game.core.handling import Drink, EndTurn, GoTo, Handle, Leave, Swing, handle
from game.core.table import Option, Table, Why, sift
from game.systems.hell_dorado.actions import actions, aims
from game.systems.hell_dorado.battle import Intent, fighter_of
from game.systems.hell_dorado.declaring import attack
from game.systems.hell_dorado.events import ActivationEnded, BrokeOff, MoveSpent, Reloaded, StoodUp
from game.systems.hell_dorado.instinct import instinct
from game.systems.hell_dorado.movement import DOOR_COST, move
from game.systems.hell_dorado.options import Disengage, Give, Move, Punish, Reload, StandUp, Target, Topic, Turn, Wield
from game.systems.hell_dorado.orders import give_order, heal
from game.systems.hell_dorado.sheet import Category

_LEAVE_TIME = Move | StandUp | Disengage | Give | Swing


def fighter_acts(table: Table, figure: Figure) -> None:
    """The activation ends by itself when nothing is left to do.

    A move into contact runs straight on to the next question, so that one gesture can close in and strike.
    """
    state = table.state
    answers = instinct(state, figure) if state.is_scripted(figure) else _ask(table, figure)
    _perform(table, figure, answers)
    figure = state.figures[figure.id]
    goes_on = isinstance(answers[0], _LEAVE_TIME) and figure.standing
    if not goes_on or sift(actions(state, figure))[0] == [EndTurn()]:
        table.emit(ActivationEnded(figure.id))
    elif isinstance(answers[0], Move) and engaged_with(state, figure):
        fighter_acts(table, figure)


def _ask(table: Table, figure: Figure) -> tuple[Option, ...]:
    options, refused = sift(actions(table.state, figure))
    why = Why(Topic.ACTION, figure.id)
    action = table.choose(figure.side, why, options, default=EndTurn(), refused=refused, staged=True)
    if not isinstance(action, Move | Wield | Give):
        return (action,)
    options, refused = sift(aims(table.state, figure, action))
    aimed = Topic.TARGET if isinstance(options[0], Target) else Topic.PLACEMENT
    why = Why(Topic.SQUARE if isinstance(action, Move) else aimed, figure.id)
    return action, table.choose(figure.side, why, options, default=options[0], refused=refused, staged=True)


def _perform(table: Table, figure: Figure, answers: tuple[Option, ...]) -> None:
    match answers:
        case Move(gait), GoTo(square):
            move(table, figure, gait, square)
        case Wield() as wield, Target() | Turn() | GoTo() as aim:
            attack(table, Intent(figure.id, wield, aim))
        case Give() as give, Target() as target:
            give_order(table, figure, give, target)
        case (Disengage(),):
            _disengage(table, figure)
        case (StandUp(),):
            table.emit(StoodUp(figure.id))
        case (Reload(),):
            table.emit(Reloaded(figure.id))
        case (Drink(item),):
            table.emit(Drank(figure.id, item))
            heal(table, figure, table.state.setup.items[item].heals)
        case (Handle() | Leave() as chore,):
            if isinstance(chore, Swing):
                table.emit(MoveSpent(figure.id, DOOR_COST))
            handle(table, figure, chore)


def _disengage(table: Table, figure: Figure) -> None:
    """One engaged enemy attacks without riposte. Its side picks which, by default the best at Combat (HD-19)."""
    state = table.state
    table.emit(BrokeOff(figure.id))
    able = [enemy for enemy in engaged_with(state, figure) if fighter_of(state, enemy).sheet.fights]
    if not able:
        return
    able.sort(key=lambda enemy: -fighter_of(state, enemy).sheet.combat)
    options = [
        Punish(enemy.id, weapon)
        for enemy in able
        if enemy.side == able[0].side
        for weapon in fighter_of(state, enemy).sheet.usable(Category.CONTACT)
    ]
    blow = options[0]
    if not state.is_scripted(able[0]):
        blow = table.choose(able[0].side, Why(Topic.PARTING_BLOW, target=figure.id), options, default=blow)
    attack(table, Intent(blow.figure, Wield(blow.weapon), Target(figure.id), parting=True))
