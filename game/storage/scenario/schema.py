"""The keys of a scenario file that all systems share. `docs/scenarios.md` describes each."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated, Literal, TypeAlias

from annotated_types import Ge, Le, MaxLen, MinLen

from game.core.difficulty import Difficulty
from game.core.geometry import Facing, Square
from game.core.setup import Weight
from game.core.words import Words
from game.match.lessons.steps import Panel
from game.stealth.heist import Traits
from game.storage.yaml import Node

FORMAT = 1
MOST_FIGURES = 500

Rounds: TypeAlias = Annotated[int, Ge(1), Le(999)]
Count: TypeAlias = Annotated[int, Ge(1), Le(12)]
Names: TypeAlias = Annotated[tuple[str, ...], MaxLen(100)]
TerrainName: TypeAlias = Literal["floor", "wall", "pit", "difficult", "furniture", "shadow", "cover", "high", "noisy"]


class SeatKind(Enum):
    HUMAN = "human"
    BOT = "bot"
    SCRIPTED = "scripted"


class GoalKind(Enum):
    DEFEAT_ALL = "defeat_all"
    DEFEAT = "defeat"
    STEAL = "steal"
    HOLD = "hold"
    SURVIVE = "survive"
    PLUNDER = "plunder"


@dataclass(frozen=True, slots=True)
class ProfileEntry:
    """Its other keys are the system's sheet."""

    name: Words = Words()
    role: Words = Words()
    icon: Annotated[str, "icon"] = "hood"
    colour: Annotated[str, "colour"] | None = None
    image: Annotated[str, "picture"] | None = None
    size: Annotated[int, Ge(1), Le(3)] = 1
    count: Count = 1
    each: Words = Words()
    points: Annotated[int, Ge(0), Le(9999)] = 0
    company: Words = Words()
    carries: Names = ()
    stealth: Traits = field(default_factory=Traits)


@dataclass(frozen=True, slots=True)
class ItemEntry:
    name: Words = Words()
    icon: Annotated[str, "icon"] = "swap-bag"
    treasure: bool = False
    heals: Annotated[int, Ge(0), Le(999)] = 0


@dataclass(frozen=True, slots=True)
class FigureEntry:
    profile: str
    at: str | Square | None = None
    patrol: str | None = None
    id: str | None = None
    name: Words = Words()
    facing: Facing | None = None
    carries: Names = ()
    arrives: Rounds | None = None
    from_difficulty: Difficulty = Difficulty.EASY
    count: Count | None = None
    joined_by: Annotated[tuple[str, ...], MaxLen(4)] = ()
    others_at: Annotated[tuple[Square, ...], MaxLen(60)] = ()


@dataclass(frozen=True, slots=True)
class ObjectiveEntry:
    goal: GoalKind
    target: str = ""
    rounds: Rounds | None = None
    weight: Weight = Weight.REQUIRED
    text: Words = Words()


@dataclass(frozen=True, slots=True)
class MusterEntry:
    points: Annotated[int, Ge(0), Le(99999)]
    most_figures: Annotated[int, Ge(1), Le(50)] = 12
    company: str = ""
    profiles: Names = ()
    unique: Names = ()


@dataclass(frozen=True, slots=True)
class SideEntry:
    figures: Annotated[tuple[FigureEntry, ...], MinLen(1)]
    name: Words = Words()
    seat: SeatKind = SeatKind.HUMAN
    objectives: Annotated[tuple[ObjectiveEntry, ...], MaxLen(20)] = (ObjectiveEntry(GoalKind.DEFEAT_ALL),)
    muster: MusterEntry | None = None
    deploy: str | None = None


@dataclass(frozen=True, slots=True)
class ThresholdEntry:
    at: Rounds
    patrols: Names = ()
    lights: Names = ()
    alarm: bool = False


@dataclass(frozen=True, slots=True)
class InfiltrationEntry:
    intruders: str
    fog: bool = True
    random_starts: bool = True
    posts: Names = ()
    clock: Annotated[tuple[ThresholdEntry, ...], MaxLen(100)] = ()


@dataclass(frozen=True, slots=True)
class LevelsEntry:
    easy: dict[str, Node] = field(default_factory=dict)
    hard: dict[str, Node] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class StepEntry:
    text: Words
    show: Names = ()
    squares: Annotated[tuple[Square, ...], MaxLen(100)] = ()
    panel: Panel | None = None
    figure: str | None = None
    tool: str | None = None
    click: str | Square | None = None
    press: str | None = None
    dice: Annotated[tuple[tuple[Annotated[int, Ge(1), Le(999)], ...], ...], MaxLen(100)] = ()
    board: dict[str, Annotated[tuple[FigureEntry, ...], MinLen(1), MaxLen(50)]] | None = None


@dataclass(frozen=True, slots=True)
class LibraryFile:
    format: int
    profiles: dict[str, Node] = field(default_factory=dict)
    items: dict[str, Node] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class CatalogueKeys:
    """The keys of a scenario that bring in its profiles and items."""

    libraries: Annotated[tuple[str, ...], MaxLen(20)] = ()
    profiles: dict[str, Node] = field(default_factory=dict)
    items: dict[str, Node] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class MapKeys:
    map: str
    terrain: dict[str, TerrainName] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class LevelKeys:
    difficulty: LevelsEntry = field(default_factory=LevelsEntry)


@dataclass(frozen=True, kw_only=True)
class ScenarioFile(CatalogueKeys, MapKeys, LevelKeys):
    """Its bases are also read apart, so that a mistake elsewhere hides none in the libraries or the map."""

    format: int
    system: str
    sides: Annotated[dict[str, SideEntry], MinLen(2)]
    title: Words = Words()
    summary: Words = Words()
    briefing: Words = Words()
    minutes: Rounds | None = None
    par: Rounds | None = None
    round_limit: Rounds = 30
    winner_at_limit: str | None = None
    loot: Names = ()
    doors: dict[str, Literal["open", "closed"]] = field(default_factory=dict)
    infiltration: InfiltrationEntry | None = None
    start: Literal["infiltration", "combat"] | None = None
    lesson: Annotated[tuple[StepEntry, ...], MaxLen(100)] = ()

    @property
    def sneaks(self) -> bool:
        return self.infiltration is not None and self.start != "combat"
