"""The odds of a melee, a shot or a withdrawal as the screen shows them, with every number that they rest on."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce

from game.core.state import State
from game.odds.explorer import as_bars, at_least, is_exact, mean
from game.systems.muthos.blows import FREE_STRIKE_DICE
from game.systems.muthos.chances import Fate, Prospect, fate_of, free_strike_odds, melee_odds
from game.systems.muthos.melee import HIT, Assault, Band, Melee, Pool, Share, shares
from game.systems.muthos.presenter import sights
from game.systems.muthos.presenter.log import dice_text
from game.systems.muthos.presenter.wording import (
    BRAVERY_ICON,
    DICE_ICON,
    FALL_ICON,
    ROUT_ICON,
    SAVE_ICON,
    TRAY_LEGEND,
    WARNING_ICON,
    attack_die,
    group_billed,
    pool_billed,
)
from game.systems.muthos.rout import rout_of
from game.systems.muthos.sheet import Armour, PushBack, Trait
from game.systems.muthos.verdict import Remnant, nerves, remnant
from game.view.cast import group_name, tone_of
from game.view.message import Joined, Percent, Text, Tone, Toned, msg, pmsg
from game.view.panels import Billing, Factor, Forecast, Risk
from game.view.stage import Mark, Tag

_LEAST_SHOWN = 0.005
_LEAST_DRAWN = 0.05
"""Left to the panel: a rarer rout that stays on the table and, in a crowd, a rarer fall."""
_NUMBERS = {1: msg("(numbers +1)"), -1: msg("(numbers −1)")}
_WEIGHTS = {
    Armour.LIGHT: pmsg("armour", "light"),
    Armour.MEDIUM: pmsg("armour", "medium"),
    Armour.HEAVY: pmsg("armour", "heavy"),
}


class Clash:
    """A melee, seen by its attackers from before the dice."""

    def __init__(self, state: State, melee: Melee) -> None:
        self._state, self._melee, self._odds = state, melee, melee_odds(melee)

    def billing(self) -> Billing:
        state, camps = self._state, (self._melee.attackers, self._melee.defenders)
        pools = tuple((attack_die(state, camp[0].side),) * _count(self._shares(camp)) for camp in camps)
        ours, theirs = (group_billed(state, camp[0].group) for camp in camps)
        return Billing(msg("Melee"), ours, theirs, pools, TRAY_LEGEND)

    def chances(self) -> Forecast:
        """Brief enough to stay under the dice. Both sides read it then, so each line has its camp's colour."""
        ours, theirs = self._odds.attackers, self._odds.defenders
        us, them = (tone_of(self._state, camp[0].side) for camp in (self._melee.attackers, self._melee.defenders))
        risks = (
            Risk("laurel-crown", msg("Wins (a tie: {tie})", tie=Percent(self._odds.tie)), ours.wins, us),
            Risk(ROUT_ICON, msg("Defenders routed"), theirs.any_rout, them),
            Risk(ROUT_ICON, msg("Attackers routed"), ours.any_rout, us),
        )
        title = msg("Wounds dealt (mean {mean})", mean=mean(theirs.wounds))
        return Forecast(title, as_bars(theirs.wounds), _least_life(theirs), risks=risks, exact=theirs.exact)

    def forecast(self) -> Forecast:
        melee, ours, brief = self._melee, self._odds.attackers, self.chances()
        title = msg("Wounds taken (mean {mean})", mean=mean(ours.wounds))
        factors = (
            *(_dice(self._state, camp, self._shares(camp)) for camp in (melee.attackers, melee.defenders)),
            self._bravery(),
            *_saves(self._state, (pool for band in melee.bands for pool in band.pools)),
        )
        reply = Forecast(title, as_bars(ours.wounds), _least_life(ours), exact=ours.exact)
        return replace(brief, factors=factors, reply=reply)

    def marks(self) -> Iterator[Mark]:
        """Only two routs are drawn, the striker's and the likeliest enemy's, and any that would leave the table."""
        state, ours, theirs = self._state, self._odds.attackers, self._odds.defenders
        chief = self._melee.attackers[0].group, max(theirs.routs, key=theirs.routs.__getitem__, default=None)
        is_crowded = len(self._melee.bands) > 2
        yield from losses(state, (*theirs.fates, *ours.fates), _LEAST_DRAWN if is_crowded else _LEAST_SHOWN)
        for group, chance in (theirs.routs | ours.routs).items():
            rout = rout_of(state, self._melee, group)
            if chance >= (_LEAST_SHOWN if rout.leaves_table else _LEAST_DRAWN if group in chief else math.inf):
                yield from sights.flight(state, rout, chance)

    def warning(self) -> Text:
        """Empty unless one of the attackers' own groups could be driven off the table."""
        at_risk = (group for group, chance in self._odds.attackers.routs.items() if chance)
        leaves = any(rout_of(self._state, self._melee, group).leaves_table for group in at_risk)
        return msg("A rout would drive your figures off the table!") if leaves else ""

    def _shares(self, camp: tuple[Band, ...]) -> dict[str, tuple[Share, ...]]:
        return {band.group: shares(self._melee, band) for band in camp}

    def _bravery(self) -> Factor:
        """Each camp's in its colour, as the numbers stand before any loss."""
        melee, parts = self._melee, list[Text]()
        if melee.options.push_back is PushBack.ALWAYS:
            return Factor(BRAVERY_ICON, msg("No bravery test"), msg("a loser is always pushed back"))
        for camp, enemies in ((melee.attackers, melee.defenders), (melee.defenders, melee.attackers)):
            tests = [nerve for nerve in nerves(_unhurt(camp), _unhurt(enemies)) if nerve]
            needs = "/".join(dict.fromkeys(f"{max(1, nerve.bravery)}+" for nerve in tests))
            numbers = (_NUMBERS[tests[0].modifier],) if tests[0].modifier else ()
            parts.append(Toned(Joined((needs, *numbers), "\u00a0"), tone_of(self._state, camp[0].side)))
        parts += [msg("might cancels numbers")] * tests[0].cancelled
        return Factor(BRAVERY_ICON, msg("Bravery"), Joined(tuple(parts)))


