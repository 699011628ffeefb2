"""Looking ahead, for a screen or a bot. Nothing is rolled, and the state is left as it is."""

from game.core.state import State
from game.core.table import Option
from game.core.tape import TapeTable
from game.systems.muthos.activation import perform
from game.systems.muthos.options import Adjust, Charge, March, Withdraw


def after_move(state: State, group: str, action: March | Withdraw | Charge | Adjust, aim: Option) -> State:
    """A copy in which the group has made this legal move, and others have closed ranks. No free strike is made."""
    table = TapeTable(state.copy(), (), seed=0)
    perform(table, group, (March() if isinstance(action, Withdraw) else action, aim))
    return table.state
