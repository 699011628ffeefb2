"""A match at one moment, as plain data."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum

from game.core.state import State
from game.core.table import topic_name
from game.core.tape import Answer
from game.match.cup import Cup
from game.match.deployment.plan import Topic
from game.match.presenting import standing_orders


@dataclass(frozen=True, slots=True)
class Snapshot:
    """All that is needed to go on from a given moment, in mid-action too."""

    checkpoint: State
    seed: int
    tape: tuple[Answer, ...] = ()
    deciders: frozenset[str] = frozenset()
    rewinds_used: int = 0
    orders: frozenset[tuple[str, str]] = frozenset()
    """The standing orders, as a seat and the name of a topic."""
    cup: Cup = field(default_factory=Cup)


def named_orders(orders: Iterable[tuple[str, Enum]]) -> frozenset[tuple[str, str]]:
    return frozenset((seat, topic_name(topic)) for seat, topic in orders)


def orders_of(snapshot: Snapshot) -> set[tuple[str, Enum]]:
    """An order that the game no longer offers is dropped."""
    if not snapshot.orders:
        return set()
    offered = (topic for order in standing_orders(snapshot.checkpoint) for topic in order.topics)
    topics: dict[str, Enum] = {topic_name(topic): topic for topic in (*Topic, *offered)}
    return {(seat, topics[name]) for seat, name in snapshot.orders if name in topics}
