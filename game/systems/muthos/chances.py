"""The exact odds of a melee or a shot. Results are cached: do not change them.

The explorer runs each roll of the real rules. The rolls against different pools do not depend on one another, so their
odds are multiplied here: walking a melee of several groups as one tree would take seconds.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import product
from operator import add
from typing import TypeVar

from game.odds.explorer import is_exact, odds
from game.systems.muthos.blows import roll_free_strike, roll_wounds
from game.systems.muthos.fight import breaks
from game.systems.muthos.melee import Assault, Band, Melee, Member, Pool, Share, Volley, assaults
from game.systems.muthos.sheet import Options, Sheet
from game.systems.muthos.verdict import Camp, Nerve, Remnant, nerves, remnant, survivors, winner

V = TypeVar("V", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Fate:
    """What the attack dice may do to one pool, before any free strike."""

    pool: Pool
    wounds: dict[int, float]
    """Not capped by the life left."""

    @property
    def losses(self) -> dict[int, float]:
        """The chance of each number of figures falling."""
        chances: defaultdict[int, float] = defaultdict(float)
        for wounds, chance in self.wounds.items():
            chances[len(self.pool.members) - survivors(self.pool, wounds)] += chance
        return dict(chances)


@dataclass(frozen=True, slots=True)
class Prospect:
    """One camp's, when every choice that is still open takes its default."""

    wins: float
    wounds: dict[int, float]
    """Suffered and not capped, with the free strikes, as if nobody left the table."""
    routs: dict[str, float]
    """For each group, the chance that it is pushed back."""
    any_rout: float
    fates: tuple[Fate, ...]

    @property
    def exact(self) -> bool:
        return all(is_exact(fate.wounds) for fate in self.fates)


@dataclass(frozen=True, slots=True)
class MeleeOdds:
    attackers: Prospect
    defenders: Prospect
    tie: float


def fate_of(assault: Assault) -> Fate:
    """For each assault of a shot too."""
    dice = {
        volley.needs: sum(it.dice for it in assault.volleys if it.needs == volley.needs) for volley in assault.volleys
    }
    sheet = assault.pool.sheet
    return Fate(assault.pool, _wounds(tuple(dice.items()), Sheet(1, armour=sheet.armour, traits=sheet.traits)))


@lru_cache(maxsize=1024)
def melee_odds(melee: Melee) -> MeleeOdds:
    attackers = _Outlook(melee, melee.attackers, melee.defenders)
    defenders = _Outlook(melee, melee.defenders, melee.attackers)
    tie = 0.0
    for (ours, our_chance), (theirs, their_chance) in product(attackers.remnants.items(), defenders.remnants.items()):
        chance, won = our_chance * their_chance, winner(ours, theirs)
        attackers.note(ours, theirs, chance, lost=won is Camp.DEFENDERS)
        defenders.note(theirs, ours, chance, lost=won is Camp.ATTACKERS)
        tie += 0 if won else chance
    return MeleeOdds(attackers.prospect(defenders.loses), defenders.prospect(attackers.loses), tie)


class _Outlook:
    """Gathers the ways in which the melee can end for one camp."""

    def __init__(self, melee: Melee, bands: tuple[Band, ...], enemies: tuple[Band, ...]) -> None:
        self._options, self._bands = melee.options, bands
        self._fates = tuple(map(fate_of, assaults(melee, enemies, bands)))
        self._endings: defaultdict[tuple[int, tuple[Nerve | None, ...]], float] = defaultdict(float)
        self.remnants = reduce(lambda a, b: _combined(a, b, Remnant.joined), map(self._remnants_of, bands))
        self.loses = 0.0

    def note(self, ours: Remnant, theirs: Remnant, chance: float, *, lost: bool) -> None:
        self._endings[ours.wounds, nerves(ours, theirs) if lost else ()] += chance
        self.loses += chance if lost else 0

    def prospect(self, wins: float) -> Prospect:
        wounds: defaultdict[int, float] = defaultdict(float)
        routs, any_rout = dict.fromkeys((band.group for band in self._bands), 0.0), 0.0
        for (suffered, tests), chance in self._endings.items():
            failures, all_hold = tuple(_failure(self._options, nerve) if nerve else 0.0 for nerve in tests), 1.0
            for band, failure in zip(self._bands, failures, strict=False):
                routs[band.group] += chance * failure
                all_hold *= 1 - failure
            any_rout += chance * (1 - all_hold)
            for more, share in _free_strikes(failures).items():
                wounds[suffered + more] += chance * share
        return Prospect(wins, dict(sorted(wounds.items())), routs, any_rout, self._fates)

    def _remnants_of(self, band: Band) -> dict[Remnant, float]:
        tallies: dict[tuple[int, ...], float] = {(): 1.0}
        for fate in (fate for fate in self._fates if fate.pool.group == band.group):
            tallies = _combined(tallies, {(wounds,): chance for wounds, chance in fate.wounds.items()}, add)
        remnants: defaultdict[Remnant, float] = defaultdict(float)
        for tally, chance in tallies.items():
            remnants[remnant(band, tally)] += chance
        return remnants


def _combined(one: Mapping[V, float], other: Mapping[V, float], join: Callable[[V, V], V]) -> dict[V, float]:
    """The odds of what two independent results make together."""
    chances: defaultdict[V, float] = defaultdict(float)
    for (first, first_chance), (second, second_chance) in product(one.items(), other.items()):
        chances[join(first, second)] += first_chance * second_chance
    return dict(chances)


def _anybody(sheet: Sheet) -> Pool:
    """Nameless, so that pools which are alike share the work."""
    return Pool("", "", scripted=True, members=(Member("", sheet, sheet.resistance),))


@lru_cache(maxsize=512)
def _wounds(dice_by_need: tuple[tuple[int, int], ...], sheet: Sheet) -> dict[int, float]:
    volleys = tuple(Volley("", "", (Share("", "", dice, needs=needs),)) for needs, dice in dice_by_need)
    chances = odds(lambda table: roll_wounds(table, Assault(_anybody(sheet), volleys)))
    return type(chances)(sorted(chances.items()))  # An estimate stays one.


@lru_cache(maxsize=128)
def _failure(options: Options, nerve: Nerve) -> float:
    return odds(lambda table: breaks(table, options, _anybody(Sheet(1)), nerve)).get(True, 0.0)


@lru_cache(maxsize=1)
def free_strike_odds() -> dict[int, float]:
    """The wounds of one free strike, such as a withdrawal takes."""
    return odds(lambda table: roll_free_strike(table, "", "", _anybody(Sheet(1))))


@lru_cache(maxsize=256)
def _free_strikes(failures: tuple[float, ...]) -> dict[int, float]:
    """The wounds that they add, given each group's chance of being pushed back."""
    total = {0: 1.0}
    for failure in filter(None, failures):
        struck = {wounds: failure * chance for wounds, chance in free_strike_odds().items()}
        total = _combined(total, struck | {0: struck[0] + 1 - failure}, add)
    return total
