"""What lies on the table besides the game, and how a position goes onto the table and back into play."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.geometry import Square
from game.core.objectives import outcome
from game.core.setup import Phase
from game.core.state import Part, State
from game.core.tape import TapeTable
from game.core.templates import Blast, Cone
from game.match.deployment.plan import Deployment, is_arranging
from game.stealth.fog import look
from game.stealth.heist import Heist
from game.systems.by_hand import ByHand
from game.systems.registry import SYSTEMS
from game.view.cues import Cue, Log
from game.view.kit import Kit
from game.view.message import Text, msg

EDITS, DICE, TEMPLATES, CARDS = "none#edits", "none#dice", "none#templates", "none#cards"
"""Places in the rulebook."""
_LARGEST_TEMPLATE = 20


class Chit(NamedTuple):
    token: str
    square: Square


class Dealt(NamedTuple):
    """A card that is out of its deck: in a side's hand, or with no `holder` among the discards."""

    pack: str
    card: int
    holder: str | None


@dataclass
class Tabletop(Part):
    """A state has one for as long as it is on the free table."""

    templates: tuple[Cone | Blast, ...] = ()
    chits: tuple[Chit, ...] = ()
    dealt: tuple[Dealt, ...] = ()

    def within(self, kit: Kit) -> "Tabletop":
        """Less whatever the game's box does not hold."""
        sizes = {key: len(pack.cards) for key, pack in kit.packs.items()}
        return Tabletop(
            tuple(it for it in self.templates if 0 < it.radius <= _LARGEST_TEMPLATE),
            tuple(it for it in self.chits if it.token in kit.tokens),
            tuple(it for it in self.dealt if 0 <= it.card < sizes.get(it.pack, 0)),
        )


@dataclass(frozen=True, slots=True)
class Change:
    """An edit: what is played on screen, the state that is then shown, and what is written in the log."""

    state: State
    lines: tuple[Log, ...]
    cues: tuple[Cue, ...] = ()


class RefusedError(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


def told(state: State, text: Text, *cues: Cue, rule: str = EDITS) -> Change:
    return Change(state, (Log(text, rule),), cues)


def by_hand(state: State) -> ByHand[Any, Any]:
    return SYSTEMS[state.setup.system].by_hand


def is_on_the_table(state: State) -> bool:
    """Whether a game in this state opens on the table, as one with no rules always does."""
    return state.find_part(Tabletop) is not None or not SYSTEMS[state.setup.system].has_rules


def laid_out(position: State) -> State:
    """Nobody is left to deploy, and a game that was over is open again."""
    if position.find_part(Tabletop):
        return position
    state, heist = position.copy(), position.find_part(Heist)
    state.parts = (*(Deployment({}) if isinstance(part, Deployment) else part for part in state.parts), Tabletop())
    if is_arranging(state):
        state.phase = Phase.DEPLOYMENT
    elif state.phase is Phase.RESULT:
        state.phase, state.outcome = _reopened(state, heist), None
    if not SYSTEMS[state.setup.system].has_rules and not state.round:
        state.phase = Phase.COMBAT
        SYSTEMS[state.setup.system].act(TapeTable(state, (), seed=None))
    return state


def in_play(position: State) -> State:
    """The position as a game can go on from it. Raises `RefusedError`."""
    state = position.copy()
    state.parts = tuple(part for part in state.parts if not isinstance(part, Tabletop))
    if all(map(state.is_scripted, state.standing())):
        raise RefusedError(msg("The players need a figure on the board."))
    if len({figure.side for figure in state.standing()}) < 2 and not state.round:
        raise RefusedError(msg("A game needs figures on two sides."))
    if outcome(state):
        raise RefusedError(msg("In this position, the game is already over."))
    if state.phase is Phase.INFILTRATION:
        look(TapeTable(state, (), seed=None))
    elif heist := state.find_part(Heist):
        heist.random_starts = False
    return state


def _reopened(state: State, heist: Heist | None) -> Phase:
    if not state.round:
        return Phase.DEPLOYMENT if state.find_part(Deployment) else Phase.BRIEFING
    sneaking = heist and heist.alarm is None and state.setup.starts_in is Phase.INFILTRATION
    return Phase.INFILTRATION if sneaking else Phase.COMBAT
