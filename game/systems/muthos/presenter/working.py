"""The rule and the arithmetic behind the log lines of a fight, and what its rolls count for."""

from game.core.state import State
from game.core.table import Event
from game.systems.muthos.battle import Battle
from game.systems.muthos.fight_events import (
    Attacking,
    Broke,
    Decided,
    Eliminated,
    FreeStriking,
    FreeStruck,
    Held,
    MeleeBegan,
    Saved,
    Saving,
    Scored,
    Steeling,
    Wounded,
)
from game.systems.muthos.melee import Band, Melee, Share, hands
from game.systems.muthos.options import Topic
from game.systems.muthos.presenter.log import ARMOURS, dice_text
from game.systems.muthos.presenter.wording import BRAVERY_ICON, SAVE_ICON
from game.systems.muthos.sheet import PushBack
from game.systems.muthos.verdict import Nerve, Remnant
from game.view.cast import group_named, named
from game.view.cues import Step, Working, change
from game.view.dice import HIT
from game.view.luck import Measure, Roll, Tally
from game.view.message import Joined, msg

_RULES: dict[type, str] = {
    MeleeBegan: "muthos#order",
    Attacking: "MU-4",
    Scored: "MU-1",
    Saving: "MU-5",
    Saved: "MU-5",
    Wounded: "MU-14",
    Decided: "MU-6",
    Steeling: "MU-6",
    Held: "MU-6",
    Broke: "MU-7",
    Eliminated: "MU-16",
    FreeStriking: "MU-7",
    FreeStruck: "MU-7",
}
_HITS, _SAVES = Measure(msg("Hits"), HIT), Measure(msg("Saves"), SAVE_ICON)
_MEASURES: dict[object, Measure] = {
    Topic.ATTACK_ROLL: _HITS,
    Topic.FREE_STRIKE_ROLL: _HITS,
    Topic.ARMOUR_ROLL: _SAVES,
    Topic.INVULNERABLE_ROLL: _SAVES,
    Topic.BRAVERY_ROLL: Measure(msg("Bravery"), BRAVERY_ICON),
}


def explained(event: Event, state: State) -> tuple[str, Working]:
    return _RULES[type(event)], _working(event, state)


def luck(roll: Roll) -> list[Tally]:
    return [roll.each_die(_MEASURES[roll.why.topic], bool)]


def _working(event: Event, state: State) -> Working:
    battle = state.part(Battle)
    needed = Step(msg("A die needs"), f"{max(1, battle.needs)}+")
    match event:
        case MeleeBegan(melee):
            return tuple(_dice_of(state, melee, band) for band in melee.bands)
        case Attacking(volley=volley):
            return tuple(_share(state, share) for share in volley.shares)
        case Scored(hits=hits):
            return needed, Step(msg("Hits"), str(hits))
        case Saving(pool=pool, hits=hits):
            extra = (Step(ARMOURS[pool.sheet.armour], f"+{event.dice - hits}"),) * (event.dice > hits)
            return Step(msg("A die for each hit"), str(hits)), *extra, Step(msg("Dice rolled"), str(event.dice))
        case Saved(cancelled=cancelled, left=left):
            return needed, Step(msg("Saves"), str(cancelled)), change(msg("Hits"), cancelled + left, left)
        case Wounded(life=life):
            return (change(msg("Resistance"), life + event.wounds, life),)
        case Decided(melee, attackers, defenders):
            return _suffered(state, melee.attackers, attackers), _suffered(state, melee.defenders, defenders)
        case Steeling(nerve=nerve):
            return _nerve(nerve)
        case Held() | Broke() if battle.options.push_back is PushBack.ON_FAILURE:
            return (needed,)
        case FreeStruck():
            return (needed,)
    return ()


def _dice_of(state: State, melee: Melee, band: Band) -> Step:
    own, support = (sum(hand.dice for hand in hands(melee, band) if hand.support is it) for it in (False, True))
    total = (
        msg("{dice} ({support} for support)", dice=dice_text(own + support), support=support)
        if support
        else dice_text(own)
    )
    return Step(group_named(state, band.group), total)


def _share(state: State, share: Share) -> Step:
    who = msg("Support") if share.support else named(state, share.striker)
    return Step(msg("{who} against {target}", who=who, target=named(state, share.target)), dice_text(share.dice))


def _suffered(state: State, bands: tuple[Band, ...], remnant: Remnant) -> Step:
    names = Joined(tuple(group_named(state, band.group) for band in bands))
    return Step(msg("Wounds taken by {who}", who=names), str(remnant.wounds))


def _nerve(nerve: Nerve) -> Working:
    steps = [Step(msg("Bravery"), f"{nerve.bravery}+")]
    if nerve.outnumbering:
        twice = nerve.outnumbering > 0
        steps.append(
            Step(
                msg("Twice the enemy’s numbers") if twice else msg("Half the enemy’s numbers"), "+1" if twice else "−1"
            )
        )
    if nerve.cancelled:
        steps.append(Step(msg("Might"), "−1" if nerve.outnumbering > 0 else "+1"))
    return *steps, Step(msg("A die needs"), f"{max(1, nerve.needs)}+")
