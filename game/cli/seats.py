"""`--seat`: who plays each side."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.players import Player
from game.cli.arguments import Argument, BadValueError, one_of
from game.cli.console import Console
from game.cli.errors import CommandError, UsageError
from game.storage.scenario import Scenario
from game.storage.scenario.schema import SeatKind
from game.storage.yaml import shown, suggestion
from game.view.message import msg

_EVERY_SIDE = "all"


class Seat(NamedTuple):
    side: str
    player: Player


def _read_seat(word: str) -> Seat:
    side, _, player = word.rpartition("=")
    if not side:
        raise BadValueError(msg("Write a side and its player, as in “heroes=bot” or “all=random”."))
    return Seat(side.strip(), Player(one_of([player.value for player in Player])(player.strip())))


SEAT = Argument(
    "--seat",
    msg("Seat a player (human, bot, simple or random) at one side, or at all. May be repeated."),
    "SIDE=PLAYER",
    _read_seat,
    repeats=True,
)


def players_of(scenario: Scenario, seats: Sequence[Seat], console: Console) -> dict[str, Player]:
    """The player of each side that is not scripted. A later seat overrides an earlier one."""
    if any(seat.player is not Player.HUMAN for seat in seats):
        _require_rules(scenario)
    players = {
        side: Player.BOT if scenario.seats[side] is SeatKind.BOT else Player.HUMAN for side in scenario.player_sides
    }
    for side, player in seats:
        if side in players:
            players[side] = player
        elif side.lower() == _EVERY_SIDE:
            players = dict.fromkeys(players, player)
        elif side in scenario.seats:
            console.note(msg("The side “{side}” is scripted, and stays so.", side=shown(side)))
        else:
            cause = msg("This scenario has no side “{side}”.", side=shown(side))
            raise UsageError(cause, suggestion(side, [*scenario.seats, _EVERY_SIDE]))
    return players


def bots_of(scenario: Scenario, seats: Sequence[Seat], console: Console) -> dict[str, Player]:
    """The same, for a game with no window: the careful bot takes the seats that the scenario gives to people."""
    _require_rules(scenario)
    if any(seat.player is Player.HUMAN for seat in seats):
        raise UsageError(msg("Only bots can play without a window."), msg("Seat “bot”, “simple” or “random”."))
    players = players_of(scenario, seats, console)
    return {side: Player.BOT if player is Player.HUMAN else player for side, player in players.items()}


def _require_rules(scenario: Scenario) -> None:
    if not scenario.system.has_rules:
        cause = msg("This scenario says “system: none”, so it has no rules for bots to play by.")
        raise CommandError(cause, msg("Play it by hand, with “tocsin play”."))
