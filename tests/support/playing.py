"""Matches of the bundled scenarios, played off screen up to a chosen moment."""

from game.bots.players import Player, decide
from game.core.setup import Phase
from tests.contract.games import BUNDLED, start_of

FIGHTS = {start_of(name).setup.system: name for name in reversed(BUNDLED)} | {
    start_of(name).setup.system: name for name in reversed(BUNDLED) if start_of(name).setup.starts_in is Phase.COMBAT
}
"""One scenario of each system."""


def in_turn(toss):
    return tuple((toss.state.rolls + die) % sides for die, sides in enumerate(toss.sides))


def play_on(match, done, faces=in_turn):
    """The quickest bot answers until `done` holds. Returns the events."""
    events = []
    while not done():
        if match.toss:
            events += match.give(faces(match.toss))
        else:
            events += match.advance(*(decide(Player.SIMPLE, match, match.request) if match.request else ()))
    return events
