"""A game in which the bots answer inside the table, so that no action is played twice and nothing is kept for undo."""

from collections.abc import Mapping

from game.bots.players import Moment, Player, decide_at
from game.core.state import State
from game.core.table import Event, Option
from game.core.tape import Request, TapeError, TapeTable
from game.match.phases import play_action
from game.sim.ledger import Ledger


def played_out(start: State, seed: int, bots: Mapping[str, Player], ledger: Ledger | None = None) -> State:
    """The state in which a `Match` would end. A seat that is not listed goes to the careful bot."""
    state, actions = start.copy(), 0
    while state.outcome is None:
        events = _play_action(state, seed, actions, bots)
        if ledger:
            ledger.note(events, state)
        actions += 1
    return state


def _play_action(state: State, seed: int, actions: int, bots: Mapping[str, Player]) -> list[Event]:
    stages: list[Option] = []

    def answer(request: Request) -> Option:
        if not stages:
            moment = Moment(seed, actions, len(table.tape))
            stages.extend(decide_at(bots.get(request.seat, Player.BOT), moment, request))
        return stages.pop(0)

    table = TapeTable(state, (), seed, answer)
    play_action(table)
    if stages:
        raise TapeError(f"the action ended with answers to spare: {stages}")
    return table.events
