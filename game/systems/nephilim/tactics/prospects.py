"""The exact odds of a blow, reduced to the few numbers that they depend on, so that many blows share the work."""

from functools import lru_cache
from typing import NamedTuple

from game.systems.nephilim.chances import Forecast, forecast_of
from game.systems.nephilim.damage import Impact
from game.systems.nephilim.exchange import Exchange
from game.systems.nephilim.options import Roller
from game.systems.nephilim.tables import RATES, Defence, DefenceRow, Rate
from game.systems.nephilim.terms import Cause, Term, total


class Dent(NamedTuple):
    """An impact, once the armour is taken off."""

    degrees: int
    least: int

    @staticmethod
    def of(impact: Impact | None) -> "Dent | None":
        return Dent(total(impact.dealt + impact.armour), impact.least) if impact and impact.dealt else None

    @property
    def impact(self) -> Impact:
        return Impact((Term(Cause.WEAPON, self.degrees),), least=self.least)


class Prospect(NamedTuple):
    score: int
    dent: Dent | None
    defence_score: int
    row: DefenceRow | None
    """`None` when no defence is rolled."""
    always_critical: bool
    margins: bool
    clash: Dent | None

    @staticmethod
    def of(exchange: Exchange) -> "Prospect":
        """For any defence but flight. Every score under 1 has the same odds."""
        row = None if exchange.defence is Defence.NONE else DefenceRow(DefenceRow().approaches, *exchange.row[1:])
        score, dent, against = total(exchange.score), Dent.of(exchange.impact), max(0, total(exchange.defence_score))
        return Prospect(score, dent, against, row, exchange.always_critical, exchange.margins, Dent.of(exchange.clash))

    def at_rate(self, rate: Rate, shot: int) -> "Prospect":
        """What a single shot would become, at that place in a volley or a burst."""
        row = RATES[rate]
        dent = self.dent and Dent(self.dent.degrees + row.damage, self.dent.least)
        return Prospect(max(0, self.score + row.penalties[shot]), dent, *self[2:])


@lru_cache(maxsize=16384)
def odds_of(prospect: Prospect) -> Forecast:
    exchange = Exchange(
        Roller(),
        Roller(),
        (Term(Cause.SKILL, prospect.score),),
        prospect.dent.impact if prospect.dent else Impact(),
        Defence.STANDARD if prospect.row else Defence.NONE,
        (Term(Cause.SKILL, prospect.defence_score),),
        prospect.row or DefenceRow(),
        prospect.always_critical,
        prospect.margins,
        prospect.clash.impact if prospect.clash else None,
    )
    return forecast_of(exchange)
