"""The turn: upkeep, then the sides take turns to activate one fighter, then states count down (HD-10)."""

from game.core.figures import Figure
from game.core.rounds import begin_round, bring_reinforcements, end_round
from game.core.state import State
from game.core.table import Forfeit, Option, Refusal, Table, Why, sift
from game.systems.hell_dorado.activation import fighter_acts
from game.systems.hell_dorado.battle import Battle, fighter_of
from game.systems.hell_dorado.events import (
    ActivationBegan,
    ActivationEnded,
    Ambushed,
    CommandRefilled,
    Dominated,
    LeadGiven,
    Passed,
    TurnEnded,
)
from game.systems.hell_dorado.instinct import distance_to_a_fight
from game.systems.hell_dorado.options import Activate, Hindrance, Lead, Pass, Topic
from game.systems.system import Opening


def open_combat(table: Table, opening: Opening) -> None:
    if opening.ambushers:
        table.emit(Ambushed(opening.ambushers))


def act(table: Table) -> None:
    state = table.state
    battle, side = state.part(Battle), side_to_play(state)
    if state.between_rounds:
        _upkeep(table)
    elif battle.activation:
        fighter_acts(table, state.figures[battle.activation.figure])
    elif side is None:
        recovered = (it.id for it in state.standing() if 1 in fighter_of(state, it).conditions.values())
        table.emit(TurnEnded(tuple(recovered)))
        end_round(table)
    elif battle.to_play is None:
        _give_the_lead(table, battle.dominant or side)
    else:
        _activate(table, side)


def forfeit(state: State) -> Forfeit | None:
    activation = state.part(Battle).activation
    return Forfeit(state.figures[activation.figure].side, ActivationEnded(activation.figure)) if activation else None


def waiting(state: State, side: str) -> list[Figure]:
    return [figure for figure in state.standing(side) if not fighter_of(state, figure).acted]


def side_to_play(state: State) -> str | None:
    """Whose go it is, or `None` when every fighter has acted. Ambushers all act before any other."""
    battle, sides = state.part(Battle), list(state.setup.sides)
    first = sides.index(battle.to_play) if battle.to_play else 0
    return next((side for side in (battle.ambushers, *sides[first:], *sides) if side and waiting(state, side)), None)


def command_of(state: State, side: str) -> int:
    """What its pool is refilled to (HD-12)."""
    return sum(fighter_of(state, figure).sheet.command for figure in state.standing(side))


def _upkeep(table: Table) -> None:
    state = table.state
    begin_round(table)
    bring_reinforcements(table)
    table.emit(CommandRefilled(tuple((side, command_of(state, side)) for side in state.setup.sides)))
    if present := [side for side in state.setup.sides if state.standing(side)]:
        _settle_domination(table, present)


def _settle_domination(table: Table, sides: list[str]) -> None:
    state = table.state
    battle = state.part(Battle)
    holder = battle.dominant
    scores = {
        side: battle.kills.get(side, 0) if holder else battle.command[side] + len(state.standing(side))
        for side in sides
    }
    best = [side for side in sides if scores[side] == max(scores.values())]
    if holder is not None and holder in best:
        best = [holder]
    winner = table.draw("", Why(Topic.DOMINATION_DRAW), best) if len(best) > 1 else best[0]
    table.emit(Dominated(winner, tuple(scores.items()), by_kills=holder is not None))


def _give_the_lead(table: Table, dominant: str) -> None:
    state = table.state
    ambushers = state.part(Battle).ambushers
    lead = Lead(ambushers or dominant)
    if not ambushers and not state.setup.sides[dominant].scripted:
        options = [Lead(side) for side in state.setup.sides if waiting(state, side)]
        lead = table.choose(dominant, Why(Topic.FIRST_SIDE), options, default=lead)
    table.emit(LeadGiven(lead.side))


def _activate(table: Table, side: str) -> None:
    state = table.state
    ready = waiting(state, side)
    choice: Option = Activate(min(ready, key=lambda figure: distance_to_a_fight(state, figure)).id)
    if not state.setup.sides[side].scripted:
        candidates: dict[Option, Refusal | None] = {Activate(figure.id): None for figure in ready}
        options, refused = sift(candidates | {Pass(): _cannot_pass(state, side)})
        choice = table.choose(side, Why(Topic.FIGHTER), options, default=choice, refused=refused, staged=True)
    if isinstance(choice, Activate):
        table.emit(ActivationBegan(choice.figure))
        fighter_acts(table, state.figures[choice.figure])
    else:
        table.emit(Passed(side))


def _cannot_pass(state: State, side: str) -> Refusal | None:
    battle = state.part(Battle)
    if side == battle.ambushers:
        return Refusal(Hindrance.AMBUSHING)
    if not any(fighter.acted for fighter in battle.fighters.values()):
        return Refusal(Hindrance.FIRST_ACTIVATION)
    most = max(len(waiting(state, other)) for other in state.setup.sides)
    return None if len(waiting(state, side)) < most else Refusal(Hindrance.NOT_OUTNUMBERED)
