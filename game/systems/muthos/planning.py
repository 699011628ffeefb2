"""From the board to the numbers of a melee or a shot, without rolling or changing anything (MU-8, MU-13, MU-17)."""

from collections.abc import Iterable

from game.core.figures import Figure
from game.core.sight import has_cover, sees
from game.core.state import State
from game.core.table import Refusal
from game.systems.muthos.battle import Battle, fighter_of, group_of, members, side_of
from game.systems.muthos.engagement import engagement
from game.systems.muthos.layout import distance
from game.systems.muthos.melee import HIT, Assault, Band, Melee, Member, Share, assaults_on
from game.systems.muthos.options import Hindrance

HIT_IN_COVER = 5


def melee_of(state: State, group: str) -> Melee | None:
    """The melee that a strike by this group would set off: every group that is linked to it by opponents."""
    found, side, battle = engagement(state), side_of(state, group), state.part(Battle)
    linked, opponents = [group], {}
    for fighting in linked:
        for figure in members(state, fighting):
            others = [state.figures[other] for other in found.opponents.get(figure.id, ())]
            if faced := [other for other in others if side in (figure.side, other.side)]:
                opponents[figure.id] = tuple(other.id for other in faced)
                linked += [it for it in dict.fromkeys(map(group_of, faced)) if it not in linked]
    if not opponents:
        return None
    bands = [band_of(state, it, opponents, found.supporters) for it in linked]
    attackers, defenders = (tuple(band for band in bands if (band.side == side) is ours) for ours in (True, False))
    return Melee(attackers, defenders, tuple(opponents.items()), battle.options, battle.spares)


def band_of(state: State, group: str, front: Iterable[str], support: Iterable[str]) -> Band:
    """By default the first figure of a group, and any that carries something, is the last of its rank to be hurt."""
    figures = sorted(members(state, group), key=lambda figure: (bool(figure.carrying), figure.id == group))
    ahead = set(front)
    ranks = (
        tuple(Member(it.id, fighter_of(state, it).sheet, fighter_of(state, it).life) for it in figures if it.id in rank)
        for rank in (ahead, set(support) - ahead)
    )
    side = state.setup.sides[side_of(state, group)]
    return Band(group, side.id, side.scripted, *ranks)


def whole_band(state: State, group: str, front: Iterable[str] = ()) -> Band:
    return band_of(state, group, front, state.figures)


def range_of(state: State, group: str) -> int:
    """The longest among its figures that have dice, or 0 if it cannot shoot."""
    sheets = (fighter_of(state, figure).sheet for figure in members(state, group))
    return max((sheet.range for sheet in sheets if sheet.attack), default=0)


def shot_of(state: State, group: str, target: str) -> tuple[Assault, ...] | Refusal:
    """Whether the shooters are themselves engaged is not checked."""
    if target in engagement(state).foes:
        return Refusal(Hindrance.TARGET_IN_MELEE)
    shooters, marks = members(state, group), members(state, target)
    if shares := tuple(share for shooter in shooters if (share := _aim(state, shooter, marks))):
        struck = whole_band(state, target, (share.target for share in shares))
        return assaults_on([struck], {whole_band(state, group): shares})
    if any(_in_range(state, shooter, marks) for shooter in shooters):
        return Refusal(Hindrance.OUT_OF_SIGHT)
    return Refusal(Hindrance.OUT_OF_RANGE, range_of(state, group))


def _aim(state: State, shooter: Figure, marks: list[Figure]) -> Share | None:
    """At the nearest figure that it sees in the open, or failing that in cover."""
    ground, base, dice = state.ground, shooter.footprint, fighter_of(state, shooter).sheet.attack
    shares = (
        Share(shooter.id, mark.id, dice, needs=HIT_IN_COVER if has_cover(ground, base, mark.footprint) else HIT)
        for mark in sorted(_in_range(state, shooter, marks), key=lambda mark: distance(base, mark.footprint))
        if sees(ground, base, mark.footprint)
    )
    return min(shares, key=lambda share: share.needs, default=None)


def _in_range(state: State, shooter: Figure, marks: list[Figure]) -> list[Figure]:
    sheet = fighter_of(state, shooter).sheet
    return [mark for mark in marks if sheet.attack and distance(shooter.footprint, mark.footprint) <= sheet.range]
