"""Hell Dorado's questions, their answers, and the reasons for refusing one."""

from dataclasses import dataclass, field
from enum import Enum

from game.core.table import Option


class Topic(Enum):
    """Questions that are usually obvious have their own topic, so that a standing order can settle just those."""

    FIRST_SIDE = "first_side"
    FIGHTER = "fighter"
    ACTION = "fighter_action"
    SQUARE = "fighter_square"
    TARGET = "target"
    PLACEMENT = "placement"
    PARTING_BLOW = "parting_blow"
    RIPOSTE_WEAPON = "riposte_weapon"
    DAMAGE_TYPE = "damage_type"
    VAE_IN_ATTACK = "vae_in_attack"
    VAE_IN_DEFENCE = "vae_in_defence"
    REROLL = "reroll"
    RISKY_REROLL = "risky_reroll"
    """It could make a shot stray, or a cone hurt a friend or pass its best row."""
    ROW = "row"
    ROW_OR_STATE = "row_or_state"
    """A row that does less damage would give a state."""

    DOMINATION_DRAW = "domination_draw"
    ATTACK_ROLL = "attack_roll"
    RIPOSTE_ROLL = "riposte_roll"
    DAMAGE_ROLL = "damage_roll"
    SECOND_ROLL = "second_roll"
    DIRECTION_ROLL = "direction_roll"
    STRAY_DRAW = "stray_draw"


class Hindrance(Enum):
    """The comments say what a refusal's amount or subject holds."""

    ALREADY_MOVED = "already_moved"
    ACTION_SPENT = "action_spent"  # It ran, charged or disengaged, which leaves no time for this.
    ENGAGED = "engaged"
    STUNNED = "stunned"
    NO_CHARGE = "no_charge"
    UNLOADED = "unloaded"
    NO_TARGET = "no_target"
    OUT_OF_REACH = "out_of_reach"
    OUT_OF_RANGE = "out_of_range"  # The longest range.
    OUT_OF_SIGHT = "out_of_sight"
    TARGET_IN_CONTACT = "target_in_contact"
    UNTARGETABLE = "untargetable"  # The distance beyond which it cannot be targeted.
    NOT_THE_NEAREST = "not_the_nearest"  # The nearer enemy.
    NO_ENEMY_COVERED = "no_enemy_covered"
    IN_A_WALL = "in_a_wall"
    LACKS_COMMAND = "lacks_command"  # The cost.
    ALREADY_ORDERED = "already_ordered"
    NOTHING_TO_MEND = "nothing_to_mend"
    AMBUSHING = "ambushing"
    FIRST_ACTIVATION = "first_activation"
    NOT_OUTNUMBERED = "not_outnumbered"


class Gait(Enum):
    """What a fighter has done with its move (HD-11)."""

    STILL = "still"
    WALK = "walk"
    RUN = "run"
    CHARGE = "charge"
    RISE = "rise"
    BREAK_OFF = "break_off"
    """It has taken the parting blow, and may now retreat."""
    RETREAT = "retreat"


@dataclass(frozen=True, slots=True)
class Lead(Option):
    side: str


@dataclass(frozen=True, slots=True)
class Activate(Option):
    figure: str


@dataclass(frozen=True, slots=True)
class Pass(Option):
    pass


@dataclass(frozen=True, slots=True)
class Move(Option):
    """Walk, run, charge or retreat. A `GoTo` follows."""

    gait: Gait


@dataclass(frozen=True, slots=True)
class Disengage(Option):
    pass


@dataclass(frozen=True, slots=True)
class StandUp(Option):
    pass


@dataclass(frozen=True, slots=True)
class Wield(Option):
    """A `Target` follows, or a `Turn` for a cone, or a `GoTo` for a blast."""

    weapon: int


@dataclass(frozen=True, slots=True)
class Give(Option):
    """A `Target` follows."""

    order: int


@dataclass(frozen=True, slots=True)
class Reload(Option):
    pass


@dataclass(frozen=True, slots=True)
class Target(Option):
    figure: str


@dataclass(frozen=True, slots=True)
class Turn(Option):
    bearing: int


@dataclass(frozen=True, slots=True)
class Punish(Option):
    """Who strikes a fighter that disengages, and with what."""

    figure: str
    weapon: int


@dataclass(frozen=True, slots=True)
class Inflict(Option):
    damage_type: str


@dataclass(frozen=True, slots=True)
class Vae(Option):
    """All that one side buys for one attack: dice for its roller, and Protection for one fighter (HD-12)."""

    dice: int = 0
    shielded: str | None = None

    @property
    def cost(self) -> int:
        return self.dice + 2 * (self.shielded is not None)


@dataclass(frozen=True, slots=True)
class Reroll(Option):
    dice: tuple[int, ...]
    """Their places in the roll."""
    odd: int = field(default=0, kw_only=True, compare=False)
    """How many of them count as odd, in a shot into melee. It is no part of the key."""


@dataclass(frozen=True, slots=True)
class Row(Option):
    hits: int
