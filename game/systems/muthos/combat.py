"""The round: tokens are drawn from the bag until it is empty, and each activates one group (MU-1, MU-9)."""

from game.core.rounds import begin_round, bring_reinforcements, end_round
from game.core.state import State
from game.core.table import Forfeit, Table, Why
from game.systems.muthos.activation import group_acts
from game.systems.muthos.battle import Battle, groups, side_of
from game.systems.muthos.events import ActivationBegan, ActivationEnded, Ambushed, BagEmptied, TokenDrawn
from game.systems.muthos.instinct import distance_to_a_fight
from game.systems.muthos.options import Activate, Topic
from game.systems.system import Opening


def open_combat(table: Table, opening: Opening) -> None:
    if opening.ambushers:
        table.emit(Ambushed(opening.ambushers))


def act(table: Table) -> None:
    """A draw is an action of its own, so that the choice of a group can be undone."""
    state = table.state
    battle = state.part(Battle)
    if state.between_rounds:
        begin_round(table)
        bring_reinforcements(table)
    elif battle.activation:
        group_acts(table, battle.activation.group)
    elif battle.token:
        _activate(table, battle.token)
    elif tokens := bag(state):
        _draw(table, tokens)
    else:
        table.emit(BagEmptied())
        end_round(table)


def forfeit(state: State) -> Forfeit | None:
    activation = state.part(Battle).activation
    return Forfeit(side_of(state, activation.group), ActivationEnded(activation.group)) if activation else None


def waiting(state: State, side: str | None = None) -> list[str]:
    """The groups that have yet to finish an activation in this round."""
    return [group for group in groups(state, side) if group not in state.part(Battle).acted]


def bag(state: State) -> tuple[str, ...]:
    """The side of each token in the bag. The one that is out is not among them."""
    battle, tokens = state.part(Battle), [side_of(state, group) for group in waiting(state)]
    is_out = battle.activation is None or battle.activation.group in waiting(state)
    if is_out and battle.token in tokens:
        tokens.remove(battle.token)
    return tuple(tokens)


def _draw(table: Table, tokens: tuple[str, ...]) -> None:
    """Ambushers' tokens all come out before any other."""
    tokens = tuple(side for side in tokens if side == table.state.part(Battle).ambushers) or tokens
    side = table.draw("", Why(Topic.TOKEN_DRAW), tokens) if len(set(tokens)) > 1 else tokens[0]
    table.emit(TokenDrawn(side, tokens))


def _activate(table: Table, side: str) -> None:
    state = table.state
    options = [Activate(group) for group in waiting(state, side)]
    choice = min(options, key=lambda option: distance_to_a_fight(state, option.group))
    if not state.setup.sides[side].scripted:
        choice = table.choose(side, Why(Topic.GROUP), options, default=choice, staged=True)
    table.emit(ActivationBegan(choice.group))
    group_acts(table, choice.group)
