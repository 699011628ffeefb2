"""A group's activation: any two actions (MU-1, MU-9)."""

from game.core.handling import EndTurn, GoTo, Handle, Leave
from game.core.state import State
from game.core.table import Option, Table, Why, sift
from game.systems.muthos import deeds
from game.systems.muthos.actions import Aimed, actions, aims, chores
from game.systems.muthos.battle import activation_of, members
from game.systems.muthos.events import ActivationEnded
from game.systems.muthos.formation import Formation
from game.systems.muthos.instinct import instinct
from game.systems.muthos.movement import adjust, charge_formation, others_close_ranks
from game.systems.muthos.options import Adjust, Charge, Drink, March, Shoot, Strike, Target, Topic, Withdraw
from game.systems.muthos.planning import melee_of, shot_of

_AIMING: dict[type[Option], Topic] = {
    March: Topic.SQUARE,
    Withdraw: Topic.SQUARE,
    Charge: Topic.CHARGE_TARGET,
    Shoot: Topic.SHOT_TARGET,
    Adjust: Topic.FIGURE_SQUARE,
}


def group_acts(table: Table, group: str) -> None:
    """The activation ends by itself when nothing is left to do.

    A charge runs straight on to the next question, so that one gesture can close in and strike.
    """
    state = table.state
    answers = instinct(state, group) if state.is_scripted(state.figures[group]) else _ask(table, group)
    perform(table, group, answers)
    if answers == (EndTurn(),) or _is_over(state, group):
        table.emit(ActivationEnded(group))
    elif answers[0] == Charge() and activation_of(state, group).actions:
        group_acts(table, group)


def perform(table: Table, group: str, answers: tuple[Option, ...]) -> None:
    """`answers` are a legal action, followed by its aim if it has one."""
    state = table.state
    match answers:
        case March(), GoTo(square):
            deeds.march(table, group, square)
        case Withdraw(), GoTo(square):
            deeds.withdraw(table, group, square)
        case Charge(), Target(target) if isinstance(planned := charge_formation(state, group, target), Formation):
            deeds.charge(table, group, target, planned)
        case Adjust(figure), GoTo(square):
            adjust(table, figure, square)
            others_close_ranks(table, group)
        case (Strike(),) if melee := melee_of(state, group):
            deeds.strike(table, group, melee)
        case Shoot(), Target(target) if isinstance(assaults := shot_of(state, group, target), tuple):
            deeds.shoot(table, group, target, assaults)
        case (Drink() as potion,):
            deeds.drink(table, group, potion)
        case (Handle() as chore,):
            deeds.use(table, group, chore, chores(state, group)[chore][0])
        case (Leave(),):
            deeds.leave(table, chores(state, group)[Leave()][0])


def _ask(table: Table, group: str) -> tuple[Option, ...]:
    state = table.state
    options, refused = sift(actions(state, group))
    figure = members(state, group)[0]
    goes_on = activation_of(state, group).actions or Leave() in options
    why = Why(Topic.ACTION if goes_on else Topic.LAST_TOUCH, figure.id)
    action = table.choose(figure.side, why, options, default=EndTurn(), refused=refused, staged=True)
    if not isinstance(action, Aimed):
        return (action,)
    options, refused = sift(aims(state, group, action))
    why = Why(_AIMING[type(action)], action.figure if isinstance(action, Adjust) else figure.id)
    return action, table.choose(figure.side, why, options, default=options[0], refused=refused, staged=True)


def _is_over(state: State, group: str) -> bool:
    """A lone figure is not kept waiting just so that it can be adjusted."""
    figures = members(state, group)
    if not figures or activation_of(state, group).actions:
        return not figures
    if state.is_scripted(figures[0]):
        return True
    left = [option for option in sift(actions(state, group))[0] if option != EndTurn()]
    return Leave() not in left and (not left or len(figures) == 1)
