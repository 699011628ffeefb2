"""The figures of a melee, and how their dice are shared (MU-3, MU-4, MU-14). Nothing here knows the board."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.systems.muthos.battle import Spare
from game.systems.muthos.sheet import Armour, Options, Sheet, Trait

HIT = 4


class Member(NamedTuple):
    id: str
    sheet: Sheet
    life: int


@dataclass(frozen=True, slots=True)
class Pool:
    """Figures that take wounds together, in the order in which they do so by default."""

    group: str
    side: str
    scripted: bool
    members: tuple[Member, ...]

    @property
    def sheet(self) -> Sheet:
        return self.members[0].sheet

    @property
    def life(self) -> int:
        return sum(member.life for member in self.members)

    def holds(self, figure: str) -> bool:
        return any(member.id == figure for member in self.members)


@dataclass(frozen=True, slots=True)
class Band:
    """The figures that one group has in a fight."""

    group: str
    side: str
    scripted: bool
    front: tuple[Member, ...]
    support: tuple[Member, ...] = ()

    @property
    def whole(self) -> Pool:
        return Pool(self.group, self.side, self.scripted, self.front + self.support)

    @property
    def pools(self) -> tuple[Pool, ...]:
        """One for each profile."""
        whole = self.whole
        sheets = dict.fromkeys(member.sheet for member in whole.members)
        return tuple(replace(whole, members=tuple(it for it in whole.members if it.sheet == sheet)) for sheet in sheets)


@dataclass(frozen=True, slots=True)
class Melee:
    attackers: tuple[Band, ...]
    """The active group comes first."""
    defenders: tuple[Band, ...]
    opponents: tuple[tuple[str, tuple[str, ...]], ...]
    """Each figure in contact, with those that it fights."""
    options: Options
    spares: tuple[Spare, ...] = ()
    """The spare dice that their owners have given. The others go where they would by default."""

    @property
    def bands(self) -> tuple[Band, ...]:
        return self.attackers + self.defenders

    def band(self, group: str) -> Band:
        return next(band for band in self.bands if band.group == group)

    def opponents_of(self, figure: str) -> tuple[str, ...]:
        return dict(self.opponents)[figure]

    def with_spare(self, striker: str, target: str) -> "Melee":
        return replace(self, spares=(*self.spares, Spare(striker, target)))


class Hand(NamedTuple):
    """The dice that one figure shares out. A group's dice for support are in the hand of one of its supporters."""

    striker: str
    dice: int
    opponents: tuple[str, ...]
    support: bool = False

    @property
    def spare(self) -> int:
        return self.dice % len(self.opponents)


class Share(NamedTuple):
    striker: str
    target: str
    dice: int
    support: bool = False
    needs: int = HIT


class Volley(NamedTuple):
    """The dice that one group throws together."""

    group: str
    side: str
    shares: tuple[Share, ...]

    @property
    def dice(self) -> int:
        return sum(share.dice for share in self.shares)

    @property
    def needs(self) -> int:
        return self.shares[0].needs


class Assault(NamedTuple):
    """All the dice that are aimed at one pool, which saves against their hits together."""

    pool: Pool
    volleys: tuple[Volley, ...]

    @property
    def strikers(self) -> tuple[str, ...]:
        """One for each die."""
        return tuple(share.striker for volley in self.volleys for share in volley.shares for _ in range(share.dice))


def hands(melee: Melee, band: Band) -> Iterator[Hand]:
    front = [Hand(member.id, member.sheet.attack, melee.opponents_of(member.id)) for member in band.front]
    yield from front
    if dice := melee.options.support_dice(len(band.support)):
        opponents = dict.fromkeys(opponent for hand in front for opponent in hand.opponents)
        yield Hand(band.support[0].id, dice, tuple(opponents), support=True)


def spare_targets(melee: Melee, hand: Hand) -> list[str]:
    """Who could get the hand's next spare die, the easiest to kill first. One figure stands for its whole pool."""
    served = [spare.target for spare in melee.spares if spare.striker == hand.striker]
    pools = {member.id: pool for band in melee.bands for pool in band.pools for member in pool.members}
    firsts: dict[Pool, str] = {}
    for opponent in hand.opponents:
        if opponent not in served:
            firsts.setdefault(pools[opponent], opponent)
    return [firsts[pool] for pool in sorted(firsts, key=_toughness)]


def shares(melee: Melee, band: Band) -> tuple[Share, ...]:
    """How many dice each of the band's figures throws at each of its opponents."""
    found: list[Share] = []
    for hand in hands(melee, band):
        dice = Counter(dict.fromkeys(hand.opponents, hand.dice // len(hand.opponents)))
        for _ in range(hand.spare - sum(spare.striker == hand.striker for spare in melee.spares)):
            melee = melee.with_spare(hand.striker, spare_targets(melee, hand)[0])
        dice.update(spare.target for spare in melee.spares if spare.striker == hand.striker)
        found += (Share(hand.striker, target, count, hand.support) for target, count in dice.items() if count)
    return tuple(found)


def assaults(melee: Melee, strikers: Iterable[Band], struck: Iterable[Band]) -> tuple[Assault, ...]:
    return assaults_on(struck, {band: shares(melee, band) for band in strikers})


def assaults_on(struck: Iterable[Band], thrown: dict[Band, tuple[Share, ...]]) -> tuple[Assault, ...]:
    """One for each pool of the bands that are struck, even if no die is aimed at it."""

    def volleys(pool: Pool) -> Iterator[Volley]:
        for band, shared in thrown.items():
            aimed = [share for share in shared if pool.holds(share.target)]
            for needs in sorted({share.needs for share in aimed}):
                yield Volley(band.group, band.side, tuple(share for share in aimed if share.needs == needs))

    return tuple(Assault(pool, tuple(volleys(pool))) for band in struck for pool in band.pools)


def _toughness(pool: Pool) -> tuple[int, int, int]:
    sheet = pool.sheet
    saves = (sheet.armour is not Armour.NONE) + (Trait.INVULNERABLE in sheet.traits)
    return saves, sheet.armour.extra_dice, min(member.life for member in pool.members)