def shot_billing(state: State, group: str, assaults: tuple[Assault, ...]) -> Billing:
    pool = (attack_die(state, state.figures[group].side),) * sum(it.dice for it in shot_shares(assaults))
    target = group_billed(state, assaults[0].pool.group)
    return Billing(msg("Shooting"), group_billed(state, group), target, (pool,), TRAY_LEGEND)


def shot_shares(assaults: tuple[Assault, ...]) -> tuple[Share, ...]:
    return tuple(share for assault in assaults for volley in assault.volleys for share in volley.shares)


def shot_chances(assaults: tuple[Assault, ...]) -> Forecast:
    """The chart is that of the figures at which most dice are thrown."""
    fate = fate_of(max(assaults, key=lambda assault: sum(volley.dice for volley in assault.volleys)))
    title, life = msg("Wounds dealt (mean {mean})", mean=mean(fate.wounds)), _next_to_fall(fate.pool)
    fells = Risk(FALL_ICON, msg("Fells a figure"), at_least(fate.wounds, life), Tone.ACCENT)
    return Forecast(title, as_bars(fate.wounds), life, risks=(fells,), exact=is_exact(fate.wounds))


def shot_forecast(state: State, assaults: tuple[Assault, ...]) -> Forecast:
    aimed = shot_shares(assaults)
    factors = [
        Factor(
            DICE_ICON,
            msg("{dice} on {needs}+", dice=dice_text(sum(it.dice for it in aimed if it.needs == needs)), needs=needs),
            pmsg("modifier", "cover") if needs > HIT else "",
        )
        for needs in sorted({share.needs for share in aimed})
    ]
    saves = _saves(state, (assault.pool for assault in assaults if assault.volleys))
    return replace(shot_chances(assaults), factors=(*factors, *saves))


