"""Medals for a game won in style (B-22)."""

from enum import Enum

from game.core.objectives import treasure_carried
from game.core.state import State
from game.stealth.heist import Heist


class Medal(Enum):
    UNSEEN = "unseen"
    NO_TAKEDOWN = "no_takedown"
    ALL_LOOT = "all_loot"
    UNDER_PAR = "under_par"


def medals_on_offer(state: State, par: int | None) -> tuple[Medal, ...]:
    sneaks = state.find_part(Heist) is not None
    offered = {
        Medal.UNSEEN: sneaks,
        Medal.NO_TAKEDOWN: sneaks,
        Medal.ALL_LOOT: _holds_treasure(state),
        Medal.UNDER_PAR: par is not None,
    }
    return tuple(medal for medal in Medal if offered[medal])


def medals_won(state: State, par: int | None) -> frozenset[Medal]:
    """Only a side of players that wins earns any."""
    winner = state.outcome.winner if state.outcome else None
    if winner is None or state.setup.sides[winner].scripted:
        return frozenset()
    heist = state.find_part(Heist)
    sneaked = heist if heist and heist.side == winner else None
    earned = {
        Medal.UNSEEN: sneaked is not None and sneaked.alarm is None,
        Medal.NO_TAKEDOWN: sneaked is not None and not sneaked.takedowns,
        Medal.ALL_LOOT: treasure_carried(state, winner).met,
        Medal.UNDER_PAR: par is not None and state.round <= par,
    }
    return frozenset(medal for medal in medals_on_offer(state, par) if earned[medal])


def _holds_treasure(state: State) -> bool:
    """A library may define treasures that the scenario never puts on the board."""
    setup = state.setup
    placed = any(treasure_carried(state, side).needed for side in setup.sides)
    return placed or any(setup.items[item].treasure for item in setup.loot)
