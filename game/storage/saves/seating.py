"""Seating a person where a bot was playing."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum

from game.bots.players import Player
from game.core.state import State
from game.match.presenting import standing_orders
from game.match.snapshot import named_orders
from game.storage.saves.reading import SavedGame


def reseated(saved: SavedGame, players: dict[str, Player]) -> SavedGame:
    snapshot, before = saved.snapshot, saved.seats.players
    newcomers = (side for side, player in players.items() if player is Player.HUMAN and before.get(side) is not player)
    orders = snapshot.orders | named_orders(usual_orders(snapshot.checkpoint, newcomers))
    return replace(saved, seats=replace(saved.seats, players=players), snapshot=replace(snapshot, orders=orders))


def usual_orders(state: State, sides: Iterable[str]) -> set[tuple[str, Enum]]:
    """The standing orders that a person starts with."""
    topics = [topic for order in standing_orders(state) if order.on_by_default for topic in order.topics]
    return {(side, topic) for side in sides for topic in topics}