def free_strike_chances(pool: Pool) -> Forecast:
    chances, life = free_strike_odds(), _next_to_fall(pool)
    falls = Risk(FALL_ICON, msg("Loses a figure"), at_least(chances, life), Tone.DANGER)
    return Forecast(msg("Wounds taken (mean {mean})", mean=mean(chances)), as_bars(chances), life, risks=(falls,))


def withdrawal(state: State, pool: Pool, striker_side: str) -> tuple[Billing, Forecast]:
    pools = ((attack_die(state, striker_side),) * FREE_STRIKE_DICE,)
    rule = Factor(WARNING_ICON, msg("{dice} on {needs}+", dice=dice_text(FREE_STRIKE_DICE), needs=HIT), msg("no save"))
    billing = Billing(msg("Free strike"), None, pool_billed(state, pool), pools, TRAY_LEGEND[:1])
    return billing, replace(free_strike_chances(pool), factors=(rule,))


def losses(state: State, fates: Iterable[Fate], least: float = _LEAST_SHOWN) -> Iterator[Tag]:
    """Over the figure that is next to be hurt, the chance that the attack dice fell it."""
    for fate in fates:
        if (chance := 1 - fate.losses.get(0, 0.0)) >= least:
            figure = state.figures[next_victim(fate.pool)]
            yield Tag(
                figure.square,
                Percent(chance),
                tone_of(state, figure.side),
                FALL_ICON,
                size=figure.size,
                detail=msg("Chance of falling"),
                subject=state.setup.looks[figure.id].name,
                callout=True,
            )


def next_victim(pool: Pool) -> str:
    return min(pool.members, key=lambda member: member.life).id


def _next_to_fall(pool: Pool) -> int:
    return min(member.life for member in pool.members)


def _least_life(prospect: Prospect) -> int | None:
    """The wounds that are sure to fell a figure, when there is only one pool for them to go to."""
    return _next_to_fall(prospect.fates[0].pool) if len(prospect.fates) == 1 else None


def _unhurt(camp: tuple[Band, ...]) -> Remnant:
    return reduce(Remnant.joined, (remnant(band, [0] * len(band.pools)) for band in camp))


def _count(thrown: dict[str, tuple[Share, ...]]) -> int:
    return sum(share.dice for shared in thrown.values() for share in shared)


def _dice(state: State, camp: tuple[Band, ...], thrown: dict[str, tuple[Share, ...]]) -> Factor:
    reasons: list[Text] = []
    for group, shared in thrown.items():
        own = sum(it.dice for it in shared if not it.support)
        # A group's name may itself end in a number.
        words = (group_name(state, group), f"({own})") if len(camp) > 1 else (msg("Attack"), str(own))
        reasons.append(Joined(words, "\u00a0"))
    if support := sum(share.dice for shared in thrown.values() for share in shared if share.support):
        reasons.append(Joined((pmsg("modifier", "support"), f"+{support}"), "\u00a0"))
    return Factor(DICE_ICON, dice_text(_count(thrown)), Joined(tuple(reasons)), tone_of(state, camp[0].side))


def _saves(state: State, struck: Iterable[Pool]) -> Iterator[Factor]:
    """One line for them all, each in its side's colour."""
    saves: dict[Text, None] = {}
    for pool in struck:
        armour, tone = pool.sheet.armour, tone_of(state, pool.side)
        if armour is not Armour.NONE:
            extra = (f"+{armour.extra_dice}",) * bool(armour.extra_dice)
            saves[Toned(Joined((_WEIGHTS[armour], *extra), "\u00a0"), tone)] = None
        if Trait.INVULNERABLE in pool.sheet.traits:
            saves[Toned(pmsg("modifier", "invulnerable"), tone)] = None
    if saves:
        yield Factor(SAVE_ICON, msg("Armour"), Joined(tuple(saves)))
