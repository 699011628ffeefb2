"""Hell Dorado's share of the state."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.core.figures import Figure
from game.core.handling import GoTo
from game.core.state import Part, State
from game.systems.hell_dorado.options import Gait, Give, Target, Turn, Wield
from game.systems.hell_dorado.sheet import Condition, Sheet
from game.systems.keys import NoKeys


@dataclass(frozen=True, slots=True)
class Fighter:
    sheet: Sheet
    life: int
    acted: bool = False
    pain: int = 0
    stunned: int = 0
    """Like `pain`, in turns left."""
    knocked_down: bool = False
    unloaded: tuple[int, ...] = ()

    @property
    def defence(self) -> int:
        printed = self.sheet.defence
        return printed - 1 if self.knocked_down and printed > 2 else printed

    @property
    def conditions(self) -> dict[Condition, int]:
        """Each state that it is in, with the turns left. Being knocked down has no duration."""
        timed = {Condition.PAIN: self.pain, Condition.STUNNED: self.stunned}
        lasting = {condition: turns for condition, turns in timed.items() if turns}
        return lasting | {Condition.KNOCKED_DOWN: 0} if self.knocked_down else lasting


@dataclass(frozen=True, slots=True)
class Activation:
    figure: str
    gait: Gait = Gait.STILL
    spent: float = 0.0
    """Toises of its move, on steps and doors."""
    ordered: bool = False


@dataclass(frozen=True, slots=True)
class Intent:
    """An attack as the players have declared it. What is left out takes its default."""

    attacker: str
    means: Wield | Give
    aim: Target | Turn | GoTo
    parting: bool = False
    """Whether it is the blow that a fighter takes as it disengages."""
    damage_type: str | None = None
    riposte_weapon: int | None = None
    riposte_damage_type: str | None = None
    vae_dice: tuple[str, ...] = ()
    """The fighter for which each die was bought."""
    shielded: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Throw:
    """The dice on the table, which a screen needs to show what their faces mean."""

    needs: int
    parity: bool
    rerolled: tuple[int, ...] = ()


@dataclass
class Battle(Part):
    fighters: dict[str, Fighter]
    command: dict[str, int] = field(default_factory=dict)
    kills: dict[str, int] = field(default_factory=dict)
    """The enemies that each side has killed since upkeep."""
    dominant: str | None = None
    ambushers: str | None = None
    to_play: str | None = None
    """The side whose go it is, or else the next one with a fighter waiting. `None` until the turn has a lead."""
    activation: Activation | None = None
    declared: Intent | None = None
    throw: Throw | None = None


def prepare(sheets: Mapping[str, Sheet], rules: NoKeys) -> Battle:
    return Battle({name: Fighter(sheet, sheet.life) for name, sheet in sheets.items()})


def fighter_of(state: State, figure: Figure) -> Fighter:
    return state.part(Battle).fighters[figure.id]


def activation_of(state: State, figure: Figure) -> Activation:
    """Its activation so far, or a fresh one if it is not the fighter that is acting."""
    activation = state.part(Battle).activation
    return activation if activation and activation.figure == figure.id else Activation(figure.id)
