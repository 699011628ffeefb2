"""How each roll of a fight shows its rule in the tray. Every roll has the tray to itself."""

from game.core.events import Rolled
from game.core.state import State
from game.systems.muthos.battle import Battle, fighter_of
from game.systems.muthos.fight_events import (
    Attacking,
    FreeStriking,
    FreeStruck,
    Saved,
    Saving,
    Scored,
    Steeling,
    Throwing,
)
from game.systems.muthos.melee import Pool
from game.systems.muthos.options import Topic
from game.systems.muthos.planning import melee_of, shot_of
from game.systems.muthos.presenter import forecasts, sights
from game.systems.muthos.presenter.log import ARMOURS
from game.systems.muthos.presenter.wording import (
    BRAVERY_ICON,
    PLAIN_DIE,
    SAVE_ICON,
    TRAY_LEGEND,
    WOUND_ICON,
    attack_die,
    group_billed,
    pool_billed,
    wounds,
)
from game.systems.muthos.sheet import Armour, Trait
from game.view.cast import billed, ring, tone_of
from game.view.cues import Bill
from game.view.dice import HIT, Chips, DieLook, Grant, Handful, Judge, PairOff, Send, Throw, TrayStep, Verdict
from game.view.message import Text, Tone, msg, nmsg, pmsg
from game.view.panels import Billing, Forecast
from game.view.stage import Mark

_ROLLS: dict[object, tuple[Text, str]] = {
    Topic.ATTACK_ROLL: (msg("Attack"), HIT),
    Topic.ARMOUR_ROLL: (pmsg("dice", "Saves"), SAVE_ICON),
    Topic.INVULNERABLE_ROLL: (pmsg("dice", "Saves"), SAVE_ICON),
    Topic.BRAVERY_ROLL: (msg("Bravery"), BRAVERY_ICON),
    Topic.FREE_STRIKE_ROLL: (pmsg("dice", "Wounds"), WOUND_ICON),
}
"""The label of each kind of roll, and the chip that a success lifts."""
_HITS, _SAVES = Chips(0, HIT), Chips(1, SAVE_ICON)


def bill(event: Throwing, state: State) -> Bill:
    match event:
        case Attacking(volley=volley, pool=pool):
            parties = group_billed(state, volley.group), pool_billed(state, pool)
            return Bill(Billing(msg("Attack"), *parties, legend=TRAY_LEGEND), _odds(state, pool))
        case Saving(pool=pool):
            title = ARMOURS[pool.sheet.armour] if event.why.topic is Topic.ARMOUR_ROLL else msg("Invulnerability")
            return Bill(Billing(title, pool_billed(state, pool), legend=TRAY_LEGEND), _odds(state, pool))
        case FreeStriking(pool=pool):
            parties = billed(state, event.why.figure or ""), pool_billed(state, pool)
            legend = (msg("Each die of 4 or more is a wound, with no save."),)
            return Bill(Billing(msg("Free strike"), *parties, legend=legend), forecasts.free_strike_chances(pool))
    assert isinstance(event, Steeling)
    legend = (msg("The pale square is the face that the group needs to stand firm."),)
    return Bill(Billing(msg("Bravery test"), group_billed(state, event.group), legend=legend))


def concerned(event: Throwing, state: State) -> tuple[Mark, ...]:
    """Those whom the roll is about, marked on the board."""
    match event:
        case Attacking(volley=volley):
            targets = dict.fromkeys(state.figures[share.target] for share in volley.shares)
            counts = sights.dice_aimed(state, volley.shares, tone_of(state, volley.side))
            return *(ring(target, Tone.DANGER) for target in targets), *counts
        case Saving(pool=pool) | FreeStriking(pool=pool):
            return tuple(ring(state.figures[member.id], Tone.WARNING) for member in pool.members)
    assert isinstance(event, Steeling)
    return sights.rings(state, event.group, Tone.WARNING)


def handful(roll: Rolled, state: State) -> Handful:
    is_a_blow = roll.why.topic in (Topic.ATTACK_ROLL, Topic.FREE_STRIKE_ROLL)
    look = attack_die(state, state.figures[roll.why.figure or ""].side) if is_a_blow else PLAIN_DIE
    return handful_of(roll, look)


def handful_of(roll: Rolled, look: DieLook) -> Handful:
    return Handful(_ROLLS[roll.why.topic][0], (look,) * len(roll.faces), roll.faces)


def thrown(roll: Rolled, state: State) -> list[TrayStep]:
    hits = len(roll.faces)
    if roll.why.topic is Topic.ARMOUR_ROLL:
        hits -= fighter_of(state, state.figures[roll.why.figure or ""]).sheet.armour.extra_dice
    return throw_of(roll, handful(roll, state), state.part(Battle).needs, hits)


def throw_of(roll: Rolled, dice: Handful, needs: int, hits: int) -> list[TrayStep]:
    """A save is thrown under the `hits` that it has to cancel."""
    symbol = _ROLLS[roll.why.topic][1]
    judge = Judge(max(1, needs), symbol=symbol)
    if symbol != SAVE_ICON:
        return [Throw((dice,)), judge]
    return [Throw((Handful(msg("Hits"), (), ()), dice)), Grant(_HITS, hits), judge]


def judged(event: Scored | Saved | FreeStruck) -> list[TrayStep]:
    """What no save can stop any more flies to the figure that will take it."""
    pool, invulnerable = event.pool, Trait.INVULNERABLE in event.pool.sheet.traits
    match event:
        case Scored(hits=hits) if hits and (invulnerable or pool.sheet.armour is not Armour.NONE):
            return [_hits(hits)]
        case Scored(hits=hits):
            return _wounding(pool, _HITS, hits, msg("No hit"))
        case Saved(cancelled=cancelled, left=left):
            goes_on = left and invulnerable and event.why.topic is Topic.ARMOUR_ROLL
            rest = [_hits(left)] if goes_on else _wounding(pool, _HITS, left, msg("All saved"))
            return [PairOff(_SAVES, _HITS, cancelled), *rest]
        case FreeStruck():
            return _wounding(pool, Chips(0, WOUND_ICON), event.wounds, msg("No hit"))


def _hits(count: int) -> TrayStep:
    return Verdict(nmsg("{n} hit to save", "{n} hits to save", count), Tone.ACCENT)


def _wounding(pool: Pool, chips: Chips, count: int, nothing: Text) -> list[TrayStep]:
    if not count:
        return [Verdict(nothing, Tone.MUTED)]
    return [Verdict(wounds(count), Tone.DANGER), Send(chips, forecasts.next_victim(pool))]


def _odds(state: State, pool: Pool) -> Forecast | None:
    """Those of the melee or the shot under way, as they were before its first die."""
    if (activation := state.part(Battle).activation) is None:
        return None
    if melee := melee_of(state, activation.group):
        return forecasts.Clash(state, melee).chances()
    assaults = shot_of(state, activation.group, pool.group)
    return forecasts.shot_chances(assaults) if isinstance(assaults, tuple) else None
