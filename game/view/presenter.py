"""What a rule set gives the screen, so that the screen never needs to know which one is being played."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.core.figures import Figure
from game.core.state import State
from game.core.table import Event
from game.core.tape import Request, Toss
from game.view.cues import Cue
from game.view.goals import reinforcements
from game.view.house_rules import HouseRule
from game.view.luck import Roll, Tally
from game.view.menu import Menu, Peek, StandingOrder
from game.view.message import Text
from game.view.panels import Countdown, FigureCard, Note, Track
from game.view.pile import Pile
from game.view.stage import Stage


@dataclass(frozen=True, slots=True)
class Presenter:
    stage: Callable[[State], Stage]
    card: Callable[[State, Figure], FigureCard]
    track: Callable[[State], Track]
    narrate: Callable[[Event, State], list[Cue]]
    """The cues of an event, given the state just before it."""
    menu: Callable[[Request, Peek, tuple[str, ...]], Menu]
    """The last argument holds the figures that the player has selected, where the rules leave that choice."""
    countdowns: Callable[[State], tuple[Countdown, ...]] = reinforcements
    standing_orders: tuple[StandingOrder, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()
    tips: tuple[Note, ...] = ()
    """How to play, for the briefing: four points at most."""
    luck: Callable[[Roll], Iterable[Tally]] = lambda _: ()
    """What a roll counts for on the result screen. One that is neither good nor bad counts for nothing."""
    pile: Callable[[Toss], Pile | None] = lambda _: None
    """A draw, for those who make it by hand. `None` leaves it to the seed, as a secret one must be."""
    dice_owners: Callable[[Toss], tuple[Text, ...]] = lambda _: ()
    """Whose each die is, in a roll that several figures share."""
