"""The choice of an approach, for a table that wants to make it (NE-1)."""

from game.core.figures import Figure
from game.core.table import Table, Why
from game.systems.nephilim.attack_events import Approached
from game.systems.nephilim.battle import fighter_of, roller_of, rules_of
from game.systems.nephilim.options import Approach, Topic
from game.systems.nephilim.scores import open_to
from game.systems.nephilim.sheet import Approaching
from game.systems.nephilim.tables import Approaches


def choose_approach(table: Table, figure: Figure, allowed: Approaches) -> None:
    """To be called just before the score of a test is reckoned."""
    state = table.state
    if rules_of(state).approach is Approaching.HIGHEST:
        return
    fighter = fighter_of(state, figure)
    elements = sorted(filter(fighter.ka.of, open_to(fighter, allowed)), key=fighter.ka.of, reverse=True)
    options = [*map(Approach, elements), Approach(None)]
    chosen = roller_of(state, figure).choose(table, Why(Topic.APPROACH, figure.id), options)
    if chosen != options[0]:
        table.emit(Approached(figure.id, chosen))
