"""One game at the screen: its scenario, who sits where, and the match itself."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.bots.players import Player
from game.core.state import State
from game.match.deployment.plan import Topic
from game.match.match import Match, Snapshot
from game.match.presenting import standing_orders
from game.storage.scenario import Scenario
from game.view.menu import StandingOrder

MOST_PEOPLE = 4


@dataclass(frozen=True, slots=True)
class Seating:
    players: Mapping[str, Player]
    """For each side that is not scripted."""
    people: int = 1
    """How many share the figures, when just one side is human."""
    reverse: bool = False
    """Whether Player 1 has the last human side, and not the first."""

    @property
    def human_sides(self) -> list[str]:
        return [side for side, player in self.players.items() if player is Player.HUMAN]

    def swapped(self) -> "Seating":
        """Of two sides, each goes to whoever had the other."""
        players = dict(zip(self.players, reversed(list(self.players.values())), strict=True))
        return replace(self, players=players, reverse=len(self.human_sides) > 1 and not self.reverse)

    def person_leading(self, side: str) -> int | None:
        """From 1, or `None` unless people play against one another and one of them has this side."""
        sides = self.human_sides[::-1] if self.reverse else self.human_sides
        return sides.index(side) + 1 if len(sides) > 1 and side in sides else None

    def person_playing(self, state: State, figure: str) -> int | None:
        """From 1, or `None` if one person plays the whole side. With more people than figures, they take turns."""
        side = state.figures[figure].side
        if self.people == 1 or self.human_sides != [side]:
            return None
        team = [member.id for member in state.figures.values() if member.side == side]
        shift = max(0, state.round - 1) * len(team) if self.people > len(team) else 0
        return (team.index(figure) + shift) % self.people + 1


class Session:
    def __init__(self, scenario: Scenario, seating: Seating, seed: int, in_place: frozenset[str] = frozenset()) -> None:
        """The sides `in_place` have accepted the scenario's places, and are not asked to deploy."""
        self.scenario = scenario
        self.seating = seating
        self.in_place = in_place
        self.autosaves = bool(seating.human_sides)
        self.is_kept = False
        """Whether its autosave is working."""
        self.thumbnail = b""
        self.match = Match(Snapshot(scenario.start, seed))
        self.match.standing_orders |= {(side, Topic.FIGURE) for side in in_place}
        self.orders = standing_orders(scenario.start)
        for side in seating.human_sides:
            for order in self.orders:
                self.give_order(side, order, order.on_by_default)

    def has_order(self, side: str, order: StandingOrder) -> bool:
        return (side, order.topics[0]) in self.match.standing_orders

    def give_order(self, side: str, order: StandingOrder, stands: bool) -> None:
        settled = {(side, topic) for topic in order.topics}
        if stands:
            self.match.standing_orders |= settled
        else:
            self.match.standing_orders -= settled
