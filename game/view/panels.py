"""What the panels round the board show."""

from dataclasses import dataclass

from game.view.cards import CardFace, Deck
from game.view.dice import DieLook, Entry
from game.view.message import Text, Tone
from game.view.stage import Portrait, Stage


@dataclass(frozen=True, slots=True)
class Gauge:
    icon: str
    label: Text
    value: int
    most: int
    tone: Tone
    detail: Text = ""


@dataclass(frozen=True, slots=True)
class Stat:
    icon: str
    label: Text
    value: Text
    short: Text = ""
    """Three letters or so, for a card with more than four."""
    detail: Text = ""


@dataclass(frozen=True, slots=True)
class Badge:
    """A state or a carried item."""

    icon: str
    label: Text
    count: int = 0
    """Written on it, unless 0: the turns that a state has left."""


@dataclass(frozen=True, slots=True)
class Note:
    """A weapon, an armour or an ability. `detail` is the longer text of its tooltip."""

    icon: str
    title: Text
    text: Text = ""
    dice: tuple[DieLook, ...] = ()
    detail: tuple[Text, ...] = ()
    diagram: Stage | None = None
    """The picture of a tip, on a floor of 6 squares by 2."""
    table: tuple[Entry, ...] = ()
    """What 1 hit, 2 hits and so on are worth."""


@dataclass(frozen=True, slots=True)
class Ray:
    """A value at one point of a star."""

    icon: str
    label: Text
    value: int
    colour: str
    """`#rrggbb`."""
    detail: Text = ""
    foremost: bool = False


@dataclass(frozen=True, slots=True)
class Tick:
    text: Text
    ticked: bool


@dataclass(frozen=True, slots=True)
class Ticks:
    """A row of boxes, each with two characters at most."""

    icon: str
    label: Text
    detail: Text
    tone: Tone
    boxes: tuple[Tick, ...]


@dataclass(frozen=True, slots=True)
class FigureCard:
    portrait: Portrait
    name: Text
    subtitle: Text
    gauges: tuple[Gauge, ...] = ()
    stats: tuple[Stat, ...] = ()
    notes: tuple[Note, ...] = ()
    badges: tuple[Badge, ...] = ()
    star: tuple[Ray, ...] = ()
    ticks: tuple[Ticks, ...] = ()


@dataclass(frozen=True, slots=True)
class Goal:
    text: Text
    done: bool
    progress: tuple[int, int]
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Countdown:
    """Something that is coming, such as the clock's next threshold."""

    icon: str
    text: Text
    tone: Tone
    detail: Text = ""


@dataclass(frozen=True, slots=True)
class Turn:
    """A figure's place on the track. `number` is its initiative, or the points that it has left."""

    figure: str
    portrait: Portrait
    name: Text
    number: int | None
    active: bool = False
    spent: bool = False


@dataclass(frozen=True, slots=True)
class Purse:
    """Points that a whole side shares. A `crowned` side has the upper hand."""

    icon: str
    points: int
    tone: Tone
    title: Text
    detail: tuple[Text, ...] = ()
    crowned: bool = False


@dataclass(frozen=True, slots=True)
class Track:
    round: int
    turns: tuple[Turn, ...]
    side: str | None = None
    """The side that is acting."""
    purses: tuple[Purse, ...] = ()
    counts: Text = ""
    """What the number on each turn is."""
    deck: Deck | None = None


@dataclass(frozen=True, slots=True)
class Cell:
    """One column of an answer. Widths are in proportion to one another."""

    heading: Text
    text: Text
    width: int
    numeric: bool = False


@dataclass(frozen=True, slots=True)
class Slot:
    """A button of the action bar or of a prompt. With a `refusal` it is greyed, and says why."""

    key: str
    icon: str
    label: Text
    hint: Text = ""
    cost: int | None = None
    refusal: Text | None = None
    tone: Tone = Tone.PLAIN
    portrait: Portrait | None = None
    cells: tuple[Cell, ...] = ()
    """If a question's first answer has some, the answers are laid out as the rows of a table."""
    card: CardFace | None = None
    """Makes it a card of the hand."""
    die: DieLook | None = None
    """Shown in place of the icon."""


@dataclass(frozen=True, slots=True)
class Risk:
    """The chance of one outcome, such as a kill."""

    icon: str
    label: Text
    chance: float
    tone: Tone


@dataclass(frozen=True, slots=True)
class Factor:
    """A number that the odds rest on, such as "7 dice", and every modifier that makes it up."""

    icon: str
    headline: Text
    reasons: Text = ""
    tone: Tone = Tone.ACCENT


@dataclass(frozen=True, slots=True)
class Forecast:
    """The exact chances of an action: one bar for each value, from 0."""

    title: Text
    chances: tuple[float, ...]
    lethal: int | None = None
    """The value from which the bars stand out: the damage that fells, or the noise that is heard."""
    summary: Text = ""
    risks: tuple[Risk, ...] = ()
    factors: tuple[Factor, ...] = ()
    """They take the room of the tray's tally, so they are for previews, when no dice have been thrown."""
    reply: "Forecast | None" = None
    """A second chart, for what the other side does at the same time. Only its title and bars are shown."""
    exact: bool = True
    """False if the chances come from a sample."""
    names: tuple[Text, ...] = ()
    """One for each value, to stand under the bars of a test that only fails or succeeds."""


@dataclass(frozen=True, slots=True)
class Billing:
    """The heading of the dice tray: what is rolled, by whom and against whom."""

    title: Text
    actor: tuple[Portrait, Text] | None = None
    target: tuple[Portrait, Text] | None = None
    pools: tuple[tuple[DieLook, ...], ...] = ()
    """The dice that will be thrown. They wait in the tray, one row for each handful."""
    legend: tuple[Text, ...] = ()
    """How to read the dice and their chips, for the tray's tooltip."""


@dataclass(frozen=True, slots=True)
class Banner:
    """A moment announced across the screen."""

    title: Text
    text: Text = ""
    tone: Tone = Tone.ACCENT
    icon: str | None = None
