"""What a save holds besides the match. A field that is added to any of these needs a default."""

from dataclasses import dataclass, field

from game.bots.players import Player
from game.core.state import State
from game.core.words import Words
from game.match.history import Entry
from game.storage.scenario.schema import SeatKind

STEP_DIGEST_LENGTH = 16


@dataclass(frozen=True, slots=True)
class Label:
    """What a list of saves shows."""

    title: Words
    round: int
    saved_at: int
    """In seconds since 1970."""
    moment: str
    """Equal in two saves of the same moment of the same game."""
    name: str = ""
    begun: bool = False
    """Whether a person has decided anything."""
    over: bool = False


@dataclass(frozen=True, slots=True)
class Seats:
    players: dict[str, Player] = field(default_factory=dict)
    """For each side that is not scripted."""
    people: int = 1
    reverse: bool = False
    in_place: frozenset[str] = frozenset()
    """The sides that are not asked to deploy."""


@dataclass(frozen=True, slots=True)
class Place:
    """Where a file is: among the game's own, wherever those are installed, or else at an absolute path."""

    path: str
    bundled: bool = False


@dataclass(frozen=True, slots=True)
class Scenery:
    """The map is only the board's picture: the terrain is in the state."""

    place: Place
    ground: str
    """A digest that changes when the map no longer shows that terrain."""


@dataclass(frozen=True, slots=True)
class StoredScenario:
    id: str
    place: Place
    title: Words
    seats: dict[str, SeatKind]
    scenery: Scenery
    summary: Words = field(default_factory=Words)
    briefing: Words = field(default_factory=Words)
    minutes: int | None = None
    par: int | None = None
    house_rules: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Step:
    entry: Entry
    digest: str
    """The start of the digest of the state after it."""


@dataclass(frozen=True, slots=True)
class Contents:
    """The keys of the file, apart from the envelope's and those of the match's snapshot."""

    label: Label
    scenario: StoredScenario
    seats: Seats
    start: State
    history: tuple[Step, ...]
    thumbnail: str
    """A JPEG picture in base 64, or nothing."""
