"""The phase machine.

briefing ─► posts ─► deployment ─► infiltration ─► alarm ─► combat ─► result
                         │               └── won or lost unseen ────────▲
                         └── the scenario starts in combat ──► combat

The posts and the deployment are passed over when no player has anything to arrange.
"""

from collections.abc import Callable

from game.core.events import GameEnded, PhaseChanged, Stocked
from game.core.fixtures import Chest
from game.core.objectives import conceded_by, outcome
from game.core.rounds import end_round
from game.core.setup import Phase
from game.core.state import Outcome
from game.core.table import Table, Why
from game.match.deployment.placing import place_next, side_to_place
from game.match.deployment.plan import Deployment
from game.match.deployment.posting import holders, post_next
from game.stealth import phase as infiltration
from game.stealth.heist import Cause, Heist, alerted_guards
from game.systems.registry import SYSTEMS
from game.systems.system import Opening

TRANSITIONS: dict[Phase, frozenset[Phase]] = {
    Phase.BRIEFING: frozenset({Phase.POSTS, Phase.DEPLOYMENT, Phase.INFILTRATION, Phase.COMBAT, Phase.RESULT}),
    Phase.POSTS: frozenset({Phase.DEPLOYMENT, Phase.INFILTRATION, Phase.RESULT}),
    Phase.DEPLOYMENT: frozenset({Phase.INFILTRATION, Phase.COMBAT, Phase.RESULT}),
    Phase.INFILTRATION: frozenset({Phase.ALARM, Phase.RESULT}),
    Phase.ALARM: frozenset({Phase.COMBAT, Phase.RESULT}),
    Phase.COMBAT: frozenset({Phase.RESULT}),
    Phase.RESULT: frozenset(),
}


def play_action(table: Table) -> None:
    """Play the next action of the game, and change phase if it calls for that."""
    _ACTIONS[table.state.phase](table)


def concede(table: Table, side: str) -> None:
    _finish(table, conceded_by(table.state, side))


def _briefing(table: Table) -> None:
    _deal_loot(table)
    if table.state.find_part(Deployment) and holders(table.state):
        _enter(table, Phase.POSTS)
    else:
        _deploy_or_start(table)


def _posts(table: Table) -> None:
    if post_next(table):
        _deploy_or_start(table)


def _deploy_or_start(table: Table) -> None:
    if side_to_place(table.state):
        _enter(table, Phase.DEPLOYMENT)
    else:
        _start(table)


def _deployment(table: Table) -> None:
    if side := side_to_place(table.state):
        place_next(table, side)
    else:
        _start(table)


def _start(table: Table) -> None:
    if table.state.setup.starts_in is Phase.INFILTRATION:
        infiltration.prepare(table)
        _enter(table, Phase.INFILTRATION)
    else:
        _start_combat(table, Opening())


def _infiltration(table: Table) -> None:
    state = table.state
    infiltration.act(table)
    if state.part(Heist).alarm:
        _enter(table, Phase.ALARM)
    elif not alerted_guards(state):
        _finish(table, outcome(state))


def _alarm(table: Table) -> None:
    """Whatever was left of the round is dropped for everyone, so that combat opens on a fresh one (I-12)."""
    state = table.state
    heist = state.part(Heist)
    if not state.between_rounds:
        end_round(table)
    ambush = heist.alarm is not None and heist.alarm.cause is Cause.AMBUSH
    if ending := outcome(state):
        _finish(table, ending)
    else:
        _start_combat(table, Opening(heist.side if ambush else None))


def _combat(table: Table) -> None:
    SYSTEMS[table.state.setup.system].act(table)
    _finish(table, outcome(table.state))


_ACTIONS: dict[Phase, Callable[[Table], None]] = {
    Phase.BRIEFING: _briefing,
    Phase.POSTS: _posts,
    Phase.DEPLOYMENT: _deployment,
    Phase.INFILTRATION: _infiltration,
    Phase.ALARM: _alarm,
    Phase.COMBAT: _combat,
}


def _deal_loot(table: Table) -> None:
    """Each item goes to one of the chests that have had the fewest (B-21)."""
    chests = [chest.id for chest in table.state.fixtures_of(Chest)]
    unserved: list[str] = []
    for item in table.state.setup.loot:
        unserved = unserved or list(chests)
        chest = table.draw("", Why(Phase.BRIEFING), unserved)
        unserved.remove(chest)
        table.emit(Stocked(chest, item))


def _start_combat(table: Table, opening: Opening) -> None:
    _enter(table, Phase.COMBAT)
    SYSTEMS[table.state.setup.system].open(table, opening)


def _finish(table: Table, ending: Outcome | None) -> None:
    if ending:
        table.emit(GameEnded(ending))
        _enter(table, Phase.RESULT)


def _enter(table: Table, phase: Phase) -> None:
    if phase not in TRANSITIONS[table.state.phase]:
        raise ValueError(f"a game cannot go from {table.state.phase.value} to {phase.value}")
    table.emit(PhaseChanged(phase))
