"""Who fills a seat, and what a bot answers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from game.core.dice import seeded_index
from game.core.setup import Phase
from game.core.table import Event, Option
from game.core.tape import Request
from game.match.deployment.plan import is_arranging
from game.match.match import Match
from game.stealth import tactics as sneaking
from game.stealth.fog import as_known
from game.systems.registry import SYSTEMS


class Player(Enum):
    HUMAN = "human"
    BOT = "bot"
    SIMPLE = "simple"
    RANDOM = "random"


class Moment(NamedTuple):
    """How far a game has got, which is all that the random player goes by."""

    seed: int
    actions: int
    answers: int


def moment_of(match: Match) -> Moment:
    return Moment(match.seed, len(match.history), len(match.snapshot.tape))


def decide(player: Player, match: Match, request: Request) -> tuple[Option, ...]:
    """The answer to the match's request, and to the further stages of the same action."""
    return decide_at(player, moment_of(match), request)


def decide_at(player: Player, moment: Moment, request: Request) -> tuple[Option, ...]:
    """Depends on nothing but the request, what its seat knows, and how far the game has got."""
    if player is Player.RANDOM:
        options = list(request.options.values())
        return (options[seeded_index(len(options), "bot", *moment)],)
    if is_arranging(request.state):
        return (request.default,)
    known = replace(request, state=as_known(request.state))
    if known.state.phase is Phase.INFILTRATION:
        return sneaking.careful(known) if player is Player.BOT else sneaking.simple(known)
    system = SYSTEMS[known.state.setup.system]
    return system.tactics(known) if player is Player.BOT else system.simple_tactics(known)


def play_out(match: Match, players: Mapping[str, Player], actions: int | None = None) -> Iterator[Event]:
    """Let bots play to the end, or so many more actions. A seat that is not listed goes to the careful bot."""
    last = None if actions is None else len(match.history) + actions
    while not match.over and len(match.history) != last:
        request = match.request
        yield from match.advance(*(decide(players.get(request.seat, Player.BOT), match, request) if request else ()))
