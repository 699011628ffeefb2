"""The round: the players' turn, then each monster in the queue."""

from game.core.rounds import begin_round, bring_reinforcements, end_round
from game.core.state import State
from game.core.table import Forfeit, Table
from game.systems.monster_cards.battle import heroes_to_play, queue
from game.systems.monster_cards.decks import fill_hand
from game.systems.monster_cards.events import ActivationEnded, Ambushed, PlayersTurnBegan, PlayersTurnEnded
from game.systems.monster_cards.heroes import side_acts
from game.systems.monster_cards.monsters import monster_acts
from game.systems.system import Opening


def open_combat(table: Table, opening: Opening) -> None:
    if opening.ambushers:
        table.emit(Ambushed(opening.ambushers))


def act(table: Table) -> None:
    state = table.state
    if state.between_rounds:
        _begin_round(table)
    elif heroes := heroes_to_play(state):
        side_acts(table, heroes[0].side)
    elif monsters := queue(state):
        monster_acts(table, monsters[0])
    else:
        end_round(table)


def forfeit(state: State) -> Forfeit | None:
    if state.between_rounds:
        return None
    if heroes := heroes_to_play(state):
        return Forfeit(heroes[0].side, PlayersTurnEnded(heroes[0].side))
    return next((Forfeit(monster.side, ActivationEnded(monster.id)) for monster in queue(state)), None)


def _begin_round(table: Table) -> None:
    """A wave comes in before the players' turn, so they always see it coming (MC-22)."""
    begin_round(table)
    bring_reinforcements(table)
    table.emit(PlayersTurnBegan())
    for hero in heroes_to_play(table.state):
        fill_hand(table, hero)
