"""Muthos's groups, dice and refusals, in pictures and words."""

from game.core.figures import Figure
from game.core.state import State
from game.core.table import Refusal
from game.systems.muthos.battle import members
from game.systems.muthos.melee import Pool
from game.systems.muthos.options import Hindrance
from game.view.cast import billed, group_name, portrait, tone_of
from game.view.dice import DieLook, FaceLook, pip_die
from game.view.message import Text, Tone, msg, nmsg
from game.view.offers import explain_obstacle
from game.view.stage import Portrait

BAG_ICON, TOKEN_ICON, DICE_ICON = "swap-bag", "laurel-crown", "dice-six-faces-six"
SAVE_ICON, BRAVERY_ICON, SUPPORT_ICON = "checked-shield", "flying-flag", "meeple-group"
WOUND_ICON, FALL_ICON, ROUT_ICON, WARNING_ICON = "drop", "death-skull", "run", "hazard-sign"

PLAIN_DIE = pip_die("#efe6d0")
"""For saves and bravery. Attack dice and tokens have their side's colour."""
_COLOURS = {Tone.FRIEND: "#2a52b8", Tone.FOE: "#b8282c"}
TRAY_LEGEND = (
    msg("The pale square is the face that a die needs. Each sword is a hit, and each shield cancels one."),
    msg("Nobody is hurt until both sides have struck."),
)

_HINDRANCES: dict[object, Text] = {
    Hindrance.NO_ACTION_LEFT: msg("Both actions are spent."),
    Hindrance.ENGAGED: msg("Not while in a melee: strike, or withdraw."),
    Hindrance.NOT_IN_CONTACT: msg("No enemy is in contact: charge first."),
    Hindrance.NO_TARGET: msg("No enemy is on the table."),
    Hindrance.CAPACITY_FULL: msg("The enemy has no room for another opponent."),
    Hindrance.WOULD_SCATTER: msg("The rest of the group could not keep up with that charge."),
    Hindrance.OUT_OF_SIGHT: msg("No line of sight."),
    Hindrance.TARGET_IN_MELEE: msg("Nobody may shoot into a melee."),
    Hindrance.UNHURT: msg("There is nothing to mend."),
}


def attack_die(state: State, side: str) -> DieLook:
    return toned_die(tone_of(state, side))


def toned_die(tone: Tone) -> DieLook:
    return pip_die(_COLOURS[tone])


def token(state: State, side: str) -> DieLook:
    """A cube that shows the same on every face."""
    return DieLook(_COLOURS[tone_of(state, side)], (FaceLook((TOKEN_ICON,)),) * 6)


def lead(state: State, group: str) -> Figure:
    """The figure that stands for a group on the track and in the tray."""
    return next(iter(members(state, group)), state.figures[group])


def group_billed(state: State, group: str) -> tuple[Portrait, Text]:
    return portrait(state, lead(state, group).id), group_name(state, group)


def pool_billed(state: State, pool: Pool) -> tuple[Portrait, Text]:
    picture, name = billed(state, pool.members[0].id)
    return picture, name if len(pool.members) == 1 else group_name(state, pool.group)


def wounds(count: int) -> Text:
    return nmsg("{n} wound", "{n} wounds", count)


def explain(state: State, refusal: Refusal) -> Text:
    squares = refusal.amount
    match refusal.reason:
        case Hindrance.OUT_OF_REACH:
            return nmsg("Too far: a charge covers {n} square.", "Too far: a charge covers {n} squares.", squares)
        case Hindrance.OUT_OF_RANGE:
            return nmsg("Too far: a shot carries {n} square.", "Too far: a shot carries {n} squares.", squares)
    return _HINDRANCES.get(refusal.reason) or explain_obstacle(state, refusal)
